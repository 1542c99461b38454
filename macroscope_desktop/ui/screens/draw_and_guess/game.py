"""The entry point of Draw and guess."""

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.shared.game import Game
from macroscope_desktop.words import tr_noop


class DrawAndGuessGame(Game):
    """Gives the app the screens of Draw and guess."""

    name = "draw-and-guess"
    title = tr_noop("Draw and guess")
    blurb = tr_noop("Draw the cards yourselves")
    table_top = theme.MEADOW


GAME = DrawAndGuessGame()
