"""A conversation in progress. It has no score and no record."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from macroscope_desktop.family.household import Household
from macroscope_desktop.rules.game import with_item
from macroscope_desktop.sessions.commands import not_now, require_seat
from macroscope_desktop.sessions.table_talk import commands as do
from macroscope_desktop.sessions.table_talk.editions import questions
from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import tr

FACE_UP = 6


class Sight(Struct, frozen=True):
    """Where a talk stands. All of it is public."""

    players: int
    cards: tuple[Question | None, ...]  # None is a place whose card has gone
    picker: int = 0
    picked: int | None = None  # the place of the card that is being talked about
    answered: int = 0  # how many have had their say on it

    @property
    def question(self) -> Question | None:
        """The question that is being talked about, or None while one is to be picked."""
        return None if self.picked is None else self.cards[self.picked]

    @property
    def answerers(self) -> list[int]:
        """The seats of everybody but the picker, in the order in which they answer."""
        return [(self.picker + step) % self.players for step in range(1, self.players)]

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


class Talk:
    """Deals questions from some editions, and tracks who picks and who answers."""

    commands = do.AnyCommand

    def __init__(
        self, household: Household, seats: Sequence[Player], editions: Sequence[str], chance: Random
    ) -> None:
        self.seats = seats
        self._discards, self._chance = household.discards, chance
        self._decks = [
            {f"talk/{edition}/{q.id}": q for q in questions(household, edition)}
            for edition in editions
        ]
        self._now = Sight(len(seats), self._draw_cards())

    def act(self, seat: int | None, command: do.AnyCommand) -> None:
        """Carry out the speaker's command or, with None, the table's. Refuse any other."""
        now = self._now
        require_seat(
            self.seats, seat, None if isinstance(command, do.TableCommand) else now.speaker
        )
        match command, now.picked:
            case do.Deal(), None:
                self._now = replace(now, cards=self._draw_cards())
            case do.Pick(place), None if place in range(len(now.cards)) and now.cards[place]:
                self._now = replace(now, picked=place)
            case do.Answered(), int() if now.still_to_answer:
                self._now = replace(now, answered=now.answered + 1)
            case do.Answered() | do.PutAway(), int(place):
                self._now = Sight(now.players, with_item(now.cards, place, None), now.answerers[0])
            case do.StepBack(), int() if now.answered:
                self._now = replace(now, answered=now.answered - 1)
            case do.StepBack(), int():
                self._now = replace(now, picked=None)
            case _:
                raise not_now()

    def sight(self, seat: int | None = None) -> Sight:
        """Return where the talk stands, which is the same for every seat."""
        return self._now

    def _draw_cards(self) -> tuple[Question, ...]:
        """Draw six cards, or all that there are. They count as seen from now on.

        An edition is drawn from in proportion to its size, and has its own discard pile, so that
        a small one comes round no more often than a large one.
        """
        decks, cards = [dict(deck) for deck in self._decks], []
        for _ in range(min(FACE_UP, sum(map(len, decks)))):
            (deck,) = self._chance.choices(decks, [len(deck) for deck in decks])
            cards.append(deck.pop(self._discards.draw(list(deck), self._chance)))
        return tuple(cards)


def prompt(sight: Sight, seats: Sequence[Player]) -> str:
    """Return the top line, which says what happens next."""
    picker, speaker = seats[sight.picker].name, seats[sight.speaker].name
    if not sight.cards_left:
        return tr("The round is over")
    if not sight.question:
        return tr("{name}, pick a card", name=picker)
    if sight.answered:
        return invitation(speaker)
    return tr("{name}, ask it. Then {other} answers", name=picker, other=speaker)


def invitation(name: str) -> str:
    """Ask a player for their answer."""
    return tr("{name}, what do you say?", name=name)
