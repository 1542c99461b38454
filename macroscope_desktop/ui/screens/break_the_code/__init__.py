"""Break the Code's screens."""

from macroscope_desktop.controllers.break_the_code import BreakTheCode, lesson_game
from macroscope_desktop.controllers.session import Mode
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui.kit.screen import Screen
from macroscope_desktop.ui.screens.break_the_code.choices import CodeSetUp
from macroscope_desktop.ui.screens.break_the_code.ending import CodeResults
from macroscope_desktop.ui.screens.break_the_code.screen import CodeTable
from macroscope_desktop.ui.shell.window import Shell


def set_up(shell: Shell) -> Screen:
    return CodeSetUp(shell)


def table(shell: Shell, save: Save, mode: Mode) -> Screen:
    return CodeTable(shell, BreakTheCode(shell.household, save, mode))


def lesson(shell: Shell) -> Screen:
    return table(shell, lesson_game(), Mode.LESSON)


def results(shell: Shell, save: Save) -> Screen:
    return CodeResults(shell, BreakTheCode(shell.household, save, Mode.REVIEW))
