"""Dividing a table's room into strips, with a gap between them."""

from PySide6.QtCore import QRectF

GAP = 10


def cut_bottom(area: QRectF, height: float) -> QRectF:
    """Cut a strip off the bottom of `area`, and return it."""
    strip = QRectF(area.left(), area.bottom() - height, area.width(), height)
    area.setBottom(strip.top() - GAP)
    return strip


def cut_left(area: QRectF, width: float) -> QRectF:
    """Cut a strip off the left of `area`, and return it."""
    strip = QRectF(area.left(), area.top(), width, area.height())
    area.setLeft(strip.right() + GAP)
    return strip


def cut_right(area: QRectF, width: float) -> QRectF:
    """Cut a strip off the right of `area`, and return it."""
    strip = QRectF(area.right() - width, area.top(), width, area.height())
    area.setRight(strip.left() - GAP)
    return strip
