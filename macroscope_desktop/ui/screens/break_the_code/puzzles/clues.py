"""A clue as a card: its answer in a picture and in a sentence."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.rules.break_the_code.puzzle import Clue
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.buttons import Pressable
from macroscope_desktop.ui.kit.paint import disc, inset, rounded_rect, write
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.screens.break_the_code import clue_picture, drawing
from macroscope_desktop.ui.screens.break_the_code.tutor_panel import unbroken
from macroscope_desktop.ui.theme import px

_LIT = QColor("#fff0b8")
_BROKEN = QColor("#ffe0da")


def draw_clue(painter: QPainter, box: QRectF, clue: Clue | None, text: str) -> None:
    """Draw a clue's picture above its sentence. None is the rule that the numbers rise."""
    picture = QRectF(box.left(), box.top(), box.width(), box.height() * 0.46)
    if clue:
        clue_picture.draw(painter, inset(picture, 4, 0), clue)
    else:
        for at, bar in enumerate(drawing.places(inset(picture, 10, 6), 5)):
            bar.setTop(bar.top() + bar.height() * 0.19 * (4 - at))
            rounded_rect(painter, bar, theme.RAISED, corner=4)
    below = box.adjusted(0, picture.height(), 0, 0)
    write(painter, below, unbroken(text), theme.SMALL, weight=theme.BOLD)


class ClueCard(Pressable):
    """Says its sentence when pressed. It lights up when a hint cites it or a guess breaks it."""

    def __init__(self, index: int, clue: Clue | None, text: str) -> None:
        super().__init__(f"clue-{index}", text, lambda: announce(self, text, Audience.PUBLIC))
        self._clue, self._text = clue, text
        self.lit = self.broken = False
        self.setSizePolicy(Policy.Ignored, Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(190), px(146))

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


def light(cards: Sequence[ClueCard], lit: Collection[int], broken: Collection[int | None]) -> None:
    """Mark, by their indexes, the cards that a hint cites and those that a move breaks."""
    for at, card in enumerate(cards):
        card.lit, card.broken = at in lit, at in broken
        card.update()
