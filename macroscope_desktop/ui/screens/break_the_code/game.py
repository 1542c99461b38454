"""The entry point of Break the Code."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.router import Shortcut
from macroscope_desktop.ui.kit.screen import Screen, Shell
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
    shortcuts = (Shortcut("puzzles", tr_noop("Every day"), "covers/puzzles"),)

    def preload(self, shell: Shell) -> Iterator[None]:
        yield from super().preload(shell)
        import_module(f"{__package__}.puzzles.lobby")

    def shortcut(self, shell: Shell, name: str) -> Screen:
        from macroscope_desktop.ui.screens.break_the_code.puzzles.lobby import PuzzleLobby

        return PuzzleLobby(shell)

    def rules_pages(self) -> Sequence["RulesPage"]:
        from macroscope_desktop.ui.screens.break_the_code.puzzles import rules_pages as puzzles

        return (*super().rules_pages(), *puzzles.PAGES)

    def self_test(self, driver: "Driver") -> None:
        from macroscope_desktop.ui.screens.break_the_code.puzzles.self_test import solve_a_puzzle

        super().self_test(driver)
        driver.shell.home()
        solve_a_puzzle(driver)


GAME = CodeGame()
