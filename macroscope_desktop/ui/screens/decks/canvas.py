"""The paper that is drawn on, by mouse, finger or keyboard."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QWidget

from macroscope_desktop.controllers.decks.sketch import SIDE, Sketch, Stroke
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, focus
from macroscope_desktop.ui.kit.buttons import PRESS_KEYS
from macroscope_desktop.ui.kit.paint import (
    disc,
    focus_ring,
    inset,
    painting,
    rounded_rect,
    square,
    square_in,
)
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.decks.drawing import pointer
from macroscope_desktop.ui.screens.decks.ink import Snapshots, draw_stroke, picture_of
from macroscope_desktop.ui.theme import display, px
from macroscope_desktop.words import tr

Point = tuple[int, int]

_KEY_STEP = 25


class Canvas(QWidget):
    def __init__(self, sketch: Sketch) -> None:
        super().__init__()
        self.colour, self.nib = theme.INK, 1
        self._sketch = sketch
        self._line: list[Point] = []  # while the pen is down
        self._pen: Point = (SIDE // 2, SIDE // 2)
        self._arrows: set[int] = set()  # two held together draw a slant
        self._image = picture_of((), 1)
        self._inked: tuple[Stroke, ...] = ()  # the strokes that the image shows
        self.snapshots = Snapshots(self)
        self.snapshots.ready.connect(self.update)
        self.setObjectName("paper")
        self.setAccessibleName(tr("Paper"))
        self.setAccessibleDescription(self.advice())
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)
        self.setCursor(Qt.CursorShape.CrossCursor)
        sketch.changed.connect(self.update)

    @staticmethod
    def advice() -> str:
        return tr("On the paper, the arrow keys move the pen, and Space puts it down or lifts it.")

    def lift(self) -> None:
        if self._line:
            stroke, self._line = self._stroke(self._line), []
            self._inked = (*self._inked, stroke)
            self._sketch.add(stroke)
            self.snapshots.offer(self._inked, self._image)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, _):
            paper = self._paper()
            rounded_rect(painter, inset(paper, -14), theme.BRASS, corner=24, lift=4)
            art.put(painter, paper, self._up_to_date())
            if display.keyboard and self.hasFocus():
                focus_ring(painter, inset(paper, -14), 24)
                self._paint_pen(painter, paper)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.lift()
        if self._paper().contains(pointer(event)):
            self._pen = self._point(event)
            self._lower()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move(self._point(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.lift()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Quick dots count, but not the click that opened this screen."""
        if self.hasFocus() and self._sketch.strokes:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in focus.ARROWS:
            self._arrows.add(event.key())
            x, y = (
                sum(way) for way in zip(*map(focus.ARROWS.__getitem__, self._arrows), strict=True)
            )
            self._move(_on_paper(self._pen[0] + x * _KEY_STEP, self._pen[1] + y * _KEY_STEP))
        elif event.key() not in PRESS_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            (self.lift if self._line else self._lower)()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._arrows.discard(event.key())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._arrows.clear()
        self.lift()
        self.update()

    def _paper(self) -> QRectF:
        box = QRectF(0, 0, self.width() / display.scale, self.height() / display.scale)
        return inset(square_in(box), 18)

    def _point(self, event: QMouseEvent) -> Point:
        paper = self._paper()
        at = (pointer(event) - paper.topLeft()) * (SIDE / max(paper.width(), 1))
        return _on_paper(at.x(), at.y())

    def _stroke(self, points: Iterable[Point]) -> Stroke:
        return Stroke(self.colour.name(), self.nib, tuple(points))

    def _lower(self) -> None:
        if self._sketch.is_full:
            show_toast(self, tr("This drawing has no room for more lines."))
        else:
            draw_stroke(self._up_to_date(), self._stroke([self._pen]))
            self._line = [self._pen]
            self.update()

    def _move(self, to: Point) -> None:
        if self._line and to != self._pen:
            draw_stroke(self._up_to_date(), self._stroke([self._pen, to]))
            self._line.append(to)
        self._pen = to
        self.update()

    def _up_to_date(self) -> QImage:
        """Return the paper's pixels. After an undo or a resize, a long drawing's lag a little."""
        side = max(1, round(px(self._paper().width()) * self.devicePixelRatioF()))
        is_stale = self._inked != self._sketch.strokes or side != self._image.width()
        if is_stale and (image := self.snapshots.picture(self._sketch.strokes, side)):
            self._image, self._inked = image, self._sketch.strokes
            if self._line:
                draw_stroke(image, self._stroke(self._line))
        return self._image

    def _paint_pen(self, painter: QPainter, paper: QRectF) -> None:
        at = paper.topLeft() + QPointF(*self._pen) * (paper.width() / SIDE)
        ring = square(at.x(), at.y(), self.nib * paper.width() / SIDE + 14)
        disc(painter, ring, self.colour if self._line else None, theme.WHITE, 6)
        disc(painter, inset(ring, 1.5), None, theme.INK, 3)


def _on_paper(x: float, y: float) -> Point:
    return min(max(round(x), 0), SIDE), min(max(round(y), 0), SIDE)
