"""The row of players at a table with crystals: their plates and tags, and the jar."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.motion import finish
from macroscope_desktop.ui.kit.paint import rounded_rect, write
from macroscope_desktop.ui.kit.scene import Piece, ValuePiece
from macroscope_desktop.ui.shared.table.gauges import signed
from macroscope_desktop.ui.shared.table.heap import Flight
from macroscope_desktop.ui.shared.table.jar import jar as draw_jar
from macroscope_desktop.ui.shared.table.plate import Plate, place_in_row

T = TypeVar("T", bound=Piece)

_TAG = (88, 46)


def draw_gain(painter: QPainter, box: QRectF, gain: int) -> None:
    """Draw, as a tag, what a card has just won or lost a player."""
    fill = theme.GOOD if gain > 0 else theme.BAD
    rounded_rect(painter, box, fill, corner=box.height() / 2, edge=theme.CREAM, width=3)
    write(painter, box, signed(gain), theme.TITLE, theme.CREAM, weight=theme.BOLD)


class Seats(Piece, Generic[T]):
    """A plate for each seat, with a tag at its corner. With `jar_goals`, all share one jar."""

    def __init__(
        self, seats: Sequence[Player], tags: list[T], jar_goals: Sequence[int] = ()
    ) -> None:
        super().__init__()
        self.seats, self.tags, self._together = seats, tags, bool(jar_goals)
        self.plates = [Plate(seat, with_heap=not jar_goals) for seat in seats]
        self.jar = ValuePiece[int](partial(draw_jar, goals=jar_goals))
        self.flights = [Flight() for _ in seats]
        self._scores: Sequence[int] = ()
        self._most = 0
        self.adopt(*self.plates, self.jar, *tags, *self.flights)
        self.jar.setVisible(self._together)

    def arrange(self, plates: QRectF, jar: QRectF) -> None:
        """Lay the plates in a row across one area of the scene, and the jar in the other."""
        place_in_row(self.plates, plates)
        self.jar.place(jar)
        for plate, tag in zip(self.plates, self.tags, strict=True):
            area, (width, height) = plate.resting_area(), _TAG
            tag.place(QRectF(area.right() + 4 - width, area.top() - 12, width, height))

    def show_scores(self, scores: Sequence[int], most: int = 0) -> None:
        """Land all flying crystals, and show these scores. `most` is as for `Plate.show_points`."""
        for flight in self.flights:
            finish(flight)
        self._scores, self._most = scores, most
        for seat in range(len(scores)):
            self._show_crystals(seat, scores)

    def fly_to(self, seat: int, source: QPointF, before: Sequence[int], delay: int) -> None:
        """Fly in what a player has gained. Until it lands, they have what they had `before`."""
        if (gain := self._scores[seat] - before[seat]) > 0:
            self._show_crystals(seat, before)
            landed = partial(self._show_crystals, seat, self._scores)
            self.flights[seat].fly(gain, source, self.heap_of(seat), delay=delay, landed=landed)

    def heap_of(self, seat: int) -> QPointF:
        """Return the place in the scene where a player's crystals lie."""
        return self.jar.scenePos() if self._together else self.plates[seat].heap_centre

    def _show_crystals(self, seat: int, scores: Sequence[int]) -> None:
        self.plates[seat].show_points(scores[seat], most=self._most)
        self.jar.show_value(sum(scores))
