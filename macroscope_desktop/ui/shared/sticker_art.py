"""Draws a card as a sticker."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QConicalGradient, QImage, QPainter
from PySide6.QtWidgets import QWidget

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.family.thumbnails import Thumbnails
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, saved_state, sparkle, square

_BORDER = 0.075  # of the sticker's side
_REACH = 0.13  # of its sparkles and its tilted corners, past its sides
_TILTS = (-4, 3, -2, 4, -3, 2, 5)
_FOIL = ("#ffd23f", "#ff7eb6", "#a98bff", "#5cd6ff", "#7be88a", "#ffd23f")


def draw_sticker(
    painter: QPainter, box: QRectF, face: QImage | None, *, shiny: bool, tilt: float = 0
) -> None:
    """Draw a square sticker, turned by `tilt` degrees. A shiny one has foil and sparkles."""
    around = inset(box, -box.width() * _REACH)
    paper = partial(_tilted, tilt, partial(_draw_paper, shiny=shiny))
    sparkles = partial(_tilted, tilt, _draw_sparkles)
    _draw_cached(painter, around, ("sticker", shiny), tilt, paper)
    if face is not None:
        _tilted(tilt, partial(_draw_face, face=face), painter, around)
    if shiny:
        _draw_cached(painter, around, "sticker's sparkles", tilt, sparkles)


def _draw_cached(
    painter: QPainter, box: QRectF, name: Hashable, tilt: float, drawing: art.Drawing
) -> None:
    """Draw through the cache, unless the angle is a passing one of a sticker that wobbles."""
    if tilt in _TILTS or not tilt:
        art.sprite(painter, box, (name, tilt), drawing)
    else:
        drawing(painter, box)


def _tilted(tilt: float, part: art.Drawing, painter: QPainter, around: QRectF) -> None:
    """Draw a part of the sticker that lies in the middle of `around`, at an angle."""
    with saved_state(painter):
        painter.translate(around.center())
        painter.rotate(tilt)
        part(painter, square(0, 0, around.width() / (1 + 2 * _REACH)))


def _draw_paper(painter: QPainter, box: QRectF, *, shiny: bool) -> None:
    """Draw a sticker without its picture."""
    side = box.width()
    corner = side * 0.14
    rounded_rect(painter, box, theme.WHITE, corner=corner, lift=side * 0.03)
    if shiny:
        _draw_foil(painter, box, corner)
    else:
        rounded_rect(painter, box, None, corner=corner, edge=theme.LINE, width=1.2)
    rounded_rect(painter, inset(box, side * (_BORDER + 0.01)), theme.CREAM, corner=side * 0.06)


def _draw_face(painter: QPainter, box: QRectF, face: QImage) -> None:
    painter.drawImage(inset(box, box.width() * _BORDER), face)


def _draw_sparkles(painter: QPainter, box: QRectF) -> None:
    side = box.width()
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
    return _TILTS[place % len(_TILTS)]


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
