"""The whole picture, with the card's square on it to drag about."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from macroscope_desktop.family.decks.editing import Editing
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import focus, paint
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.theme import display
from macroscope_desktop.words import tr

ZOOM = 1.1
_MARGIN = 22
_GRIP = 28  # a corner can be taken from this far away
_NUDGE = 0.04  # of the square's side
_ZOOM_KEYS = {
    Qt.Key.Key_Plus.value: ZOOM,
    Qt.Key.Key_Equal.value: ZOOM,
    Qt.Key.Key_Minus.value: 1 / ZOOM,
}


class CropView(QWidget):
    """Shows the picture that is being edited, and moves its crop by pointer and by key."""

    focus_moved = Signal()  # in or out

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing
        self._held: QPointF | None = None  # from the square's centre to the pointer
        self._anchor: QPointF | None = None  # the corner opposite the one being dragged
        self.setObjectName("crop")
        self.setAccessibleName(tr("The part of the picture that the card shows"))
        self.setAccessibleDescription(self.advice())
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        editing.changed.connect(self.update)

    @staticmethod
    def advice() -> str:
        """Return the sentence that explains how to move the crop."""
        return tr("Drag the square or its corners, or use the arrow keys, + and −.")

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as (painter, box):
            paint.rounded_rect(painter, box, theme.DEEP, corner=22)
            if (picture := self._editing.picture) is not None:
                painter.setClipRect(paint.inset(box, 5))
                paint.rounded_rect(painter, self._crop_box(), theme.CREAM, corner=0)
                painter.drawImage(self._picture_box(), picture)
                self._paint_crop(painter)
                painter.setClipping(False)
            if display.keyboard and self.hasFocus():
                paint.focus_ring(painter, box, 22)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, frame = paint.pointer(event), self._crop_box()
        corner = min(_corners(frame), key=lambda corner: (corner - at).manhattanLength())
        away = (corner - at).manhattanLength()
        if away < 1.5 * _GRIP and away < (frame.center() - at).manhattanLength():
            self._held, self._anchor = None, frame.center() * 2 - corner
        else:
            self._held = at - frame.center() if frame.contains(at) else QPointF()
            self._anchor = None
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = paint.pointer(event)
        if self._held is not None:
            self._move_crop(at - self._held, self._crop_box().width())
        elif self._anchor is not None:
            way = at - self._anchor
            half = max(abs(way.x()), abs(way.y())) / 2
            centre = QPointF(*(half if step > 0 else -half for step in (way.x(), way.y())))
            self._move_crop(self._anchor + centre, 2 * half)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = self._anchor = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a double click, since its first half may have opened the editor."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focus_moved.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.focus_moved.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._editing.zoom(ZOOM ** max(-10, min(event.angleDelta().y() / 120, 10)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        frame = self._crop_box()
        if event.key() in focus.ARROWS:
            way = QPointF(*focus.ARROWS[event.key()]) * frame.width() * _NUDGE
            self._move_crop(frame.center() + way, frame.width())
        elif event.key() in _ZOOM_KEYS:
            self._editing.zoom(_ZOOM_KEYS[event.key()])
        else:
            event.ignore()

    def _picture_box(self) -> QRectF:
        """Return where the picture lies in the widget, in design units."""
        room = QRectF(QPointF(), self.size().toSizeF() * (1 / display.scale))
        picture = self._editing.picture
        return paint.fitted(picture.size() if picture else QSizeF(1, 1), paint.inset(room, _MARGIN))

    def _crop_box(self) -> QRectF:
        """Return where the crop's square lies in the widget, in design units."""
        area, crop = self._picture_box(), self._editing.crop
        x, y = area.left() + crop.x * area.width(), area.top() + crop.y * area.height()
        return paint.square(x, y, crop.side * min(area.width(), area.height()))

    def _move_crop(self, centre: QPointF, side: float) -> None:
        """Set the crop from a square given in the widget's design units."""
        area = self._picture_box()
        x, y = (centre.x() - area.left()) / area.width(), (centre.y() - area.top()) / area.height()
        self._editing.set_crop(x, y, side / min(area.width(), area.height()))

    def _paint_crop(self, painter: QPainter) -> None:
        """Draw the square with its four grips, and dim the picture outside it."""
        frame, whole, kept = self._crop_box(), QPainterPath(), QPainterPath()
        whole.addRect(self._picture_box())
        kept.addRect(frame)
        painter.fillPath(whole.subtracted(kept), theme.faint(theme.DEEP, 150))
        paint.rounded_rect(painter, paint.inset(frame, -3), None, corner=4, edge=theme.INK, width=6)
        paint.rounded_rect(
            painter, paint.inset(frame, -2), None, corner=4, edge=theme.AMBER, width=4
        )
        for corner in _corners(frame):
            paint.disc(painter, paint.square(corner.x(), corner.y(), _GRIP), theme.AMBER, theme.INK)


def _corners(frame: QRectF) -> tuple[QPointF, ...]:
    return frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()
