"""The settings, and what the app says about itself."""

from macroscope_desktop.ui.kit.screen import Screen
from macroscope_desktop.ui.settings.page import SettingsPage
from macroscope_desktop.ui.shell import Shell


def screen(shell: Shell) -> Screen:
    return SettingsPage(shell)
