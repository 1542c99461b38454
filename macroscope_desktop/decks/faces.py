"""A card's face as square, opaque pixels. Safe to call from any thread."""

from random import Random

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter, QPainter

from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.decks.drawings import blank_paper, drawing_face, in_greys
from macroscope_desktop.decks.placeholder import placeholder_face

CLOSE_UP_ZOOM = 1.25  # chosen by the blind trial
_TILTS = (15, 35)  # the least and the most degrees


def face(card: Card, side: int, *, colour: bool) -> QImage:
    """Draw a card in colour, or else in lines. Only built-in cards have lines.

    A card whose picture is not on this computer gets a placeholder.
    """
    if not card.has_picture:
        return placeholder_face(side)
    if card.builtin:
        code = card.emoji if colour else card.lines or card.emoji
        return drawing_face(code, side, colour=colour, placement=card.placement)
    from macroscope_desktop.decks.photos import photo_face

    return photo_face(card, side)


def face_in_look(card: Card, side: int, look: Look, seed: int = 0) -> QImage:
    """Draw a card as the windows show it in a game of this look. The close-up needs its `seed`."""
    if not card.has_picture:
        return placeholder_face(side)
    if look is Look.CLOSE_UP:
        enlarged = face_in_look(card, round(side * CLOSE_UP_ZOOM), Look.COLOUR)
        return _close_up(enlarged, side, Random(f"{seed} {card.id} close-up"))

    if look is Look.LINES and card.builtin and not card.needs_colour:
        return face(card, side, colour=False)
    image = face(card, side, colour=True)
    return image if look is Look.COLOUR else in_greys(image)


def png_of(image: QImage) -> bytes:
    """Encode an image, quickly rather than small."""
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    writer.setCompression(30)
    writer.write(image)
    return bytes(buffer.data().data())


def _close_up(enlarged: QImage, side: int, chance: Random) -> QImage:
    """Cut the middle out of an enlarged face, tilted, and half of the time mirrored."""
    image = blank_paper(side)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(side / 2, side / 2)
        painter.rotate(chance.choice((-1, 1)) * chance.uniform(*_TILTS))
        painter.scale(chance.choice((-1, 1)), 1)
        painter.translate(-enlarged.width() / 2, -enlarged.height() / 2)
        painter.drawImage(0, 0, enlarged)
    return image
