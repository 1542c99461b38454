"""The two markable parts of the memo pad: the grid of positions, and the map of the tiles."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QInputDevice, QKeyEvent, QMouseEvent, QPainter

from macroscope_desktop.rules.break_the_code import Owner
from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.rules.break_the_code.tile_sets import with_sign
from macroscope_desktop.rules.break_the_code.tiles import BLUE, LETTERS, RED, TILES, Tile
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.memo import DIGITS, SIGNS, Mark, spot
from macroscope_desktop.sessions.break_the_code.pad import PadSight, Page, Place
from macroscope_desktop.sessions.break_the_code.questions import COLOURS
from macroscope_desktop.sessions.break_the_code.tutor import NO_HINT, Hint
from macroscope_desktop.sessions.break_the_code.wording import STATES
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.system.timers import one_shot
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.focus import ARROWS
from macroscope_desktop.ui.kit.paint import inset, pointer, rounded_rect, square
from macroscope_desktop.ui.screens.break_the_code import drawing, pad_drawing
from macroscope_desktop.ui.screens.break_the_code.cell_grid import CellGrid, grid
from macroscope_desktop.ui.screens.break_the_code.pad_drawing import GridCell, MapCell
from macroscope_desktop.words import tr

# Indexes into TILES, as they lie in two rows: the reds above the blues.
IN_ROWS = (*range(0, len(TILES), 2), *range(1, len(TILES), 2))
HEADING = 62  # the width of a row's letter and tile
LONG_PRESS = 450  # milliseconds

_DRAG_DISTANCE = 14
_COLOUR_KEYS = {"R": RED, "B": BLUE, "A": BLUE}  # "azul" is the one initial that differs

Send = Callable[[do.PadCommand | do.HintCommand | do.LayOut], object]  # gives a player's command


def typed_sign(event: QKeyEvent) -> str:
    """Return the digit or the colour that a key stands for, or "" for any other or a held one."""
    typed = "" if event.isAutoRepeat() else event.text().upper()
    return typed if typed in tuple(DIGITS) else _COLOUR_KEYS.get(typed, "")


@dataclass
class OpenPage:
    """What the pad's parts show: one page of a pad, and what a hint points at on it."""

    send: Send
    pad: PadSight
    owner: Owner
    faces: Mapping[Owner | Place, Player]
    hint: Hint = NO_HINT  # for what it points at
    circling: bool = False  # the ring is in hand, and not the cross

    @property
    def shown(self) -> Page:
        return next(page for page in self.pad.pages if page.owner == self.owner)

    @property
    def lit(self) -> Hint:
        """The hint, if it is about this page."""
        return self.hint if self.hint.owner == self.owner else NO_HINT

    @property
    def size(self) -> int:
        """How many positions it has."""
        return len(self.pad.code.possible)


