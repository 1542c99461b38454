"""The entry point of Table Talk."""

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.shared.game import Game
from macroscope_desktop.words import tr_noop


class TalkGame(Game):
    name = "table-talk"
    title = tr_noop("Table Talk")
    blurb = tr_noop("Questions to talk about")
    table_top = theme.BERRY


GAME = TalkGame()
