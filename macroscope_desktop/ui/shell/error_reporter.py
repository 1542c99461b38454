"""Logs an unexpected error, and explains it to the players."""

import time
import traceback
from contextlib import suppress
from types import TracebackType

from PySide6.QtCore import QTimer

from macroscope_desktop import __version__
from macroscope_desktop.storage import disk
from macroscope_desktop.ui.kit.buttons import Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Sheet
from macroscope_desktop.ui.shell.window import MainWindow
from macroscope_desktop.words import tr

_LONGEST_LOG = 2**20


class ErrorReporter:
    """Handles the exceptions that nothing else has caught."""

    def __init__(self, shell: MainWindow) -> None:
        self._shell = shell
        self._log = shell.household.folder / "errors.log"

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Log an uncaught exception and show a sheet. This is `sys.excepthook`."""
        heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Macroscope {__version__}\n"
        with suppress(OSError):
            if self._log.exists() and self._log.stat().st_size > _LONGEST_LOG:
                disk.rename(self._log, self._log.with_suffix(".old.log"))
            with self._log.open("a", encoding="utf-8", errors="replace") as log:
                log.write(heading + "".join(traceback.format_exception(kind, error, trace)))
        QTimer.singleShot(0, self._shell, self._explain)  # it may have come from a painter

    def _explain(self) -> None:
        """Open the sheet that says that something went wrong, unless it is open."""
        if any(sheet.objectName() == "error" for sheet in self._shell.sheets):
            return
        sheet = Sheet(self._shell, tr("Something went wrong"), "warning")
        sheet.setObjectName("error")
        text = tr(
            "That was the app's fault, not yours. Every move so far is kept, and a game goes on "
            "from the home screen. The details are in {path}",
            path=self._log,
        )
        home = sheet.closing("ok", tr("Home"), "home", self._shell.home, Kind.MAIN)
        sheet.body.add(Label(text, wrap=True, elide=True), Row(STRETCH, home))
        sheet.open()
