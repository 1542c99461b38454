"""The warning that stays at the foot of the window while something cannot be saved."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.paint import LEFT, painting, write
from macroscope_desktop.words import tr

_SHARE = 0.05  # of the window's height


class Banner(QWidget):
    """Shows why nothing is being saved or, failing that, why one file is not."""

    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._trouble = self._file_warning = ""
        self.setObjectName("warning")
        self.hide()

    def set_trouble(self, trouble: str) -> None:
        """Set why nothing can be saved. An empty text ends that warning."""
        text = tr("You can play on, but nothing is being saved. {why}", why=trouble)
        self._trouble = trouble and text
        self._show_warning()

    def set_file_warning(self, warning: str) -> None:
        """Set the sentence on a file whose changes are not saved. An empty text ends it."""
        self._file_warning = warning
        self._show_warning()

    def _show_warning(self) -> None:
        text = self._trouble or self._file_warning
        if text != self.accessibleName():
            self.setAccessibleName(text)
            self.setVisible(bool(text))
            self.update()
            self.changed.emit()
            if text:
                announce(self, text, Audience.PUBLIC)

    def room(self, window: QSize) -> int:
        """Return the height in pixels that it takes from a window of this size."""
        return 0 if self.isHidden() else round(window.height() * _SHARE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            painter.fillRect(box, theme.BAD)
            art.draw(painter, QRectF(theme.MARGIN, 0, 24, box.height()), "warning", theme.CREAM)
            room, text = box.adjusted(56, 0, -theme.MARGIN, 0), self.accessibleName()
            write(painter, room, text, theme.SMALL, theme.CREAM, align=LEFT, elide=True)
