"""What the players, and the table as a whole, can ask of a game of All at once."""

from typing import Annotated

from msgspec import Meta

from macroscope_desktop.sessions.commands import Command
from macroscope_desktop.sessions.missing_pictures import UseOtherCards
from macroscope_desktop.sessions.photo import NamePhoto


class Open(Command, frozen=True, tag="open"):
    """The player whose turn it is opens a window."""

    window: int


class Hand(Command, frozen=True, tag="hand"):
    """A player begins to answer, which stops the lid, or lets it go on again."""

    raised: bool


class Guess(Command, frozen=True, tag="guess"):
    """A player locks in a typed guess or, with no text, one that they say aloud."""

    text: Annotated[str, Meta(max_length=60)] | None = None


class Choose(Command, frozen=True, tag="choose"):
    """A player locks in the picture on offer in this place."""

    place: int


class Pass(Command, frozen=True, tag="pass"):
    """A player makes no guess at this card."""


class TakeBack(Command, frozen=True, tag="take-back"):
    """A player takes back their guess or their pass, before the next window opens."""


class Deal(Command, frozen=True, tag="deal"):
    """The table puts the next card under the lid."""


class Reveal(Command, frozen=True, tag="reveal"):
    """The table turns the next guess over or, after the last, lifts the lid."""


class Judge(Command, frozen=True, tag="judge"):
    """The table gives its verdict on a guess. The last one scores the card."""

    player: int
    right: bool


class Overrule(Command, frozen=True, tag="overrule"):
    """The table changes its or the app's verdict on one guess, and the card is scored anew."""

    player: int
    right: bool


class Conclude(Command, frozen=True, tag="conclude"):
    """The table asks for the winner's screen."""


SeatCommand = Open | Hand | Guess | Choose | Pass | TakeBack
TableCommand = Deal | Reveal | Judge | Overrule | Conclude | NamePhoto | UseOtherCards
AnyCommand = SeatCommand | TableCommand
