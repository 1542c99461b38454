"""Starting and ending the app."""

import os
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QScreen
from PySide6.QtWidgets import QApplication

from macroscope_desktop.family.household import Household
from macroscope_desktop.resources import asset_path
from macroscope_desktop.storage import disk
from macroscope_desktop.storage.folders import INBOX, data_folder
from macroscope_desktop.system.background import collect_garbage_on_ui_thread, in_background
from macroscope_desktop.system.single_instance import SingleInstance
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.shell.error_reporter import report
from macroscope_desktop.ui.shell.stop_signals import on_stop_signal
from macroscope_desktop.ui.shell.window import MainWindow
from macroscope_desktop.words import Refusal, tr

if TYPE_CHECKING:
    from macroscope_desktop.phones.link import Link

APP_ID = "macroscope"
_AFTER_FIRST_FRAME = 100  # milliseconds
_LAUNCH_SECONDS = 10  # by when macOS has repeated the arguments
_WINDOW_FRAME = QSize(16, 56)  # room for borders and a title bar, whose size is known too late
_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


class OpenEvents(QObject):
    """Signals the files that macOS asks the app to open.

    It sends a double-clicked file as an event. At launch it also sends each argument of the
    process, Python's own too, and those are dropped.
    """

    opened = Signal(object)

    def __init__(self, arguments: list[str]) -> None:
        super().__init__()
        self._arguments = {os.path.realpath(argument) for argument in arguments}
        self._launched = time.monotonic()

    def receive(self, event: QFileOpenEvent) -> None:
        """Signal an event's file, unless it is the echo of an argument."""
        path = os.path.realpath(event.file())
        if path in self._arguments and time.monotonic() < self._launched + _LAUNCH_SECONDS:
            self._arguments.remove(path)
        elif event.file():
            self.opened.emit(Path(event.file()))


class _MacApplication(QApplication):
    open_events: OpenEvents | None = None

    def event(self, event: QEvent) -> bool:
        if self.open_events and isinstance(event, QFileOpenEvent):
            self.open_events.receive(event)
        return super().event(event)


def has_display() -> bool:
    """Tell whether there is a screen to open a window on."""
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, _DISPLAYS))


def application() -> QApplication:
    """Return the QApplication, made and styled on the first call."""
    # Qt would share out each fill among threads, and waiting for them takes longer than the fill.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        kind = _MacApplication if sys.platform == "darwin" else QApplication
        app = kind([APP_ID, "-style", "fusion"])  # `setStyle` has PySide build all of QStyle
    collect_garbage_on_ui_thread()
    app.setApplicationName("Macroscope")
    app.setDesktopFileName(APP_ID)
    app.setCursorFlashTime(0)  # nothing runs while the table is idle
    app.setPalette(theme.palette())
    app.setFont(theme.font(theme.SMALL))
    return app


def run(path: Path | None, link: "Link | None" = None) -> int:
    """Show the window until it is closed, opening `path` if given, and return the exit code.

    With a `link`, phones are on from the start.
    """
    if path and not os.path.lexists(path):
        raise Refusal(tr("There is no file or folder called “{name}”.", name=path))
    if not has_display():
        raise Refusal(tr("There is no screen to open the window on."))
    app, folder = application(), data_folder()
    instance = SingleInstance(folder)
    if not instance.claim():
        if link:
            raise Refusal(tr("Macroscope is open already. Press “Use phones” there."))
        from macroscope_desktop.ui.shell.waiting import wait_for_turn  # its dialog is slow to load

        if not wait_for_turn(instance, path):
            return 0
    shell = MainWindow(Household(folder))
    sys.excepthook = lambda _kind, error, _trace: report(shell, error)
    on_stop_signal(shell, shell.close_anyway)
    app.aboutToQuit.connect(shell.shut_down)
    instance.open_requested.connect(lambda requested: _come_forward(shell, requested))
    instance.folder_replaced.connect(shell.reload)
    shell.activated.connect(instance.check_folder)
    if isinstance(app, _MacApplication):
        app.open_events = OpenEvents([*sys.orig_argv, *sys.argv])
        app.open_events.opened.connect(instance.open_requested)
    size = first_size(shell.screen())
    shell.setMinimumSize(shell.minimumSize().boundedTo(size))  # on a small or magnified screen
    shell.resize(size)
    shell.show()
    if link:
        shell.router.phones.turn_on(link)
    QTimer.singleShot(_AFTER_FIRST_FRAME, shell, lambda: _finish_launch(shell, instance, path))
    app.exec()
    instance.release()
    return 0


def first_size(screen: QScreen) -> QSize:
    """Choose the window's size at launch: generous, and with its frame on the desktop."""
    desktop = screen.availableGeometry().size()
    shape = theme.DESIGN.transposed() if desktop.height() > desktop.width() else theme.DESIGN
    generous = shape.scaled(desktop * 0.85, Qt.AspectRatioMode.KeepAspectRatio)
    return generous.expandedTo(theme.DESIGN).boundedTo(desktop - _WINDOW_FRAME)


def _finish_launch(shell: MainWindow, instance: SingleInstance, path: Path | None) -> None:
    """Do what the first frame need not wait for."""
    from PySide6.QtGui import QIcon

    QApplication.setWindowIcon(QIcon(asset_path("app.svg")))
    instance.listen()
    shell.household.resume_framing()
    if os.path.lexists(inbox := shell.household.folder / INBOX):  # left by a crash
        in_background(shell, lambda: disk.delete_tree(inbox))
    if path:
        _come_forward(shell, path)


def _come_forward(shell: MainWindow, path: Path | None) -> None:
    """Bring the window to the front, and open a path if there is one."""
    shell.setWindowState(shell.windowState() & ~Qt.WindowState.WindowMinimized)
    shell.raise_()
    shell.activateWindow()
    if path:
        shell.router.open_paths([path])
