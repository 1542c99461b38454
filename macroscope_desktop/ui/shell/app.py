"""Starting and ending the app."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon, QScreen
from PySide6.QtWidgets import QApplication

from macroscope_desktop.controllers.household import Household
from macroscope_desktop.controllers.single_instance import SingleInstance
from macroscope_desktop.resources import asset_path
from macroscope_desktop.storage.folders import data_folder
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.shell.error_reporter import ErrorReporter
from macroscope_desktop.ui.shell.window import MainWindow
from macroscope_desktop.words import Refusal, tr

APP_ID = "macroscope"
_SETTLING = 100  # milliseconds, by when the first frame has been painted
_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


class _MacApplication(QApplication):
    """macOS hands over a double-clicked file as an event, and not as an argument."""

    opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.opened.emit(Path(event.file()))
        return super().event(event)


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, _DISPLAYS))


def application() -> QApplication:
    app = QApplication.instance()
    QApplication.setStyle("Fusion")  # first, or Qt would load the system's style for nothing
    if not isinstance(app, QApplication):
        app = (_MacApplication if sys.platform == "darwin" else QApplication)([APP_ID])
    sys.setswitchinterval(0.0005)  # the longest that a busy worker holds up a frame
    app.setApplicationName("Macroscope")
    app.setDesktopFileName(APP_ID)
    app.setCursorFlashTime(0)  # nothing runs while the table is idle
    app.setPalette(theme.palette())
    app.setFont(theme.font(theme.SMALL))
    return app


def run(path: Path | None) -> int:
    if path and not os.path.lexists(path):
        raise Refusal(tr("There is no file or folder called “{name}”.", name=path))
    if not has_display():
        raise Refusal(tr("There is no screen to open the window on."))
    app, folder = application(), data_folder()
    only = SingleInstance(folder)
    if not only.claim():
        only.knock(path)
        return 0
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would sit on Ctrl-C
    shell = MainWindow(Household(folder))
    sys.excepthook = ErrorReporter(shell).report
    only.knocked.connect(lambda wish: _come_forward(shell, wish))
    if isinstance(app, _MacApplication):
        app.opened.connect(only.knocked)
    size = first_size(shell.screen())
    shell.setMinimumSize(shell.minimumSize().boundedTo(size))  # on a small or magnified screen
    shell.resize(size)
    shell.show()
    QTimer.singleShot(_SETTLING, shell, lambda: _settle_in(shell, only, path))
    app.exec()
    shell.household.writer.flush()
    only.release()
    return 0


def first_size(screen: QScreen) -> QSize:
    desktop = screen.availableGeometry().size()
    generous = theme.DESIGN.scaled(desktop * 0.85, Qt.AspectRatioMode.KeepAspectRatio)
    return generous.expandedTo(theme.DESIGN).boundedTo(desktop)


def _settle_in(shell: MainWindow, only: SingleInstance, path: Path | None) -> None:
    """What the first picture of the home screen need not wait for."""
    gc.freeze()  # what exists by now lasts, so later collections need not look at it
    gc.enable()
    QApplication.setWindowIcon(QIcon(asset_path("app.svg")))
    only.listen()
    if path:
        _come_forward(shell, path)


def _come_forward(shell: MainWindow, path: Path | None) -> None:
    shell.setWindowState(shell.windowState() & ~Qt.WindowState.WindowMinimized)
    shell.raise_()
    shell.activateWindow()
    if path:
        shell.router.open_paths([path])
