"""A guess that is being put together, with the coach's last few codes to start it from."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.draft import Draft
from macroscope_desktop.ui.kit.buttons import Button
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.paint import inset
from macroscope_desktop.ui.kit.panels import Box, Policy
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.builder import Builder
from macroscope_desktop.ui.screens.break_the_code.pad_cells import Send
from macroscope_desktop.words import tr


class CodeButton(Button):
    """A whole code, which a press lays out as the guess."""

    def __init__(self, at: int, code: Rack, send: Send) -> None:
        label = tr("Try this code: {tiles}", tiles=tile_names(code))
        super().__init__(f"code-{at}", label, None, lambda: send(do.LayOut(code)))
        self._code = code
        self.setSizePolicy(Policy.Ignored, Policy.Fixed)

    def _paint_content(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        drawing.rack(painter, inset(face, 8, 4), self._code)


class GuessPanel(Box):
    """Shows a draft, and sends the player's changes. `own` are the guesser's own tiles."""

    def __init__(self, draft: Draft, own: Rack, send: Send) -> None:
        self._send = send
        self.builder = Builder(draft.slots, send, own)
        self._codes: Sequence[Rack] = ()
        self._shortlist = Row(gap=4)
        super().__init__(Column((self.builder, 1), self._shortlist, gap=4))

    def show_draft(self, draft: Draft, codes: Sequence[Rack]) -> None:
        """Show the draft as it is now, above these codes to choose from."""
        self.builder.show_slots(draft.slots)
        if codes != self._codes:
            self._codes = codes
            buttons = (CodeButton(at, code, self._send) for at, code in enumerate(codes))
            self._shortlist.refill(*((button, 1) for button in buttons))
