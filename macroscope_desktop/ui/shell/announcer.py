"""Delivers announcements to whoever may hear them."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui.kit.announcements import Announcement, Audience, screen_reader_is_active
from macroscope_desktop.ui.kit.screen import Layer, Shell


class Announcer(QObject):
    """Passes announcements to the screen reader, and to listeners such as the voice."""

    announced = Signal(object)  # an Announcement that was let through

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell

    def take(self, source: QWidget, announcement: Announcement) -> None:
        """Deliver a widget's announcement, or keep it for when its screen or sheet opens."""
        layer: QWidget | None = source
        while layer and not isinstance(layer, Layer):
            layer = layer.parentWidget()
        if isinstance(layer, Layer) and layer.unsaid is not None:
            layer.unsaid.append(announcement)
        else:
            self._deliver(announcement)

    def catch_up(self, layer: Layer) -> None:
        """Deliver what a layer has announced before it opened."""
        unsaid, layer.unsaid = layer.unsaid or [], None
        for announcement in unsaid:
            self._deliver(announcement)

    def _deliver(self, announcement: Announcement) -> None:
        """Pass an announcement on. A private one is dropped unless one player alone may look."""
        if announcement.audience is Audience.PRIVATE and not self._shell.is_private:
            return
        if screen_reader_is_active():
            from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

            event = QAccessibleAnnouncementEvent(self._shell, announcement.text)
            QAccessible.updateAccessibility(event)
        self.announced.emit(announcement)
