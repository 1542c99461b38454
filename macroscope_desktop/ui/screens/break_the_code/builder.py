"""Building a guess, by pressing, dragging or typing tiles."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.rules.break_the_code.tiles import LETTERS, TILES, Rack, Tile, surplus
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import main_button
from macroscope_desktop.ui.kit.paint import disc, inset, pointer, rounded_rect, square
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.cell_grid import CellGrid, grid
from macroscope_desktop.ui.screens.break_the_code.pad_cells import IN_ROWS, Send, typed_sign
from macroscope_desktop.words import tr

TRAY = tuple(TILES[at] for at in IN_ROWS)
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class TileGrid(CellGrid):
    """Cells with tiles in them, which are pressed, or dragged onto another cell."""

    def __init__(self, name: str, count: int) -> None:
        super().__init__(name, count)
        self._pressed: int | None = None
        self._carried: QPointF | None = None

    def paint_over(self, painter: QPainter, box: QRectF) -> None:
        if self._carried and self._pressed is not None and (tile := self._tile_at(self._pressed)):
            drawing.rack(painter, square(self._carried.x(), self._carried.y(), 84), (tile,))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = self.cell_at(pointer(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None and self._can_carry(self._pressed):
            self._carried = pointer(event)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, end = self._pressed, self.cell_at(pointer(event))
        self._pressed = self._carried = None
        if start is not None and start == end:
            self._activate(start)
        elif start is not None:
            self._drop(start, end)
        self.update()

    def _is_carried(self, index: int) -> bool:
        return self._carried is not None and index == self._pressed

    def _can_carry(self, index: int) -> bool:
        """Tell whether a cell's tile may be lifted out of it."""
        return True

    def _tile_at(self, index: int) -> Tile | None:
        """Return what lies in a cell now."""
        raise NotImplementedError

    def _drop(self, index: int, onto: int | None) -> None:
        """Handle a cell's tile being let go over another cell, or over none."""
        raise NotImplementedError


