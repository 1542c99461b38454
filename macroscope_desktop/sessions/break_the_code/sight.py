"""All that the table's screen is given. It holds only what whoever may look now may know."""

from typing import NamedTuple

from macroscope_desktop.rules.break_the_code import View
from macroscope_desktop.sessions.break_the_code.desk import Desk
from macroscope_desktop.sessions.break_the_code.draft import Draft
from macroscope_desktop.sessions.break_the_code.privacy import Stage
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.storage.profiles import Player


class Sight(NamedTuple):
    """The table at one moment, for the present viewer."""

    table: View  # with the viewer's secrets, if anybody may look at theirs
    public: View  # with nobody's secrets, for all that is said aloud
    stage: Stage
    seat: int | None  # whom the stage is for
    desk: Desk | None  # that player's own, while it is open
    draft: Draft | None  # a guess that is being put together
    mode: Mode
    paper: bool
    seats: tuple[Player, ...]
    people: tuple[int, ...]
    solo: int | None  # the one person among computers, who has nobody to hide from
    over: bool  # the game is decided, though `table` may be that of a loser who plays on
    solvers: tuple[int, ...]  # the losers for whom the tiles are still hidden
    awaited: int | None
    first_look: bool  # paper play waits for people to copy their racks
    hands: tuple[int, ...]  # who has called "I know it!"
    asking_who_else: bool
    takes_calls: bool
    can_go_on: bool
    why_not_ask: str | None
    why_not_look: tuple[str | None, ...]  # by seat
    why_not_guess: tuple[str | None, ...]  # by seat

    @property
    def active(self) -> int | None:
        """The player whose move everybody is waiting for."""
        if self.public.over or self.asking_who_else:
            return None
        return self.public.turn if self.awaited is None else self.awaited

    @property
    def others_look_away(self) -> bool:
        """Whether the screen is for one person while there are others at the table."""
        return self.stage is not Stage.PUBLIC and self.solo is None
