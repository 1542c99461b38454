"""A discard pile that lasts between games."""

from collections.abc import Sequence
from random import Random

from macroscope_desktop.storage.shelf import Kept, Shelf, Stored


class Pile(Stored, frozen=True):
    seen: tuple[str, ...] = ()  # every card ever dealt, the most recent last
    back: tuple[str, ...] = ()  # those of them that have been shuffled back in


class Discards:
    def __init__(self, shelf: Shelf, name: str) -> None:
        self._kept = Kept(shelf, name, Pile)

    def draw(self, deck: Sequence[str], chance: Random) -> str:
        """No card returns until the whole deck has been seen, and then the most recent last."""
        seen, back = self._kept.value.seen, set(self._kept.value.back)
        choices = sorted(set(deck).difference(seen))
        if not choices:
            oldest_first = list(filter(set(deck).__contains__, seen))
            if oldest_first[0] not in back:  # none is back, or only one theme's
                back.update(deck)
            waiting = [card for card in oldest_first if card in back]
            choices = waiting[: (len(waiting) + 1) // 2]
        drawn = chance.choice(choices)
        self._kept.update(
            seen=(*(card for card in seen if card != drawn), drawn),
            back=tuple(sorted(back - {drawn})),
        )
        return drawn
