"""A clue as a card: its answer in a picture and in a sentence."""

import re

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.rules.break_the_code.puzzle import Clue
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Pressable
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, write
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.theme import px

_LIT = QColor("#fff0b8")
_BROKEN = QColor("#ffe0da")


def draw_clue(painter: QPainter, box: QRectF, clue: Clue | None, text: str) -> None:
    """Draw a clue's picture above its sentence. None is the rule that the numbers rise."""
    picture = QRectF(box.left(), box.top(), box.width(), box.height() * 0.42)
    if clue:
        drawing.answer(painter, inset(picture, 10, 2), clue.ask, clue.answer, centred=True)
    else:
        for at, bar in enumerate(drawing.places(inset(picture, 10, 2), 5)):
            bar.setTop(bar.top() + bar.height() * 0.19 * (4 - at))
            rounded_rect(painter, bar, theme.RAISED, corner=4)
    text = re.sub(r" (?=\w{1,2}\.$)", "\N{NO-BREAK SPACE}", text)  # no number alone on a line
    write(painter, box.adjusted(0, picture.height(), 0, 0), text, theme.SMALL, weight=theme.BOLD)


class ClueCard(Pressable):
    """Says its sentence when pressed. It lights up when a hint cites it or a guess breaks it."""

    def __init__(self, index: int, clue: Clue | None, text: str) -> None:
        super().__init__(f"clue-{index}", text, self._read_out)
        self._clue, self._text = clue, text
        self.lit = self.broken = False
        self.setSizePolicy(Policy.Ignored, Policy.Fixed)

    def light(self, *, lit: bool, broken: bool) -> None:
        """Mark the card as cited by the hint, or as broken by the guess, or as neither."""
        self.lit, self.broken = lit, broken
        self.update()

    def _read_out(self) -> None:
        announce(self, self._text, Audience.PUBLIC)

    def sizeHint(self) -> QSize:
        return QSize(px(190), px(132))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        face = box.adjusted(2, 2, -2, -4)
        fill = _BROKEN if self.broken else _LIT if self.lit else theme.CREAM
        edge = theme.BAD if self.broken else theme.AMBER if self.lit else None
        rounded_rect(painter, face, fill, edge=edge, width=6, lift=3)
        draw_clue(painter, inset(face, 10, 8), self._clue, self._text)
        if self.broken:
            art.badge(painter, box.right() - 15, 15, 30, right=False)
        elif self.lit:
            disc(painter, spot := QRectF(box.right() - 26, 0, 26, 26), theme.AMBER)
            art.draw(painter, inset(spot, 5), "search")
