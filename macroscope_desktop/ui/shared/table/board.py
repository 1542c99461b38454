"""What the two picture games' scenes share."""

from typing import Protocol, TypeVar

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import inset, rounded_rect
from macroscope_desktop.ui.kit.stage import Gauge

T = TypeVar("T")

FOOT = theme.CONTROL + 8  # the strip under the card


class Pixels(Protocol):
    """All that a board may ask about the picture. None is the answer for what is hidden."""

    def set_side(self, pixels: int) -> None: ...
    def picture(self) -> QImage | None: ...


def divide(room: QSizeF, least_panel: float) -> tuple[QRectF, QRectF, QRectF]:
    """Into the card's square, the strip under it, and the panel beside both."""
    height, spare = room.height() - 14, room.width() - 3 * theme.MARGIN
    side = max(200, min(height - FOOT, spare - least_panel))
    width = min(760, spare - side)
    gap, top = (room.width() - side - width) / 3, (height - side - FOOT) / 2
    return (
        QRectF(gap, top, side, side),
        QRectF(gap, top + side + FOOT - theme.CONTROL, side, theme.CONTROL),
        QRectF(2 * gap + side, top, width, side + FOOT),
    )


class PlayerPlate(Gauge[T]):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player = player

    def draw_base(self, painter: QPainter, box: QRectF, *, active: bool) -> tuple[QRectF, QColor]:
        """The plate and the animal. Returns the room that is left, and the ink for it."""
        fill = theme.player_colour(self.player.colour) if active else theme.DEEP
        rounded_rect(painter, box, fill, corner=min(box.height() / 2, box.width() / 6, 30))
        side = min(box.height(), box.width() * 0.44)
        art.draw(painter, inset(QRectF(box.left(), box.top(), side, box.height()), 4), self.player)
        return box.adjusted(side, 0, 0, 0), theme.INK if active else theme.CREAM
