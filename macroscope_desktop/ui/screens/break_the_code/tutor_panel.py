"""The buttons that ask a tutor for help, and the text of its answer. A desk or puzzle has both."""

import re

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent

from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.tutor import Hint, HintKind
from macroscope_desktop.sessions.break_the_code.wording import next_help
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button
from macroscope_desktop.ui.kit.paint import (
    CENTRE,
    TOP_LEFT,
    disc,
    painting,
    square,
    text_size,
    write,
)
from macroscope_desktop.ui.kit.panels import Label, Policy, ink_for
from macroscope_desktop.ui.screens.break_the_code.pad_cells import Send
from macroscope_desktop.ui.screens.break_the_code.pad_view import PadView
from macroscope_desktop.words import tr

_INDENT = 18  # for the dot before a sentence


def unbroken(text: str) -> str:
    """Keep a text from wrapping in a sum, in a span or before a sentence's last number."""
    text = re.sub(r" (?=[+−=] |\w\.( |$)|\d\d\.)|(?<= [+−=]) ", "\N{NO-BREAK SPACE}", text)
    return text.replace("-", "-\N{WORD JOINER}")


class HintButton(Button):
    """Gives a nudge, then the step in full, and then makes the step's marks."""

    def __init__(self, send: Send, pad: PadView) -> None:
        super().__init__("hint", tr("Hint"), "learn", self._help)
        self._send, self._pad = send, pad
        self._hint: Hint | None = None

    def show_hint(self, hint: Hint | None) -> None:
        """Label the button with what its next press does."""
        if hint != self._hint:
            self._hint = hint
            self.relabel(*next_help(hint))

    def _help(self) -> None:
        """Make the marks of the hint that is shown, or else ask for the next hint."""
        to_mark = self._hint and self._hint.makes_marks
        self._send(do.ApplyHint() if to_mark else do.AskHint(self._pad.owner))


def check_button(send: Send, pad: PadView) -> Button:
    """Make the button that has the tutor look for a wrong mark."""
    return Button("check", tr("Check my marks"), "tick", lambda: send(do.CheckMarks(pad.owner)))


class TutorText(Label):
    """Shows and announces the tutor's hint, and lights the marks that it is about."""

    def __init__(self, pad: PadView, audience: Audience) -> None:
        super().__init__(size=theme.LARGE, bold=True, align=CENTRE)
        self._pad, self._audience = pad, audience
        self._hint: Hint | None = None
        self.setObjectName("advice")
        self.setSizePolicy(Policy.Ignored, Policy.Expanding)  # or a fixed neighbour caps its height

    def show_hint(self, hint: Hint | None, otherwise: str = "") -> None:
        """Show a hint or, while there is none, another text."""
        self.setText(hint.text if hint else otherwise)
        if hint is self._hint:  # an equal one answers a further press, and is said again
            return
        self._hint = hint
        if hint:
            self._pad.open_page(hint.owner)
            self._pad.light(hint.tiles, hint.positions, hint.spots)
            announce(self, hint.text, self._audience)
        else:
            self._pad.light()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Give each sentence of an argument its own line and a dot, as far as there is room."""
        if not (self._hint and self._hint.kind is HintKind.STEP):
            super().paintEvent(event)
            return
        with painting(self) as (painter, box):
            room = box.adjusted(_INDENT, 0, 0, 0)
            lines, heights, size = _fitted(
                re.split(r"(?<=[.?!]) +", unbroken(self._hint.text)), room
            )
            y = box.center().y() - sum(heights) / 2
            for line, height in zip(lines, heights, strict=True):
                middle = y + min(height, text_size("x", size, theme.BOLD).height()) / 2
                disc(painter, square(5, middle, 9), theme.BRASS)
                place = QRectF(_INDENT, y, room.width(), height)
                write(painter, place, line, size, ink_for(self), weight=theme.BOLD, align=TOP_LEFT)
                y += height


def _fitted(lines: list[str], box: QRectF) -> tuple[list[str], list[float], int]:
    """Return lines, their heights and the largest font size that fits. Join lines if none does."""
    smallest = round(theme.SMALL / theme.display.text)
    for size in range(theme.LARGE, smallest - 1, -1):
        needed = (text_size(line, size, theme.BOLD, box.width()) for line in lines)
        heights = [each.height() + size * 0.15 for each in needed]
        if sum(heights) <= box.height():
            return lines, heights, size
    if len(lines) == 1:
        return lines, [box.height()], smallest  # `write` shrinks it further
    at = min(range(len(lines) - 1), key=lambda at: len(lines[at] + lines[at + 1]))
    return _fitted([*lines[:at], " ".join(lines[at : at + 2]), *lines[at + 2 :]], box)
