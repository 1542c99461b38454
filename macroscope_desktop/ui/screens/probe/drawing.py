"""The things in the box, for the table and for the illustrated rules."""

from collections.abc import Collection

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QImage, QPainter

from macroscope_desktop.rules.probe import SIDE, SQUARES
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import LEFT, disc, inset, pen, rounded_rect, square, write
from macroscope_desktop.words import tr

RIM = 0.03  # around the card, as a share of the frame's side
STAR = art.Emoji("2B50")  # stands for points


def card_in(frame: QRectF) -> QRectF:
    return inset(frame, frame.width() * RIM)


def square_in(card: QRectF, number: int) -> QRectF:
    (row, column), side = divmod(number, SIDE), card.width() / SIDE
    return QRectF(card.left() + column * side, card.top() + row * side, side, side)


def grid(painter: QPainter, box: QRectF, picture: QImage, probed: Collection[int]) -> None:
    """The whole thing at once, for a picture that is no secret."""
    card = card_in(box)
    paper(painter, card)
    for number in probed:  # or it would show between the tiles
        painter.drawImage(
            square_in(card, number), picture, square_in(QRectF(picture.rect()), number)
        )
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
    rounded_rect(painter, box, None, corner=width * 1.1, edge=theme.BRASS, width=width)


def tile(painter: QPainter, box: QRectF, *, dim: bool = False) -> None:
    """What covers a square. A dim one cannot be lifted."""
    side, colour = box.width(), theme.RAISED if dim else theme.player_colour(1)
    face, corner = inset(box, side * 0.02), side * 0.11
    rounded_rect(painter, face, colour.darker(135), corner=corner)
    rounded_rect(painter, face.adjusted(0, 0, 0, -side * 0.045), colour, corner=corner)
    if not dim:
        art.draw(painter, inset(box, side * 0.33), "search", colour.darker(150))


def peg(painter: QPainter, box: QRectF, *, spent: bool = False) -> None:
    """One of the twelve probes."""
    if spent:
        disc(painter, inset(box, box.width() * 0.25), None, theme.RAISED)
    else:
        disc(painter, box, theme.player_colour(1))
        art.draw(painter, inset(box, box.width() * 0.19), "search")


def price(painter: QPainter, box: QRectF, fine: int | None, *, due: bool) -> None:
    """Of a wrong guess that has not been made. It has no frame, which would make it a button."""
    ink, weight = (theme.AMBER, theme.BOLD) if due else (theme.MIST, theme.REGULAR)
    if due:
        art.draw(painter, square(box.left() + 14, box.center().y(), 20), "right", ink)
    write(
        painter, box.adjusted(28, 1, -2, -1), price_of(fine), colour=ink, weight=weight, align=LEFT
    )


def price_of(fine: int | None) -> str:
    if fine is None:
        return tr("Last try")
    return f"−{fine}" if fine else tr("Free")


def wrong_guess(painter: QPainter, box: QRectF, text: str) -> None:
    side = min(30, box.width() * 0.18)
    rounded_rect(painter, box, theme.CREAM, corner=12)
    mark = square(box.left() + 5 + side / 2, box.center().y(), side)
    art.badge(painter, mark.center().x(), mark.center().y(), side, right=False)
    words = box.adjusted(side + 9, 1, -4, -1)
    write(painter, words, text, weight=theme.BOLD, align=LEFT, elide=True)
