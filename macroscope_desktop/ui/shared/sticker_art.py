"""Draws a card as a sticker."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QConicalGradient, QImage, QPainter
from PySide6.QtWidgets import QWidget

from macroscope_desktop.controllers.thumbnails import Thumbnails
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, saved_state, sparkle, square

_BORDER = 0.075  # of the sticker's side
_FOIL = ("#ffd23f", "#ff7eb6", "#a98bff", "#5cd6ff", "#7be88a", "#ffd23f")


def draw_sticker(
    painter: QPainter, box: QRectF, face: QImage | None, *, shiny: bool, tilt: float = 0
) -> None:
    """Draw a square sticker, turned by `tilt` degrees. A shiny one has foil and sparkles."""
    side = box.width()
    with saved_state(painter):
        painter.translate(box.center())
        painter.rotate(tilt)
        paper, corner = square(0, 0, side), side * 0.14
        rounded_rect(painter, paper, theme.WHITE, corner=corner, lift=side * 0.03)
        if shiny:
            _draw_foil(painter, paper, corner)
        else:
            rounded_rect(painter, paper, None, corner=corner, edge=theme.LINE, width=1.2)
        picture = inset(paper, side * _BORDER)
        if face is None:
            rounded_rect(painter, picture, theme.CREAM, corner=side * 0.06)
        else:
            painter.drawImage(picture, face)
        if shiny:
            _draw_sparkle(painter, square(side * 0.41, -side * 0.41, side * 0.34))
            _draw_sparkle(painter, square(-side * 0.43, side * 0.38, side * 0.22))


def _draw_foil(painter: QPainter, box: QRectF, corner: float) -> None:
    """Fill a rounded square with the colours of the rainbow."""
    foil = QConicalGradient(box.center(), 40)
    foil.setStops([(n / (len(_FOIL) - 1), QColor(colour)) for n, colour in enumerate(_FOIL)])
    painter.setBrush(foil)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawRoundedRect(box, corner, corner)


def _draw_sparkle(painter: QPainter, box: QRectF) -> None:
    sparkle(painter, box, theme.BRASS.darker(130))
    sparkle(painter, inset(box, box.width() * 0.13), theme.AMBER.lighter(135))


def tilt_of(place: int) -> float:
    """Return the angle of the sticker in this place, so that a row looks stuck on by hand."""
    return (-4, 3, -2, 4, -3, 2, 5)[place % 7]


class StickerFaces(Thumbnails):
    """Draws the pictures of a widget's stickers in the background."""

    complete = Signal()  # all that were asked for are ready

    def __init__(self, widget: QWidget, most: int = 80) -> None:
        super().__init__(widget, most, art.rounded)
        self._widget = widget
        self.ready.connect(self._signal_if_complete)

    def _signal_if_complete(self) -> None:
        if not self._awaited:
            self.complete.emit()

    def face(self, card: Card, side: float) -> QImage | None:
        """Return the picture for a sticker of this side in design units, or None until `ready`."""
        pixels = theme.px(side * (1 - 2 * _BORDER)) * self._widget.devicePixelRatioF()
        return self.get(card, max(16, round(pixels)))
