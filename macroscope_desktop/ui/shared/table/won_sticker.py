"""The sticker that flies from a revealed card to the player who has just won it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QWidget

from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.motion import Curve, animate, finish
from macroscope_desktop.ui.kit.paint import SMOOTH, square
from macroscope_desktop.ui.kit.scene import Piece
from macroscope_desktop.ui.shared.sticker_art import StickerFaces, draw_sticker

_SIDE = 96  # at most
_GROWTH = 1.5  # by which it is larger on the card


class WonSticker(Piece):
    """Lies on a plate, at the animal's side, while it has a sticker."""

    overhang = 8

    def __init__(self, view: QWidget) -> None:
        super().__init__()
        self.sticker: Sticker | None = None
        self._faces = StickerFaces(view, lambda: self.update(), most=2)
        self.hide()

    def place_on(self, plate: QRectF) -> None:
        """Lie on the plate that has this area."""
        side = min(_SIDE, plate.width() * 0.62)
        self.place(square(plate.left() + side * 0.36, plate.bottom() - 36 - side * 0.4, side))

    def show_sticker(self, sticker: Sticker | None, source: QPointF | None, delay: int) -> None:
        """Show a sticker, or none. Given a `source`, it flies from there after `delay` ms."""

        def step(progress: float) -> None:
            left = 1 - progress
            way = ((self.pos() if source is None else source) - self.pos()) * left
            self.setTransform(QTransform.fromTranslate(way.x(), way.y()))
            self.setScale(1 + _GROWTH * left)
            self.setVisible(progress > 0)

        if sticker != self.sticker:
            finish(self)
            self.sticker = sticker
            self.setVisible(sticker is not None and source is None)
            self.update()
            if sticker and source is not None:
                self._faces.face(sticker.card, _SIDE * 2)  # drawn during the delay
                animate(self, step, theme.SLOW, Curve.InQuad, delay)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        if self.sticker:
            face = self._faces.face(self.sticker.card, _SIDE * 2)
            painter.setRenderHints(SMOOTH, self.scale() == 1)  # too slow, and unseen, in flight
            draw_sticker(painter, box, face, shiny=self.sticker.is_shiny, tilt=-8)
