"""Waiting for the data folder, while another copy starts or quits or a command restores."""

import sys
import time
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QMessageBox

from macroscope_desktop.system.single_instance import SingleInstance
from macroscope_desktop.ui.shell import language
from macroscope_desktop.words import tr

_QUIET_SECONDS = 2  # in which another copy has usually started or quit


def wait_for_turn(instance: SingleInstance, path: Path | None) -> bool:
    """Wait until this copy may run. Return False if another has taken `path`, or on Cancel."""
    explain_at, notice = time.monotonic() + _QUIET_SECONDS, None
    while not instance.claim():
        if instance.forward(path) or (notice and not notice.isVisible()):
            return False
        if not notice and time.monotonic() > explain_at:
            notice = _show_notice()
        QCoreApplication.processEvents()
        time.sleep(0.05)
    if notice:
        notice.hide()
    return True


def _show_notice() -> QMessageBox:
    """Say why the window has not opened yet, on the screen and on any terminal."""
    language.switch_to("")  # the system's, because the settings are among what is being restored
    text = tr("Macroscope is busy, perhaps with restoring a backup. It opens when that is done.")
    print(text, file=sys.stderr, flush=True)
    notice = QMessageBox(QMessageBox.Icon.NoIcon, "Macroscope", text)
    notice.setStandardButtons(QMessageBox.StandardButton.Cancel)
    notice.show()
    return notice
