"""Confetti that bursts over a scene and flutters down."""

from math import cos, exp, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsRectItem, QWidget

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.scene import Piece, SceneView
from macroscope_desktop.ui.shared import lid_art

COLOURS = (*lid_art.NUMBER_COLOURS, theme.WHITE)

_SCRAPS = 64
_FLIGHT = 2500  # milliseconds, over a widget


class _Scrap(NamedTuple):
    """A scrap of paper and its flight. Places are shares of the confetti's area."""

    item: QGraphicsRectItem  # Qt's own, so that no Python runs to paint it
    start: float  # the bottom corner that it is shot from: -0.5 or 0.5
    x: float  # where its burst ends
    y: float
    fall: float
    spin: float


class Confetti(Piece):
    """Shoots scraps of paper from both bottom corners. None shows at the start or the end."""

    def __init__(self) -> None:
        super().__init__()
        self.setFlag(Piece.GraphicsItemFlag.ItemHasNoContents)
        chance = Random(0)  # it is only decoration, and looks the same every time
        self._scraps = [self._new_scrap(number, chance) for number in range(_SCRAPS)]
        self.hide()

    def _new_scrap(self, number: int, chance: Random) -> _Scrap:
        """Make a scrap of paper with a random flight. Its number picks its colour and corner."""
        item = QGraphicsRectItem(QRectF(-9, -5.5, 18, 11), self)
        item.setPen(Qt.PenStyle.NoPen)
        item.setBrush(COLOURS[number % len(COLOURS)])
        item.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        start = number % 2 - 0.5
        x, y = start * chance.uniform(-0.3, 0.95), chance.uniform(-0.85, -0.3)
        return _Scrap(item, start, x, y, chance.uniform(1.4, 1.9), chance.uniform(-16, 16))

    def show_progress(self, progress: float) -> None:
        """Move every scrap to where it is at this share of the whole flight."""
        self.setVisible(0 < progress < 1)
        width, height = self.box.width(), self.box.height()
        burst, fallen = 1 - exp(-11 * progress), progress**1.5
        for number, scrap in enumerate(self._scraps):
            angle = number + scrap.spin * progress
            flip = 0.3 + 0.7 * abs(cos(number + 9 * progress))
            x = (scrap.start + (scrap.x - scrap.start) * burst) * width + 18 * sin(angle)
            y = (0.5 + (scrap.y - 0.5) * burst + scrap.fall * fallen) * height
            across, down = cos(angle), sin(angle)
            scrap.item.setTransform(QTransform(across, down, -down * flip, across * flip, x, y))


class ConfettiOverlay(SceneView):
    """Shoots confetti over a widget that has no scene. Presses go through it."""

    def __init__(self, over: QWidget) -> None:
        super().__init__("")
        self._over, self._confetti = over, Confetti()
        self.add(self._confetti)
        self.setParent(over)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
        self.viewport().setAutoFillBackground(False)
        self.hide()

    def shoot(self) -> None:
        """Start the confetti. With motion off, there is none."""
        animate(self, self._show_progress, _FLIGHT, Curve.Linear)

    def _show_progress(self, progress: float) -> None:
        self.setGeometry(self._over.rect())
        self.setVisible(progress < 1)
        self._confetti.show_progress(progress)

    def arrange(self, room: QSizeF) -> None:
        self._confetti.place(QRectF(0, 0, room.width(), room.height()))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """Draw nothing, so that the widget shows through."""
