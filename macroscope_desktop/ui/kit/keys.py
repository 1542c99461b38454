"""The keys that work on every screen. A Mac's function keys dim its screen and the like."""

import sys
from enum import Enum

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence


class KeyCommand(Enum):
    """What a key does, as its key on other systems and then its keys on macOS.

    Qt calls the Command key Ctrl, and the Control key Meta.
    """

    RULES = ("F1", "Ctrl+I", "Ctrl+?", "Ctrl+Shift+?")
    REPEAT = ("F2", "Ctrl+R")
    FULL_SCREEN = ("F11", "Meta+Ctrl+F")
    CLOSE = ("", "Ctrl+W")  # elsewhere the system has its own

    @property
    def key_name(self) -> str:
        """The main key, written as on this system's keyboard."""
        keys = QKeySequence(self.value[sys.platform == "darwin"])
        return keys.toString(QKeySequence.SequenceFormat.NativeText)


def command_for(event: QKeyEvent) -> KeyCommand | None:
    """Return the command that a key press stands for on this system."""
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    pressed = QKeySequence(event.key() | modifiers.value)
    for command in KeyCommand:
        keys = command.value if sys.platform == "darwin" else command.value[:1]
        if any(key and QKeySequence(key) == pressed for key in keys):
            return command
    return None
