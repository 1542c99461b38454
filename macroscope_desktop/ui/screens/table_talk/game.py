"""The entry point of Table Talk."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.shared.game import Game
from macroscope_desktop.words import tr_noop

if TYPE_CHECKING:
    from macroscope_desktop.ui.shared.driver import Driver
    from macroscope_desktop.ui.shared.rules_pages import RulesPage


class TalkGame(Game):
    name = "table-talk"
    title = tr_noop("Table Talk")
    blurb = tr_noop("Questions to talk about")
    table_top = theme.BERRY

    def set_up(self, shell: Shell) -> Screen:
        from macroscope_desktop.ui.screens.table_talk.choices import TalkSetUp

        return TalkSetUp(shell)

    def rules_pages(self) -> Sequence["RulesPage"]:
        from macroscope_desktop.ui.screens.table_talk.rules_pages import PAGES

        return PAGES

    def self_test(self, driver: "Driver") -> None:
        from macroscope_desktop.ui.screens.table_talk.self_test import play

        play(driver)


GAME: Game = TalkGame()
