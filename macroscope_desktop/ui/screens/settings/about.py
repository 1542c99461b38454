"""The version, the data folder and the credits."""

import re

from macroscope_desktop import __version__
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.panels import Label, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.words import listed, tr

LIBRARIES = (
    "aiohttp",
    "cffi",
    "charset-normalizer",
    "htm",
    "ifaddr",
    "inflate64",
    "Jeepney",
    "miniaudio",
    "msgspec",
    "NumPy",
    "PDFium",
    "Pillow",
    "pillow-heif",
    "pillow-jxl-plugin",
    "platformdirs",
    "Preact",
    "pypdfium2",
    "pyspellchecker",
    "RapidFuzz",
    "Segno",
    "wakepy",
    "resvg",
)


def _icon_with_lines(icon: str, *lines: Label) -> Row:
    """Lay out an icon beside some lines of text."""
    return Row(Picture(icon, 32), (Column(*lines, gap=0), 1), gap=16)


def _small_label(text: str) -> Label:
    return Label(text, theme.SMALL, wrap=True)


def _breakable(path: str) -> str:
    """Add invisible breaks to a long path, so that it can wrap."""
    return re.sub(r"([^\s]{40})", "\\1\u200b", path)


class About(Sheet):
    """The sheet with the version, the data folder and the credits."""

    def __init__(self, shell: Shell) -> None:
        title = tr("Macroscope Desktop, version {version}", version=__version__)
        super().__init__(shell, title, "covers/macroscope", width=1160)
        folder = _breakable(str(self.household.folder))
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
            _icon_with_lines("home", Label(promise, bold=True, wrap=True)),
            _icon_with_lines(
                "folder",
                _small_label(tr("Your games, decks and settings are in this folder:")),
                Label(folder, theme.SMALL, bold=True, wrap=True, elide=True),
            ),
            _icon_with_lines(
                "picture",
                _small_label(drawings),
                _small_label(tr("The font is Nunito, under the SIL Open Font License 1.1.")),
            ),
            _icon_with_lines(
                "settings",
                _small_label(
                    tr("The window is made with Qt and PySide6, under the licence LGPL 3.")
                ),
                _small_label(tr("The app also uses {libraries}.", libraries=listed(LIBRARIES))),
            ),
            _icon_with_lines("robot", _small_label(framing), _small_label(models)),
            Row(STRETCH, self.closing("ok", tr("OK"), "tick", kind=Kind.MAIN)),
        )
