"""Signs that show a child who cannot read what to press: a pointing hand, and a lit mat."""

from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import Curve, animate, finish
from macroscope_desktop.ui.kit.paint import rounded_rect, square
from macroscope_desktop.ui.kit.stage import Piece

_HAND = art.Emoji("1F446")
_SIDE = 92


class Pointer(Piece):
    """A hand that taps at a place in the scene, and then rests there. Clicks fall through it."""

    def __init__(self) -> None:
        super().__init__()
        self.hide()

    def point_at(self, tip: QPointF | None, *, moving: bool) -> None:
        """Put the fingertip at `tip`, or hide the hand for None."""
        finish(self)
        self.setVisible(tip is not None)
        if tip is not None:
            self.place(square(tip.x(), tip.y() + _SIDE * 0.4, _SIDE))
            if moving:
                self._tap()

    def _tap(self) -> None:
        """Bob up and down twice."""
        rest = self.y()

        def step(progress: float) -> None:
            self.setY(rest + (16 * abs(sin(2 * pi * progress)) if progress < 1 else 0))

        animate(self, step, theme.SLOW, Curve.Linear)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        art.draw(painter, box, _HAND)


def draw_lit_mat(painter: QPainter, box: QRectF) -> None:
    """Draw the glow that lies under the pictures on offer while one can be chosen."""
    rounded_rect(painter, box, theme.AMBER.lighter(135), corner=24, edge=theme.WHITE, width=3)
