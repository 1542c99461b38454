"""All that a screen is given of the table. It holds only what its seat may know."""

from msgspec import Struct

from macroscope_desktop.rules.break_the_code import View
from macroscope_desktop.sessions.break_the_code.desk import DeskSight
from macroscope_desktop.sessions.break_the_code.draft import Draft
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.storage.profiles import Player


class Sight(Struct, frozen=True, kw_only=True):
    """The table at one moment, for one seat or for everybody. `wording` has its sentences."""

    seat: int | None
    table: View  # with the seat's secrets
    public: View  # with nobody's secrets, for all that is said aloud
    desk: DeskSight | None = None  # the seat's own, while it has anything to work out
    draft: Draft | None = None  # the seat's own
    mode: Mode
    paper: bool
    seats: tuple[Player, ...]
    solvers: tuple[int, ...]  # the losers for whom the tiles are still hidden
    solving: tuple[int, ...]  # those of them who are at work on the code now
    late: tuple[int, ...]  # the losers who have found it since
    awaited: int | None  # the person whose first look, card or guess is due
    yet_to_look: tuple[int, ...]  # paper play waits for these people to copy their racks
    looks: tuple[int, ...]  # by seat: how often its tiles were shown since its last move
    hands: tuple[int, ...]  # who has called "I know it!"
    undecided: tuple[int, ...]  # who has still to answer "who else wants to guess now?"
    takes_calls: bool
    can_go_on: bool  # a computer is in turn, and waits to be let play
    studying: tuple[int, ...]  # by these people
    why_not_ask: str | None  # for the seat or, with none, for the player in turn
    why_not_guess: tuple[str | None, ...]  # by seat

    @property
    def over(self) -> bool:
        """Whether the game is decided, though `table` may be that of a loser who plays on."""
        return self.public.over

    @property
    def guess_is_due(self) -> bool:
        """Whether the seat may guess, and has called, is sure, or has nothing else left."""
        if self.seat is None or not self.desk or self.why_not_guess[self.seat]:
            return False
        return self.desk.is_sure or self.table.may_pass or self.seat in self.hands

    @property
    def active(self) -> int | None:
        """The player whose move everybody is waiting for."""
        if self.over or self.undecided:
            return None
        return self.public.turn if self.awaited is None else self.awaited
