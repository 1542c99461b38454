"""The jar that holds everybody's crystals in a game together."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import inset, pen, rounded_rect, square
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.table.heap import number_badge, tilted_crystal

STAR = art.Emoji("2B50")
_GLASS = QColor(205, 238, 245, 120)
_ACROSS, _ROWS = 4, 7  # crystals in a full jar
_HEADROOM = 1.15  # the jar holds this much more than its last star needs


def jar(painter: QPainter, box: QRectF, crystals: int, goals: Sequence[int]) -> None:
    """Draw a glass jar, filled by `crystals`, with a star at the level of each of `goals`."""
    width = min(box.width() * 0.8, box.height() * 0.72)
    left, neck = box.center().x() - width * 0.6, box.height() * 0.12
    glass = QRectF(left, box.top() + neck, width, box.height() - neck - 2)
    inside, full = inset(glass, width * 0.06), max(*goals, 1) * _HEADROOM
    rounded_rect(painter, glass, _GLASS, corner=width * 0.2)
    _draw_fill(painter, inside, ceil(min(1, crystals / full) * _ACROSS * _ROWS))
    rounded_rect(painter, glass, None, corner=width * 0.2, edge=theme.WHITE, width=width * 0.03)
    painter.setPen(pen(theme.faint(theme.WHITE, 170), width * 0.045))
    shine = inside.topLeft() + QPointF(width * 0.07, width * 0.14)
    painter.drawLine(shine, shine + QPointF(0, inside.height() * 0.3))
    rim = QRectF(left + width * 0.1, box.top() + 2, width * 0.8, neck + 2)
    lid_art.polish(painter, rim)
    painter.setPen(pen(lid_art.BRASS_DARK, 2))
    painter.drawRoundedRect(rim, neck * 0.35, neck * 0.35)
    for goal in goals:
        level = inside.bottom() - inside.height() * max(0.08, goal / full)
        star = square(glass.right() + width * 0.04, level, width * 0.42)
        draw_star(painter, star, crystals >= goal)
    side = width * 0.42
    number_badge(painter, square(left + side * 0.4, glass.bottom() - side / 2, side), crystals)


def _draw_fill(painter: QPainter, inside: QRectF, count: int) -> None:
    """Draw this many crystals in the jar, row by row from the bottom."""
    side = inside.width() / (_ACROSS - 0.6)
    across, up = (inside.width() - side) / (_ACROSS - 0.5), (inside.height() - side) / (_ROWS - 1)
    for index in reversed(range(count)):
        row, column = divmod(index, _ACROSS)
        x = inside.left() + side / 2 + (column + row % 2 / 2) * across
        tilted_crystal(painter, square(x, inside.bottom() - side / 2 - row * up, side), index)


def draw_star(painter: QPainter, box: QRectF, earned: bool = True) -> None:
    """Draw a golden star or, for one that has not been earned, an outline."""
    if earned:
        art.draw(painter, box, STAR)
    else:
        art.draw(painter, inset(box, box.width() * 0.18), "star", theme.MIST)
