"""The system's file dialog, opened without an event loop of its own."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from macroscope_desktop.decks.exporting import SUFFIX
from macroscope_desktop.decks.importing import SUFFIXES
from macroscope_desktop.words import tr

Chosen = Callable[[list[Path]], object]
Place = QStandardPaths.StandardLocation

_UNFIT = re.compile(r'[\\/:*?"<>|]|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE)


def choose_files(window: QWidget, then: Chosen) -> None:
    dialog = _dialog(window, tr("Choose pictures"), Place.PicturesLocation, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in SUFFIXES)
    known, everything = tr("Pictures, zip archives and decks"), tr("All files")
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    dialog.setNameFilters([f"{known} ({patterns})", f"{everything} (*)"])
    dialog.open()


def choose_folder(window: QWidget, then: Chosen) -> None:
    dialog = _dialog(window, tr("Choose a folder"), Place.PicturesLocation, then)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def choose_deck_file(window: QWidget, deck_name: str, then: Chosen) -> None:
    dialog = _dialog(window, tr("Export"), Place.DocumentsLocation, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(SUFFIX)
    dialog.setNameFilter(f"{tr('Decks')} (*{SUFFIX})")
    dialog.selectFile(file_name(deck_name))
    dialog.open()


def file_name(deck_name: str) -> str:
    """One that every system accepts."""
    return (_UNFIT.sub("_", deck_name[:60].strip(". ")) or "_") + SUFFIX


def _dialog(window: QWidget, title: str, place: Place, then: Chosen) -> QFileDialog:
    start = QStandardPaths.writableLocation(place)
    dialog = QFileDialog(window, title, start if Path(start).is_dir() else str(Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if layout := dialog.layout():  # Qt's own stand-in, where the system has no dialog
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        dialog.resize(window.size() * 0.8)
    dialog.accepted.connect(lambda: then([Path(name) for name in dialog.selectedFiles()]))
    return dialog
