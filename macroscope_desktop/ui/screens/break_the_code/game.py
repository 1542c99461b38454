"""The entry point of Break the Code."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.shared.game import Game
from macroscope_desktop.words import tr_noop

if TYPE_CHECKING:
    from macroscope_desktop.ui.shared.driver import Driver
    from macroscope_desktop.ui.shared.rules_pages import RulesPage


class CodeGame(Game):
    name = "break-the-code"
    title = tr_noop("Break the Code")
    blurb = tr_noop("Work out the hidden numbers")
    has_lesson = True
    table_top = theme.PLUM

    def rules_pages(self) -> Sequence["RulesPage"]:
        from macroscope_desktop.ui.screens.break_the_code.puzzles import rules_pages as puzzles

        return (*super().rules_pages(), *puzzles.PAGES)

    def self_test(self, driver: "Driver") -> None:
        from macroscope_desktop.ui.screens.break_the_code.puzzles.self_test import solve_a_puzzle

        super().self_test(driver)
        driver.shell.home()
        solve_a_puzzle(driver)


GAME = CodeGame()
