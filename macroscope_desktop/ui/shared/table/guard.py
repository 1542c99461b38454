"""Keeps repeated presses from acting on a changed table, and notices when the window is left."""

import shiboken6
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QInputDevice, QInputEvent, QKeyEvent, QPointerEvent, QTouchEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui.kit.buttons import PRESS_KEYS
from macroscope_desktop.ui.theme import px

_REPEAT_DISTANCE = 60
_PRESSES = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.KeyPress,
    QEvent.Type.TouchBegin,
)
_USES = (*_PRESSES, QEvent.Type.MouseMove, QEvent.Type.Wheel)


def is_trackpad_touch(event: QEvent) -> bool:
    """Tell whether an event is only a finger on a trackpad, which macOS reports as a touch."""
    trackpad = QInputDevice.DeviceType.TouchPad
    return isinstance(event, QTouchEvent) and event.deviceType() == trackpad


class Guard(QObject):
    """Once armed, it swallows the run of repeats that follows a press, however long it goes on.

    It also says when the window is used, and when it has lost the focus or has been minimised.
    """

    used = Signal()
    window_left = Signal()

    def __init__(self, screen: QWidget, repeat_time: int = 500) -> None:
        """A second press within `repeat_time` milliseconds is a repeat."""
        super().__init__(screen)
        self._window, self._repeat_time = screen.window(), repeat_time
        self._armed = False
        self._last: tuple[int, int | QPointF] = (0, 0)  # when, and which key or where
        self._first: int | None = None
        self._window.installEventFilter(self)

    def watch_input(self) -> None:
        """Start filtering the window's presses, once the system has made the window."""
        if native := self._window.windowHandle():
            native.installEventFilter(self)

    def arm(self) -> None:
        """Swallow any repeats of the latest press."""
        self._armed = True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if not shiboken6.isValid(self._window):  # it is being destroyed
            return False
        if kind in _USES and not (isinstance(event, QKeyEvent) and event.isAutoRepeat()):
            self.used.emit()
        if watched.isWidgetType():
            minimised = kind == QEvent.Type.WindowStateChange and self._window.isMinimized()
            put_away = kind == QEvent.Type.Hide and event.spontaneous()
            if minimised or put_away or kind == QEvent.Type.WindowDeactivate:
                self.window_left.emit()
        elif kind in _PRESSES and isinstance(event, QInputEvent) and not is_trackpad_touch(event):
            repeats = self._record_press(event)
            self._armed = repeats and (self._armed or self._began_on_previous_screen(event))
            return self._armed
        return False

    def _began_on_previous_screen(self, event: QInputEvent) -> bool:
        """Tell whether a press ends a double click that began before this table opened."""
        return event.type() == QEvent.Type.MouseButtonDblClick and event.timestamp() == self._first

    def _record_press(self, event: QInputEvent) -> bool:
        """Remember a press, and tell whether it repeats the one before."""
        (then, before), now = self._last, _key_or_point(event)
        self._last = (event.timestamp(), now)
        if self._first is None:
            self._first = event.timestamp()
        if isinstance(event, QKeyEvent) and now not in (*PRESS_KEYS, Qt.Key.Key_Escape):
            return False
        if isinstance(now, QPointF) and isinstance(before, QPointF):
            same = (now - before).manhattanLength() < px(_REPEAT_DISTANCE)
        else:
            same = now == before
        return same and 0 <= event.timestamp() - then < self._repeat_time


def _key_or_point(event: QInputEvent) -> int | QPointF:
    """Return where a pointer was pressed, or which key was."""
    if isinstance(event, QPointerEvent) and event.pointCount():
        return event.point(0).position()
    return event.key() if isinstance(event, QKeyEvent) else 0
