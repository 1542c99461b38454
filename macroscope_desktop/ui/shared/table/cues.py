"""Signs that show a child who cannot read what to press: a hand, a start card and a lit mat."""

from functools import partial
from itertools import product
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import Curve, animate, finish
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, sparkle, square
from macroscope_desktop.ui.kit.scene import Piece

_HAND_UP, _HAND_RIGHT = art.Emoji("1F446"), art.Emoji("1F449")
_SIDE = 92


class Pointer(Piece):
    """A hand that taps at a place in the scene, and then rests there. Clicks fall through it."""

    def __init__(self) -> None:
        super().__init__()
        self._sideways = False
        self.hide()

    def point_at(self, tip: QPointF | None, *, sideways: bool, moving: bool) -> None:
        """Put the fingertip at `tip`, from below or else from the left. None hides the hand."""
        finish(self)
        self.setVisible(tip is not None)
        self._sideways = sideways
        if tip is not None:
            back = QPointF(-1, 0) if sideways else QPointF(0, 1)
            middle = tip + back * (_SIDE * 0.4)
            self.place(square(middle.x(), middle.y(), _SIDE))
            if moving:
                animate(self, partial(self._tap, middle, back), theme.SLOW, Curve.Linear)

    def point_at_piece(self, piece: Piece | None, *, moving: bool) -> None:
        """Point from below at a piece, and leave its middle in sight."""
        tip = piece.resting_area().center() + QPointF(14, 16) if piece else None
        self.point_at(tip, sideways=False, moving=moving)

    def _tap(self, rest: QPointF, back: QPointF, progress: float) -> None:
        """Draw back from the resting place and return, twice over the whole motion."""
        self.setPos(rest + back * (16 * abs(sin(2 * pi * progress)) if progress < 1 else 0))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        art.draw(painter, box, _HAND_RIGHT if self._sideways else _HAND_UP)


def draw_start_card(painter: QPainter, box: QRectF) -> None:
    """Draw the junior game's cover card. A child would take the pizza for a picture to find."""
    side = box.width()
    rounded_rect(painter, box, theme.RAISED, corner=side * 0.07)
    rounded_rect(
        painter, inset(box, side * 0.04), None, corner=side * 0.045, edge=theme.MIST, width=5
    )
    for x, y in product((0.17, 0.83), repeat=2):
        sparkle(
            painter, square(box.left() + x * side, box.top() + y * side, side * 0.15), theme.CREAM
        )
    disc(painter, inset(box, side * 0.24), theme.AMBER, theme.WHITE, side * 0.018)
    art.draw(painter, inset(box, side * 0.35), "play")


def draw_lit_mat(painter: QPainter, box: QRectF) -> None:
    """Draw the glow that lies under the pictures on offer while one can be chosen."""
    rounded_rect(painter, box, theme.AMBER.lighter(135), corner=24, edge=theme.WHITE, width=3)
