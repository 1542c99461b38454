"""Delivers announcements to whoever may hear them."""

from PySide6.QtCore import QObject, Signal

from macroscope_desktop.ui.kit.announcements import Announcement, Audience, screen_reader_is_active
from macroscope_desktop.ui.kit.screen import Shell


class Announcer(QObject):
    """Passes announcements to the screen reader, and to listeners such as the voice."""

    announced = Signal(object)  # an Announcement that was let through

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell

    def deliver(self, announcement: Announcement) -> None:
        """Pass an announcement on. A private one is dropped unless one player alone may look."""
        if announcement.audience is Audience.PRIVATE and not self._shell.is_private:
            return
        if screen_reader_is_active():
            from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

            event = QAccessibleAnnouncementEvent(self._shell, announcement.text)
            QAccessible.updateAccessibility(event)
        self.announced.emit(announcement)