class Builder(TileGrid):
    """Its cells are the guess's positions, and then the tray of all the tiles.

    `own` are the guesser's own tiles, which are pale in the tray and flagged in the guess.
    """

    def __init__(self, slots: Sequence[Tile | None], send: Send, own: Rack = ()) -> None:
        super().__init__("builder", len(slots) + len(TRAY))
        self.current = len(slots)
        self.slots: list[Tile | None] = []
        self._send, self._own = send, own
        self._typed: Tile | None = None  # the latest key's tile
        self.show_slots(slots)

    def show_slots(self, slots: Sequence[Tile | None]) -> None:
        """Lay out these tiles."""
        if list(slots) != self.slots:
            self.slots = list(slots)
            self.setAccessibleDescription(tile_names(slots))
            self.redraw()

    def arrange(self, box: QRectF) -> list[QRectF]:
        """Put the guess above the tray or, in a low box, to its left."""
        count = len(self.slots)
        if box.height() < 3 * theme.CONTROL:
            step, height = (box.width() - 6) / (count + 10), min(box.height(), 104)
            slots = QRectF(0, box.center().y() - height / 2, step * count, height)
            return [*grid(slots, count, 1), *grid(box.adjusted(step * count + 6, 0, 0, 0), 10, 2)]
        height = max(theme.CONTROL, box.height() * 0.3)
        tray = QRectF(0, box.bottom() - 2 * height, box.width(), 2 * height)
        tray = inset(tray, max(0, box.width() - 10 * height * 1.1) / 2, 0)
        width = min(box.width(), max(theme.CONTROL, tray.top() * 0.85) * count)
        slots = QRectF(box.center().x() - width / 2, 0, width, tray.top() - 2)
        return [*grid(slots, count, 1), *grid(tray, 10, 2)]

    def paint_cell(self, painter: QPainter, box: QRectF, index: int) -> None:
        [place], in_guess = drawing.places(inset(box, 3), 1), index < len(self.slots)
        if in_guess:
            rounded_rect(painter, inset(box, 1, 0), theme.CREAM, corner=12)
            place = inset(place, 1, 1.5)
            drawing.glyph(painter, place, LETTERS[index], 30, theme.FADED)
        tile, own = self._tile_at(index), self._is_own(index)
        if tile and not self._is_carried(index):
            painter.setOpacity(0.35 if own and not in_guess else 1)
            drawing.tile(painter, place, tile)
            painter.setOpacity(1)
        elif not in_guess:
            rounded_rect(painter, place, None, corner=8, edge=theme.MIST, width=1.5)
        if tile and own:
            badge = square(place.right() - 4, place.top() + 9, 24)
            disc(painter, badge, theme.AMBER if in_guess else theme.CREAM)
            art.draw(painter, inset(badge, 4), "warning" if in_guess else "person")

    def describe(self, index: int) -> str:
        if index < len(self.slots):
            sign = tile_names([self.slots[index]]) or "?"
            name = tr("Place {letter}, {sign}", letter=LETTERS[index], sign=sign)
        else:
            name = tile_names([TRAY[index - len(self.slots)]])
            name = name if self._tile_at(index) else tr("{what}: in the guess", what=name)
        return tr("{what}: in your own rack", what=name) if self._is_own(index) else name

    def press(self, index: int) -> None:
        """Move a tile from the tray into the first free position, or back out of the guess."""
        slots, tile = list(self.slots), self._tile_at(index)
        if index < len(slots):
            slots[index] = None
        elif not tile:
            slots[slots.index(TRAY[index - len(slots)])] = None
        elif None in slots:
            slots[slots.index(None)] = tile
        else:
            show_toast(self, tr("Your guess is full. Press one of its tiles to take it out."))
        self._send(do.LayOut(tuple(slots)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit adds a tile, and R or B colours it. Backspace takes it out, and Enter goes on."""
        sign, typed = typed_sign(event), self._typed if self._typed in self.slots else None
        last = typed or next(filter(None, reversed(self.slots)), None)
        self._typed = None
        if sign.isdigit():
            self._type(sign)
        elif sign and typed:
            self._typed, tile = typed, sign + typed[1]
            if tile in TRAY and tile not in self.slots:
                self._send(do.LayOut(tuple(tile if each == typed else each for each in self.slots)))
                self._typed = tile
        elif event.key() == Qt.Key.Key_Backspace and last:
            self._activate(self.slots.index(last))
        elif event.key() in _ENTER and typed and (onward := main_button(self.window())):
            onward.click()
        else:
            super().keyPressEvent(event)

    def _type(self, digit: str) -> None:
        """Press a tile of this number that is still in the tray, and if possible not one's own."""
        tray = range(len(self.slots), len(self.slots) + len(TRAY))
        if cells := [at for at in tray if digit in (self._tile_at(at) or "")]:
            index = min(cells, key=self._is_own)
            self._typed = self._tile_at(index)
            self._activate(index)

    def _tile_at(self, index: int) -> Tile | None:
        if index < len(self.slots):
            return self.slots[index]
        at = index - len(self.slots)
        return TRAY[at] if self.slots.count(TRAY[at]) <= TRAY[:at].count(TRAY[at]) else None

    def _is_own(self, index: int) -> bool:
        """Tell whether a cell's tile stands in the guesser's rack. A lone 5 is the tray's last."""
        if index < len(self.slots):
            return self.slots[index] in surplus((*filter(None, self.slots), *self._own))
        at = index - len(self.slots)
        return TRAY[at:].count(TRAY[at]) <= self._own.count(TRAY[at])

    def _drop(self, index: int, onto: int | None) -> None:
        """Move a dragged tile into a position, or out of the guess if it is dropped elsewhere."""
        tile, slots = self._tile_at(index), list(self.slots)
        target = onto if tile and onto in range(len(slots)) else None
        if index < len(slots):
            slots[index] = None if target is None else slots[target]
        if target is not None:
            slots[target] = tile
        self._send(do.LayOut(tuple(slots)))
