"""The twelve pictures to choose from, among which the hidden one must not stand out."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, zip_longest
from random import Random

from msgspec.structs import replace

from macroscope_desktop.controllers.household import Household
from macroscope_desktop.controllers.pictures import Dealer, Selection, has_picture
from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.decks.matching.spelling import fold
from macroscope_desktop.rules.game import plain
from macroscope_desktop.words import language

TWELVE = 12
CLEAR = ("frog", "bear", "cookie", "tomato", "strawberry")  # bold colour over most of the card


class ProbeDealer(Dealer):
    """`needed` is how many pictures the whole game takes."""

    def __init__(self, household: Household, selection: Selection, needed: int) -> None:
        super().__init__(household, selection, named=True)
        self._needed = needed

    def deal(self, dealt: Mapping[str, Card], chance: Random) -> Card:
        """Cards that make up a shortfall are mixed in: left until last, they could be foreseen."""
        unused = {card.id: card for card in self._chosen if card.id not in dealt}
        to_come = max(1, self._needed - len(dealt))
        if chance.randrange(to_come) >= len(unused):
            dealt = {**dealt, **unused}
        return super().deal(dealt, chance)

    def twelve(self, hidden: Card, dealt: Collection[str], chance: Random) -> tuple[Card, ...]:
        """Every kind that could be hidden takes an equal share, whichever kind is."""
        *kinds, rest = (_lined_up(kind, hidden, dealt, chance) for kind in self._kinds())
        if len(self._chosen) < self._needed or hidden in rest:
            kinds.append(rest)
        in_turn = (card for cards in zip_longest(*kinds) for card in cards if card)
        others = (c for c in chain(in_turn, rest) if c.id != hidden.id and has_picture(c))
        cards = [hidden, *map(self._pinned, _unlike(others, hidden))]
        return tuple(chance.sample(cards, len(cards)))

    def as_offered(self, card: Card) -> Card:
        """Ready to draw. It keeps its name in any language, as the guesses made so far do."""
        return replace(self.recall({card.id: card}, card.id), answers=card.answers)

    def _kinds(self) -> list[list[Card]]:
        """The family's pictures, the chosen built-in ones, and the other built-in ones."""
        chosen = {card.id for card in self._chosen}
        return [
            [card for card in self._chosen if not card.builtin],
            [card for card in self._chosen if card.builtin],
            [card for card in builtin_deck(language()).cards if card.id not in chosen],
        ]


class LessonDealer(ProbeDealer):
    def deal(self, dealt: Mapping[str, Card], chance: Random) -> Card:
        return chance.choice([card for card in self._chosen if card.id in CLEAR])


def is_sound(twelve: Sequence[Card], hidden: str) -> bool:
    """Whether what a save holds can be chosen from."""
    names = {plain(card.name) for card in twelve} - {""}
    ids = {card.id for card in twelve}
    return len(twelve) == len(names) == len(ids) == TWELVE and hidden in ids


def _lined_up(kind: list[Card], hidden: Card, dealt: Collection[str], chance: Random) -> list[Card]:
    """The hidden card takes its kind's first place. Those that everybody has seen come last."""
    shuffled = chance.sample(kind, len(kind))
    return sorted(shuffled, key=lambda card: (card.id != hidden.id, card.id in dealt))


def _unlike(cards: Iterable[Card], hidden: Card) -> Iterator[Card]:
    """Eleven, none of which shares a name with another or with the hidden one."""
    taken, count = _names(hidden), 1
    for card in cards:
        if count == TWELVE:
            return
        if taken.isdisjoint(names := _names(card)):
            taken, count = taken | names, count + 1
            yield card


def _names(card: Card) -> set[str]:
    return {spelling(answer) for answer in card.answers for spelling in (plain, fold)} - {""}
