"""What the players, and the table as a whole, can ask of a game of Probe."""

from macroscope_desktop.sessions.commands import Command
from macroscope_desktop.sessions.missing_pictures import UseOtherCards
from macroscope_desktop.sessions.photo import NamePhoto


class Uncover(Command, frozen=True, tag="uncover"):
    """The active player probes a square."""

    square: int


class Guess(Command, frozen=True, tag="guess"):
    """The active player types a guess."""

    text: str


class Choose(Command, frozen=True, tag="choose"):
    """The active player chooses the picture on offer in this place."""

    place: int


class GiveUp(Command, frozen=True, tag="give-up"):
    """The active player ends their picture with no score."""


class Deal(Command, frozen=True, tag="deal"):
    """The table puts the next picture under the grid."""


class Overrule(Command, frozen=True, tag="overrule"):
    """The table counts a wrong guess as right after all. `number` is its place in `appeals`."""

    number: int


SeatCommand = Uncover | Guess | Choose | GiveUp
TableCommand = Deal | Overrule | NamePhoto | UseOtherCards
AnyCommand = SeatCommand | TableCommand
