"""What the players, and the table as a whole, can ask of a talk."""

from macroscope_desktop.sessions.commands import Command


class Pick(Command, frozen=True, tag="pick"):
    """The picker takes the card in this place, to talk about it."""

    place: int


class Answered(Command, frozen=True, tag="answered"):
    """The speaker has had their say. After the last one, the card is put away."""


class StepBack(Command, frozen=True, tag="step-back"):
    """The table returns to the one who answered before or, from the first, puts the card back."""


class PutAway(Command, frozen=True, tag="put-away"):
    """The table has done with the picked card, and the next player picks."""


class Deal(Command, frozen=True, tag="deal"):
    """The table lays out new cards."""


SeatCommand = Pick | Answered
TableCommand = StepBack | PutAway | Deal
AnyCommand = SeatCommand | TableCommand
