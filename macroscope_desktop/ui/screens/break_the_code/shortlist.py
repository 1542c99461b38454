"""The last few codes, each a button that starts a guess from it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.ui.kit.buttons import Button
from macroscope_desktop.ui.kit.layouts import Column, Grid
from macroscope_desktop.ui.kit.paint import inset
from macroscope_desktop.ui.kit.panels import Box, Policy
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.questions import tile_names
from macroscope_desktop.words import tr


class CodeButton(Button):
    def __init__(self, at: int, code: Rack, pick: Callable[[Rack], object]) -> None:
        label = tr("Try this code: {tiles}", tiles=tile_names(code))
        super().__init__(f"code-{at}", label, None, partial(pick, code))
        self._code = code
        self.setSizePolicy(Policy.Ignored, Policy.Fixed)

    def _paint_content(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        drawing.rack(painter, inset(face, 8, 4), self._code)


class Shortlist(Box):
    def __init__(self, pick: Callable[[Rack], object]) -> None:
        self._column, self._pick = Column(), pick
        self._codes: Sequence[Rack] = ()
        self._buttons: list[CodeButton] = []
        super().__init__(self._column)

    def show_codes(self, codes: Sequence[Rack], objection: str | None) -> None:
        if codes != self._codes:
            self._codes = codes
            self._buttons = [CodeButton(at, code, self._pick) for at, code in enumerate(codes)]
            self._column.refill(Grid(self._buttons, min(2, len(codes)), gap=4))
        self.setVisible(bool(codes))
        for button in self._buttons:
            button.refuse(objection)
