"""Table Talk's screens."""

from macroscope_desktop.ui.kit.screen import Screen
from macroscope_desktop.ui.shell import Shell
from macroscope_desktop.ui.table_talk.choices import TalkSetUp


def set_up(shell: Shell) -> Screen:
    return TalkSetUp(shell)
