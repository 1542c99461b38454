"""Many small things to press, as one control that the arrow keys walk through."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import PRESS_KEYS
from macroscope_desktop.ui.kit.focus import ARROWS
from macroscope_desktop.ui.kit.paint import focus_ring, painting
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.theme import display, px


def grid(box: QRectF, columns: int, rows: int) -> list[QRectF]:
    """Row by row."""
    width, height = box.width() / columns, box.height() / rows
    return [
        QRectF(box.left() + column * width, box.top() + row * height, width, height)
        for row in range(rows)
        for column in range(columns)
    ]


class Cells(QWidget):
    """Its accessible name is that of the cell which the keyboard is on."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.current = 0
        self._pressed: int | None = None
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)

    def arrange(self, box: QRectF) -> list[QRectF]:
        raise NotImplementedError

    def paint_cell(self, painter: QPainter, box: QRectF, index: int) -> None:
        raise NotImplementedError

    def describe(self, index: int) -> str:
        raise NotImplementedError

    def press(self, index: int) -> None:
        raise NotImplementedError

    def drop(self, index: int, onto: int | None) -> None:
        """The mouse went down on one cell, and came up somewhere else."""

    def paint_over(self, painter: QPainter, box: QRectF) -> None:
        """Whatever is not a cell."""

    def areas(self) -> list[QRectF]:
        """In design units."""
        return self.arrange(
            QRectF(0, 0, self.width() / display.scale, self.height() / display.scale)
        )

    def redraw(self) -> None:
        self.setAccessibleName(self.describe(self.current))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), px(100))

    def paintEvent(self, event: QPaintEvent) -> None:
        dirty = QTransform.fromScale(1 / display.scale, 1 / display.scale).mapRect(
            QRectF(event.rect())
        )
        with painting(self) as (painter, box):
            areas = self.arrange(box)
            for index, area in enumerate(areas):
                if area.intersects(dirty):
                    self.paint_cell(painter, area, index)
            self.paint_over(painter, box)
            if display.keyboard and self.hasFocus():
                focus_ring(painter, areas[self.current], 10)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = self._at(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, end, self._pressed = self._pressed, self._at(event.position()), None
        if start is not None and start == end:
            self._go(start, press=True)
        elif start is not None:
            self.drop(start, end)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PRESS_KEYS:
            if not event.isAutoRepeat():
                self._go(self.current, press=True)
        elif event.key() in ARROWS and (index := self.towards(*ARROWS[event.key()])) is not None:
            self._go(index, press=False)
        else:
            event.ignore()

    def towards(self, across: int, down: int) -> int | None:
        """Sideways, the cells are read like a page."""
        areas = self.areas()
        if across:
            return self.current + across if 0 <= self.current + across < len(areas) else None
        ways = [area.center() - areas[self.current].center() for area in areas]
        ahead = (index for index, way in enumerate(ways) if way.y() * down > 1)
        return min(
            ahead, key=lambda at: (round(abs(ways[at].y())), abs(ways[at].x())), default=None
        )

    def _go(self, index: int, *, press: bool) -> None:
        areas, before, self.current = self.areas(), self.current, index
        if press:
            self.press(index)
        for area in (areas[before], areas[index]):  # whole rows, for what heads them
            self.update(0, px(area.top()) - 1, self.width(), px(area.height()) + 2)
        self.setAccessibleName(self.describe(index))
        announce(self, self.accessibleName(), Audience.PRIVATE)

    def _at(self, pixel: QPointF) -> int | None:
        point = pixel * (1 / display.scale)
        return next((at for at, area in enumerate(self.areas()) if area.contains(point)), None)
