"""A step's rack with its gaps, above the tiles on offer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.rules.break_the_code.tile_sets import known_number
from macroscope_desktop.rules.break_the_code.tiles import LETTERS, Tile
from macroscope_desktop.sessions.break_the_code.puzzles.attempt import Attempt, Verdict
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.motion import Curve, animate, finish
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, square
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.builder import TileGrid
from macroscope_desktop.words import tr

_RACK = len(LETTERS)
_LETTER = 34  # the height of the letters over the rack


class Board(TileGrid):
    """Its cells are the rack's positions, and then the offers. `judged` gets every verdict."""

    def __init__(self, attempt: Attempt, judged: Callable[[Verdict], object]) -> None:
        super().__init__("board", _RACK + len(attempt.step.offers))
        self._attempt, self._judged = attempt, judged
        self._offers: list[Tile | None] = list(attempt.step.offers)
        self._flight: tuple[Tile, int, int, float] | None = None  # from, to, and how far
        self.current = _RACK if self._offers else 0

    def cell_of(self, tile: Tile) -> int:
        """Return the cell in which a tile is on offer."""
        return _RACK + self._offers.index(tile)

    def arrange(self, box: QRectF) -> list[QRectF]:
        split = box.height() * (0.58 if self._offers else 1)
        rack = drawing.places(QRectF(20, _LETTER + 6, box.width() - 40, split - 54), _RACK)
        tray = inset(QRectF(0, split, box.width(), box.height() - split), 16, 22)
        tray = inset(tray, 0, max(0, tray.height() - rack[0].height()) / 2)  # as high as a gap
        return [*rack, *drawing.places(tray, len(self._offers))]

    def paint_under(self, painter: QPainter, box: QRectF) -> None:
        areas = self.areas()
        rack = areas[0].united(areas[_RACK - 1]).adjusted(-14, -_LETTER - 4, 14, 8)
        rounded_rect(painter, rack, theme.CREAM, corner=22)
        if self._offers:
            rounded_rect(painter, inset(areas[_RACK].united(areas[-1]), -14), theme.DEEP, corner=22)

    def paint_cell(self, painter: QPainter, box: QRectF, index: int) -> None:
        if index < _RACK:
            letter = square(box.center().x(), box.top() - _LETTER / 2 - 2, _LETTER)
            drawing.glyph(painter, letter, LETTERS[index], 30, theme.INK)
        is_flying = self._flight and index in self._flight[1:3]
        if (tile := self._tile_at(index)) and not (is_flying or self._is_carried(index)):
            drawing.tile(painter, box, tile)
        elif index < _RACK:
            rounded_rect(painter, box, theme.LID, edge=theme.AMBER, width=6)
            number = None if self._offers else known_number(self._attempt.pad.possible(None)[index])
            sign = "?" if number is None else str(number)
            drawing.glyph(painter, box, sign, box.height() * 0.5, theme.BRASS)

    def paint_over(self, painter: QPainter, box: QRectF) -> None:
        super().paint_over(painter, box)
        if self._flight:
            (tile, start, end, share), areas = self._flight, self.areas()
            place = QRectF(areas[start])
            place.moveCenter(QLineF(place.center(), areas[end].center()).pointAt(share))
            drawing.tile(painter, place, tile)

    def describe(self, index: int) -> str:
        name = tile_names([self._tile_at(index)]) or "?"
        if index < _RACK:
            return tr("Place {letter}, {sign}", letter=LETTERS[index], sign=name)
        return name

    def press(self, index: int) -> None:
        """Send a tile on offer to a gap."""
        self._place(index, None)

    def _tile_at(self, index: int) -> Tile | None:
        return (*self._attempt.rack, *self._offers)[index]

    def _can_carry(self, index: int) -> bool:
        return index >= _RACK

    def _drop(self, index: int, onto: int | None) -> None:
        if onto in self._attempt.open_gaps:
            self._place(index, onto)

    def _place(self, index: int, gap: int | None) -> None:
        """Have a tile judged. A tapped one flies to its gap, and a wrong one bounces back."""
        if index < _RACK or not (tile := self._tile_at(index)) or not self._attempt.open_gaps:
            return
        finish(self)
        verdict = self._attempt.place(tile, gap)
        if verdict.right:
            self._offers[index - _RACK] = None
        stops = (int(gap is not None), 1, int(verdict.right))
        fly = partial(self._fly, tile, index, verdict.position, stops)
        animate(self, fly, theme.SLOW, Curve.Linear)
        self._judged(verdict)

    def _fly(self, tile: Tile, start: int, end: int, stops: tuple[int, ...], time: float) -> None:
        """Show a flight at a share of its time. `stops` say whether it is at the gap (1) or at
        home (0) at first, halfway and at last.
        """
        share = 1 - abs(2 * time - 1) * (1 - stops[0 if time < 0.5 else 2])
        has_landed = time == 1 or (share == 1 and stops[2])
        self._flight = None if has_landed else (tile, start, end, share)
        self.update()
