"""The entry point of Probe."""

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.shared.game import Game
from macroscope_desktop.words import tr_noop


class ProbeGame(Game):
    name = "probe"
    title = tr_noop("Probe")
    blurb = tr_noop("Uncover a picture, alone or together")
    table_top = theme.SEA
    has_lesson = True
    uses_pictures = True


GAME = ProbeGame()
