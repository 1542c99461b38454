"""The settings, and what the app says about itself."""

from macroscope_desktop.ui.kit.screen import Screen
from macroscope_desktop.ui.screens.settings.page import SettingsPage
from macroscope_desktop.ui.shell.window import Shell


def screen(shell: Shell) -> Screen:
    return SettingsPage(shell)
