"""Things to read and look at, and the cream cards that they lie on."""

from functools import partial
from math import ceil
from typing import TypeVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy, QWidget

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.layouts import Column, Item, Scalable
from macroscope_desktop.ui.kit.paint import LEFT, painting, rounded_rect, side_of, text_size, write
from macroscope_desktop.ui.theme import display, px

Policy = QSizePolicy.Policy
W = TypeVar("W", bound=QWidget)


def flexible(widget: W) -> W:
    """Make a widget's size depend on its share of the room alone, and return it."""
    widget.setSizePolicy(Policy.Ignored, Policy.Ignored)
    return widget


class Box(QWidget, Scalable):
    """A layout as a widget, with no look of its own. `width` fixes its width."""

    def __init__(self, layout: QLayout, *, width: float = 0) -> None:
        super().__init__()
        self._width = width
        self.setLayout(layout)
        self.rescale()

    def rescale(self) -> None:
        if self._width:
            self.setFixedWidth(px(self._width))


class Panel(Box):
    """A cream card, or with `sunk` a hollow in the table. Its items stand in `column`."""

    def __init__(
        self,
        *items: Item,
        sunk: bool = False,
        gap: float = theme.GAP,
        margin: float = theme.MARGIN,
        width: float = 0,
    ) -> None:
        self.column = Column(*items, gap=gap, margin=margin)
        super().__init__(self.column, width=width)
        self.sunk = sunk

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            if self.sunk:
                hollow = display.table_top.ground if on_cream(self) else theme.DEEP
                rounded_rect(painter, box, hollow, corner=22)
            else:
                edge = QRectF(box.left(), box.bottom() - 50, box.width(), 50).intersected(box)
                rounded_rect(painter, edge, side_of(theme.CREAM), corner=22)
                rounded_rect(painter, box.adjusted(0, 0, 0, -5), theme.CREAM, corner=22)


def on_cream(widget: QWidget) -> bool:
    """Tell whether a widget lies on a cream panel, and not on the table."""
    parent = widget.parentWidget()
    while parent and not isinstance(parent, Panel):
        parent = parent.parentWidget()
    return isinstance(parent, Panel) and not parent.sunk


def ink_for(widget: QWidget, *, quiet: bool = False) -> QColor:
    """Return the text colour that reads well on a widget's background."""
    if on_cream(widget):
        return theme.FADED if quiet else theme.INK
    if display.table_top.is_light:
        return theme.INK
    return theme.MIST if quiet else theme.CREAM


class Label(QLabel):
    """Plain text that shrinks to fit. With `wrap` it asks for more lines before it shrinks."""

    def __init__(
        self,
        text: str = "",
        size: int = theme.BODY,
        *,
        bold: bool = False,
        quiet: bool = False,
        wrap: bool = False,
        elide: bool = False,
        align: Qt.AlignmentFlag = LEFT,
        colour: QColor | None = None,
    ) -> None:
        super().__init__()
        self._size, self._weight = size, theme.BOLD if bold else theme.REGULAR
        self._quiet, self._wrap, self._elide = quiet, wrap, elide
        self._write = partial(write, weight=self._weight, align=align, elide=elide)
        self.colour = colour
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setText(text)

    def sizeHint(self) -> QSize:
        wanted = text_size(self.text(), self._size, self._weight, 560 if self._wrap else 1200)
        return QSize(px(wanted.width() + 3), px(wanted.height()))

    def minimumSizeHint(self) -> QSize:
        smallest = text_size(self.text(), theme.TINY, self._weight).width() / display.text
        width = 40 if self._wrap or self._elide else min(smallest + 3, 400)
        return QSize(px(width), px(theme.TINY * 1.4))

    def heightForWidth(self, width: int) -> int:
        if not self._wrap:
            return -1
        needed = text_size(self.text(), self._size, self._weight, width / display.scale)
        return ceil(needed.height() * display.scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = self.colour or ink_for(self, quiet=self._quiet)
        with painting(self) as (painter, box):
            self._write(painter, box, self.text(), self._size, colour)


class Picture(QWidget):
    """An icon, an animal, a card's face or any drawing. With `grow` it takes the spare room."""

    def __init__(
        self, icon: art.Icon | None, width: float, height: float = 0, *, grow: bool = False
    ) -> None:
        super().__init__()
        self._icon, self._size, self._grow = icon, (width, height or width), grow
        policy = Policy.Expanding if grow else Policy.Fixed
        self.setSizePolicy(policy, policy)

    def show_icon(self, icon: art.Icon | None) -> None:
        """Show another icon, or none."""
        self._icon = icon
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(*map(px, self._size))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() * (0.3 if self._grow else 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._icon is not None:
            with painting(self) as (painter, box):
                art.draw(painter, box, self._icon, ink_for(self))
