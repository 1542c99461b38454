"""Who may move now, and whom the table is waiting for. All of it is public."""

from collections.abc import Sequence
from typing import NamedTuple

from macroscope_desktop.rules.break_the_code import Phase, View
from macroscope_desktop.sessions.break_the_code.call import Call
from macroscope_desktop.sessions.break_the_code.set_up import Extras
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import tr


class Turn(NamedTuple):
    """The order of play at one moment."""

    table: View
    seats: Sequence[Player]
    extras: Extras
    mode: Mode
    computers_declined: bool  # none of them wants to guess at this position

    @property
    def takes_calls(self) -> bool:
        """Whether guesses are gathered in a call, as among three or four with cards left."""
        return self.table.players > 2 and self.table.phase is Phase.PLAY

    @property
    def undecided(self) -> tuple[int, ...]:
        """The people who have still to say whether they join the call."""
        call = self.extras.call
        asked = self._people(self.table.in_play) if call.asking else ()
        return tuple(seat for seat in asked if seat not in (*call.hands, *self.extras.declined))

    @property
    def yet_to_look(self) -> tuple[int, ...]:
        """The people who have still to copy their rack, before paper play can begin."""
        copying = self.table.in_play if self.extras.paper and not self.table.history else ()
        return tuple(seat for seat in self._people(copying) if seat not in self.extras.looked)

    @property
    def awaited(self) -> int | None:
        """The person whose first look, card or guess the table is waiting for."""
        table, call = self.table, self.extras.call
        if table.over or call.asking:
            return None
        due = table.callers if table.phase is Phase.LAST_GUESSES else (table.turn,)
        if call.queue:
            due = () if call.has_sealed(call.queue[0]) else call.queue[:1]
        return next(iter(self.yet_to_look or self._people(due)), None)

    @property
    def computers_in_play(self) -> list[int]:
        return [seat for seat in self.table.callers if self.seats[seat].is_computer]

    @property
    def computers_may_call(self) -> bool:
        """Whether the computers have yet to say if they want to guess at this position."""
        return self.takes_calls and bool(self.computers_in_play) and not self.computers_declined

    @property
    def computers_wait(self) -> bool:
        """Whether the computers are waiting while the people study the latest answer."""
        fresh = bool(self.table.asked) and not self.extras.moved_on
        if self.mode is Mode.LESSON:
            return fresh and self.table.phase is Phase.PLAY
        return fresh and self.computers_may_call and bool(self._people(self.table.in_play))

    @property
    def can_go_on(self) -> bool:
        """Whether play is held up until somebody lets the computer in turn play."""
        return self.computers_wait and self.extras.call == Call() and self.awaited is None

    @property
    def studying(self) -> tuple[int, ...]:
        """The people who have still to let that computer play."""
        asked = self._people(self.table.in_play) if self.can_go_on else ()
        return tuple(seat for seat in asked if seat not in self.extras.ready)

    def why_not_ask(self, seat: int) -> str | None:
        """Return why a seat cannot ask a card now, or None if it can."""
        if objection := self._why_not_move():
            return objection
        if self.table.phase is not Phase.PLAY:
            return tr("No more cards may be asked: only a guess is left.")
        if self.extras.call != Call():
            return tr("The guesses come first.")
        if seat != self.table.turn or self.seats[seat].is_computer:
            return self._whose_turn()
        return None

    def why_not_guess(self, seat: int) -> str | None:
        """Return why a seat cannot guess now, or None if it can."""
        if objection := self._why_not_move():
            return objection
        if seat not in self.table.in_play or self.extras.call.has_sealed(seat):
            return tr("Each player may guess only once.")
        if self.seats[seat].is_computer or not self.table.can_guess(seat):
            return self._whose_turn()
        return None

    def _why_not_move(self) -> str | None:
        """Return why nobody at all can ask or guess."""
        if self.table.over or self.mode is Mode.REVIEW:
            return tr("The game is over.")
        return tr("Everybody looks at their tiles first.") if self.yet_to_look else None

    def _whose_turn(self) -> str:
        return tr("It is {name}'s turn.", name=self.seats[self.table.turn].name)

    def _people(self, seats: Sequence[int]) -> list[int]:
        return [seat for seat in seats if not self.seats[seat].is_computer]
