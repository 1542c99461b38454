"""A conversation in progress. It has no score and no record."""

from collections.abc import Sequence
from random import Random

from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.table_talk.editions import questions
from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.storage.profiles import Player

FACE_UP = 6


class Talk:
    """Deals questions from some editions, and tracks who picks and who answers."""

    def __init__(
        self, household: Household, seats: Sequence[Player], editions: Sequence[str], chance: Random
    ) -> None:
        self.seats = seats
        self._discards, self._chance = household.discards, chance
        self._decks = [
            {f"talk/{edition}/{q.id}": q for q in questions(household, edition)}
            for edition in editions
        ]
        self.cards: list[Question | None] = []  # None is a place whose card has gone
        self.picker = 0
        self.picked: int | None = None  # the place of the card that is being talked about
        self.answered = 0  # how many have had their say on it
        self.deal()

    @property
    def question(self) -> Question | None:
        """The question that is being talked about, or None while one is to be picked."""
        return None if self.picked is None else self.cards[self.picked]

    @property
    def answerers(self) -> list[int]:
        """The seats of everybody but the picker, in the order in which they answer."""
        count = len(self.seats)
        return [(self.picker + step) % count for step in range(1, count)]

    @property
    def speaker(self) -> int:
        """The seat whose turn it is, to pick or to answer."""
        return self.picker if self.picked is None else self.answerers[self.answered]

    @property
    def still_to_answer(self) -> list[int]:
        """The seats that answer after the speaker."""
        return self.answerers[self.answered + 1 :]

    @property
    def cards_left(self) -> int:
        """How many cards are on the table, a picked one included."""
        return sum(card is not None for card in self.cards)

    @property
    def deal_size(self) -> int:
        """How many cards a deal lays out: six, or all that there are."""
        return min(FACE_UP, sum(map(len, self._decks)))

    def deal(self) -> None:
        """Lay out new cards, which count as seen from now on.

        An edition is drawn from in proportion to its size, and has its own discard pile, so that
        a small one comes round no more often than a large one.
        """
        decks = [dict(deck) for deck in self._decks]
        self.cards = []
        for _ in range(self.deal_size):
            (deck,) = self._chance.choices(decks, [len(deck) for deck in decks])
            card_id = self._discards.draw(list(deck), self._chance)
            self.cards.append(deck.pop(card_id))

    def pick(self, place: int) -> None:
        """Start talking about the card in this place."""
        self.picked, self.answered = place, 0

    def step_back(self) -> None:
        """Return the turn to the one who answered before or, from the first, put the card back."""
        if self.answered:
            self.answered -= 1
        else:
            self.picked = None

    def step_on(self) -> None:
        """Pass the turn to the next to answer or, after the last, put the card away."""
        if self.still_to_answer:
            self.answered += 1
        else:
            self.put_away()

    def put_away(self) -> None:
        """Remove the picked card from the table, and let the next player pick."""
        if self.picked is not None:
            self.cards[self.picked] = None
            self.picker, self.picked, self.answered = self.answerers[0], None, 0
