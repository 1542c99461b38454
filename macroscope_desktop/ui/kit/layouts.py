"""Layouts whose gaps and margins grow with the window."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QCoreApplication, QEvent, QRect, Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QWidget

from macroscope_desktop.ui.theme import GAP, px

STRETCH = None  # an item that takes up the spare room

Part = QWidget | QLayout
Item = Part | tuple[Part, int] | None  # the number is a share of the spare room


class Scalable:
    """A mixin for whatever must be told that the scale or the text size has changed."""

    def rescale(self) -> None:
        """Apply the present scale and text size."""
        raise NotImplementedError


class _Box(QBoxLayout, Scalable):
    """A box layout in design units, which takes its items all at once."""

    _direction = QBoxLayout.Direction.LeftToRight

    def __init__(self, *items: Item, gap: float = GAP, margin: float = 0) -> None:
        super().__init__(self._direction)
        self._gap, self._margin = gap, margin
        self.rescale()
        self.add(*items)

    def add(self, *items: Item) -> None:
        """Append widgets, layouts or `STRETCH`."""
        for item in items:
            part, share = item if isinstance(item, tuple) else (item, 0)
            if part is None:
                self.addStretch(1)
            elif isinstance(part, QWidget):
                self.addWidget(part, share)
            else:
                self.addLayout(part, share)
        if (owner := self.parentWidget()) and owner.isVisible():
            for widget in widgets_in(self):  # shown at once, so that they can take the focus
                if not widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
                    widget.show()

    def refill(self, *items: Item) -> None:
        """Delete all that it holds, and add these items."""
        _clear(self)
        self.add(*items)

    def rescale(self) -> None:
        self.setSpacing(px(self._gap))
        self.setContentsMargins(*[px(self._margin)] * 4)


class Row(_Box):
    """Items side by side."""


class Column(_Box):
    """Items one below the other."""

    _direction = QBoxLayout.Direction.TopToBottom


class RowOrColumn(_Box):
    """Items side by side or, in a room that is taller than it is wide, one below the other."""

    stacks_from = 1.0  # the room's height, as a share of its width

    def setGeometry(self, room: QRect) -> None:
        way = (
            Column._direction if room.height() > room.width() * self.stacks_from else Row._direction
        )
        if way != self.direction():
            self.setDirection(way)
        super().setGeometry(room)


class Grid(QGridLayout, Scalable):
    """Columns of equal width, filled row by row."""

    def __init__(self, widgets: Iterable[QWidget], columns: int, gap: float = GAP) -> None:
        super().__init__()
        self._gap = gap
        self.rescale()
        for index, widget in enumerate(widgets):
            self.addWidget(widget, *divmod(index, columns))
        for column in range(columns):
            self.setColumnStretch(column, 1)

    def rescale(self) -> None:
        self.setSpacing(px(self._gap))
        self.setContentsMargins(0, 0, 0, 0)


def widgets_in(layout: QLayout | None) -> Iterator[QWidget]:
    """Yield the widgets of a layout and of those nested in it, in reading order."""
    for index in range(layout.count() if layout else 0):
        item = layout.itemAt(index) if layout else None
        if item and (widget := item.widget()):
            yield widget
        elif item:
            yield from widgets_in(item.layout())


def _clear(layout: QLayout) -> None:
    """Remove and delete everything in a layout."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            _dispose(widget)
        elif inner := item.layout():
            _clear(inner)
            inner.deleteLater()


def discard(widget: QWidget) -> None:
    """Take a widget out of its layout and delete it. Safe from within the widget's own click."""
    # Were Qt to drop the layout's item by itself, PySide would keep a wrapper for that address.
    if owner := widget.parent():
        for layout in owner.findChildren(QLayout):
            if (index := layout.indexOf(widget)) >= 0:
                layout.takeAt(index)
    _dispose(widget)


def _dispose(widget: QWidget) -> None:
    """Hide a widget now, and delete it once the current event is over."""
    widget.hide()
    widget.move(-widget.width(), -widget.height())  # or Qt repaints its place again on deleting it
    widget.deleteLater()


def finish_layout() -> None:
    """Deliver the layout changes and the repaint requests of newly shown widgets that are waiting.

    A scene that has changed asks for its frame ahead of them, which would make that two frames.
    """
    for kind in (QEvent.Type.LayoutRequest, QEvent.Type.LayoutRequest, QEvent.Type.UpdateLater):
        QCoreApplication.sendPostedEvents(None, kind)  # one layout's change may call for another's


def rescale_all(root: QWidget) -> None:
    """Apply the present scale and text size to a widget and all that is in it."""
    for part in (root, *root.findChildren(QWidget), *root.findChildren(QLayout)):
        if isinstance(part, Scalable):
            part.rescale()
        if isinstance(part, QWidget):
            part.updateGeometry()
    root.update()
