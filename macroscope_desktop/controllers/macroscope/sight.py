"""What the screen is given: the table's view, and where the people around it have got to."""

from enum import Enum, auto

from msgspec import Struct

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.rules.macroscope import View, challengers


class Step(Enum):
    COVER = auto()  # the pizza card is still in
    ROLL = auto()
    TURN = auto()
    HANDS = auto()  # people say whether they want to guess too
    WAIT = auto()  # the computers do
    PICK = auto()  # the active player picks among equals
    SAY = auto()  # a challenger guesses
    LIFT = auto()
    JUDGE = auto()
    SCORED = auto()
    VOID = auto()  # all twelve windows were opened

    @property
    def revealed(self) -> bool:
        return self in (Step.JUDGE, Step.SCORED, Step.VOID)


class Said(Struct, frozen=True):
    player: int
    text: str | None  # None if it was spoken
    picture: Card | None  # of what a computer says
    right: bool | None  # None until there is a verdict


class Sight(Struct, frozen=True):
    step: Step
    table: View
    on_card: View  # the same, but once the card is put away, as it was just before
    dealt: int  # how many cards so far
    said: tuple[Said, ...]
    hands: tuple[int, ...]
    next_up: tuple[int, ...]  # the challenger who is to guess, or those to pick from
    name: str  # of the picture, once revealed
    can_undo: bool

    @property
    def covered(self) -> tuple[int, ...]:
        return () if self.step is Step.VOID else self.on_card.covered

    @property
    def spotlight(self) -> tuple[int, ...]:
        """Whom the prompt is about."""
        if self.step is Step.JUDGE:
            return self.on_card.guessers
        if self.step is Step.SCORED:
            return tuple(said.player for said in self.said if said.right)
        return (self.speaker,)

    def gain(self, player: int) -> int | None:
        """What the card has just won or lost a guesser."""
        scored = self.step is Step.SCORED and player in self.on_card.guessers
        return self.table.scores[player] - self.on_card.scores[player] if scored else None

    @property
    def speaker(self) -> int:
        """Whom the table is waiting for."""
        return self.next_up[0] if self.step is Step.SAY else self.on_card.turn


def first_in_line(table: View, hands: tuple[int, ...]) -> tuple[int, ...]:
    """Of those who want to guess, the poorest. In the easy variant all are equal."""
    line = [player for player in challengers(table) if player in hands]
    fewest = min((table.scores[player] for player in line), default=0)
    return tuple(p for p in line if table.options.easy or table.scores[p] == fewest)
