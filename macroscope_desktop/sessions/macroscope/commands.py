"""What the players, and the table as a whole, can ask of a game of Macroscope."""

from macroscope_desktop.sessions.commands import Command
from macroscope_desktop.sessions.missing_pictures import UseOtherCards
from macroscope_desktop.sessions.photo import NamePhoto


class Roll(Command, frozen=True, tag="roll"):
    """The active player rolls the dice."""


class Open(Command, frozen=True, tag="open"):
    """The active player opens a window."""

    window: int


class Pass(Command, frozen=True, tag="pass"):
    """The active player ends their turn without a guess."""


class Guess(Command, frozen=True, tag="guess"):
    """Whoever is to guess types their guess or, with no text, says it aloud."""

    text: str | None = None


class Choose(Command, frozen=True, tag="choose"):
    """Whoever is to guess chooses the picture on offer in this place."""

    place: int


class Pick(Command, frozen=True, tag="pick"):
    """The active player lets this one of several equal challengers guess first."""

    player: int


class Hand(Command, frozen=True, tag="hand"):
    """Any player raises a hand to guess out of turn, or lowers it again."""

    raised: bool


class Deal(Command, frozen=True, tag="deal"):
    """The table puts the next card under the lid."""


class CloseCall(Command, frozen=True, tag="close-call"):
    """The table goes on from the active player's spoken guess, to the challengers or the reveal."""


class Lift(Command, frozen=True, tag="lift"):
    """The table reveals the card."""


class Tick(Command, frozen=True, tag="tick"):
    """The table gives its verdict on one player's guess."""

    player: int
    right: bool


class Score(Command, frozen=True, tag="score"):
    """The table pays out the stake by its verdicts."""


class Undo(Command, frozen=True, tag="undo"):
    """The table takes back a person's last pass or guess, or reopens the verdict."""


SeatCommand = Roll | Open | Pass | Guess | Choose | Pick | Hand
TableCommand = Deal | CloseCall | Lift | Tick | Score | Undo | NamePhoto | UseOtherCards
AnyCommand = SeatCommand | TableCommand
