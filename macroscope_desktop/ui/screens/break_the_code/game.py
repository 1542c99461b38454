"""The entry point of Break the Code."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.router import Shortcut
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.shared.game import Game, SavedGame
from macroscope_desktop.words import tr_noop

if TYPE_CHECKING:
    from macroscope_desktop.sessions.recorder import Mode
    from macroscope_desktop.storage.saves import Save
    from macroscope_desktop.ui.shared.driver import Driver
    from macroscope_desktop.ui.shared.rules_pages import RulesPage


class CodeGame(SavedGame):
    name = "break-the-code"
    title = tr_noop("Break the Code")
    blurb = tr_noop("Work out the hidden numbers")
    has_lesson = True
    table_top = theme.PLUM
    shortcuts = (Shortcut("puzzles", tr_noop("Every day"), "covers/puzzles"),)

    def set_up(self, shell: Shell) -> Screen:
        from macroscope_desktop.ui.screens.break_the_code.choices import CodeSetUp

        return CodeSetUp(shell)

    def preload(self, shell: Shell) -> Iterator[None]:
        yield from super().preload(shell)
        import_module(f"{__package__}.puzzles.lobby")

    def shortcut(self, shell: Shell, name: str) -> Screen:
        from macroscope_desktop.ui.screens.break_the_code.puzzles.lobby import PuzzleLobby

        return PuzzleLobby(shell)

    def table(self, shell: Shell, save: "Save", mode: "Mode") -> Screen:
        from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
        from macroscope_desktop.ui.screens.break_the_code.screen import CodeTable

        return CodeTable(shell, BreakTheCode(shell.household, save, mode))

    def lesson(self, shell: Shell) -> Screen:
        from macroscope_desktop.sessions.break_the_code.set_up import lesson_game
        from macroscope_desktop.sessions.recorder import Mode

        return self.table(shell, lesson_game(), Mode.LESSON)

    def results(self, shell: Shell, save: "Save") -> Screen:
        from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
        from macroscope_desktop.sessions.recorder import Mode
        from macroscope_desktop.ui.screens.break_the_code.ending import CodeResults

        return CodeResults(shell, BreakTheCode(shell.household, save, Mode.REVIEW))

    def rules_pages(self) -> Sequence["RulesPage"]:
        from macroscope_desktop.ui.screens.break_the_code.puzzles import rules_pages as puzzles

        return (*super().rules_pages(), *puzzles.PAGES)

    def self_test(self, driver: "Driver") -> None:
        from macroscope_desktop.ui.screens.break_the_code.puzzles.self_test import solve_a_puzzle

        super().self_test(driver)
        driver.shell.home()
        solve_a_puzzle(driver)


GAME: Game = CodeGame()
