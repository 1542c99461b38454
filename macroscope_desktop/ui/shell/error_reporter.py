"""Logs an unexpected error, and explains it to the players."""

import time
import traceback
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QTimer

from macroscope_desktop import __version__
from macroscope_desktop.storage import disk
from macroscope_desktop.ui.kit.buttons import Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.words import tr

_LONGEST_LOG = 2**20


def report(shell: Shell, error: BaseException) -> None:
    """Log an exception that nothing has caught, and show a sheet."""
    log = shell.household.folder / "errors.log"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Macroscope {__version__}\n"
    with suppress(OSError):
        if log.exists() and log.stat().st_size > _LONGEST_LOG:
            disk.rename(log, log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(heading + "".join(traceback.format_exception(error)))
    QTimer.singleShot(0, shell, lambda: _explain(shell, log))  # it may have come from a painter


def _explain(shell: Shell, log: Path) -> None:
    """Open the sheet that says that something went wrong, unless it is open."""
    if any(sheet.objectName() == "error" for sheet in shell.sheets):
        return
    sheet = Sheet(shell, tr("Something went wrong"), "warning")
    sheet.setObjectName("error")
    text = tr(
        "That was the app's fault, not yours. Every move so far is kept, and a game goes on "
        "from the home screen. The details are in {path}",
        path=log,
    )
    home = sheet.closing("ok", tr("Home"), "home", shell.home, Kind.MAIN)
    sheet.body.add(Label(text, wrap=True, elide=True), Row(STRETCH, home))
    sheet.open()
