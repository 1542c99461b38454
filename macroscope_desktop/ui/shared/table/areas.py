"""Dividing a table's room into strips, with a gap between them."""

from PySide6.QtCore import QRectF, QSizeF

GAP = 10
JAR = 140  # its width

_MARGIN = 14
_PANEL = (640, 860)  # the least and the most width of all that lies beside the device
_PLATE = (100, 320)  # likewise, of a player's plate
_UPRIGHT_PANEL = 720  # the height of the panel, where it lies below the device


def beside_device(
    room: QSizeF, players: int, extra: float, under: float = 0
) -> tuple[QRectF, QRectF]:
    """Return the device's area, as large as it can be, and the panel beside or, upright, below it.

    The plates' row needs an `extra` width. `under` is a height that the device's area has more.
    """
    height, spare = room.height() - _MARGIN - 4, room.width() - 3 * _MARGIN
    if room.height() > room.width() + under:
        side = min(spare, height - under - _UPRIGHT_PANEL - 2 * GAP)
        top = (height - side - under - _UPRIGHT_PANEL) / 2
        device = QRectF((room.width() - side) / 2, top, side, side + under)
        return device, QRectF(1.5 * _MARGIN, device.bottom() + 2 * GAP, spare, _UPRIGHT_PANEL)
    side = max(200, min(height - under, spare - max(_PANEL[0], players * _PLATE[0] + extra)))
    width, tall = min(_PANEL[1], spare - side), min(height, side + under + 180)
    gap = (room.width() - side - width) / 3
    device = QRectF(gap, 2 + (height - side - under) / 2, side, side + under)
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
