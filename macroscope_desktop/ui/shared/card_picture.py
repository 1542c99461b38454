"""One card's face, drawn in the background."""

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.family.thumbnails import Thumbnails
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.panels import Picture
from macroscope_desktop.ui.theme import px


class CardPicture(Picture):
    """Shows a card's face as soon as it has been drawn."""

    def __init__(self, card: Card, side: float) -> None:
        super().__init__(None, side)
        self._card, self._pixels = card, round(px(side) * self.devicePixelRatioF())
        self._faces = Thumbnails(self, finish=art.rounded)
        self._faces.ready.connect(self._show_face)
        self._show_face()

    def _show_face(self) -> None:
        """Show the card's face, or nothing until it has been drawn."""
        self.show_icon(self._faces.get(self._card, self._pixels))
