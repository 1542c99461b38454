"""Turns a drawing's strokes into pixels, without holding up the window on a long drawing."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor, QImage, QPainter

from macroscope_desktop.decks.cards import PAPER
from macroscope_desktop.family.sketch import SIDE, Stroke
from macroscope_desktop.system.background import LatestTask, stop_if_cancelled
from macroscope_desktop.ui.kit.paint import pen

_QUICK_POINTS = 400  # so many can be drawn between two frames
_MOST_SNAPSHOTS = 6


def picture_of(strokes: Iterable[Stroke], side: int = SIDE) -> QImage:
    """Draw strokes on fresh paper."""
    image = QImage(side, side, QImage.Format.Format_RGB32)
    image.fill(QColor(*PAPER))
    for stroke in strokes:
        draw_stroke(image, stroke)
    return image


def draw_stroke(image: QImage, stroke: Stroke) -> None:
    """Draw a stroke piece by piece, since Qt is very slow on a long line that crosses itself."""
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(image.width() / SIDE, image.width() / SIDE)
        painter.setPen(pen(QColor(stroke.colour), stroke.width))
        painter.drawPoint(stroke.points[0].x, stroke.points[0].y)
        for start, end in pairwise(stroke.points):
            painter.drawLine(start.x, start.y, end.x, end.y)


class _Snapshot(NamedTuple):
    strokes: tuple[Stroke, ...]
    image: QImage


class Snapshots(QObject):
    """Pictures of a drawing as it was lately, from which an undo redraws only a few strokes."""

    ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._kept: list[_Snapshot] = []
        self._task = LatestTask()

    def picture(self, strokes: tuple[Stroke, ...], side: int) -> QImage | None:
        """Draw the strokes if that is quick. Or else return None, and signal `ready` later."""
        base = self._nearest(strokes, side)
        if _count_points(strokes[len(base.strokes) :]) <= _QUICK_POINTS:
            return QImage(_snapshots_of(base, strokes)[-1].image)
        if not self._task.is_pending:
            self._task.start(self, partial(_snapshots_of, base, strokes), self._replace_all)
        return None

    def offer(self, strokes: tuple[Stroke, ...], image: QImage) -> None:
        """Keep the picture of these strokes, if it would be slow to draw again."""
        base = self._nearest(strokes, image.width())
        if _count_points(strokes[len(base.strokes) :]) > _QUICK_POINTS:
            self._kept = [*self._kept, _Snapshot(strokes, QImage(image))][-_MOST_SNAPSHOTS:]

    def cancel(self) -> None:
        self._task.cancel()

    def _nearest(self, strokes: tuple[Stroke, ...], side: int) -> _Snapshot:
        """Return the latest snapshot that these strokes continue, or else blank paper."""
        for kept in reversed(self._kept):
            if kept.image.width() == side and kept.strokes == strokes[: len(kept.strokes)]:
                return kept
        return _Snapshot((), picture_of((), side))

    def _replace_all(self, snapshots: list[_Snapshot]) -> None:
        self._kept = snapshots
        self.ready.emit()


def _snapshots_of(base: _Snapshot, strokes: tuple[Stroke, ...]) -> list[_Snapshot]:
    """Draw the strokes that a snapshot lacks, and return snapshots of the last few steps."""
    snapshots, image, points = [base], QImage(base.image), 0
    for count in range(len(base.strokes) + 1, len(strokes) + 1):
        draw_stroke(image, strokes[count - 1])
        points += len(strokes[count - 1].points)
        if points > _QUICK_POINTS or count == len(strokes):
            snapshots = [*snapshots, _Snapshot(strokes[:count], QImage(image))][-_MOST_SNAPSHOTS:]
            points = 0
            stop_if_cancelled()
    return snapshots


def _count_points(strokes: Iterable[Stroke]) -> int:
    return sum(len(stroke.points) for stroke in strokes)
