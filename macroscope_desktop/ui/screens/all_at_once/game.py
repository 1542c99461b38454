"""The entry point of All at once."""

from macroscope_desktop.ui.shared.game import Game
from macroscope_desktop.words import tr_noop


class AllAtOnceGame(Game):
    """Gives the app the screens of All at once."""

    name = "all-at-once"
    title = tr_noop("All at once")
    blurb = tr_noop("Everybody guesses every card")
    has_lesson = True
    way_of = "macroscope"


GAME = AllAtOnceGame()
