"""A question card and the player who answers it, for the table and the illustrated rules."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import inset, rounded_rect, square, write
from macroscope_desktop.ui.shared.table.animal import Pose, cached_figure

CORNER = 24
_SPEECH_BUBBLE = art.Emoji("1F4AC")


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
    text = partial(write, text=question.text[:400], size=size, weight=theme.BOLD, elide=True)
    art.sprite(painter, words, ("question", question.text, size), text)


def speaker(painter: QPainter, box: QRectF, player: Player) -> None:
    """Draw a player's animal, large, with a speech bubble."""
    side, middle = min(box.height(), box.width() / 1.5), box.center().x()
    animal = square(middle - side * 0.22, box.bottom() - side / 2, side)
    cached_figure(painter, animal, player=player, pose=Pose.REST)
    bubble = square(middle + side * 0.42, animal.top() + side * 0.3, side * 0.64)
    art.draw(painter, bubble, _SPEECH_BUBBLE)
