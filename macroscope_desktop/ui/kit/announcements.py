"""Sentences for a screen reader or the voice. Each one names who may hear it."""

from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QWidget


class Audience(Enum):
    """Who may hear an announcement."""

    PUBLIC = "public"  # everybody at the table: a screen reader or the voice says it
    PRIVATE = "private"  # the one player who may look now: never the voice


class Announcement(NamedTuple):
    """A sentence, who may hear it, and how the voice words it."""

    text: str
    audience: Audience
    aloud: str  # the voice's wording; empty if the voice skips it


class AnnouncementEvent(QEvent):
    """Carries an announcement from a widget to its window."""

    _TYPE = QEvent.Type(QEvent.registerEventType())

    def __init__(self, announcement: Announcement) -> None:
        super().__init__(self._TYPE)
        self.announcement = announcement


def screen_reader_is_active() -> bool:
    """Tell whether assistive software is listening to the app."""
    from PySide6.QtGui import QAccessible  # slow to set up

    return QAccessible.isActive()


def announce(widget: QWidget, text: str, audience: Audience, *, aloud: str | None = None) -> None:
    """Have a screen reader or the voice say `text`.

    `aloud` is the voice's wording where `text` would sound wrong; an empty one keeps the voice
    out of it. Sentences announced in answer to one event are spoken one after the other.
    """
    spoken = "" if audience is Audience.PRIVATE else text if aloud is None else aloud
    event = AnnouncementEvent(Announcement(text, audience, spoken))
    QCoreApplication.sendEvent(widget.window(), event)
