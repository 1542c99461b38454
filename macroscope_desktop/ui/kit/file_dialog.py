"""The system's file dialog, opened without an event loop of its own."""

import os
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
    place = Place.DocumentsLocation
    dialog = file_dialog(parent, title, place, lambda paths: then(_with_suffix(paths[0], suffix)))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.setNameFilter(f"{kind} (*{suffix})")
    dialog.selectFile(name)
    dialog.open()


def _with_suffix(path: Path, suffix: str) -> Path:
    """Add the suffix to a new file's name such as "Family 25.12.", which Qt takes to have one.

    The name stays if the longer one is taken, since nobody was asked about replacing that.
    """
    longer = path.with_name(path.name.rstrip(".") + suffix)
    is_new = not (os.path.lexists(path) or os.path.lexists(longer))
    return longer if is_new and path.suffix.lower() != suffix else path
