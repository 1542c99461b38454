"""Lets the app save its work when the system asks it to stop, as at log-out."""

import os
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QSocketNotifier


def on_stop_signal(owner: QObject, action: Callable[[], object]) -> None:
    """Call `action` from the event loop on SIGTERM, SIGHUP or Ctrl-C.

    A second SIGTERM or Ctrl-C kills. A second SIGHUP does not, since a closing terminal sends two.
    """
    if sys.platform == "win32":  # which logs out by window messages
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would sit on Ctrl-C
        return
    # Python's handlers do not run while Qt waits, so a pipe wakes it.
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, _prepare_for_second)

    def stop() -> None:
        os.read(reading, 1)
        action()

    QSocketNotifier(reading, QSocketNotifier.Type.Read, owner).activated.connect(stop)


def _prepare_for_second(received: int, _frame: object) -> None:
    """Choose what the same signal does when it comes again."""
    is_hang_up = sys.platform != "win32" and received == signal.SIGHUP
    signal.signal(received, signal.SIG_IGN if is_hang_up else signal.SIG_DFL)
