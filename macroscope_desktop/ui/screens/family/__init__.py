"""The family: its players, and the games that they have finished."""

from macroscope_desktop.ui.kit.screen import Screen
from macroscope_desktop.ui.screens.family.page import FamilyPage
from macroscope_desktop.ui.shell.window import Shell


def screen(shell: Shell) -> Screen:
    return FamilyPage(shell)
