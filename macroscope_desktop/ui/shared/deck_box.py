"""A deck drawn as a box with its own cover.

A family deck's cover comes from its id and its name alone, so it gives no card away.
"""

from collections.abc import Callable, Sequence
from functools import partial
from zlib import crc32

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath

from macroscope_desktop.decks.cards import Deck
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, paint
from macroscope_desktop.words import trn

_COVER_CARD = art.Emoji("1F355")  # the pizza, which is never played
_CRAYON = art.Emoji("1F58D")


def deck_box(deck: Deck) -> art.Drawing:
    """Return the deck's box as an icon, which fills the largest square that it is given."""
    letter = next((letter for letter in deck.name if letter.isalnum()), "").upper()[:1]
    sign = _COVER_CARD if deck.builtin else _CRAYON if deck.is_for_drawings else letter or "picture"
    cover = (cover_number(deck), sign)
    return lambda painter, box: art.sprite(
        painter, paint.square_in(box), ("deck box", cover), partial(_draw_box, *cover)
    )


def cover_number(deck: Deck) -> int:
    """Return the number that picks the colour and the pattern of a deck's box."""
    return crc32(deck.id.encode(errors="replace"))


def counted(pictures: int) -> str:
    """Return a deck's number of cards as a phrase."""
    return trn("{n} picture", "{n} pictures", pictures)


def shortened(name: str, width: int = 240) -> str:
    """Cut a user's text, so that the words around it keep their size."""
    metrics = QFontMetricsF(theme.font(theme.TINY, theme.BOLD, name))
    return metrics.elidedText(name, Qt.TextElideMode.ElideRight, width)


def _draw_box(number: int, sign: str, painter: QPainter, box: QRectF) -> None:
    """Draw a deck's box, 100 wide. `number` picks its look. `sign` is a letter or an icon."""
    painter.scale(box.width() / 100, box.height() / 100)
    colour = theme.AMBER if sign == _COVER_CARD else theme.player_colour(number)
    front = QRectF(12, 22, 68, 74)
    paint.rounded_rect(painter, front.adjusted(0, -4, 9, 0), colour.darker(165), corner=8)
    _draw_cards(painter)
    paint.rounded_rect(painter, front, colour, corner=7)
    with paint.saved_state(painter):
        outline = QPainterPath()
        outline.addRoundedRect(paint.inset(front, 2), 6, 6)
        painter.setClipPath(outline)
        _PATTERNS[number // 8 % len(_PATTERNS)](painter, front, theme.faint(theme.WHITE, 120))
    paint.rounded_rect(painter, front, None, corner=7, edge=colour.darker(165), width=2.2)
    _draw_medallion(painter, paint.square(front.center().x(), front.center().y(), 46), colour, sign)


def _draw_cards(painter: QPainter) -> None:
    """Draw the blank tops of three cards that stick out of the box."""
    for x, angle in ((36, -9), (49, 0), (62, 9)):
        with paint.saved_state(painter):
            painter.translate(x, 44)
            painter.rotate(angle)
            card = QRectF(-17, -37, 34, 44)
            paint.rounded_rect(painter, card, theme.CREAM, corner=4, edge=theme.BRASS, width=1.5)


def _draw_medallion(painter: QPainter, box: QRectF, colour: QColor, sign: str) -> None:
    """Draw the disc on the box's front, with a letter or an icon."""
    paint.disc(painter, box, theme.CREAM, colour.darker(165), 2.2)
    if len(sign) == 1:
        painter.setFont(theme.font(30, theme.BOLD, sign))
        painter.setPen(theme.INK)
        painter.drawText(box, paint.CENTRE, sign)
    else:
        art.draw(painter, paint.inset(box, 5), sign)


def _draw_stripes(painter: QPainter, box: QRectF, colour: QColor) -> None:
    painter.setPen(paint.pen(colour, 6))
    for x in range(-70, 80, 17):
        painter.drawLine(box.bottomLeft() + QPointF(x, 0), box.topLeft() + QPointF(x + 70, 0))


def _draw_dots(painter: QPainter, box: QRectF, colour: QColor) -> None:
    for row in range(6):
        for column in range(5):
            x, y = box.left() + 17 * column + row % 2 * 8.5, box.top() + 15 * row
            paint.disc(painter, paint.square(x, y, 9), colour)


def _draw_checks(painter: QPainter, box: QRectF, colour: QColor) -> None:
    for step in range(8, 80, 20):
        painter.fillRect(QRectF(box.left() + step, box.top(), 9, box.height()), colour)
        painter.fillRect(QRectF(box.left(), box.top() + step, box.width(), 9), colour)


def _draw_rings(painter: QPainter, box: QRectF, colour: QColor) -> None:
    paint.use(painter, None, colour, 4)
    for radius in (29, 38, 47):
        painter.drawEllipse(box.center(), radius, radius)


_PATTERNS: tuple[Callable[[QPainter, QRectF, QColor], None], ...] = (
    _draw_stripes,
    _draw_dots,
    _draw_checks,
    _draw_rings,
)


def named_or_counted(decks: Sequence[Deck]) -> str:
    """Return the name of one deck, or else how many decks there are."""
    return shortened(decks[0].name) if len(decks) == 1 else trn("{n} deck", "{n} decks", len(decks))
