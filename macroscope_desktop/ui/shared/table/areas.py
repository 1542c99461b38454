"""Dividing a table's room into strips, with a gap between them."""

from PySide6.QtCore import QRectF, QSizeF

GAP = 10
JAR = 140  # its width

_MARGIN = 14
_PANEL = (640, 860)  # the least and the most width of all that lies beside the device
_PLATE = (100, 320)  # likewise, of a player's plate


def beside_device(room: QSizeF, players: int, jar: float) -> tuple[QRectF, QRectF]:
    """Return the device's area on the left, as large as it can be, and the panel beside it."""
    least = max(_PANEL[0], players * _PLATE[0] + jar)
    height, spare = room.height() - _MARGIN - 4, room.width() - 3 * _MARGIN
    side = max(200, min(height, spare - least))
    width, tall = min(_PANEL[1], spare - side), min(height, side + 180)
    gap = (room.width() - side - width) / 3
    device = QRectF(gap, 2 + (height - side) / 2, side, side)
    return device, QRectF(device.right() + gap, 2 + (height - tall) / 2, width, tall)


def narrowed(area: QRectF, players: int) -> QRectF:
    """Return the middle of `area`, if the players' plates would otherwise be too wide."""
    spare = max(0, area.width() - players * (_PLATE[1] + 14)) / 2
    return area.adjusted(spare + 4, 8, -spare - 4, 0)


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
