"""The buttons that ask a tutor for help, and the text of its answer. A desk or puzzle has both."""

import re

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent

from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.tutor import Hint, HintKind
from macroscope_desktop.sessions.break_the_code.wording import next_help
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import paint
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Button
from macroscope_desktop.ui.kit.paint import CENTRE, TOP_LEFT
from macroscope_desktop.ui.kit.panels import Label, Policy, ink_for
from macroscope_desktop.ui.screens.break_the_code.pad_cells import Send
from macroscope_desktop.ui.screens.break_the_code.pad_view import PadView
from macroscope_desktop.words import tr

_INDENT = 18  # for the dot before a sentence


def unbroken(text: str) -> str:
    """Keep a text from wrapping in a sum, in a span or before a sentence's last number."""
    text = re.sub(r" (?=[+−=] |\w\.( |$)|\d\d\.)|(?<= [+−=]) ", "\N{NO-BREAK SPACE}", text)
    return text.replace("-", "-\N{WORD JOINER}")


class Help:
    """A hint's `text`, and the buttons `hint` and `check`. What a hint is about is lit on `pad`.

    The hint button gives a nudge, then the step in full, and then makes the step's marks.
    """

    def __init__(self, send: Send, pad: PadView, audience: Audience) -> None:
        self._send, self._pad, self._audience = send, pad, audience
        self.text, self.hint = TutorText(), Button("hint", tr("Hint"), "learn", self._press_hint)
        self.check = Button(
            "check", tr("Check my marks"), "tick", lambda: send(do.CheckMarks(pad.owner))
        )

    def show_hint(self, hint: Hint | None, otherwise: str = "") -> None:
        """Show and announce a hint or, while there is none, show another text."""
        self.text.setText(hint.text if hint else otherwise)
        if hint is not self.text.hint:  # an equal one answers a further press, and is said again
            self.text.hint = hint
            self.hint.relabel(*next_help(hint))
            self._pad.light(hint)
            if hint:
                announce(self.text, hint.text, self._audience)

    def _press_hint(self) -> None:
        to_mark = self.text.hint and self.text.hint.makes_marks
        self._send(do.ApplyHint() if to_mark else do.AskHint(self._pad.owner))


class TutorText(Label):
    """A text that sets a step's argument as a list."""

    def __init__(self) -> None:
        super().__init__(size=theme.LARGE, bold=True, align=CENTRE)
        self.hint: Hint | None = None
        self.setObjectName("advice")
        self.setSizePolicy(Policy.Ignored, Policy.Expanding)  # or a fixed neighbour caps its height

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Give each sentence of an argument its own line and a dot, as far as there is room."""
        if not (self.hint and self.hint.kind is HintKind.STEP):
            super().paintEvent(event)
            return
        with paint.painting(self) as (painter, box):
            room = box.adjusted(_INDENT, 0, 0, 0)
            lines, heights, size = _fitted(re.split(r"(?<=[.?!]) +", unbroken(self.text())), room)
            y = box.center().y() - sum(heights) / 2
            for line, height in zip(lines, heights, strict=True):
                middle = y + min(height, paint.text_size("x", size, theme.BOLD).height()) / 2
                paint.disc(painter, paint.square(5, middle, 9), theme.BRASS)
                place = QRectF(_INDENT, y, room.width(), height)
                paint.write(
                    painter, place, line, size, ink_for(self), weight=theme.BOLD, align=TOP_LEFT
                )
                y += height


def _fitted(lines: list[str], box: QRectF) -> tuple[list[str], list[float], int]:
    """Return lines, their heights and the largest font size that fits. Join lines if none does."""
    smallest = round(theme.SMALL / theme.display.text)
    for size in range(theme.LARGE, smallest - 1, -1):
        needed = (paint.text_size(line, size, theme.BOLD, box.width()) for line in lines)
        heights = [each.height() + size * 0.15 for each in needed]
        if sum(heights) <= box.height():
            return lines, heights, size
    if len(lines) == 1:
        return lines, [box.height()], smallest  # `write` shrinks it further
    at = min(range(len(lines) - 1), key=lambda at: len(lines[at] + lines[at + 1]))
    return _fitted([*lines[:at], " ".join(lines[at : at + 2]), *lines[at + 2 :]], box)
