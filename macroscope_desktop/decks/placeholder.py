"""The face of a card whose picture is missing or damaged. Safe to call from any thread."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

_GROUND, _INK = QColor(226, 220, 205), QColor(140, 133, 118)
_HILLS = ((26, 63), (41, 47), (53, 59), (60, 52), (74, 65))


def placeholder_face(side: int) -> QImage:
    """Draw a grey picture frame that is struck through."""
    image = QImage(side, side, QImage.Format.Format_RGB32)
    image.fill(_GROUND)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side / 100, side / 100)
        painter.setPen(_round_pen(_INK, 5))
        painter.drawRoundedRect(QRectF(25, 28, 50, 44), 8, 8)
        painter.drawPolyline([QPointF(x, y) for x, y in _HILLS])
        painter.drawEllipse(QPointF(62, 41), 2, 2)
        for colour, width in ((_GROUND, 12), (_INK, 5)):
            painter.setPen(_round_pen(colour, width))
            painter.drawLine(QLineF(20, 20, 80, 80))
    return image


def _round_pen(colour: QColor, width: float) -> QPen:
    style = (Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    return QPen(colour, width, *style)
