"""Draws the place in which a set's page and scene lie."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import fitted, saved_state

SHAPE = QSizeF(3, 2)


def draw_backdrop(painter: QPainter, box: QRectF, kind: str) -> None:
    """Fill a box with as much of a backdrop as fits, with round corners."""
    outline, corner = QPainterPath(), min(16, box.height() / 6)
    outline.addRoundedRect(box, corner, corner)
    with saved_state(painter):
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        art.draw_svg(painter, fitted(SHAPE, box, covering=True), f"backdrops/{kind}")


def cached_backdrop(painter: QPainter, box: QRectF, kind: str) -> None:
    """Draw a backdrop through the cache."""
    art.sprite(painter, box, ("backdrop", kind), partial(draw_backdrop, kind=kind))
