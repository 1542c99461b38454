"""A picture on the home screen that leads to another screen."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Action, Pressable
from macroscope_desktop.ui.kit.paint import focus_ring, painting, raised_rect, square, write
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.theme import px


class Door(Pressable):
    """A button whose large picture stands on its label."""

    def __init__(self, name: str, label: str, icon: str, action: Action) -> None:
        super().__init__(name, label, action)
        self._icon = icon
        self.setSizePolicy(Policy.Ignored, Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(160), px(146))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            sunk = 4 if self.isDown() else 0
            face = box.adjusted(1, 50 + sunk, -1, sunk - 6)
            raised_rect(painter, face, theme.CREAM, corner=20, depth=6 - sunk)
            side = 100 if self.underMouse() else 92
            art.draw(painter, square(box.center().x(), 50 + sunk, side), self._icon)
            label = QRectF(face.left() + 8, face.top() + 48, face.width() - 16, 40)
            write(painter, label, self.accessibleName(), theme.BODY, weight=theme.BOLD)
            if self.shows_focus:
                focus_ring(painter, box, 20)
