"""A bar that fills as slow work goes on."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QProgressBar

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.paint import inset, painting, rounded_rect
from macroscope_desktop.ui.theme import px


class ProgressBar(QProgressBar):
    """A progress bar. `label` names it for screen readers."""

    def __init__(self, label: str, height: float = 36) -> None:
        super().__init__()
        self._height = height
        self.setAccessibleName(label)

    def show_progress(self, done: int, total: int) -> None:
        self.setMaximum(max(total, 1))
        self.setValue(done)

    def sizeHint(self) -> QSize:
        return QSize(px(400), px(self._height))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), px(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            rounded_rect(painter, box, theme.LID, corner=box.height() / 2, edge=theme.LINE)
            track = inset(box, box.height() / 7)
            share = max(self.value(), 0) / max(self.maximum(), 1)
            length = track.height() + (track.width() - track.height()) * share
            filled = QRectF(track.left(), track.top(), length, track.height())
            rounded_rect(painter, filled, theme.RAISED, corner=track.height() / 2)
