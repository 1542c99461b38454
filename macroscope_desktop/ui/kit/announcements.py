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

    announcement_made = Signal(object)
    toast_wanted = Signal(str)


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
    if isinstance(window := widget.window(), MessageWindow):
        window.announcement_made.emit(Announcement(text, audience, spoken))
