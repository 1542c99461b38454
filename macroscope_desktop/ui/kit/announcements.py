"""Sentences for a screen reader or the voice. Each one names who may hear it."""

from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import Signal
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


class MessageWindow(QWidget):
    """A window through which the widgets in it make their announcements and show their toasts."""

    announced = Signal(object)  # an Announcement that was let through
    toast_wanted = Signal(str)

    @property
    def is_private(self) -> bool:
        """Whether the window shows what only one player may see."""
        raise NotImplementedError


def screen_reader_is_active() -> bool:
    """Tell whether assistive software is listening to the app."""
    from PySide6.QtGui import QAccessible  # slow to set up

    return QAccessible.isActive()


def announce(widget: QWidget, text: str, audience: Audience, *, aloud: str | None = None) -> None:
    """Have a screen reader or the voice say `text`. If private, only while the window is.

    `aloud` is the voice's wording where `text` would sound wrong; an empty one keeps the voice
    out of it. Sentences announced in answer to one event are spoken one after the other.
    """
    window, is_private = widget.window(), audience is Audience.PRIVATE
    if not isinstance(window, MessageWindow) or (is_private and not window.is_private):
        return
    if screen_reader_is_active():
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))
    spoken = "" if is_private else text if aloud is None else aloud
    window.announced.emit(Announcement(text, audience, spoken))
