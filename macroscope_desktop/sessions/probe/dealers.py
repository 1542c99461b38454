"""Probe's two special ways of dealing: mixing in a top-up, and the lesson's clear pictures."""

from collections.abc import Collection, Mapping
from random import Random

from macroscope_desktop.decks.builtin import builtin_card
from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.pictures import Dealer, Selection
from macroscope_desktop.words import language

# Each has bold colour over the middle of the card.
CLEAR = ("frog", "bear", "cookie", "tomato", "strawberry", "lemon")


class MixingDealer(Dealer):
    """Mixes in the cards that make up a shortfall, so that each player may get the family's."""

    def __init__(
        self, household: Household, selection: Selection, *, named: bool, look: Look, needed: int
    ) -> None:
        super().__init__(household, selection, named=named, look=look)
        self._needed = needed  # how many pictures the whole game takes

    def deal(self, dealt: Mapping[str, Card], chance: Random) -> Card:
        """Draw a chosen card or a built-in one, so that the chosen ones spread over the game."""
        unused = {card.id: card for card in self._chosen if card.id not in dealt}
        to_come = max(1, self._needed - len(dealt))
        if chance.randrange(to_come) >= len(unused):
            dealt = {**dealt, **unused}
        return super().deal(dealt, chance)


class LessonDealer(Dealer):
    """Offers the same clear pictures every time, and leaves the discard pile alone."""

    def deal_group(
        self, dealt: Collection[str], size: int, chance: Random
    ) -> tuple[Card, tuple[Card, ...]]:
        found = (builtin_card(card, language()) for card in chance.sample(CLEAR, len(CLEAR)))
        group = tuple(filter(None, found))
        return chance.choice(group), group

    def candidates(self, dealt: Collection[str], size: int) -> list[Card]:
        return []
