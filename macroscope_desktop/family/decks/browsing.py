"""Finding cards in a deck, and finding those that would make a poor round."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QObject

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.cards import Card, Deck
from macroscope_desktop.decks.matching.spelling import fold
from macroscope_desktop.family.thumbnails import OnDemand


def search(cards: Sequence[Card], text: str) -> Sequence[Card]:
    """Return the cards whose answers hold every word of `text`, whatever the case and accents."""
    for word in fold(text).split():
        cards = [card for card in cards if word in _folded(card.answers)]
    return cards


@lru_cache(maxsize=2 * limits.CARDS)
def _folded(answers: tuple[str, ...]) -> str:
    """Join answers into one text without case or accents."""
    return " ".join(map(fold, answers))


def offered_names(decks: Sequence[Deck], typed: str, most: int) -> list[str]:
    """Return names in use that have a word beginning with `typed`, the commonest first."""
    start, names = f" {fold(typed)}", Counter[str]()
    for deck in decks:
        names.update(card.name for card in deck.cards if start in f" {_folded(card.answers[:1])}")
    return [name for name, _ in names.most_common() if name not in ("", typed)][:most]


class Blanks(OnDemand[bool]):
    """Finds out in the background which of the family's cards are nearly blank."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, limits.CARDS)

    def judge(self, card: Card) -> None:
        """Start on a card. Once it has arrived, `known(card)` tells whether it is nearly blank."""
        if card.image:
            self._ask((card, 0), lambda: _is_nearly_blank(card))


def _is_nearly_blank(card: Card) -> bool:
    from macroscope_desktop.decks.doubts import is_nearly_blank  # loads Pillow and numpy

    return is_nearly_blank(card)
