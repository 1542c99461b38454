"""A card's face as square, opaque pixels. Safe to call from any thread."""

from PySide6.QtGui import QImage

from macroscope_desktop.decks.cards import Card


def face(card: Card, side: int, *, colour: bool) -> QImage:
    """With `colour` as on the reveal; without, as through the windows."""
    if card.emoji:
        from macroscope_desktop.decks.drawings import drawing_face

        return drawing_face(card.emoji, side, colour=colour)
    from macroscope_desktop.decks.photos import photo_face

    return photo_face(card, side, colour=colour)
