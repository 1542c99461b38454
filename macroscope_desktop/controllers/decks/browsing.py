"""Finding cards in a deck, and finding those that would make a poor round."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QObject

from macroscope_desktop.controllers.thumbnails import OnDemand
from macroscope_desktop.decks import limits
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.matching.spelling import fold
from macroscope_desktop.rules.lid import FIT_WINDOWS


def search(cards: Sequence[Card], text: str) -> Sequence[Card]:
    """Those with every word somewhere in their answers, whatever the case and the accents."""
    for word in fold(text).split():
        cards = [card for card in cards if word in _folded(card.answers)]
    return cards


@lru_cache(maxsize=limits.CARDS)
def _folded(answers: tuple[str, ...]) -> str:
    return " ".join(map(fold, answers))


def is_nearly_blank(card: Card) -> bool:
    """Slow, and only for the family's cards."""
    from macroscope_desktop.decks.photos import windows_showing

    return windows_showing(card) < FIT_WINDOWS


class Blanks(OnDemand[bool]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, limits.CARDS)

    def judge(self, card: Card) -> None:
        """Once it has arrived, `known(card)` tells whether it is nearly blank."""
        if card.image:
            self._ask((card, 0), lambda: is_nearly_blank(card))
