"""Many small cells as one control, which the arrow keys walk through."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QGroupBox, QPushButton, QWidget

from macroscope_desktop.ui.kit.announcements import Audience, announce, screen_reader_is_active
from macroscope_desktop.ui.kit.buttons import PRESS_KEYS
from macroscope_desktop.ui.kit.focus import ARROWS
from macroscope_desktop.ui.kit.paint import focus_ring, painting
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.theme import display, px


def grid(box: QRectF, columns: int, rows: int) -> list[QRectF]:
    """Divide a box into equal cells, row by row."""
    width, height = box.width() / columns, box.height() / rows
    return [
        QRectF(box.left() + column * width, box.top() + row * height, width, height)
        for row in range(rows)
        for column in range(columns)
    ]


class CellGrid(QGroupBox):
    """Paints its cells itself, and handles the keyboard. Subclasses handle the mouse.

    To a screen reader it is a group with a button for each cell, named after the current cell.
    """

    def __init__(self, name: str, count: int) -> None:
        super().__init__()
        self.current = 0
        self._count = count
        self._buttons: list[QPushButton] = []  # only made for a screen reader, since they are slow
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)

    def arrange(self, box: QRectF) -> list[QRectF]:
        """Return the area of each cell within `box`."""
        raise NotImplementedError

    def paint_cell(self, painter: QPainter, box: QRectF, index: int) -> None:
        """Paint one cell into its area."""
        raise NotImplementedError

    def describe(self, index: int) -> str:
        """Return what a screen reader says of a cell."""
        raise NotImplementedError

    def press(self, index: int) -> None:
        """Do what a tap or Space does to a cell."""
        raise NotImplementedError

    def paint_under(self, painter: QPainter, box: QRectF) -> None:
        """Paint whatever lies under the cells."""

    def paint_over(self, painter: QPainter, box: QRectF) -> None:
        """Paint whatever is not a cell."""

    def areas(self) -> list[QRectF]:
        """Return the area of each cell, in design units."""
        scale = display.scale
        return self.arrange(QRectF(0, 0, self.width() / scale, self.height() / scale))

    def cell_at(self, point: QPointF) -> int | None:
        """Return the cell under a point in design units."""
        return next((at for at, area in enumerate(self.areas()) if area.contains(point)), None)

    def redraw(self) -> None:
        """Paint and name the cells anew, after what they show has changed."""
        if not self._buttons and screen_reader_is_active():
            self._buttons = [self._accessible_button(index) for index in range(self._count)]
            self._place_buttons()
        for index, button in enumerate(self._buttons):
            button.setAccessibleName(self.describe(index))
        self.setAccessibleName(self.describe(self.current))
        self.update()

    def move_to(self, index: int) -> None:
        """Make a cell the current one, and have a screen reader say its state."""
        self.current = index
        self.setAccessibleName(self.describe(index))
        self.update()
        announce(self, self.accessibleName(), Audience.PRIVATE)

    def neighbour(self, across: int, down: int) -> int | None:
        """Return the cell next to the current one. Sideways, cells are read like a page."""
        areas = self.areas()
        if across:
            return self.current + across if 0 <= self.current + across < len(areas) else None
        ways = [area.center() - areas[self.current].center() for area in areas]
        ahead = (index for index, way in enumerate(ways) if way.y() * down > 1)
        return min(
            ahead, key=lambda at: (round(abs(ways[at].y())), abs(ways[at].x())), default=None
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), px(60))

    def event(self, event: QEvent) -> bool:
        """Skip QGroupBox's own handling, which keeps Space for a check box."""
        return QWidget.event(self, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in PRESS_KEYS:
            if not event.isAutoRepeat():
                self._activate(self.current)
        elif key in ARROWS and (index := self.neighbour(*ARROWS[key])) is not None:
            self.move_to(index)
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            areas = self.arrange(box)
            self.paint_under(painter, box)
            for index, area in enumerate(areas):
                self.paint_cell(painter, area, index)
            self.paint_over(painter, box)
            if display.keyboard and self.hasFocus():
                focus_ring(painter, areas[self.current], 10)

    def _place_buttons(self) -> None:
        """Lay each of the screen reader's buttons over its cell."""
        to_pixels = QTransform.fromScale(display.scale, display.scale)
        for button, area in zip(self._buttons, self.areas(), strict=False):
            button.setGeometry(to_pixels.mapRect(area).toRect())

    def _activate(self, index: int) -> None:
        """Press a cell, and make it the current one."""
        self.press(index)
        self.move_to(index)

    def _accessible_button(self, index: int) -> QPushButton:
        """Make a button that is never painted and takes no input, for screen readers alone."""
        button = QPushButton(self)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        button.setUpdatesEnabled(False)
        button.clicked.connect(lambda: self._activate(index))
        button.show()
        return button
