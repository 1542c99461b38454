"""The entry point of Table Talk."""

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.shared.game import Game
from macroscope_desktop.words import tr_noop


class TalkGame(Game):
    name = "table-talk"
    title = tr_noop("Table Talk")
    blurb = tr_noop("Questions to talk about")
    table_top = theme.BERRY

    def set_up(self, shell: Shell) -> Screen:
        from macroscope_desktop.ui.screens.table_talk.choices import TalkSetUp

        return TalkSetUp(shell)


GAME: Game = TalkGame()
