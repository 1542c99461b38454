"""Drawing helpers for the rules' pictures. A place is a centre, on a square `SIDE` wide."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, saved_state, square, write

SIDE = 440
MIDDLE = SIDE / 2
AREA = QRectF(0, 0, SIDE, SIDE)


def around(x: float, y: float, width: float, height: float) -> QRectF:
    """Return the rectangle of this size around a centre."""
    return QRectF(x - width / 2, y - height / 2, width, height)


def spread(count: int, pitch: float) -> Sequence[float]:
    """Return `count` positions, `pitch` apart, centred on the picture's middle."""
    return [MIDDLE + pitch * (n - (count - 1) / 2) for n in range(count)]


def thing(painter: QPainter, x: float, y: float, side: float, icon: art.Icon) -> None:
    """Draw an icon around a centre."""
    art.draw(painter, square(x, y, side), icon, theme.CREAM)


def player(painter: QPainter, x: float, y: float, number: int, side: float = 84) -> None:
    """Draw an example player's animal around a centre."""
    thing(painter, x, y, side, Player("", "", number, number))


def sign(
    painter: QPainter, x: float, y: float, text: str, size: int = 44, colour: QColor = theme.AMBER
) -> None:
    """Draw a number or a symbol. It is part of the picture, so it ignores the text size."""
    room = around(x, y, SIDE, size * 2)
    write(painter, room, text, round(size / theme.display.text), colour, weight=theme.BOLD)


def arrow(painter: QPainter, x: float, y: float, degrees: float = 0, *, dark: bool = False) -> None:
    """Draw an arrow that points right, turned clockwise by `degrees`."""
    with saved_state(painter):
        painter.translate(x, y)
        painter.rotate(degrees)
        art.draw(painter, square(0, 0, 40), "next", theme.INK if dark else theme.MIST)


def card(
    painter: QPainter, x: float, y: float, side: float, icon: art.Icon, right: bool | None = None
) -> None:
    """Draw an icon on a small card, with a tick or a cross if `right` is given."""
    box = square(x, y, side)
    rounded_rect(painter, box, theme.CREAM, corner=side * 0.16, lift=3)
    art.draw(painter, inset(box, side * (0.22 if type(icon) is str else 0.06)), icon)
    if right is not None:
        art.badge(painter, box.right() - 6, box.top() + 6, 36, right=right)


def key(painter: QPainter, x: float, y: float, width: float, name: str) -> None:
    """Draw a key of the keyboard with its name."""
    rounded_rect(painter, around(x, y, width, 76), theme.CREAM, corner=14, lift=5)
    sign(painter, x, y, name, 26, theme.INK)


def winner(painter: QPainter, scores: Sequence[int]) -> None:
    """Draw three players on a podium, the first of `scores` at the top."""
    for number, (x, height) in enumerate(((220, 190), (90, 130), (350, 90))):
        rounded_rect(painter, QRectF(x - 60, 410 - height, 120, height), theme.DEEP)
        sign(painter, x, 455 - height, str(scores[number]))
        player(painter, x, 360 - height, number)
    disc(painter, square(MIDDLE, 70, 100), theme.CREAM)
    thing(painter, MIDDLE, 72, 92, art.Emoji("1F3C6"))
