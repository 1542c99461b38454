"""What the screen is given: the table's view, and where the people around it have got to."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.rules.macroscope import Guess, View, challengers, objection
from macroscope_desktop.sessions.offers import Offer


class Step(Enum):
    """What the table is waiting for."""

    COVER = auto()  # the pizza card is still in
    ROLL = auto()
    TURN = auto()
    HANDS = auto()  # the active player says their guess aloud, before any challenger is heard
    WAIT = auto()  # the computers decide whether to challenge
    PICK = auto()  # the active player picks among equal challengers
    SAY = auto()  # a challenger guesses
    LIFT = auto()
    JUDGE = auto()
    SCORED = auto()
    VOID = auto()  # the card ended unscored, with all twelve windows open

    @property
    def revealed(self) -> bool:
        """Whether the lid is off, so that everybody sees the card."""
        return self in (Step.JUDGE, Step.SCORED, Step.VOID)


class Said(Struct, frozen=True):
    """A guess as everybody may know it."""

    player: int
    text: str | None  # None if it was spoken, and empty for a picture with no name
    right: bool | None  # None until there is a verdict


class Named(NamedTuple):
    """A card that a player guessed, and how many windows were open then."""

    player: int
    card: Card
    windows: int


class Sight(Struct, frozen=True):
    """Everything that the table shows, except the card's pixels."""

    step: Step
    table: View
    on_card: View  # the same, but once the card is put away, as it was just before
    dealt: int  # how many cards so far
    said: tuple[Said, ...]
    missed: Said | None  # a wrong junior guess, until a player does something else
    offers: tuple[Offer, ...]
    hands: tuple[int, ...]
    hand_objections: tuple[str | None, ...]  # why each player cannot raise a hand now
    next_up: tuple[int, ...]  # the challenger who is to guess, or those to pick from
    name: str  # of the picture, once revealed
    can_undo: bool
    offer_size: int  # how many pictures are offered at most; 0 unless guesses are by picture
    typed: bool
    awaits_person: bool  # and not a computer; never so in a review

    @property
    def by_picture(self) -> bool:
        return bool(self.offer_size)

    @property
    def covered(self) -> tuple[int, ...]:
        """The windows that have a token on them."""
        return () if self.step is Step.VOID else self.on_card.covered

    @property
    def speaker(self) -> int:
        """The player whom the table is waiting for."""
        return self.next_up[0] if self.step is Step.SAY else self.on_card.turn

    @property
    def right_guessers(self) -> tuple[int, ...]:
        return tuple(said.player for said in self.said if said.right)

    @property
    def spotlight(self) -> tuple[int, ...]:
        """The players whom the top line is about."""
        if self.step is Step.JUDGE:
            return self.on_card.guessers
        if self.step is Step.PICK:
            return self.next_up
        return self.right_guessers if self.step.revealed else (self.speaker,)

    @property
    def guess_objection(self) -> str | None:
        """Why the speaker cannot guess now, whatever the guess."""
        return objection(self.table, Guess(self.speaker, "", right=False))

    def latest_guess(self, player: int) -> Said | None:
        """Return a player's guess on this card. A wrong junior one is soon forgotten."""
        if self.table.options.junior and not self.step.revealed:
            said: tuple[Said, ...] = (self.missed,) if self.missed else ()
        else:
            said = self.said[-1:] if self.table.options.junior else self.said
        return next((each for each in said if each.player == player), None)

    def gain(self, player: int) -> int | None:
        """Return what the card has just won or lost a guesser."""
        scored = self.step is Step.SCORED and self.latest_guess(player) is not None
        return self.table.scores[player] - self.on_card.scores[player] if scored else None


def first_in_line(table: View, hands: tuple[int, ...]) -> tuple[int, ...]:
    """Return the poorest of those who want to guess. In the easy variant all are equal."""
    line = [player for player in challengers(table) if player in hands]
    fewest = min((table.scores[player] for player in line), default=0)
    return tuple(p for p in line if table.options.easy or table.scores[p] == fewest)
