"""The order of play: who may move now, the call of "I know it!", and the computers' turns."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from macroscope_desktop.family.household import Household
from macroscope_desktop.rules.break_the_code import (
    GAME,
    Ask,
    Guess,
    Pass,
    Phase,
    State,
    View,
    tiles,
)
from macroscope_desktop.rules.break_the_code.tiles import Rack, Tile
from macroscope_desktop.sessions.break_the_code.call import Call
from macroscope_desktop.sessions.break_the_code.set_up import (
    Extras,
    shuffled,
)
from macroscope_desktop.sessions.break_the_code.thinking import Computer
from macroscope_desktop.sessions.recorder import Mode, Recorder
from macroscope_desktop.sessions.session import Session
from macroscope_desktop.storage.files import Damaged
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import Refusal, tr

_TURN_PAUSE, _VERDICT_PAUSE = 1400, 600  # milliseconds


class Turns(Session[State, View, Extras]):
    """Makes the moves of people and computers. It does not decide who may look."""

    def __init__(self, household: Household, save: Save, mode: Mode) -> None:
        super().__init__(Recorder(household, GAME, save, Extras, mode))
        self.people = tuple(at for at, seat in enumerate(self.seats) if not seat.is_computer)
        self._waiting_ask: Ask | None = None  # held while the computers may still call
        self._silent_at = 0  # the position at which no computer wanted to declare
        if not self.record.extras.call.fits(self.record.view(), self.people):
            raise Damaged(tr("The file is damaged ({why}).", why="call"))
        if self.record.view().phase is Phase.DEAL:
            self.record.play(shuffled(len(self.seats), self.record.chance("deal")))
            self.record.autosave()

    @property
    def hands(self) -> tuple[int, ...]:
        """The players who have called, and whose guess has not been opened yet."""
        return tuple(self._call.hands)

    @property
    def asking_who_else(self) -> bool:
        """Whether somebody has called, and the others may still join in."""
        return self._call.asking

    def has_sealed(self, seat: int) -> bool:
        """Return whether a player has handed in a guess that is still to be opened."""
        return self._call.hands.get(seat) is not None

    @property
    def awaited(self) -> int | None:
        """The person whose first look, card or guess the table is waiting for."""
        table, call = self.record.view(), self._call
        if table.over or call.asking:
            return None
        if self._yet_to_look:
            return self._yet_to_look[0]
        if call.queue:
            seat = call.queue[0]
            return seat if seat in self.people and not self.has_sealed(seat) else None
        seats = table.callers if table.phase is Phase.LAST_GUESSES else (table.turn,)
        return next((seat for seat in seats if seat in self.people), None)

    @property
    def can_go_on(self) -> bool:
        """Whether play is held up until a person calls `go_on`."""
        waiting = self._people_have_time and not self.hands and not self._call.queue
        return self._call.asking or (waiting and self.awaited is None)

    def why_not_ask(self, seat: int | None = None) -> str | None:
        """Return why `seat`, or with None the player in turn, cannot ask a card now."""
        table = self.record.view()
        if table.over or self.record.mode is Mode.REVIEW:
            return tr("The game is over.")
        if table.phase is not Phase.PLAY:
            return tr("No more cards may be asked: only a guess is left.")
        if self._yet_to_look:
            return tr("Everybody looks at their tiles first.")
        if self._call != Call():
            return tr("The guesses come first.")
        if table.turn not in self.people or seat not in (None, table.turn):
            return tr("It is {name}'s turn.", name=self.seats[table.turn].name)
        return None

    def why_not_guess(self, seat: int) -> str | None:
        """Return why a person cannot guess now, or None if they can."""
        table = self.record.view()
        if table.over or self.record.mode is Mode.REVIEW:
            return tr("The game is over.")
        if self._yet_to_look:
            return tr("Everybody looks at their tiles first.")
        if seat not in table.in_play or self.has_sealed(seat):
            return tr("Each player may guess only once.")
        if seat not in self.people or not table.can_guess(seat):
            return tr("It is {name}'s turn.", name=self.seats[table.turn].name)
        return None

    def ask(self, ask: Ask, seat: int | None = None) -> None:
        """Ask a card, unless a computer first calls on the answer before it."""
        refuse_if(self.why_not_ask(seat) or GAME.objection(self.record.state, ask))
        if self._may_declare:
            self._waiting_ask = ask
            self.record.update_extras(moved_on=True)
            self._commit()
        else:
            self._move(ask)

    def guess(self, seat: int, guess: Sequence[Tile]) -> None:
        """Make a guess. With three or four players it is sealed until the call is closed."""
        refuse_if(self.why_not_guess(seat))
        code = tiles.read_rack(guess, self.record.view().size)
        self._move_or_call(Guess(seat, code))

    def give_up(self, seat: int) -> None:
        """Pass, where only a guess is left."""
        refuse_if(self.why_not_guess(seat))
        self._move(Pass(seat))

    def raise_hand(self, seat: int, up: bool) -> None:
        """Call "I know it!", or take the call back."""
        refuse_if(self.why_not_guess(seat))
        if not self.takes_calls:
            raise Refusal(tr("Open your screen to guess."))
        if up:
            self._join_call({seat: None})
        else:
            self.record.update_extras(call=self._call.without(seat))
            self._commit()

    def go_on(self) -> None:
        """Close the call, or let the computers act on the latest answer."""
        if self._call.asking:
            self._queue_callers()
        self.record.update_extras(moved_on=True)
        self._commit()

    @property
    def takes_calls(self) -> bool:
        """Whether guesses are gathered in a call, as among three or four with cards left."""
        return len(self.seats) > 2 and self.record.view().phase is Phase.PLAY

    @property
    def _call(self) -> Call:
        return self.record.extras.call

    @property
    def _yet_to_look(self) -> list[int]:
        """The people who have still to copy their rack, before paper play can begin."""
        if not self.record.extras.paper or self.record.view().history:
            return []
        return [seat for seat in self.people if seat not in self.record.extras.looked]

    @property
    def _people_in_play(self) -> set[int]:
        return set(self.record.view().in_play).intersection(self.people)

    @property
    def _computers_in_play(self) -> list[int]:
        return [seat for seat in self.record.view().callers if seat not in self.people]

    @property
    def _may_declare(self) -> bool:
        """Whether the computers have yet to say if they want to guess at this position."""
        return (
            self.takes_calls
            and bool(self._computers_in_play)
            and self._silent_at != self.record.position
        )

    @property
    def _people_have_time(self) -> bool:
        """Whether the computers are waiting while the people study the latest answer."""
        fresh = bool(self.record.view().asked) and not self.record.extras.moved_on
        if self.record.mode is Mode.LESSON:
            return fresh and self.record.view().phase is Phase.PLAY
        return fresh and self._may_declare and bool(self._people_in_play)

    def _move(self, move: Ask | Guess | Pass) -> None:
        """Play a move, and bring the call up to date."""
        self.record.play(move)
        self._waiting_ask = None
        if isinstance(move, Ask):
            self.record.update_extras(moved_on=False)
        else:
            self.record.update_extras(
                call=Call() if self.record.over else self._call.without(move.player)
            )
        self._commit()

    def _move_or_call(self, move: Ask | Guess) -> None:
        """Play a move, or turn a guess into a call where others may join in."""
        if isinstance(move, Guess) and self.takes_calls:
            self._join_call({move.player: move.tiles})
        else:
            self._move(move)

    def _join_call(self, hands: dict[int, Rack | None]) -> None:
        """Add players to the call, and close it once every person has joined."""
        self._waiting_ask = None
        for seat, guess in hands.items():
            self.record.update_extras(call=self._call.joined(seat, guess))
        if self._call.asking and self._people_in_play <= set(self.hands):
            self._queue_callers()
        self._commit()

    def _queue_callers(self) -> None:
        """Close the call, and queue the callers and the computers in turn order."""
        seats = (*self.hands, *self._computers_in_play)
        queue = tuple(seat for seat in self.record.view().callers if seat in seats)
        self.record.update_extras(call=replace(self._call, queue=queue), moved_on=True)

    def _let_computers_play(self) -> None:
        """Start the next automatic step: open a guess, ask who declares, or take a turn."""
        if self.record.over or self._call.asking or self._yet_to_look:
            return
        if self._call.queue:
            self._take_guess(self._call.queue[0])
        elif self._people_have_time:
            pass
        elif self._may_declare:
            computers = [self._computer(seat) for seat in self._computers_in_play]
            self.computers.think(
                lambda: [each.declare() for each in computers],
                self._take_declarations,
                pause=0,
            )
        elif self.awaited is None:
            self.computers.think(
                self._computer(self.record.view().turn).choose, self._move_or_call, _TURN_PAUSE
            )

    def _take_guess(self, seat: int) -> None:
        """Open a player's sealed guess, or ask a computer whether it joins in."""
        if sealed := self._call.hands.get(seat):
            self.computers.think(partial(Guess, seat, sealed), self._move, _VERDICT_PAUSE)
        elif seat not in self.people:
            self.computers.think(
                self._computer(seat).declare, partial(self._computer_answered_call, seat), pause=0
            )

    def _computer_answered_call(self, seat: int, guess: Guess | None) -> None:
        """Seal a computer's guess, or drop it from the queue if it has none."""
        call = self._call
        self.record.update_extras(
            call=call.joined(seat, guess.tiles) if guess else call.without(seat)
        )
        self._commit()

    def _take_declarations(self, guesses: Sequence[Guess | None]) -> None:
        """Start a call for the computers that guess, or else let play go on."""
        if any(guesses):
            self._join_call({guess.player: guess.tiles for guess in guesses if guess})
            return
        self._silent_at = self.record.position
        if self._waiting_ask:
            self._move(self._waiting_ask)
        else:
            self.computers.restart()

    def _computer(self, seat: int) -> Computer:
        """Return the computer player at a seat, given only that seat's view."""
        computer = Computer(
            self.record.view(seat), self.seats[seat].level, self.record.chance(f"seat {seat}")
        )
        return computer.teaching() if self.record.mode is Mode.LESSON else computer


def refuse_if(objection: str | None) -> None:
    """Raise a Refusal that gives the objection, if there is one."""
    if objection:
        raise Refusal(objection)
