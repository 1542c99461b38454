"""Draws a card as a sticker, cut out along its picture's edge."""

from collections.abc import Callable
from functools import partial
from math import cos, sin, tau
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QConicalGradient, QImage, QPainter
from PySide6.QtWidgets import QWidget

from macroscope_desktop.decks import faces
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.drawings import cutout
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.family.thumbnails import OnDemand
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import inset, saved_state, sparkle, square
from macroscope_desktop.ui.kit.panels import Picture
from macroscope_desktop.words import tr

_RIM = 0.038  # of the sticker's side
_PHOTO = 0.8  # the same
_STAMPS = 20  # copies of a picture's shape, in a ring, that make its rim
_MISSING = QColor(46, 66, 92, 150)
_TILTS = (-4, 3, -2, 4, -3, 2, 5)
_FOIL = ("#ffd23f", "#ff7eb6", "#a98bff", "#5cd6ff", "#7be88a", "#ffd23f")


class Face(NamedTuple):
    """A sticker's pixels, on a transparent ground: rimmed in white, in foil, and its shape."""

    plain: QImage
    shiny: QImage
    silhouette: QImage


def cut_out(card: Card, side: int) -> Face:
    """Draw a card's sticker. Any thread may."""
    picture = cutout(card.emoji, side) if card.builtin else _photo(card, side)
    foil = QConicalGradient(side / 2, side / 2, 40)
    foil.setStops([(n / (len(_FOIL) - 1), QColor(colour)) for n, colour in enumerate(_FOIL)])
    plain = _rimmed(picture, _RIM, QBrush(theme.WHITE))
    shiny = _rimmed(plain, _RIM * 0.8, QBrush(foil))
    return Face(_with_shadow(plain), _with_shadow(shiny), _filled(picture, _MISSING))


def _photo(card: Card, side: int) -> QImage:
    """Draw a family's card with round corners, and room around it for a rim."""
    image, face = art.blank(side, side), faces.face(card, round(side * _PHOTO), colour=True)
    with QPainter(image) as painter:
        margin = (side - face.width()) // 2
        painter.drawImage(margin, margin, art.rounded(face))
    return image


def _rimmed(picture: QImage, width: float, rim: QBrush) -> QImage:
    """Return a picture with a rim around its shape, as wide as this share of its side."""
    shape = picture.copy()
    with QPainter(shape) as painter:
        for step in range(_STAMPS):
            way = QPointF(cos(tau * step / _STAMPS), sin(tau * step / _STAMPS))
            painter.drawImage(way * picture.width() * width, picture)
    image = _filled(shape, rim)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, picture)
    return image


def _with_shadow(sticker: QImage) -> QImage:
    image = art.blank(sticker.width(), sticker.height())
    with QPainter(image) as painter:
        painter.drawImage(QPointF(0.006, 0.02) * sticker.width(), _filled(sticker, theme.SHADOW))
        painter.drawImage(0, 0, sticker)
    return image


def _filled(shape: QImage, fill: QBrush | QColor) -> QImage:
    """Return an image's shape in one colour or gradient."""
    image = shape.copy()
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), fill)
    return image


def draw_sticker(
    painter: QPainter, box: QRectF, face: Face | None, *, shiny: bool, tilt: float = 0
) -> None:
    """Draw a sticker, turned by `tilt` degrees. A shiny one has foil and sparkles."""
    if face is None:
        return
    side = box.width()
    with saved_state(painter):
        painter.translate(box.center())
        painter.rotate(tilt)
        painter.drawImage(square(0, 0, side), face.shiny if shiny else face.plain)
        for x, y, size in ((0.36, -0.36, 0.26), (-0.39, 0.34, 0.17)) if shiny else ():
            star = square(side * x, side * y, side * size)
            sparkle(painter, star, theme.BRASS.darker(130))
            sparkle(painter, inset(star, star.width() * 0.13), theme.AMBER.lighter(135))


def tilt_of(place: int) -> float:
    """Return the angle of the sticker in this place, so that a row looks stuck on by hand."""
    return _TILTS[place % len(_TILTS)]


class StickerFaces(OnDemand[Face]):
    """Cuts out a widget's stickers in the background, and calls `repaint` as they arrive."""

    def __init__(self, widget: QWidget, repaint: Callable[[], object], most: int = 80) -> None:
        super().__init__(widget, most)
        self._widget = widget
        self.ready.connect(repaint)

    @property
    def is_complete(self) -> bool:
        """Whether all that were asked for are ready."""
        return not self._awaited

    def draw(self, painter: QPainter, box: QRectF, what: Sticker | Card, tilt: float = 0) -> None:
        """Draw a sticker, or a card as a plain one, if it is ready."""
        card, shiny = (what.card, what.is_shiny) if isinstance(what, Sticker) else (what, False)
        draw_sticker(painter, box, self.face(card, box.width()), shiny=shiny, tilt=tilt)

    def face(self, card: Card, side: float) -> Face | None:
        """Return the picture for a sticker of this side in design units, or None until `ready`."""
        pixels = max(16, round(theme.px(side) * self._widget.devicePixelRatioF()))
        return self._ask((card, pixels), partial(cut_out, card, pixels))


class StickerView(Picture):
    """Shows one sticker, turned by `tilt` degrees."""

    def __init__(self, sticker: Sticker, side: float) -> None:
        super().__init__(self._draw, side)
        self._sticker, self.tilt = sticker, tilt_of(0)
        self._faces = StickerFaces(self, self.update)
        self.setAccessibleName(describe(sticker))

    def _draw(self, painter: QPainter, box: QRectF) -> None:
        self._faces.draw(painter, box, self._sticker, self.tilt)


def describe(sticker: Sticker) -> str:
    """Word a sticker for a screen reader."""
    name = sticker.card.name or tr("Photo")
    return tr("{card}, shiny", card=name) if sticker.is_shiny else name