class MarkingGrid(CellGrid):
    """Cells that a tap or a drag crosses out, and a right click, a long press or Enter circles.

    With the ring in hand, a tap circles too.
    """

    def __init__(self, name: str, count: int, page: OpenPage) -> None:
        super().__init__(name, count)
        self._page = page
        self._pressed: QPointF | None = None  # where, until it turns out to be a drag or a hold
        self._dragged: QPointF | None = None  # the latest point of a drag
        self._crossing = True  # or the drag rubs crosses out
        self._has_marked = False  # the drag has, so that further marks join its step to undo
        self._hold = one_shot(self, lambda: self._mark_at(self._pressed, circling=True))

    def state(self, index: int) -> tuple[Mark | None, bool]:
        """Return a cell's mark, and whether it is still possible."""
        raise NotImplementedError

    def cross(self, index: int, on: bool, join: bool = False) -> None:
        """Cross a cell out or rub out its mark. `join` adds to the latest step to undo."""
        raise NotImplementedError

    def circle(self, index: int, point: QPointF | None = None) -> None:
        """Circle a cell or rub out its circle. `point` is where in the widget it was pressed."""
        raise NotImplementedError

    def tap(self, index: int, point: QPointF | None = None) -> None:
        """Cross out a clean cell, or rub out its mark."""
        self.cross(index, self.state(index)[0] is None)

    def press(self, index: int) -> None:
        (self.circle if self._page.circling else self.tap)(index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = pointer(event)
        touch = event.deviceType() == QInputDevice.DeviceType.TouchScreen
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed, self._dragged = point, None
            self._hold.start(LONG_PRESS)
        elif event.button() == Qt.MouseButton.RightButton and not touch:  # a hold has circled
            self._mark_at(point, circling=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, start = pointer(event), self._pressed
        if start is not None and (index := self.cell_at(start)) is not None:
            moved = QLineF(start, point).length() > _DRAG_DISTANCE
            if moved and self.cell_at(point) != index and not self._page.circling:
                self._pressed, self._dragged, self._has_marked = None, start, False
                self._crossing = self.state(index)[0] is not Mark.CROSSED
        if self._dragged is not None:
            self._drag_along(QLineF(self._dragged, point))
            self._dragged = point

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._hold.stop()
            self._dragged = None
            self._mark_at(self._pressed, circling=self._page.circling)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.circle(self.current)
                self.move_to(self.current)
        elif shift and event.key() in ARROWS:
            self._cross_towards(*ARROWS[event.key()])
        else:
            super().keyPressEvent(event)

    def _cross_towards(self, across: int, down: int) -> None:
        """Cross out the current cell and its neighbour, as a drag by keyboard."""
        if (index := self.neighbour(across, down)) is not None:
            self._crossing, self._has_marked = True, False
            self._drag_over(self.current)
            self._drag_over(index)
            self.move_to(index)

    def _mark_at(self, point: QPointF | None, *, circling: bool) -> None:
        """End a press, and mark the cell in which it began unless it has become a drag."""
        self._pressed = None
        if point is not None and (index := self.cell_at(point)) is not None:
            (self.circle if circling else self.tap)(index, point)
            self.move_to(index)

    def _drag_along(self, line: QLineF) -> None:
        """Mark every cell on a line, so that a fast drag skips none."""
        before, steps = self._page.pad.memo, ceil(line.length() / _DRAG_DISTANCE) or 1
        cells = (self.cell_at(line.pointAt(step / steps)) for step in range(steps + 1))
        passed = [index for index in dict.fromkeys(cells) if index is not None]
        for index in passed:
            self._drag_over(index)
        if self._page.pad.memo is not before:
            self.move_to(passed[-1])

    def _drag_over(self, index: int) -> None:
        """Cross out or clear a cell that a drag passes, leaving circles alone."""
        mark, possible = self.state(index)
        if (mark is None and possible) if self._crossing else mark is Mark.CROSSED:
            self.cross(index, self._crossing, join=self._has_marked)
            self._has_marked = True


class PositionGrid(MarkingGrid):
    """A row of digits and colours for each position, headed by its tile once that is settled.

    Given `positions`, it has rows for those alone.
    """

    def __init__(self, page: OpenPage, positions: Sequence[int] = ()) -> None:
        self._rows = positions or range(page.size)
        super().__init__("positions", len(self._rows) * len(SIGNS), page)

    def arrange(self, box: QRectF) -> list[QRectF]:
        return grid(box.adjusted(HEADING, 0, 0, 0), len(SIGNS), len(self._rows))

    def state(self, index: int) -> tuple[Mark | None, bool]:
        cell = self._cell(index)
        return cell.mark, bool(cell.left)

    def cross(self, index: int, on: bool, join: bool = False) -> None:
        position, column = self._locate(index)
        self._page.send(do.Cross(self._page.owner, position, SIGNS[column], on, join))

    def tap(self, index: int, point: QPointF | None = None) -> None:
        cell, tile = self._cell(index), self._chip_at(index, point)
        if tile:
            self._cross_tile(index, tile)
        else:
            self.cross(index, cell.mark is None and bool(cell.left or not cell.crossed))

    def circle(self, index: int, point: QPointF | None = None) -> None:
        position, column = self._locate(index)
        sign = self._chip_at(index, point) or SIGNS[column]
        self._page.send(do.Circle(self._page.owner, position, sign))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit or a colour's initial circles itself. With Shift, an initial crosses a tile."""
        sign, row = typed_sign(event), self.current - self.current % len(SIGNS)
        if not sign:
            super().keyPressEvent(event)
        elif sign not in DIGITS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            if (tile := sign + SIGNS[self.current - row]) in TILES:
                self._cross_tile(self.current, tile)
                self.move_to(self.current)
        else:
            index = row + SIGNS.index(sign)
            if sign in DIGITS or self.state(index)[0] is not Mark.CIRCLED:  # "0 B", then "1 B"
                self.circle(index)
            self.move_to(index)

    def describe(self, index: int) -> str:
        cell = self._cell(index)
        name = tr(COLOURS[cell.sign]) if cell.sign in COLOURS else cell.sign
        if cell.sign in DIGITS and len(cell.left) == 1:
            name = tile_names(cell.left)
        what = tr("Place {letter}, {sign}", letter=LETTERS[self._locate(index)[0]], sign=name)
        return _describe(what, cell.mark, possible=bool(cell.left))

    def paint_cell(self, painter: QPainter, box: QRectF, index: int) -> None:
        cell = self._cell(index)
        if cell.sign in DIGITS:
            art.sprite(painter, box, cell, partial(pad_drawing.digit_cell, cell))
        else:  # it looks the same whichever tiles are left
            key = (cell.sign, cell.mark, bool(cell.left), bool(cell.lit))
            art.sprite(painter, box, key, partial(pad_drawing.colour_cell, cell))

    def paint_over(self, painter: QPainter, box: QRectF) -> None:
        page = self._page
        rows = grid(QRectF(0, 0, HEADING - 2, box.height()), 1, len(self._rows))
        for position, row in zip(self._rows, rows, strict=True):
            left, place = page.shown.possible[position], row.adjusted(22, 2, -2, -2)
            if position in page.lit.positions:
                rounded_rect(painter, inset(row, 0, 0.5), pad_drawing.LIGHT, corner=8)
            letter = square(11, row.center().y(), 20)
            drawing.glyph(painter, letter, LETTERS[position], 24, theme.INK)
            if left:
                drawing.rack(painter, place, (min(left) if len(left) == 1 else None,))
            else:
                art.draw(painter, place, "warning", theme.BAD)

    def _locate(self, index: int) -> tuple[int, int]:
        """Return a cell's position and its column."""
        row, column = divmod(index, len(SIGNS))
        return self._rows[row], column

    def _cell(self, index: int) -> GridCell:
        """Gather all that a cell shows."""
        page, (position, column) = self._page, self._locate(index)
        sign, name = SIGNS[column], partial(spot, page.owner, position)
        own = with_sign(sign)
        single = own if sign in DIGITS else ()
        hint = page.lit
        hinted = single if hint.tiles or hint.spots else ()
        lit = (t for t in hinted if (position, t) in hint.tiles or name(t) in hint.spots)
        return GridCell(
            sign,
            page.pad.memo.marks.get(name(sign)),
            own.intersection(page.shown.possible[position]),
            frozenset(tile for tile in single if page.pad.memo.marks.get(name(tile))),
            own if name(sign) in hint.spots else frozenset(lit),
        )

    def _chip_at(self, index: int, point: QPointF | None) -> Tile | None:
        """Return the tile whose chip was pressed, where the cell offers a choice of two."""
        cell = self._cell(index)
        if point is None or cell.sign not in DIGITS or not cell.left:
            return None
        offered = cell.left | cell.crossed
        chips = pad_drawing.chips(self.areas()[index], cell.sign) if len(offered) > 1 else {}
        return next((tile for tile, area in chips.items() if area.contains(point)), None)

    def _cross_tile(self, index: int, tile: Tile) -> None:
        """Cross out one tile of a cell, or rub out that cross."""
        on = tile not in self._cell(index).crossed
        self._page.send(do.Cross(self._page.owner, self._locate(index)[0], tile, on))


class TileMap(MarkingGrid):
    """The twenty tiles: which of them the open page's rack holds, and who holds the others."""

    def __init__(self, page: OpenPage) -> None:
        super().__init__("map", len(TILES), page)

    def arrange(self, box: QRectF) -> list[QRectF]:
        return grid(box, len(DIGITS), 2)

    def state(self, index: int) -> tuple[Mark | None, bool]:
        tile = self._page.shown.map[IN_ROWS[index]]
        return tile.mark, tile.possible

    def cross(self, index: int, on: bool, join: bool = False) -> None:
        self._page.send(do.CrossOnMap(self._page.owner, IN_ROWS[index], on, join))

    def circle(self, index: int, point: QPointF | None = None) -> None:
        self._page.send(do.CircleOnMap(self._page.owner, IN_ROWS[index]))

    def describe(self, index: int) -> str:
        cell = self._cell(index)
        whose = f" ({cell.holder.name})" if cell.holder else ""
        return _describe(tile_names((cell.tile,)) + whose, cell.mark, possible=cell.possible)

    def paint_cell(self, painter: QPainter, box: QRectF, index: int) -> None:
        cell = self._cell(index)
        art.sprite(painter, box, cell, partial(pad_drawing.map_cell, cell))

    def _cell(self, index: int) -> MapCell:
        """Gather all that a tile of the map shows."""
        page = self._page
        it = page.shown.map[IN_ROWS[index]]
        held = it.holder == page.owner
        face = None if held and page.owner == page.pad.code.owner else page.faces.get(it.holder)
        return MapCell(it.tile, it.mark, it.possible, held, face, it.spot in page.lit.spots)


def _describe(what: str, mark: Mark | None, *, possible: bool) -> str:
    """Word a cell and its state for a screen reader."""
    return tr(STATES[mark.value if mark else "open" if possible else "impossible"], what=what)
