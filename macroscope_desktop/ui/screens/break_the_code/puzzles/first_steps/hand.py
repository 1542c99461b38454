"""A hand that points at a control, or at one of its cells."""

from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.paint import area_of, inset, painting
from macroscope_desktop.ui.screens.break_the_code.cell_grid import CellGrid
from macroscope_desktop.ui.theme import display

_HAND, _SIDE = art.Emoji("1F447"), 76
_BEYOND_ANY_SCREEN = 16_000


class Hand(QWidget):
    """Lies over a whole screen, which clips it to its own size. Presses go through it."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self.target: QWidget | None = None
        self.cell, self._lift, self._painted = 0, 0.0, QRectF()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(_BEYOND_ANY_SCREEN, _BEYOND_ANY_SCREEN)

    def point_at(self, target: QWidget | None, cell: int = 0) -> None:
        """Tap twice at a control and rest there, or for None go away."""
        self.target, self.cell = target, cell
        self.raise_()
        self.update()
        if target:
            animate(self, self._tap, theme.SLOW, Curve.Linear)

    def _tap(self, progress: float) -> None:
        """Move the hand, and repaint only where it was and is."""
        self._lift = 14 * abs(sin(2 * pi * progress))
        to_pixels = QTransform.fromScale(display.scale, display.scale)
        self.update(to_pixels.mapRect(inset(self._painted | self._area(), -2)).toAlignedRect())

    def _area(self) -> QRectF:
        """Return where the hand is now."""
        if not (target := self.target):
            return QRectF()
        area = area_of(target.size())
        if isinstance(target, CellGrid):
            area = target.areas()[self.cell]
        corner = self.mapFromGlobal(target.mapToGlobal(QPointF())) * (1 / display.scale)
        tip = corner + QPointF(area.center().x(), area.top() + area.height() * 0.2 - self._lift)
        return QRectF(tip.x() - 0.58 * _SIDE, tip.y() - _SIDE, _SIDE, _SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.target:
            self._painted = self._area()
            with painting(self) as (painter, _):
                art.draw(painter, self._painted, _HAND)
