"""The paper that is drawn on, by mouse, finger, pen or keyboard."""

from math import hypot

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.decks.drawings import blank_paper
from macroscope_desktop.family.ink import draw_pieces, piece_at
from macroscope_desktop.family.sketch import FILL, SIDE, WIDTHS, Point, Stroke, count_points
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, focus, paint
from macroscope_desktop.ui.kit.buttons import PRESS_KEYS
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.shared.drawing.snapshots import Snapshots
from macroscope_desktop.ui.theme import display, px
from macroscope_desktop.words import tr

_KEY_STEP = 25
_LEAST_STEP = 6  # between a line's points, so that a trembling hand draws a calm line


class Canvas(QWidget):
    """Shows strokes, and reports new ones while they have fewer points than `most`."""

    drawn = Signal(Stroke)

    def __init__(self, most: int) -> None:
        super().__init__()
        self.colour, self.pen_width = theme.INK.name(), WIDTHS[1]
        self._most = most
        self._overlay: art.Drawing | None = None
        self._strokes: tuple[Stroke, ...] = ()
        self._line: list[Point] = []  # while the pen is down
        self._pen = Point(SIDE // 2, SIDE // 2)
        self._arrows: set[int] = set()  # two held together draw a slant
        self._image, self._is_stale = blank_paper(1), True
        self.snapshots = Snapshots(self)
        self.snapshots.ready.connect(self.update)
        self.setObjectName("paper")
        self.setAccessibleName(tr("Paper"))
        self.setAccessibleDescription(self.advice())
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)
        self.setCursor(Qt.CursorShape.CrossCursor)

    @staticmethod
    def advice() -> str:
        """Return the sentence that explains drawing by keyboard."""
        return tr("On the paper, the arrow keys move the pen, and Space puts it down or lifts it.")

    def show_strokes(self, strokes: tuple[Stroke, ...]) -> None:
        """Show these strokes in place of those before."""
        if strokes != self._strokes:
            self._strokes, self._is_stale = strokes, True
            self.update()

    def show_overlay(self, overlay: art.Drawing) -> None:
        """Show a guide over the paper, which is no part of the drawing."""
        self._overlay = overlay
        self.update()

    def lift_pen(self) -> None:
        """End the stroke that is being drawn, and report it."""
        if self._line:
            end = [self._pen] * (self._pen != self._line[-1])
            stroke = Stroke(self.colour, self.pen_width, (*self._line, *end))
            self._draw_line(len(self._line) - 1)
            self._line, self._is_stale = [], True
            self.drawn.emit(stroke)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as (painter, _):
            paper = self._paper_box()
            paint.rounded_rect(painter, paint.inset(paper, -14), theme.BRASS, corner=24, lift=4)
            art.put(painter, paper, self._current_image())
            if self._overlay:
                with paint.saved_state(painter):
                    self._overlay(painter, paper)
            if display.keyboard and self.hasFocus():
                paint.focus_ring(painter, paint.inset(paper, -14), 24)
                self._paint_pen(painter, paper)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.lift_pen()
        if self._paper_box().contains(paint.pointer(event)):
            self._pen = self._point_of(event)
            self._lower_pen()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move_pen(self._point_of(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.lift_pen()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Quick dots count, but not the click that opened this screen."""
        if self.hasFocus() and self._strokes:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in focus.ARROWS:
            self._arrows.add(event.key())
            x, y = (
                sum(way) for way in zip(*map(focus.ARROWS.__getitem__, self._arrows), strict=True)
            )
            self._move_pen(
                _clamped_to_paper(self._pen.x + x * _KEY_STEP, self._pen.y + y * _KEY_STEP)
            )
        elif event.key() not in PRESS_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            (self.lift_pen if self._line else self._lower_pen)()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._arrows.discard(event.key())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._arrows.clear()
        self.lift_pen()
        self.update()

    def _paper_box(self) -> QRectF:
        """Return where the paper lies in the widget, in design units."""
        box = QRectF(0, 0, self.width() / display.scale, self.height() / display.scale)
        return paint.inset(paint.square_in(box), 18)

    def _point_of(self, event: QMouseEvent) -> Point:
        """Return the point on the paper that is nearest to the pointer."""
        paper = self._paper_box()
        at = (paint.pointer(event) - paper.topLeft()) * (SIDE / max(paper.width(), 1))
        return _clamped_to_paper(at.x(), at.y())

    def _lower_pen(self) -> None:
        """Begin a stroke where the pen is or pour the bucket there, unless the drawing is full."""
        if count_points(self._strokes) >= self._most:
            show_toast(self, tr("This drawing has no room for more lines."))
        elif self.pen_width == FILL:
            self.drawn.emit(Stroke(self.colour, FILL, (self._pen,)))
        else:
            self._current_image()
            self._line = [self._pen]
            self._draw_line(0)

    def _move_pen(self, to: Point) -> None:
        """Move the pen, and draw on the way if it is down."""
        self._pen = to
        if self._line and hypot(to.x - self._line[-1].x, to.y - self._line[-1].y) >= _LEAST_STEP:
            self._line.append(to)
            self._draw_line(len(self._line) - 2, len(self._line) - 1)
        self.update()

    def _draw_line(self, start: int, end: int = 0) -> None:
        """Draw these pieces of the line that is under the pen, or all from `start` on."""
        pieces = (piece_at(self._line, at) for at in range(start, end or len(self._line)))
        draw_pieces(self._image, Stroke(self.colour, self.pen_width, (self._line[0],)), pieces)
        self.update()

    def _current_image(self) -> QImage:
        """Return the paper's pixels. After a fill, an undo or a resize, they may lag a little."""
        side = max(1, round(px(self._paper_box().width()) * self.devicePixelRatioF()))
        is_stale = self._is_stale or side != self._image.width()
        if is_stale and (image := self.snapshots.picture(self._strokes, side)):
            self._image, self._is_stale = image, False
            if len(self._line) > 1:
                self._draw_line(0, len(self._line) - 1)
        return self._image

    def _paint_pen(self, painter: QPainter, paper: QRectF) -> None:
        """Draw the ring that shows the keyboard's pen."""
        at = paper.topLeft() + QPointF(self._pen.x, self._pen.y) * (paper.width() / SIDE)
        ring = paint.square(at.x(), at.y(), self.pen_width * paper.width() / SIDE + 14)
        paint.disc(painter, ring, QColor(self.colour) if self._line else None, theme.WHITE, 6)
        paint.disc(painter, paint.inset(ring, 1.5), None, theme.INK, 3)


def _clamped_to_paper(x: float, y: float) -> Point:
    return Point(min(max(round(x), 0), SIDE), min(max(round(y), 0), SIDE))
