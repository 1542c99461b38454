"""Lists, which are the only things that scroll."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6 import QtCore, QtWidgets
from PySide6.QtCore import QModelIndex, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QScroller, QStyle, QStyledItemDelegate

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import PRESS_KEYS
from macroscope_desktop.ui.kit.layouts import Scalable
from macroscope_desktop.ui.kit.paint import SMOOTH, area_of, focus_ring, inset, saved_state
from macroscope_desktop.ui.theme import display, px

T = TypeVar("T")
Index = QModelIndex | QtCore.QPersistentModelIndex

_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class Items(QStringListModel, Generic[T]):
    """A Qt list model over a Python sequence. `wording` gives each item's text.

    Its base holds a blank for each item, since a view asks for their number once for every row.
    """

    def __init__(self, parent: QtCore.QObject, wording: Callable[[T], str]) -> None:
        super().__init__(parent)
        self.items: Sequence[T] = ()
        self._wording = wording

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return self._wording(self.items[index.row()])
        return None


class _Delegate(QStyledItemDelegate):
    """Has a `List` paint its items in design units."""

    def sizeHint(self, option: QtWidgets.QStyleOptionViewItem, index: Index) -> QSize:
        view: Any = self.parent()
        return QSize(px(view.cell[0]), px(view.cell[1]))

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        view: Any = self.parent()
        with saved_state(painter):
            painter.setRenderHints(SMOOTH)
            painter.translate(option.rect.topLeft())
            painter.scale(display.scale, display.scale)
            box = area_of(option.rect.size())
            selected = bool(option.state & QStyle.StateFlag.State_Selected)
            view.paint_item(painter, inset(box, 3), view.rows.items[index.row()], selected)
            if display.keyboard and option.state & QStyle.StateFlag.State_HasFocus:
                focus_ring(painter, box)


class List(QListView, Scalable, Generic[T]):
    """Rows of one height or, given a `width`, a grid of cells. Subclasses paint an item.

    `wording` is what a screen reader says of an item. `chosen` runs on a click, Enter or Space.
    """

    def __init__(
        self,
        name: str,
        label: str,
        wording: Callable[[T], str],
        *,
        height: float,
        width: float = 0,
        chosen: Callable[[T], object] | None = None,
    ) -> None:
        super().__init__()
        self.rows = Items(self, wording)
        self.cell = (width, height)
        self._chosen = chosen
        self.setObjectName(name)
        self.setAccessibleName(label)
        self.setModel(self.rows)
        self.setItemDelegate(_Delegate(self))
        self.setUniformItemSizes(True)
        self.setFrameShape(QtWidgets.QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        if width:
            self.setFlow(QListView.Flow.LeftToRight)
            self.setWrapping(True)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.clicked.connect(self._choose)
        self.rescale()

    def paint_item(self, painter: QPainter, box: QRectF, item: T, selected: bool) -> None:
        """Draw one item into `box`, in design units."""
        raise NotImplementedError

    def warm(self, count: int) -> Iterator[None]:
        """Cache the art of a grid's first items, one in each step."""
        cell = QRectF(0, 0, *(px(side) / display.scale for side in self.cell))
        for item in self.rows.items[:count]:
            drawing = partial(self.paint_item, item=item, selected=False)
            art.warm(inset(cell, 3), self.devicePixelRatioF(), drawing)
            yield

    def show_items(self, items: Sequence[T]) -> None:
        """Replace the list's items."""
        self.rows.items = items
        self.rows.setStringList([""] * len(items))

    def follow(self, picked: Callable[[T], object]) -> None:
        """Call `picked` whenever another item becomes current, by a click, the arrows or `pick`."""
        self.selectionModel().currentChanged.connect(
            lambda index: picked(self.rows.items[index.row()]) if index.isValid() else None
        )

    def pick(self, row: int) -> None:
        """Make this row the current one."""
        self.setCurrentIndex(self.rows.index(row))

    def rescale(self) -> None:
        self.setStyleSheet(
            "QListView { background: transparent }"
            f" QScrollBar:vertical {{ background: transparent; width: {px(16)}px }}"
            f" QScrollBar::handle:vertical {{ background: {theme.BRASS.name()};"
            f" border-radius: {px(6) - 1}px; margin-left: {px(4)}px; min-height: {px(56)}px }}"
            " QScrollBar::add-line, QScrollBar::sub-line { height: 0 }"
            " QScrollBar::add-page, QScrollBar::sub-page { background: transparent }"
        )
        self.verticalScrollBar().setSingleStep(px(24))
        self.verticalScrollBar().setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.doItemsLayout()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(self.cell[0] + 60), px(theme.CONTROL))

    def _choose(self, index: QModelIndex) -> None:
        """Pass the item at this index to the `chosen` callback."""
        if self._chosen and index.isValid():
            self._chosen(self.rows.items[index.row()])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second half of a double click, as a button does."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self._chosen and event.key() in PRESS_KEYS):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._choose(self.currentIndex())
