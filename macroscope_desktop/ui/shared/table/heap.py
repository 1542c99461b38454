"""Crystals on the table: in heaps, and in flight."""

from collections.abc import Callable
from functools import cache
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import Curve, animate
from macroscope_desktop.ui.kit.paint import disc, inset, pen, square, write
from macroscope_desktop.ui.kit.scene import Piece, SpritePiece, ValuePiece
from macroscope_desktop.ui.shared import lid_art

VELVET = QColor("#5b2a6e")

_ACROSS, _UP = 0.74, 0.52  # between neighbours in a heap, in crystals
_ANGLES = (-5, -18, 19, 6, -12)
_MOST_FLYING = 8
_FLIGHT_GAP = 0.06  # between two crystals in flight, as a share of the whole time


@cache
def _places(count: int) -> list[tuple[float, int]]:
    """Return (across, row) for each crystal of a mound, so that one more moves no other."""
    reach = int(count**0.5) + 2
    grid = [(x + row % 2 / 2, row) for row in range(reach) for x in range(-reach, reach + 1)]
    return sorted(grid, key=lambda place: (abs(place[0]) + 0.62 * place[1], place))[:count]


def tilted_crystal(painter: QPainter, box: QRectF, index: int, *, blue: bool = False) -> None:
    """Draw one crystal of many, at an angle that its index decides."""
    angle = 0 if blue else _ANGLES[index % len(_ANGLES)]

    def turned(own: QPainter, area: QRectF) -> None:
        own.translate(area.center())
        own.rotate(angle)
        lid_art.cut_crystal(own, square(0, 0, area.width()), blue=blue)

    art.sprite(painter, box, ("tilted crystal", angle, blue), turned)


def heap(painter: QPainter, box: QRectF, ones: int, tens: int = 0, *, room_for: int = 0) -> None:
    """Draw a mound of yellow and blue crystals on the bottom of `box`.

    They are as large as a mound of `room_for` allows, so that a heap grows with its count.
    """
    full = _places(max(ones + tens, room_for, 1))
    width = 2 * max(abs(x) for x, _ in full) * _ACROSS + 1
    side = min(box.width() / width, box.height() / (max(row for _, row in full) * _UP + 1))
    front_to_back = sorted(enumerate(full[: ones + tens]), key=lambda each: each[1][1])
    for index, (x, row) in reversed(front_to_back):
        middle = box.center().x() + x * side * _ACROSS, box.bottom() - side * (0.5 + row * _UP)
        blue = index < tens
        tilted_crystal(painter, square(*middle, side * (1.1 if blue else 1)), index, blue=blue)


class Stake(ValuePiece[int]):
    """What a right guess wins, as a heap on a brass dish with its number.

    `most` is the largest value that it will show. With `per_crystal`, each stands for that many.
    """

    def __init__(self, most: int, per_crystal: int = 1) -> None:
        super().__init__()
        self._most, self._per_crystal = most, per_crystal
        self.show_value(most)

    @property
    def top(self) -> QPointF:
        """The place in the scene from which crystals leave the heap."""
        return self.mapToScene(0, -self.box.height() * 0.1)

    def draw_value(self, painter: QPainter, box: QRectF, value: int) -> None:
        width = min(box.width(), box.height() * 1.5)
        height = min(box.height(), width * 1.05)
        box = inset(box, (box.width() - width) / 2, (box.height() - height) / 2)
        art.sprite(painter, box.adjusted(0, height * 0.44, 0, 0), "dish", _draw_dish)
        mound = box.adjusted(width * 0.07, 0, -width * 0.07, -height * 0.25)
        count, most = (-(-n // self._per_crystal) for n in (value, self._most))
        heap(painter, mound, count, room_for=most)
        side = min(80.0, height * 0.36)
        number_badge(painter, square(box.center().x(), box.bottom() - side / 2, side), value)


def _draw_dish(painter: QPainter, area: QRectF) -> None:
    box = area.adjusted(0, 0, 0, -area.height() * 0.21)  # the rest is for its side and its shadow
    depth = box.height() * 0.12
    disc(painter, box.translated(0, depth * 1.7), theme.SHADOW)
    disc(painter, box.translated(0, depth), lid_art.BRASS_DARK)
    lid_art.polish(painter, box)
    painter.setPen(pen(lid_art.BRASS_DARK, 2))
    painter.drawEllipse(inset(box, 1))
    cushion = inset(box, box.width() * 0.045, box.height() * 0.09)
    lid_art.shade(painter, cushion, VELVET.darker(150), VELVET, VELVET.lighter(135))
    painter.drawEllipse(cushion)


def number_badge(painter: QPainter, box: QRectF, number: int) -> None:
    """Draw a number on a cream disc with a brass rim."""
    side = box.width()
    art.sprite(painter, box, "number badge", _draw_blank_badge)
    size = round(side * 0.56 / theme.display.text)
    write(painter, inset(box, side * 0.1, 0), str(number), size, weight=theme.BOLD)


def _draw_blank_badge(painter: QPainter, box: QRectF) -> None:
    lid_art.polish(painter, box)
    painter.setPen(pen(lid_art.BRASS_DARK, 2))
    painter.drawEllipse(inset(box, 1))
    disc(painter, inset(box, box.width() * 0.09), theme.CREAM)


class Flight(Piece):
    """Crystals on their way from one place in the scene to another."""

    def __init__(self) -> None:
        super().__init__()
        self._crystals = [SpritePiece("flying", lid_art.crystal, self) for _ in range(_MOST_FLYING)]
        for crystal in self._crystals:
            crystal.place(square(0, 0, 52))
            crystal.hide()

    def fly(
        self,
        count: int,
        start: QPointF,
        end: QPointF,
        *,
        delay: int = 0,
        landed: Callable[[], object] | None = None,
    ) -> None:
        """Send crystals off after `delay` milliseconds, and call `landed` when all have arrived."""
        crystals = self._crystals[:count]
        each = 1 - _FLIGHT_GAP * (len(crystals) - 1)

        def step(progress: float) -> None:
            for index, crystal in enumerate(crystals):  # each is a little behind the one before
                own = min(1, max(0, (progress - _FLIGHT_GAP * index) / each))
                arc = QPointF((index % 3 - 1) * 46, -90) * sin(pi * own)
                crystal.setPos(start + (end - start) * own + arc)
                crystal.setVisible(0 < own < 1 and progress < 1)
            if progress == 1 and landed:
                landed()

        animate(self, step, theme.SLOW, Curve.Linear, delay)
