"""A list laid out in full rows, straight on the table."""

from collections.abc import Callable, Sequence
from math import ceil, sqrt
from typing import TypeVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent

from macroscope_desktop.decks.cards import Deck
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, write
from macroscope_desktop.ui.shared.deck_box import deck_box
from macroscope_desktop.ui.theme import display, px

T = TypeVar("T")

_DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)  # a Mac's keyboard has only the second
_ONE_ROW = 3  # decks: more share two
_LOWEST, _HIGHEST = 180, 640  # of a deck's tile


class Tiles(List[T]):
    """A grid whose cells stretch to fill each row.

    They are at least `width` wide, and `caption` taller than they are wide. The Delete key passes
    the current item to `delete`.
    """

    def __init__(
        self,
        name: str,
        label: str,
        wording: Callable[[T], str],
        chosen: Callable[[T], object],
        width: float,
        caption: float = 0,
        delete: Callable[[T], object] | None = None,
    ) -> None:
        self._least, self._caption, self._delete = width, caption, delete
        super().__init__(name, label, wording, width=width, height=width + caption, chosen=chosen)

    def show_items(self, items: Sequence[T]) -> None:
        """Replace the items, keeping the scroll position and the keyboard's place."""
        if items and len(items) == len(self.rows.items):  # a reset would lose a click under way
            self.rows.items = items
            self.rows.dataChanged.emit(self.rows.index(0), self.rows.index(len(items) - 1))
            return
        bar, row = self.verticalScrollBar(), self.currentIndex().row()
        scrolled = bar.value()
        super().show_items(items)
        if items and row >= 0:
            self.setCurrentIndex(self.rows.index(min(row, len(items) - 1)))
        self.executeDelayedItemsLayout()
        bar.setValue(scrolled)

    def rescale(self) -> None:
        super().rescale()
        self._resize_cells()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(self._least + 20), px(theme.CONTROL))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resize_cells()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if self._delete is None or event.key() not in _DELETE_KEYS:
            super().keyPressEvent(event)
        elif index.isValid() and not event.isAutoRepeat():
            self._delete(self.rows.items[index.row()])

    def paintEvent(self, event: QPaintEvent) -> None:
        """Opaque, so that Qt scrolls by copying and asks only for the strip that is new."""
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), display.table_top.ground)
        super().paintEvent(event)

    def _resize_cells(self) -> None:
        """Size the cells so that a whole number of them fills the width."""
        room = self.width() - px(16) - 2  # for the scroll bar
        width = max(room // max(1, room // px(self._least)), px(self._least))
        self.cell = (width / display.scale, width / display.scale + self._caption)
        self.setGridSize(QSize(width, px(self.cell[1])))


class DeckTiles(Tiles[T]):
    """Decks' boxes that share all the room: in one row or two, or more in an upright room.

    Those that do not fit scroll. `face` gives an item's deck, and the line under its name.
    """

    def __init__(
        self, label: str, face: Callable[[T], tuple[Deck, str]], chosen: Callable[[T], object]
    ) -> None:
        super().__init__(
            "decks", label, lambda i: f"{face(i)[0].name}, {face(i)[1]}", chosen, width=230
        )
        self._face = face

    def paint_item(self, painter: QPainter, box: QRectF, item: T, selected: bool) -> None:
        (deck, caption), card = self._face(item), box.adjusted(4, 2, -4, -8)
        rounded_rect(painter, card, theme.CREAM, corner=22, lift=5)
        room = inset(card, 12, 8)
        line = QRectF(room.left(), room.bottom() - 28, room.width(), 28)
        name = QRectF(room.left(), line.top() - 40, room.width(), 42)
        art.draw(painter, room.adjusted(0, 0, 0, -66), deck_box(deck))
        write(painter, name, deck.name, theme.LARGE, weight=theme.BOLD, elide=True)
        write(painter, line, caption, theme.SMALL, theme.FADED)

    def show_items(self, items: Sequence[T]) -> None:
        super().show_items(items)
        self._resize_cells()

    def _resize_cells(self) -> None:
        room, count = self.width() - px(16) - 2, max(1, len(self.rows.items))
        most = max(1, room // px(self._least))
        rows = 1 if count <= min(most, _ONE_ROW) else 2
        columns = min(most, ceil(count / rows))
        if self.height() > self.width():
            columns = min(most, max(1, round(sqrt(count * self.width() / self.height()))))
            rows = max(1, min(ceil(count / columns), self.height() // px(self._least + 70)))
        width = max(room // columns, px(self._least))
        height = min(max((self.height() - 2) // rows, px(_LOWEST)), px(_HIGHEST))
        self.cell = (width / display.scale, height / display.scale)
        self.setGridSize(QSize(width, height))
