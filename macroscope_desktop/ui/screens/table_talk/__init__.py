"""Table Talk's screens."""

from macroscope_desktop.ui.kit.screen import Screen
from macroscope_desktop.ui.screens.table_talk.choices import TalkSetUp
from macroscope_desktop.ui.shell.window import Shell


def set_up(shell: Shell) -> Screen:
    return TalkSetUp(shell)
