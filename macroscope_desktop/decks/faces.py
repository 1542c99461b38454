"""A card's face as square, opaque pixels. Safe to call from any thread."""

from PySide6.QtGui import QImage

from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.decks.placeholder import placeholder_face


def face(card: Card, side: int, *, colour: bool) -> QImage:
    """Draw a card in colour, or else in lines. A photo has lines only if its `outline` says so.

    A card whose picture is not on this computer gets a placeholder.
    """
    if not card.has_picture:
        return placeholder_face(side)
    if card.builtin:
        from macroscope_desktop.decks.drawings import drawing_face

        return drawing_face(card.emoji, side, colour=colour, placement=card.placement)
    from macroscope_desktop.decks.photos import photo_face

    return photo_face(card, side, colour=colour)


def face_in_look(card: Card, side: int, look: Look) -> QImage:
    """Draw a card as the windows show it in a game of this look."""
    if not card.has_picture:
        return placeholder_face(side)
    if not card.builtin:
        from macroscope_desktop.decks.photos import photo_in_look

        return photo_in_look(card, side, look)
    from macroscope_desktop.decks.drawings import in_greys

    image = face(card, side, colour=look is not Look.LINES)
    return in_greys(image) if look is Look.SHADED else image
