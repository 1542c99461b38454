"""Every colour, size and font that the screens share.

Sizes are in design units: a window of 1280 by 720 pixels has one pixel to the unit, and any other
window scales them all alike.
"""

import importlib.util
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette, QRawFont

from macroscope_desktop.words import tr_noop

TABLE = QColor("#08555e")  # a table in a picture; the one on screen is `display.table_top`
DEEP = QColor(0, 12, 24, 84)  # sunk into any table top, which shows through
RAISED = QColor("#126f7a")  # what is chosen on cream
MIST = QColor("#e2eef0")  # quiet text on the table
CREAM = QColor("#fffaee")
WHITE = QColor("#ffffff")
LID = QColor("#efe6d2")
LINE = QColor("#d5c8ab")
INK = QColor("#22313a")
FADED = QColor("#55626a")  # quiet text on cream
AMBER = QColor("#ffc145")
BRASS = QColor("#c99a3c")
WOOD = QColor("#c98f52")
GRASS = QColor("#a4dc82")
BLUE = QColor("#4aa8f0")
GOOD = QColor("#27754a")
BAD = QColor("#b8392e")
SHADOW = QColor(0, 20, 24, 70)
VEIL = QColor(8, 22, 36, 185)  # over the table, behind a sheet


class TableTop(NamedTuple):
    """What lies behind a screen. Text is cream on a dark one, and ink on a light one."""

    ground: QColor
    raised: QColor  # of the quiet buttons on it
    pattern: Literal["sparkles", "waves", "diamonds", "checks", "clouds"]
    is_light: bool = False


TEAL = TableTop(TABLE, RAISED, "sparkles")
SEA = TableTop(QColor("#134b96"), QColor("#2565bb"), "waves")
PLUM = TableTop(QColor("#4d2c7d"), QColor("#6c47a6"), "diamonds")
BERRY = TableTop(QColor("#86264a"), QColor("#ab3b63"), "checks")
MEADOW = TableTop(QColor("#1f5c2c"), QColor("#287236"), "waves")
SKY = TableTop(QColor("#a9e0f7"), RAISED, "clouds", is_light=True)
TILE_COLOURS = {"R": BAD, "B": QColor("#2563b0"), "G": GOOD}  # of the number tiles; all carry CREAM

# All are light enough to carry INK.
PLAYER_COLOURS = (
    (tr_noop("Orange"), QColor("#ffab6b")),
    (tr_noop("Sky blue"), QColor("#8ccbf7")),
    (tr_noop("Green"), QColor("#9fd98b")),
    (tr_noop("Pink"), QColor("#f9a8c9")),
    (tr_noop("Yellow"), QColor("#fbe071")),
    (tr_noop("Purple"), QColor("#c5b0f2")),
    (tr_noop("Mint"), QColor("#86e0d0")),
    (tr_noop("Sand"), QColor("#d9c2a3")),
)

DESIGN = QSize(1280, 720)
SMALLEST_WINDOW = QSize(1024, 600)
CONTROL = 56  # 44 pixels in the smallest window
BIG_CONTROL = 68
CORNER = 16
GAP = 12
MARGIN = 20

HUGE, TITLE, LARGE, BODY, SMALL, TINY = 44, 30, 24, 20, 17, 14  # text shrinks to TINY at most
TEXT_SIZES = range(100, 131, 10)  # per cent, in the settings
REGULAR, BOLD = 600, 800

QUICK, SLOW = 260, 560  # milliseconds


class Display:
    """How everything is drawn just now, as the window's size and the settings decide."""

    scale: float = 1.0
    text: float = 1.0
    motion: bool = True
    table_top: TableTop = TEAL
    keyboard: bool = False  # the focus shows once a key has been used


display = Display()


def px(units: float) -> int:
    """Convert design units to pixels."""
    return round(units * display.scale)


def player_colour(index: int) -> QColor:
    """Return the colour that a profile's `colour` number stands for."""
    return PLAYER_COLOURS[index % len(PLAYER_COLOURS)][1]


def faint(colour: QColor, alpha: int) -> QColor:
    """Return a colour with this opacity, from 0 to 255."""
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


@cache
def _family() -> str:
    """Load the app's font, and return its family's name."""
    spec = importlib.util.find_spec("fontpkg_nunito")
    folder = Path(spec.origin).parent if spec and spec.origin else Path()
    loaded = QFontDatabase.addApplicationFont(str(folder / "files" / "Nunito[wght].ttf"))
    return next(iter(QFontDatabase.applicationFontFamilies(loaded)), "sans-serif")


def font(size: int, weight: int = REGULAR, text: str = "") -> QFont:
    """Return the app's font at a size in pixels, or the system's if it lacks letters of `text`.

    Qt's own fall-back is not enough. It asks other fonts for the style that ours is filed under,
    ExtraLight, and so finds hairlines or no letters at all.
    """
    return _font(size, weight, text.isascii() or all(map(_has_letter, text)))


@cache
def _has_letter(character: str) -> bool:
    """Tell whether a character is in the app's font, or else is no letter."""
    if character.isascii() or not character.isalpha():
        return True
    return QRawFont.fromFont(_font(BODY, REGULAR, True)).supportsCharacter(ord(character))


@cache
def _font(size: int, weight: int, is_ours: bool) -> QFont:
    """Make a font. It is unhinted, so that a text takes the same room at every scale."""
    if is_ours:
        face = QFont(_family())
        face.setVariableAxis(QFont.Tag("wght"), weight)
    else:
        face = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
        face.setBold(weight >= BOLD)
    face.setPixelSize(max(1, size))
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return face


def widget_font(size: int = BODY, weight: int = REGULAR, text: str = "") -> QFont:
    """Return the font for Qt's own widgets, scaled from design units and by the text size."""
    return font(px(size * display.text), weight, text)


def palette() -> QPalette:
    """Return the colours of Qt's own widgets, the same whether the system is light or dark."""
    role = QPalette.ColorRole
    colours = QPalette(LID, CREAM)
    for roles, colour in (
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText), INK),
        ((role.Base,), WHITE),
        ((role.ToolTipBase, role.AlternateBase, role.HighlightedText), CREAM),
        ((role.Highlight, role.Accent), RAISED),
        ((role.PlaceholderText,), FADED),
    ):
        for each in roles:
            colours.setColor(each, colour)
    return colours
