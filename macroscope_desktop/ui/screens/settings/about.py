"""The version, the data folder and the credits."""

import re

from macroscope_desktop import __version__
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.panels import Label, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.words import listed, tr

_LIBRARIES = (
    "aiohttp, cffi, charset-normalizer, htm, ifaddr, inflate64, Jeepney, miniaudio, msgspec, "
    "NumPy, PDFium, Pillow, pillow-heif, pillow-jxl-plugin, platformdirs, Preact, pypdfium2, "
    "pyspellchecker, RapidFuzz, resvg, Segno, wakepy"
)


def _icon_row(icon: str, *lines: Label) -> Row:
    """Lay out an icon beside some lines of text."""
    return Row(Picture(icon, 32), (Column(*lines, gap=0), 1), gap=16)


def _note(text: str) -> Label:
    return Label(text, theme.SMALL, wrap=True)


class About(Sheet):
    """The sheet with the version, the data folder and the credits."""

    def __init__(self, shell: Shell) -> None:
        title = tr("Macroscope Desktop, version {version}", version=__version__)
        super().__init__(shell, title, "covers/macroscope", width=1160)
        folder = re.sub(r"\S{40}", "\\g<0>\u200b", str(self.household.folder))  # so that it wraps
        promise = tr("This app never uses the internet, and your Wi-Fi only while phones are on.")
        models = tr(
            "The list of built-in cards is model-labelled, and the translations are model-made: "
            "a language model wrote them, and they may hold mistakes."
        )
        framing = tr(
            "Subjects in photos are found with DINOv2 by Meta, under the Apache License 2.0, "
            "and with the help of the labelled photo sets COCO and ECSSD. ECSSD states no terms."
        )
        drawings = tr(
            "The drawings are Google’s Noto Emoji, under the Apache License 2.0. "
            "The line drawings are by OpenMoji, under the licence CC BY-SA 4.0."
        )
        self.body.add(
            _icon_row("home", Label(promise, bold=True, wrap=True)),
            _icon_row(
                "folder",
                _note(tr("Your games, decks and settings are in this folder:")),
                Label(folder, theme.SMALL, bold=True, wrap=True, elide=True),
            ),
            _icon_row(
                "picture",
                _note(drawings),
                _note(tr("The font is Nunito, under the SIL Open Font License 1.1.")),
            ),
            _icon_row(
                "settings",
                _note(tr("The window is made with Qt and PySide6, under the licence LGPL 3.")),
                _note(
                    tr("The app also uses {libraries}.", libraries=listed(_LIBRARIES.split(", ")))
                ),
            ),
            _icon_row("robot", _note(framing), _note(models)),
            Row(STRETCH, self.closing("ok", tr("OK"), "tick", kind=Kind.MAIN)),
        )
