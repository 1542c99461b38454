"""A short remark that comes and goes, and takes no click."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.system.timers import one_shot
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import MessageWindow
from macroscope_desktop.ui.kit.paint import LEFT, painting, rounded_rect, text_size, write
from macroscope_desktop.ui.theme import px

_WIDEST, _TALLEST, _ICON_ROOM = 820, 160, 62
_UNDER_TOP_LINES = 170  # the top line, and a lesson's line under it


class Toast(QWidget):
    """The strip that shows a remark for a few seconds. It never covers the top line."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self._timer = one_shot(self, self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_text(self, text: str, room: QRect) -> None:
        """Appear in `room` with this text, for longer the longer it is."""
        self.text = text
        needed = text_size(text, theme.BODY, theme.BOLD, _WIDEST)
        width, height = min(needed.width(), _WIDEST), min(needed.height(), _TALLEST)
        self.resize(px(width + _ICON_ROOM + 28), px(height + 36))
        self.move((room.width() - self.width()) // 2, room.bottom() - self.height() - px(8))
        used = self.window().focusWidget()
        if used and self.geometry().contains(used.mapTo(self.window(), used.rect().center())):
            self.move(self.x(), px(_UNDER_TOP_LINES))  # off the control that has just been used
        self.raise_()
        self.show()
        self.update()
        self._timer.start(2500 + 40 * min(len(text), 200))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            face = box.adjusted(0, 0, 0, -4)
            rounded_rect(painter, face, theme.INK, edge=theme.AMBER, width=3, lift=4)
            art.draw(painter, QRectF(18, 0, 30, face.height()), "info", theme.AMBER)
            room, ink = face.adjusted(_ICON_ROOM, 8, -20, -8), theme.CREAM
            write(painter, room, self.text, colour=ink, weight=theme.BOLD, align=LEFT, elide=True)


def show_toast(widget: QWidget, text: str) -> None:
    """Show `text` for a few seconds in the window that holds `widget`."""
    if isinstance(window := widget.window(), MessageWindow):
        window.toast_wanted.emit(text)
