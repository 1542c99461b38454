"""A child process whose messages arrive on the UI thread, as signals."""

import threading
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, Signal

from macroscope_desktop.system.processes import Child, Ended


class WatchedChild(QObject):
    """Runs `main(pipe, *arguments)` as a `Child`, and deletes itself when that has ended."""

    received = Signal(object)
    ended = Signal()  # by itself, and not through `close`
    _read = Signal(object)  # a message, or `Ended`

    def __init__(self, parent: QObject, main: Callable[..., object], *arguments: object) -> None:
        super().__init__(parent)
        self._child = Child(main, *arguments)
        self._read.connect(self._signal_message_or_end, Qt.ConnectionType.QueuedConnection)
        self._reader = threading.Thread(target=self._read_messages, name="child", daemon=True)
        self._reader.start()
        self._is_closed = False

    def send(self, message: object) -> None:
        """Send the child a message."""
        self._child.send(message)

    def close(self) -> None:
        """End the child at once. No signal follows."""
        if not self._is_closed:
            self._is_closed = True
            self._child.close()
            self._reader.join()
            self.deleteLater()

    def _read_messages(self) -> None:
        """Queue each message for the UI thread, and then the child's end. It blocks."""
        with suppress(RuntimeError):  # this object has been deleted with its parent
            with suppress(Ended):
                while True:
                    self._read.emit(self._child.receive())
            self._read.emit(Ended)

    def _signal_message_or_end(self, message: object) -> None:
        if self._is_closed:
            return
        if message is Ended:
            self.close()
            self.ended.emit()
        else:
            self.received.emit(message)
