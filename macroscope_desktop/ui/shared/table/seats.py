"""The row of players at a table with crystals: their plates and tags, and the jar."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.motion import finish
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, write
from macroscope_desktop.ui.kit.scene import Piece, ValuePiece
from macroscope_desktop.ui.shared.table.gauges import signed
from macroscope_desktop.ui.shared.table.heap import Flight
from macroscope_desktop.ui.shared.table.jar import jar as draw_jar
from macroscope_desktop.ui.shared.table.plate import Plate

_TAG = (88, 46)


class Sign(NamedTuple):
    """What the tag at a plate's corner shows: a picture on its `fill`, perhaps with a number."""

    icon: art.Icon | None = None
    text: str = ""
    fill: QColor = theme.CREAM
    gain: int | None = None  # what the card has just won or lost the player, in place of the rest


def draw_sign(painter: QPainter, box: QRectF, sign: Sign) -> None:
    """Draw a sign at the right of its box."""
    side = box.height()
    if sign.gain is not None:
        fill = theme.GOOD if sign.gain > 0 else theme.BAD
        rounded_rect(painter, box, fill, corner=side / 2, edge=theme.CREAM, width=3)
        write(painter, box, signed(sign.gain), theme.TITLE, theme.CREAM, weight=theme.BOLD)
    elif sign.icon:
        box = box if sign.text else box.adjusted(box.width() - side, 0, 0, 0)
        ink = theme.INK if sign.fill.lightness() > 128 else theme.CREAM
        rounded_rect(painter, box, sign.fill, corner=side / 2, edge=ink, width=3)
        picture = inset(QRectF(box.left(), box.top(), side, side), side / 7)
        art.draw(painter, picture, sign.icon, ink)
        words, size = box.adjusted(side * 0.8, 0, -6, 0), round(side * 0.6 / theme.display.text)
        write(painter, words, sign.text, size, ink, weight=theme.BOLD)


class Seats(Piece):
    """A plate for each seat, with a tag at its corner. With `jar_goals`, all share one jar."""

    def __init__(
        self, seats: Sequence[Player], jar_goals: Sequence[int] = (), *, scored: bool = True
    ) -> None:
        super().__init__()
        self.seats, self._together = seats, bool(jar_goals)
        self.tags = [ValuePiece(draw_sign) for _ in seats]
        self.plates = [Plate(seat, with_heap=scored and not jar_goals) for seat in seats]
        self.jar = ValuePiece[int](partial(draw_jar, goals=jar_goals))
        self.flights = [Flight() for _ in seats]
        self._scores: Sequence[int] = ()
        self._most = 0
        self.adopt(*self.plates, self.jar, *self.tags, *self.flights)
        self.jar.setVisible(self._together)

    def arrange(self, plates: QRectF, jar: QRectF) -> None:
        """Lay the plates in a row across one area of the scene, and the jar in the other."""
        self.jar.place(jar)
        gap = 14 if len(self.plates) < 5 else 8
        pitch = (plates.width() + gap) / len(self.plates)
        for seat, (plate, tag) in enumerate(zip(self.plates, self.tags, strict=True)):
            area = QRectF(plates.left() + seat * pitch, plates.top(), pitch - gap, plates.height())
            plate.place(area)
            tag.place(QRectF(area.right() + 4 - _TAG[0], area.top() - 12, *_TAG))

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
