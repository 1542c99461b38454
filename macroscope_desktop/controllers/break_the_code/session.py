"""Who may do what now, the call of "I know it!", and when the computers move."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from macroscope_desktop.controllers.break_the_code.call import Call
from macroscope_desktop.controllers.break_the_code.memo import Memo
from macroscope_desktop.controllers.break_the_code.set_up import (
    Assistant,
    Choices,
    Extras,
    new_game,
    shuffled,
)
from macroscope_desktop.controllers.break_the_code.thinking import Computer
from macroscope_desktop.controllers.household import Household
from macroscope_desktop.controllers.session import Mode, Session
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
from macroscope_desktop.storage.files import Damaged
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import Refusal, tr

_TURN_PAUSE, _VERDICT_PAUSE = 1400, 600  # milliseconds


class BreakTheCode(Session[State, View, Extras]):
    def __init__(self, household: Household, save: Save, mode: Mode) -> None:
        super().__init__(household, GAME, save, Extras, mode)
        self.people = tuple(at for at, seat in enumerate(self.seats) if not seat.is_computer)
        self._wish: Ask | None = None  # a person's card, while the computers have their say
        self._silent_at = 0  # the position at which no computer wanted to declare
        if not self._extras.call.fits(self.view(), self.people):
            raise Damaged(tr("The file is damaged ({why}).", why="call"))
        if self.view().phase is Phase.DEAL:
            self._play(shuffled(len(self.seats), self._chance("deal")))
            self._autosave()

    @property
    def solo(self) -> int | None:
        """The one person among computers, who has nobody to hide from."""
        return self.people[0] if len(self.people) == 1 else None

    def table(self) -> View:
        """What everybody may see. Stepping through a finished game, that is everything."""
        now, end = self.view(), GAME.view(self._whole[0][-1], None)
        if self.mode is not Mode.REVIEW or not end.over:
            return now
        history = end.history[: len(now.history)]
        return replace(now, racks=end.racks, centre=end.centre, history=history)

    def assistant(self, seat: int) -> Assistant:
        return self._extras.assistants.get(seat, Assistant.OFF)

    def memo(self, seat: int) -> Memo:
        return self._extras.memos.get(seat, Memo())

    def keep_memo(self, seat: int, memo: Memo) -> None:
        self._update_extras(memos={**self._extras.memos, seat: memo})
        self._autosave()

    def rematch(self) -> Save:
        """The next player starts."""
        assistants = {self.seats[seat].id: self.assistant(seat) for seat in self.people}
        return new_game(self.seats, Choices(assistants, (self.view().first + 1) % len(self.seats)))

    @property
    def hands(self) -> tuple[int, ...]:
        """Who has called, and has not been taken yet."""
        return tuple(self._call.hands)

    @property
    def asking_who_else(self) -> bool:
        return self._call.asking

    def has_sealed(self, seat: int) -> bool:
        return self._call.hands.get(seat) is not None

    @property
    def awaited(self) -> int | None:
        """The person whose card or guess the table is waiting for."""
        table, call = self.view(), self._call
        if table.over or call.asking:
            return None
        if call.queue:
            seat = call.queue[0]
            return seat if seat in self.people and not self.has_sealed(seat) else None
        seats = table.callers if table.phase is Phase.LAST_GUESSES else (table.turn,)
        return next((seat for seat in seats if seat in self.people), None)

    @property
    def can_go_on(self) -> bool:
        """Nothing happens until the people say so."""
        waiting = self._dwelling and not self.hands and not self._call.queue
        return self._call.asking or (waiting and self.awaited is None)

    def why_not_ask(self, seat: int | None = None) -> str | None:
        """`seat` is behind their own screen. At the public table, the player in turn asks."""
        table = self.view()
        if table.over or self.mode is Mode.REVIEW:
            return tr("The game is over.")
        if table.phase is not Phase.PLAY:
            return tr("No more cards may be asked: only a guess is left.")
        if self._call != Call():
            return tr("The guesses come first.")
        if table.turn not in self.people or seat not in (None, table.turn):
            return tr("It is {name}'s turn.", name=self.seats[table.turn].name)
        return None

    def why_not_guess(self, seat: int) -> str | None:
        table = self.view()
        if table.over or self.mode is Mode.REVIEW:
            return tr("The game is over.")
        if seat not in table.in_play or self.has_sealed(seat):
            return tr("Each player may guess only once.")
        if seat not in self.people or not table.can_guess(seat):
            return tr("It is {name}'s turn.", name=self.seats[table.turn].name)
        return None

    def ask(self, ask: Ask, seat: int | None = None) -> None:
        """To ask is to move on from the latest answer, so a computer may still call first."""
        _need_no(self.why_not_ask(seat) or GAME.objection(self._state, ask))
        if self._may_declare:
            self._wish = ask
            self._update_extras(moved_on=True)
            self._commit()
        else:
            self._move(ask)

    def guess(self, seat: int, guess: Sequence[Tile]) -> None:
        _need_no(self.why_not_guess(seat))
        code = tiles.read_rack(guess, self.view().size)
        self._chosen(Guess(seat, code))

    def give_up(self, seat: int) -> None:
        _need_no(self.why_not_guess(seat))
        self._move(Pass(seat))

    def raise_hand(self, seat: int, up: bool) -> None:
        _need_no(self.why_not_guess(seat))
        if not self.takes_calls:
            raise Refusal(tr("Open your screen to guess."))
        if up:
            self._join({seat: None})
        else:
            self._update_extras(call=self._call.without(seat))
            self._commit()

    def go_on(self) -> None:
        if self._call.asking:
            self._line_up()
        self._update_extras(moved_on=True)
        self._commit()

    @property
    def takes_calls(self) -> bool:
        return len(self.seats) > 2 and self.view().phase is Phase.PLAY

    @property
    def _call(self) -> Call:
        return self._extras.call

    @property
    def _people_in_play(self) -> set[int]:
        return set(self.view().in_play).intersection(self.people)

    @property
    def _computers_in_play(self) -> list[int]:
        return [seat for seat in self.view().callers if seat not in self.people]

    @property
    def _may_declare(self) -> bool:
        return (
            self.takes_calls and bool(self._computers_in_play) and self._silent_at != self.position
        )

    @property
    def _dwelling(self) -> bool:
        """The computers are leaving the people time with the latest answer."""
        fresh = bool(self.view().asked) and not self._extras.moved_on
        if self.mode is Mode.LESSON:
            return fresh and self.view().phase is Phase.PLAY
        return fresh and self._may_declare and bool(self._people_in_play)

    def _move(self, move: Ask | Guess | Pass) -> None:
        self._play(move)
        self._wish = None
        if isinstance(move, Ask):
            self._update_extras(moved_on=False)
        else:
            self._update_extras(call=Call() if self.over else self._call.without(move.player))
        self._commit()

    def _chosen(self, move: Ask | Guess) -> None:
        if isinstance(move, Guess) and self.takes_calls:
            self._join({move.player: move.tiles})
        else:
            self._move(move)

    def _join(self, hands: dict[int, Rack | None]) -> None:
        self._wish = None
        for seat, guess in hands.items():
            self._update_extras(call=self._call.joined(seat, guess))
        if self._call.asking and self._people_in_play <= set(self.hands):
            self._line_up()
        self._commit()

    def _line_up(self) -> None:
        """Every computer has a place, to say then whether it joins in."""
        seats = (*self.hands, *self._computers_in_play)
        queue = tuple(seat for seat in self.view().callers if seat in seats)
        self._update_extras(call=replace(self._call, queue=queue), moved_on=True)

    def _let_computers_play(self) -> None:
        if self.over or self._call.asking:
            return
        if self._call.queue:
            self._take(self._call.queue[0])
        elif self._dwelling:
            pass
        elif self._may_declare:
            computers = [self._computer(seat) for seat in self._computers_in_play]
            self._think(lambda: [each.declare() for each in computers], self._declared, pause=0)
        elif self.awaited is None:
            self._think(self._computer(self.view().turn).choose, self._chosen, _TURN_PAUSE)

    def _take(self, seat: int) -> None:
        if sealed := self._call.hands.get(seat):
            self._think(partial(Guess, seat, sealed), self._move, _VERDICT_PAUSE)
        elif seat not in self.people:
            self._think(self._computer(seat).declare, partial(self._joins_in, seat), pause=0)

    def _joins_in(self, seat: int, guess: Guess | None) -> None:
        call = self._call
        self._update_extras(call=call.joined(seat, guess.tiles) if guess else call.without(seat))
        self._commit()

    def _declared(self, guesses: Sequence[Guess | None]) -> None:
        if any(guesses):
            self._join({guess.player: guess.tiles for guess in guesses if guess})
            return
        self._silent_at = self.position
        if self._wish:
            self._move(self._wish)
        else:
            self._restart_computers()

    def _computer(self, seat: int) -> Computer:
        computer = Computer(self.view(seat), self.seats[seat].level, self._chance(f"seat {seat}"))
        return computer.teaching() if self.mode is Mode.LESSON else computer


def _need_no(objection: str | None) -> None:
    if objection:
        raise Refusal(objection)
