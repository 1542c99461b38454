"""Asks for the files to import, or for the file to export a deck to."""

import re

from PySide6.QtWidgets import QFileDialog, QWidget

from macroscope_desktop.decks.exporting import SUFFIX
from macroscope_desktop.decks.importing.suffixes import SUFFIXES
from macroscope_desktop.ui.kit.file_dialog import Chosen, Place, file_dialog
from macroscope_desktop.words import tr

_UNFIT = re.compile(r'[\\/:*?"<>|]|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE)


def choose_files(window: QWidget, then: Chosen) -> None:
    """Ask for pictures, archives or deck files to import."""
    dialog = file_dialog(window, tr("Choose pictures"), Place.PicturesLocation, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in SUFFIXES)
    known, everything = tr("Pictures, archives and decks"), tr("All files")
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    dialog.setNameFilters([f"{known} ({patterns})", f"{everything} (*)"])
    dialog.open()


def choose_folder(window: QWidget, then: Chosen) -> None:
    """Ask for a folder to import."""
    dialog = file_dialog(window, tr("Choose a folder"), Place.PicturesLocation, then)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def file_name(deck_name: str) -> str:
    """Make a deck file's name that every system accepts."""
    return (_UNFIT.sub("_", deck_name[:60].strip(". ")) or "_") + SUFFIX
