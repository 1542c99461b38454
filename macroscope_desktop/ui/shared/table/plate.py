"""A player's place at the table: their animal, their name and their heap of crystals."""

from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.paint import CENTRE, LEFT, inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.scene import Piece, ValuePiece
from macroscope_desktop.ui.shared.table.animal import Animal, Pose
from macroscope_desktop.ui.shared.table.heap import heap, number_badge

_NAME_HEIGHT = 38
_WIDE = 240  # from this width on, the heap lies beside the animal and not in front of it
_MOST_TENS, _MOST_YELLOW = 24, 45  # crystals that are drawn
_UNLIT = theme.faint(theme.CREAM, 58)


class _Places(NamedTuple):
    """Where the parts of a plate lie."""

    animal: QRectF
    heap: QRectF
    number: QRectF
    name: QRectF


def _places(box: QRectF, *, with_heap: bool) -> _Places:
    """Divide a plate among the animal, the heap, its number and the name."""
    name = QRectF(box.left(), box.bottom() - _NAME_HEIGHT, box.width(), _NAME_HEIGHT)
    room = box.adjusted(4, 4, -4, -_NAME_HEIGHT + 3)
    if box.width() >= _WIDE and with_heap:
        side = min(room.height(), room.width() * 0.62)
        animal = QRectF(room.left(), room.bottom() - side, side, side)
        number = square(box.right() - 33, box.bottom() - 31, 54)
        mound = room.adjusted(side * 0.86, room.height() * 0.3, -2, -14)
        return _Places(animal, mound, number, name.adjusted(12, 0, -62, 0))
    side = min(room.height() - (22 if with_heap else 0), box.width() * 1.12)
    ledge = min(room.height() - side, 56) if with_heap else 0
    animal = square(box.center().x(), room.bottom() - ledge - side / 2, side)
    number = square(box.right() - 25, name.top() - 20, 46)
    mound = QRectF(room.left(), name.top() - ledge - 32, room.width() - 40, ledge + 34)
    return _Places(animal, mound, number, inset(name, 6, 0))


class _Mat(ValuePiece[bool]):
    """The ground behind the animal. It lights up in the player's colour on their turn."""

    overhang = 7

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._colour = theme.player_colour(player.colour)

    def draw_value(self, painter: QPainter, box: QRectF, value: bool) -> None:
        if not value:
            rounded_rect(painter, box, _UNLIT, corner=24)
            return
        rounded_rect(painter, inset(box, -7), theme.faint(theme.WHITE, 90), corner=31)
        rounded_rect(painter, inset(box, -3), theme.WHITE, corner=27)
        light = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.6)
        light.setStops([(0.3, theme.CREAM), (1.0, self._colour)])
        painter.setBrush(light)
        painter.drawRoundedRect(box, 24, 24)


def _draw_counter(
    player: Player, painter: QPainter, box: QRectF, value: tuple[int | None, int]
) -> None:
    """Draw what stands in front of the animal: the name, the heap and its number."""
    points, most = value
    places, colour = _places(box, with_heap=points is not None), player.colour
    bar = QRectF(box.left(), places.name.top(), box.width(), _NAME_HEIGHT)
    fill = theme.player_colour(colour)
    if (top := places.animal.bottom() - 3) < bar.top() - 1:
        ledge = box.adjusted(0, top - box.top(), 0, 0)
        rounded_rect(painter, ledge, fill.darker(190), corner=19)
    rounded_rect(painter, bar, fill, corner=19, edge=fill.darker(170), width=2)
    align = LEFT if places.name.right() < box.right() - 20 else CENTRE
    name = player.name
    write(painter, places.name, name, theme.LARGE, weight=theme.BOLD, align=align, elide=True)
    if points is not None:
        _draw_points(painter, places.heap, points, most)
        number_badge(painter, places.number, points)


def _draw_points(painter: QPainter, box: QRectF, points: int, most: int) -> None:
    """Draw a score as a heap: with blue tens or, given `most`, all yellow and to that scale."""
    if most:
        each = ceil(most / _MOST_YELLOW)
        heap(painter, box, ceil(points / each), room_for=ceil(most / each))
    else:
        tens, ones = divmod(points, 10)
        heap(painter, box, ones, min(tens, _MOST_TENS), room_for=5)


class Plate(Piece):
    """Shows one player, at any size from 96 by 150 to 400 by 280 units.

    Without `with_heap`, as in a game together, it has only the animal and the name.
    """

    def __init__(self, player: Player, *, with_heap: bool = True) -> None:
        super().__init__()
        self._with_heap, self._active = with_heap, False
        self._mat, self._counter = _Mat(player), ValuePiece(partial(_draw_counter, player))
        self.animal = Animal(player)
        self.adopt(self._mat, self.animal, self._counter)
        self._mat.show_value(False)
        self.show_points(0)

    @property
    def heap_centre(self) -> QPointF:
        """The place in the scene to which this player's crystals fly."""
        return self.mapToScene(_places(self.box, with_heap=self._with_heap).heap.center())

    def place(self, area: QRectF) -> None:
        super().place(area)
        self._mat.place(self.box)
        self._counter.place(self.box)
        self.animal.place(_places(self.box, with_heap=self._with_heap).animal)

    def show_points(self, points: int, *, most: int = 0) -> None:
        """Show a score as a heap, with a blue crystal for every ten.

        Given `most`, the table's highest score, all are yellow and a higher score is a larger heap.
        """
        self._counter.show_value((points if self._with_heap else None, most))

    def show_state(self, *, active: bool, pose: Pose = Pose.REST, moving: bool = True) -> None:
        """Light the plate up or not, and pose the animal. It hops when it becomes active."""
        self._mat.show_value(active)
        if moving and active and not self._active and pose is Pose.REST:
            self.animal.hop()
        self._active = active
        self.animal.show_pose(pose, moving=moving)
