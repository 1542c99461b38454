"""The system's file dialog, opened without an event loop of its own."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

Chosen = Callable[[list[Path]], object]
Place = QStandardPaths.StandardLocation


def file_dialog(parent: QWidget, title: str, place: Place, then: Chosen) -> QFileDialog:
    """Make a dialog that starts in `place`, and passes the chosen paths to `then`."""
    start = QStandardPaths.writableLocation(place)
    dialog = QFileDialog(parent, title, start if Path(start).is_dir() else str(Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if layout := dialog.layout():  # Qt's own stand-in, where the system has no dialog
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        dialog.resize(parent.size() * 0.8)
    dialog.accepted.connect(lambda: then([Path(name) for name in dialog.selectedFiles()]))
    return dialog


def ask_where_to_save(
    parent: QWidget, title: str, kind: str, name: str, then: Callable[[Path], object]
) -> None:
    """Open a dialog that proposes the file `name`, and lists files of its `kind` and suffix."""
    suffix = Path(name).suffix
    dialog = file_dialog(parent, title, Place.DocumentsLocation, lambda paths: then(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.setNameFilter(f"{kind} (*{suffix})")
    dialog.selectFile(name)
    dialog.open()
