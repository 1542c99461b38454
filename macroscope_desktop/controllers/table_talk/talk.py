"""A conversation in progress. It has no score and no record."""

from collections.abc import Sequence
from random import Random

from macroscope_desktop.controllers.household import Household
from macroscope_desktop.controllers.table_talk.editions import questions
from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.storage.profiles import Player

FACE_UP = 6


class Talk:
    def __init__(
        self, household: Household, seats: Sequence[Player], edition: str, chance: Random
    ) -> None:
        self.seats, self.edition = seats, edition
        self._discards, self._chance = household.discards, chance
        self._deck = {f"talk/{edition}/{q.id}": q for q in questions(household, edition)}
        self.cards: list[Question | None] = []  # None is a place whose card has gone
        self.picker = 0
        self.picked: int | None = None  # the place of the card that is being talked about
        self.answered = 0  # how many have had their say on it
        self.deal()

    @property
    def question(self) -> Question | None:
        return None if self.picked is None else self.cards[self.picked]

    @property
    def answerers(self) -> list[int]:
        """Everybody but the picker, in turn."""
        count = len(self.seats)
        return [(self.picker + step) % count for step in range(1, count)]

    @property
    def speaker(self) -> int:
        return self.picker if self.picked is None else self.answerers[self.answered]

    @property
    def still_to_answer(self) -> list[int]:
        """After the speaker."""
        return self.answerers[self.answered + 1 :]

    @property
    def left(self) -> int:
        """The cards on the table, a picked one included."""
        return sum(card is not None for card in self.cards)

    @property
    def hand_size(self) -> int:
        return min(FACE_UP, len(self._deck))

    def deal(self) -> None:
        """A question counts as seen once it lies face up."""
        deck = dict(self._deck)
        draws = range(self.hand_size)
        self.cards = [deck.pop(self._discards.draw(list(deck), self._chance)) for _ in draws]

    def pick(self, place: int) -> None:
        self.picked, self.answered = place, 0

    def step_back(self) -> None:
        """To the one who answered before or, from the first, to picking."""
        if self.answered:
            self.answered -= 1
        else:
            self.picked = None

    def step_on(self) -> None:
        if self.still_to_answer:
            self.answered += 1
        else:
            self.put_away()

    def put_away(self) -> None:
        if self.picked is not None:
            self.cards[self.picked] = None
            self.picker, self.picked, self.answered = self.answerers[0], None, 0
