"""Who may look at the screen: the one state on which every secret of the table depends."""

from enum import Enum
from typing import NamedTuple


class Stage(Enum):
    """What the screen is doing for one player, if for any."""

    PUBLIC = "public"  # everybody may look
    CURTAIN = "curtain"  # the others are told to look away, and nothing secret shows yet
    DESK = "desk"  # one player's rack and memo pad
    COUNTDOWN = "countdown"  # a player holds their screen down, and nothing secret shows yet
    PEEK = "peek"  # one player's rack, for as long as they hold on


class Privacy(NamedTuple):
    """A stage, and the player whom it is for. Each method returns the state that follows.

    A secret shows only after its warning: the desk after the curtain, a peek after the countdown.
    A step that does not fit the present stage changes nothing.
    """

    stage: Stage = Stage.PUBLIC
    seat: int | None = None

    @property
    def viewer(self) -> int | None:
        """The player whose secrets may be shown."""
        return self.seat if self.stage in (Stage.DESK, Stage.PEEK) else None

    @property
    def desk_owner(self) -> int | None:
        """The player whose desk is open, or is waiting behind the curtain."""
        return self.seat if self.stage in (Stage.CURTAIN, Stage.DESK) else None

    def draw_curtain(self, seat: int) -> "Privacy":
        """Warn the others that a player is about to open their desk."""
        return Privacy(Stage.CURTAIN, seat)

    def open_desk(self) -> "Privacy":
        """Go from the curtain to the desk of the player whom it named."""
        return Privacy(Stage.DESK, self.seat) if self.stage is Stage.CURTAIN else self

    def count_down(self, seat: int) -> "Privacy":
        """Warn the others at the public table that a player is about to peek."""
        return Privacy(Stage.COUNTDOWN, seat) if self.stage is Stage.PUBLIC else self

    def peek(self) -> "Privacy":
        """Go from the countdown to the rack of the player whom it named."""
        return Privacy(Stage.PEEK, self.seat) if self.stage is Stage.COUNTDOWN else self

    def let_go(self) -> "Privacy":
        """End a countdown or a peek."""
        return Privacy() if self.stage in (Stage.COUNTDOWN, Stage.PEEK) else self
