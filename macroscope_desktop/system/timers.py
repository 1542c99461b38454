"""Makes the timers that fire once."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def one_shot(owner: QObject, action: Callable[[], object], milliseconds: int = 0) -> QTimer:
    """Make a timer that calls `action` once after each `start`. It is not started yet."""
    timer = QTimer(owner)
    timer.setSingleShot(True)
    timer.setInterval(milliseconds)
    timer.timeout.connect(action)
    return timer
