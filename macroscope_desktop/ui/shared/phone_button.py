"""The "Use phones" button. It loads nothing of the phones' code until it is pressed."""

from collections.abc import Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.words import tr


def phone_state(connected: bool) -> str:
    """Word the state of a seat that is on a phone."""
    return tr("On a phone") if connected else tr("Phone is away")


class PhoneButton(Button):
    """Opens the phones' sheet. At a table it has a tick, or a cross if a phone has dropped off."""

    def __init__(self, shell: Shell, kind: Kind) -> None:
        super().__init__("phones", tr("Use phones"), "phone", shell.router.open_phones, kind)
        self._connected: Collection[bool] = ()

    def show_phones(self, connected: Collection[bool]) -> None:
        """Show whether each of the table's phones is connected."""
        self._connected = connected
        self.setAccessibleDescription(phone_state(all(connected)) if connected else "")
        self.update()

    def _paint_content(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        super()._paint_content(painter, face, ink)
        if self._connected:
            art.badge(painter, face.right() - 11, face.top() + 11, 22, right=all(self._connected))
