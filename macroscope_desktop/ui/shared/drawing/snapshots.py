"""Draws a changing drawing without holding up the window, however long it is."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from macroscope_desktop.family.ink import Ink
from macroscope_desktop.family.sketch import Stroke, count_points
from macroscope_desktop.system.background import LatestTask, stop_if_cancelled

_QUICK_POINTS = 200  # so many can be drawn between two frames
_MOST_SNAPSHOTS = 6


class Snapshots(QObject):
    """Pictures of a drawing as it was lately, from which a change redraws only a few strokes."""

    ready = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._kept: list[Ink] = []
        self._task = LatestTask()

    def picture(self, strokes: tuple[Stroke, ...], side: int) -> QImage | None:
        """Draw the strokes if that is quick. Or else return None, and signal `ready` later."""
        usable = [ink for ink in self._kept if ink.image.width() == side and ink.leads_to(strokes)]
        usable = usable or [Ink(side)]
        lacking = strokes[len(usable[-1].strokes) :]
        if count_points(lacking) <= _QUICK_POINTS:
            return usable[-1].continued(lacking).image
        if not self._task.is_pending:
            self._task.start(self, partial(_continued, usable, lacking), self._keep)
        return None

    def cancel(self) -> None:
        self._task.cancel()

    def _keep(self, snapshots: list[Ink]) -> None:
        self._kept = snapshots
        self.ready.emit()


def _continued(snapshots: list[Ink], strokes: tuple[Stroke, ...]) -> list[Ink]:
    """Draw further strokes on the last snapshot, and return snapshots of the last few steps."""
    start = 0
    for end in range(1, len(strokes) + 1):
        if count_points(strokes[start:end]) > _QUICK_POINTS or end == len(strokes):
            snapshots = [*snapshots, snapshots[-1].continued(strokes[start:end])][-_MOST_SNAPSHOTS:]
            start = end
            stop_if_cancelled()
    return snapshots
