"""A question card, for the table and for the illustrated rules."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, square, write

CORNER = 24


def card(painter: QPainter, box: QRectF, question: Question) -> None:
    """Draw a question card: its picture and its words, side by side if the card is wide."""
    face = box.adjusted(0, 0, 0, -5)
    rounded_rect(painter, face, theme.CREAM, corner=CORNER, lift=5)
    rounded_rect(painter, inset(face, 8), None, corner=CORNER - 7, edge=theme.LINE)
    room = inset(face, 14 + face.width() * 0.02, 14)
    if room.width() > 1.6 * room.height():
        side = min(room.height(), room.width() * 0.38)
        picture = square(room.left() + side / 2, room.center().y(), side)
        words = room.adjusted(side + 8, 0, 0, 0)
    else:
        picture = QRectF(room.left(), room.top() + 2, room.width(), room.height() * 0.5)
        words = room.adjusted(0, picture.height(), 0, -4)
    art.draw(painter, picture, art.Emoji(question.emoji))
    size = round(min(face.height(), face.width() * 0.6) * 0.105)
    write(painter, words, question.text[:400], size, weight=theme.BOLD, elide=True)
