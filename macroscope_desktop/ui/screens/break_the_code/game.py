"""The entry point of Break the Code."""

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.shared.game import Game
from macroscope_desktop.words import tr_noop


class CodeGame(Game):
    name = "break-the-code"
    title = tr_noop("Break the Code")
    blurb = tr_noop("Work out the hidden numbers")
    has_lesson = True
    table_top = theme.PLUM


GAME = CodeGame()
