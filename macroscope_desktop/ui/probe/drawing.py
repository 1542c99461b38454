"""The things in the box, for the table and for the illustrated rules."""

from collections.abc import Collection

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QImage, QPainter

from macroscope_desktop.rules import probe as rules
from macroscope_desktop.rules.probe import SIDE, SQUARES
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import LEFT, disc, inset, pen, slab, square, write
from macroscope_desktop.words import tr

RIM = 0.03  # around the card, as a share of the frame's side
STAR = art.Emoji("2B50")  # stands for points


def card_in(frame: QRectF) -> QRectF:
    return inset(frame, frame.width() * RIM)


def square_in(card: QRectF, number: int) -> QRectF:
    (row, column), side = divmod(number, SIDE), card.width() / SIDE
    return QRectF(card.left() + column * side, card.top() + row * side, side, side)


def grid(painter: QPainter, box: QRectF, picture: QImage | None, probed: Collection[int]) -> None:
    """The whole thing at once, for a picture that is no secret."""
    card = card_in(box)
    paper(painter, card)
    if picture is not None:
        painter.drawImage(card, picture)
    lines(painter, card)
    frame(painter, box)
    for number in range(SQUARES):
        if number not in probed:
            tile(painter, square_in(card, number))


def paper(painter: QPainter, card: QRectF) -> None:
    painter.fillRect(card, theme.CREAM)


def lines(painter: QPainter, card: QRectF) -> None:
    painter.setPen(pen(theme.LINE, card.width() * 0.004))
    for step in range(1, SIDE):
        corner = square_in(card, step * (SIDE + 1)).topLeft()
        painter.drawLine(QLineF(corner.x(), card.top(), corner.x(), card.bottom()))
        painter.drawLine(QLineF(card.left(), corner.y(), card.right(), corner.y()))


def frame(painter: QPainter, box: QRectF) -> None:
    """The rim alone. It lies over the card's edge, and rounds its corners."""
    width = box.width() * (RIM + 0.004)
    slab(painter, box, None, corner=width * 1.1, edge=theme.BRASS, width=width)


def tile(painter: QPainter, box: QRectF, *, dim: bool = False) -> None:
    """What covers a square. A dim one cannot be lifted."""
    side, colour = box.width(), theme.RAISED if dim else theme.player_colour(1)
    face, corner = inset(box, side * 0.02), side * 0.11
    slab(painter, face, colour.darker(135), corner=corner)
    slab(painter, face.adjusted(0, 0, 0, -side * 0.045), colour, corner=corner)
    if not dim:
        art.draw(painter, inset(box, side * 0.33), "search", colour.darker(150))


def peg(painter: QPainter, box: QRectF, *, spent: bool = False) -> None:
    """One of the twelve probes."""
    if spent:
        disc(painter, inset(box, box.width() * 0.25), None, theme.RAISED)
    else:
        disc(painter, box, theme.player_colour(1))
        art.draw(painter, inset(box, box.width() * 0.19), "search")


def guess_slot(
    painter: QPainter, box: QRectF, number: int, text: str | None = None, *, due: bool = False
) -> None:
    """The place for a wrong guess, counted from 0: its `text`, or until then its price."""
    if text is None:
        edge, ink = (theme.AMBER, theme.AMBER) if due else (theme.RAISED, theme.MIST)
        slab(painter, box, None, corner=12, edge=edge, width=4 if due else 2)
        write(painter, inset(box, 6, 2), _price(number), colour=ink, weight=theme.BOLD)
        return
    side = min(30, box.width() * 0.18)
    slab(painter, box, theme.CREAM, corner=12)
    mark = square(box.left() + 5 + side / 2, box.center().y(), side)
    art.badge(painter, mark.center().x(), mark.center().y(), side, right=False)
    words = box.adjusted(side + 9, 1, -4, -1)
    write(painter, words, text, weight=theme.BOLD, align=LEFT, elide=True)


def _price(number: int) -> str:
    if number < rules.FREE_GUESSES:
        return tr("Free")
    return f"−{rules.GUESS_COST}" if number < rules.GUESSES - 1 else tr("No points")
