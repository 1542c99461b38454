"""Building a guess, by clicking tiles or dragging them."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent, QPainter

from macroscope_desktop.rules.break_the_code.tiles import TILES, Rack, Tile, in_order
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Action
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, square
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.cells import Cells, grid
from macroscope_desktop.ui.screens.break_the_code.pad import IN_ROWS
from macroscope_desktop.ui.screens.break_the_code.questions import LETTERS, tile_names
from macroscope_desktop.ui.theme import display
from macroscope_desktop.words import tr

TRAY = tuple(TILES[at] for at in IN_ROWS)


class Builder(Cells):
    """Its cells are the guess's positions, and then the tray of all the tiles."""

    def __init__(self, draft: Sequence[Tile | None], changed: Action) -> None:
        super().__init__("builder")
        self.current = len(draft)
        self._changed = changed
        self._carried: QPointF | None = None
        self.lay_out(draft)

    def lay_out(self, draft: Sequence[Tile | None]) -> None:
        self.slots = list(draft)
        self._tidy()

    @property
    def guess(self) -> Rack | None:
        """None until every position is filled."""
        return None if None in self.slots else in_order(filter(None, self.slots))

    def arrange(self, box: QRectF) -> list[QRectF]:
        height = max(theme.CONTROL, box.height() * 0.3)
        tray = inset(QRectF(0, box.bottom() - 2 * height, box.width(), 2 * height), 60, 0)
        width = max(theme.CONTROL, (tray.top() - 6) * 0.85) * len(self.slots)
        slots = QRectF(box.center().x() - width / 2, 0, width, tray.top() - 6)
        return [*grid(slots, len(self.slots), 1), *grid(tray, 10, 2)]

    def _tile(self, index: int) -> Tile | None:
        """What lies in a cell now."""
        if index < len(self.slots):
            return self.slots[index]
        at = index - len(self.slots)
        return TRAY[at] if self.slots.count(TRAY[at]) <= TRAY[:at].count(TRAY[at]) else None

    def paint_cell(self, painter: QPainter, box: QRectF, index: int) -> None:
        [place], slot = drawing.places(inset(box, 3), 1), index < len(self.slots)
        if slot:
            rounded_rect(painter, inset(box, 1, 0), theme.CREAM, corner=12)
            place = inset(place, 2, 3)
            drawing.glyph(painter, place, LETTERS[index], 30, theme.FADED)
        else:
            rounded_rect(painter, place, None, corner=8, edge=theme.MIST, width=1.5)
        if (tile := self._tile(index)) and not (self._carried and index == self._pressed):
            drawing.tile(painter, place, tile)

    def paint_over(self, painter: QPainter, box: QRectF) -> None:
        if self._carried and self._pressed is not None and (tile := self._tile(self._pressed)):
            drawing.rack(painter, square(self._carried.x(), self._carried.y(), 84), (tile,))

    def describe(self, index: int) -> str:
        if index < len(self.slots):
            sign = tile_names(filter(None, [self.slots[index]])) or "?"
            return tr("Position {letter}, {sign}", letter=LETTERS[index], sign=sign)
        name = tile_names([TRAY[index - len(self.slots)]])
        return name if self._tile(index) else tr("{what}: in the guess", what=name)

    def press(self, index: int) -> None:
        if index < len(self.slots):
            self.slots[index] = None
        elif not self._tile(index):
            self.slots[self.slots.index(TRAY[index - len(self.slots)])] = None
        elif None in self.slots:
            self.slots[self.slots.index(None)] = self._tile(index)
        else:
            show_toast(self, tr("Your guess is full. Tap one of its tiles to take it out."))
        self._tidy()
        self._changed()

    def drop(self, index: int, onto: int | None) -> None:
        tile, slots = self._tile(index), range(len(self.slots))
        target = onto if tile and onto in slots else None
        if index in slots:
            self.slots[index] = None if target is None else self.slots[target]
        if target is not None:
            self.slots[target] = tile
        self._tidy()
        self._changed()

    def _tidy(self) -> None:
        self.slots = list(self.guess or self.slots)
        self.setAccessibleDescription(tile_names(filter(None, self.slots)))
        self.redraw()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None:
            self._carried = event.position() * (1 / display.scale)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._carried = None
        super().mouseReleaseEvent(event)
