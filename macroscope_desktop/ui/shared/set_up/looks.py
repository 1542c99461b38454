"""Small pictures that show what each look does to a card."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.decks.faces import face_in_look
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.art import Emoji
from macroscope_desktop.ui.kit.paint import inset, square_in
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import tr_noop

LOOK_NAMES = {
    Look.COLOUR: tr_noop("In colour"),
    Look.SHADED: tr_noop("In shades of grey"),
    Look.CLOSE_UP: tr_noop("Close-up"),
    Look.LINES: tr_noop("Lines only"),
}


def look_icon(look: Look) -> art.Drawing:
    """Return an icon that shows a lion in this look."""
    return lambda painter, box: art.sprite(
        painter, square_in(box), ("look", look), partial(draw_in_look, "1F981", look)
    )


def draw_in_look(code: str, look: Look, painter: QPainter, box: QRectF) -> None:
    """Draw an emoji as a game of this look would show it."""
    if look is Look.COLOUR:
        art.draw_svg(painter, box, Emoji(code))
        return
    side = round(px(box.width()) * 2)
    face = art.rounded(face_in_look(Card("", emoji=code), side, look))
    painter.drawImage(inset(box, box.width() * 0.06), face)
