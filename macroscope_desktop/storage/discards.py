"""A discard pile that lasts between games."""

from collections.abc import Collection, Sequence
from random import Random

from macroscope_desktop.storage.store import Store, Stored, StoredValue


class Pile(Stored, frozen=True):
    """The stored discard pile."""

    seen: tuple[str, ...] = ()  # every card ever dealt, the most recent last
    back: tuple[str, ...] = ()  # those of them that have been shuffled back in


class Discards:
    """Remembers which cards have been dealt, and says which may be dealt next."""

    def __init__(self, store: Store) -> None:
        self._stored = StoredValue(store, "discards.json", Pile)

    def draw(self, deck: Sequence[str], chance: Random) -> str:
        """Draw and discard a card. None returns until all have been seen, the most recent last."""
        choices = sorted(set(self.unseen(deck)))
        if not choices:
            if not self.waiting(deck):
                self.refresh(deck)
            waiting = self.waiting(deck)
            choices = waiting[: (len(waiting) + 1) // 2]
        drawn = chance.choice(choices)
        self.discard(drawn)
        return drawn

    def unseen(self, deck: Collection[str]) -> list[str]:
        """Return the cards that have never been dealt, in the deck's order."""
        seen = set(self._stored.value.seen)
        return [card for card in deck if card not in seen]

    def waiting(self, deck: Collection[str]) -> list[str]:
        """Return the unseen cards, and then those that were shuffled back in, the oldest first."""
        back = set(self._stored.value.back)
        oldest_first = list(filter(set(deck).__contains__, self._stored.value.seen))
        if oldest_first and oldest_first[0] not in back:  # none is back, or only one theme's
            return self.unseen(deck)
        return self.unseen(deck) + [card for card in oldest_first if card in back]

    def refresh(self, deck: Collection[str]) -> None:
        """Shuffle these cards back in."""
        back = tuple(sorted({*self._stored.value.back, *deck}))
        if back != self._stored.value.back:
            self._stored.update(back=back)

    def discard(self, dealt: str) -> None:
        """Put a card on top of the pile."""
        pile = self._stored.value
        self._stored.update(
            seen=(*(card for card in pile.seen if card != dealt), dealt),
            back=tuple(card for card in pile.back if card != dealt),
        )
