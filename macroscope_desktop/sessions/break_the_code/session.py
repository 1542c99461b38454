"""A game of Break the Code, in which every person can think and act at the same time."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from macroscope_desktop.bots import codes
from macroscope_desktop.family.household import Household
from macroscope_desktop.rules.break_the_code import GAME, Ask, Guess, Pass, Phase, State, View
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code import set_up
from macroscope_desktop.sessions.break_the_code.analysis import Moment, analyse
from macroscope_desktop.sessions.break_the_code.call import Call
from macroscope_desktop.sessions.break_the_code.desk import Desk
from macroscope_desktop.sessions.break_the_code.memo import with_marks
from macroscope_desktop.sessions.break_the_code.playing_on import PlayingOn, without_tiles
from macroscope_desktop.sessions.break_the_code.set_up import Assistant, Choices, Extras
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.sessions.break_the_code.turn import Turn
from macroscope_desktop.sessions.commands import not_now
from macroscope_desktop.sessions.recorder import Mode, Recorder
from macroscope_desktop.sessions.session import Session
from macroscope_desktop.storage.files import Damaged
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import Refusal, language, tr

T = TypeVar("T")

_TURN_PAUSE, _VERDICT_PAUSE = 1400, 600  # milliseconds


class BreakTheCode(Session[State, View, Extras]):
    """Makes the moves of people and computers, and keeps a desk for each person."""

    commands = do.CodeCommand

    def __init__(self, household: Household, save: Save, mode: Mode) -> None:
        super().__init__(Recorder(household, GAME, save, Extras, mode))
        self.people = tuple(at for at, seat in enumerate(self.seats) if not seat.is_computer)
        self._computers_declined_at = 0  # the position at which none of them wanted to guess
        self._waiting_ask: Ask | None = None  # held while the computers may still call
        self._playing_on: dict[int, PlayingOn] = {}  # each loser's own continuation
        self._solving: set[int] = set()  # the losers who have theirs open
        self._shown_centre: set[int] = set()  # those who were out, and asked to see it
        self._tables: dict[object, Sight] = {}  # sights less their desks, until the next commit
        call = Call() if self.record.over else self.record.extras.call  # it may be ended in one
        if not call.fits(self.record.view(), self.people):
            raise Damaged(tr("The file is damaged ({why}).", why="call"))
        if self.record.view().phase is Phase.DEAL:
            self.record.play(set_up.shuffled(len(self.seats), self.record.chance("deal")))
            self.record.autosave()
        self._set_call(call)
        self._desks = {at: self._new_desk(at) for at in self.people if mode is not Mode.REVIEW}

    def sight(self, seat: int | None = None) -> Sight:
        """Return what a person may see or, for any other seat, what everybody may."""
        seat, record = seat if seat in self._desks else None, self.record
        key = (seat, record.position, record.mode, language())
        if key not in self._tables:
            self._tables[key] = self._sight_of_table(seat)
        sight = self._tables[key]
        if seat is None or (record.over and seat not in sight.solving):
            return sight
        desk = self._desks[seat]
        return replace(sight, desk=desk.sight(may_ask=not sight.why_not_ask), draft=desk.draft)

    def act(self, seat: int | None, command: do.CodeCommand) -> None:
        """Carry out a person's command. One that is not theirs to give now raises a Refusal."""
        sight = self.sight(seat)
        if isinstance(command, do.GoOn) and sight.can_go_on and seat in (None, *sight.studying):
            if seat is None or sight.studying == (seat,):
                self.record.update_extras(moved_on=True)
            else:
                self.record.update_extras(ready=(*self.record.extras.ready, seat))
            self._commit()
        elif seat is None or seat not in self._desks:
            raise not_now()
        elif not (sight.desk or isinstance(command, do.KeepSolving | do.PutAway | do.Look)):
            raise Refusal(tr("The game is over."))
        elif isinstance(command, do.DeskCommand):
            self._act_at_desk(seat, command)
        elif isinstance(command, do.GuessCommand | do.RaiseHand):
            _refuse_if(sight.why_not_guess[seat])
            self._act_on_guess(seat, command, sight)
        else:
            self._act_at_table(seat, command, sight)

    def final_table(self) -> View:
        """Return a reviewed game as it ended, with every tile shown. Play has no such view."""
        return GAME.view(self._reviewed_states[-1], None)

    def analysis_job(self) -> Callable[[], list[Moment]]:
        """Return the background work that analyses a reviewed game. Play has no analysis."""
        return partial(analyse, self._reviewed_states[1:], self.record.extras)

    def rematch(self) -> Save:
        """Make a new game with the same players and help, which the next player starts."""
        levels = self.record.extras.assistants
        assistants = {self.seats[at].id: levels.get(at, Assistant.OFF) for at in self.people}
        first = (self.record.view().first + 1) % len(self.seats)
        return set_up.new_game(self.seats, Choices(assistants, first, self.record.extras.paper))

    @property
    def _reviewed_states(self) -> list[State]:
        if self.record.mode is not Mode.REVIEW:
            raise LookupError("Only a game that is being reviewed shows its secrets.")
        return self.record.all_states

    @property
    def _turn(self) -> Turn:
        record, declined = self.record, self._computers_declined_at == self.record.position
        return Turn(record.view(), self.seats, record.extras, record.mode, declined)

    @property
    def _solvers(self) -> tuple[int, ...]:
        """The people who have lost, and have neither found the code since nor been shown it."""
        if not self.record.over or self.record.mode is not Mode.PLAY:
            return ()
        done = (*self.record.state.winners, *self.record.extras.late, *self._shown_centre)
        return tuple(seat for seat in self.people if seat not in done)

    def _sight_of_table(self, seat: int | None) -> Sight:
        """Work out the part of a sight that no mark, hint or draft changes."""
        record, turn, everybody = self.record, self._turn, range(len(self.seats))
        solving = tuple(at for at in self._solvers if at in self._solving)
        asker = turn.table.turn if seat is None else seat
        return Sight(
            seat=seat,
            table=self._table_for(seat),
            public=without_tiles(record.state, None) if self._solvers else turn.table,
            mode=record.mode,
            paper=record.extras.paper,
            seats=tuple(self.seats),
            solvers=self._solvers,
            solving=solving,
            late=tuple(at for at in record.extras.late if record.over and at in self.people),
            awaited=turn.awaited,
            yet_to_look=turn.yet_to_look,
            looks=tuple(0 if record.over else record.extras.looks.get(at, 0) for at in everybody),
            hands=tuple(record.extras.call.hands),
            undecided=turn.undecided,
            takes_calls=turn.takes_calls,
            can_go_on=turn.can_go_on,
            studying=turn.studying,
            why_not_ask=None if seat in solving else turn.why_not_ask(asker),
            why_not_guess=tuple(
                None if at == seat and seat in solving else turn.why_not_guess(at)
                for at in everybody
            ),
        )

    def _table_for(self, seat: int | None) -> View:
        """Return a seat's table, less the tiles that somebody is still trying to work out."""
        table = self.record.view(seat)
        if self.record.mode is Mode.REVIEW:
            end = self.final_table()
            history = end.history[: len(table.history)]
            return replace(table, racks=end.racks, centre=end.centre, history=history)
        if seat is not None and seat in self._solving:
            return self._playing_on[seat].view
        if self._solvers:
            return without_tiles(self.record.state, seat)
        still_thinking = seat not in (*table.declared, *self._shown_centre) and not table.over
        return replace(table, centre=None) if still_thinking and table.players > 2 else table

    def _new_desk(self, seat: int) -> Desk:
        """Make a person's desk, with their stored pad and their level of help."""
        extras, names = self.record.extras, [player.name for player in self.seats]
        desk = Desk(
            self, self._table_for(seat), extras.memos.get(seat), names, extras.assistant(seat)
        )
        desk.changed.connect(self.changed)
        desk.tutor.hinted.connect(partial(self._count, "hints", seat))
        desk.tutor.checked.connect(partial(self._count, "checks", seat))
        if seat in extras.drafts and not self._turn.why_not_guess(seat):
            desk.start_draft(seat)
            with suppress(Refusal):  # it had no tiles of its own
                desk.act(do.LayOut(extras.drafts[seat]))
        return desk

    def _count(self, kind: str, seat: int) -> None:
        """Add one to a seat's count of "hints", "checks" or "looks", unless the game is decided."""
        if not self.record.over:
            counts: Mapping[int, int] = getattr(self.record.extras, kind)
            self.record.update_extras(**{kind: {**counts, seat: counts.get(seat, 0) + 1}})
            self.record.autosave()

    def _act_at_desk(self, seat: int, command: do.DeskCommand) -> None:
        """Carry out a private command and save the pad. The computers go on undisturbed."""
        desk = self._desks[seat]
        before, extras = desk.pad.memo, self.record.extras
        desk.act(command)
        if desk.pad.memo != before:
            self.record.update_extras(memos={**self.record.extras.memos, seat: desk.pad.memo})
        self._store_drafts()
        if self.record.extras != extras:
            self.record.autosave()
        self.changed.emit()

    def _store_drafts(self) -> None:
        """Put the guesses that are being laid out into the save."""
        drafts = filter(None, (desk.draft for desk in self._desks.values()))
        self.record.update_extras(drafts={d.seat: d.slots if d.edited else () for d in drafts})

    def _act_at_table(self, seat: int, command: do.TableCommand, sight: Sight) -> None:
        """Carry out a command that is neither private nor about one's own guess."""
        match command:
            case do.AskCard(card, number):
                _refuse_if(sight.why_not_ask)
                self._ask(seat, Ask(card, number))
            case do.Decline() if seat in sight.undecided:
                self.record.update_extras(declined=(*self.record.extras.declined, seat))
                self._set_call(self.record.extras.call)
            case do.ShowCentre() if seat not in sight.public.in_play and not sight.over:
                self._shown_centre.add(seat)
            case do.KeepSolving() if seat in sight.solvers:
                self._playing_on.setdefault(seat, PlayingOn(self.record.state, seat))
                self._solving.add(seat)
            case do.Look():
                self._count("looks", seat)
            case do.PutAway():
                self._desks[seat].tutor.dismiss()
                self._desks[seat].end_draft()
                self._solving.discard(seat)
                if seat in sight.yet_to_look:
                    self.record.update_extras(looked=(*self.record.extras.looked, seat))
            case _:
                raise not_now()
        self._commit()

    def _ask(self, seat: int, ask: Ask) -> None:
        """Ask a card, unless a computer first calls on the answer before it."""
        if seat in self._solving:
            self._playing_on[seat].ask(ask)
            return
        _refuse_if(GAME.objection(self.record.state, ask))
        self.record.update_extras(looks={**self.record.extras.looks, seat: 0}, moved_on=True)
        if self._turn.computers_may_call:
            self._waiting_ask = ask
        else:
            self._move(ask)

    def _act_on_guess(
        self, seat: int, command: do.GuessCommand | do.RaiseHand, sight: Sight
    ) -> None:
        """Start, confirm or take back the guess or the call of a person who may guess."""
        desk, call = self._desks[seat], self.record.extras.call
        match command:
            case do.StartGuess():
                desk.tutor.dismiss()  # it would hide the guess
                if not desk.draft:
                    desk.start_draft(seat)
            case do.RaiseHand(up) if sight.takes_calls:
                self._set_call(call.joined(seat, None) if up else call.without(seat))
            case do.CancelGuess():
                desk.end_draft()
                self._set_call(call.without(seat))
            case do.Confirm() if desk.draft and desk.draft.confirming:
                self._guess(desk.draft.confirming)
            case _:
                raise not_now()
        self._commit()

    def _guess(self, move: Guess | Pass) -> None:
        """Make a person's guess or pass. After the end, only the right code is accepted."""
        seat = move.player
        if seat not in self._solving:
            self._move_or_call(move)
            self.record.update_extras(looks={**self.record.extras.looks, seat: 0})
        elif isinstance(move, Guess) and self._playing_on[seat].code == move.tiles:
            self._solving.remove(seat)
            self.record.update_extras(late=(*self.record.extras.late, seat))
        else:
            raise Refusal(tr("That is not the code yet. Try again!"))
        self._desks[seat].end_draft()

    def _move_or_call(self, move: Ask | Guess | Pass) -> None:
        """Play a move or, where others may join in, seal a guess until the call is closed."""
        if isinstance(move, Guess) and self._turn.takes_calls:
            self._set_call(self.record.extras.call.joined(move.player, move.tiles))
        else:
            self._move(move)

    def _set_call(self, call: Call) -> None:
        """Change the call. Once every person has answered, queue its guesses in turn order."""
        self.record.update_extras(call=call)
        turn = self._turn
        if call.hands:
            self._waiting_ask = None
        if call.asking and not turn.undecided:
            joining = (*call.hands, *turn.computers_in_play)
            queue = tuple(seat for seat in turn.table.callers if seat in joining)
            self.record.update_extras(call=replace(call, queue=queue), moved_on=True)
        if not self.record.extras.call.asking:
            self.record.update_extras(declined=())

    def _move(self, move: Ask | Guess | Pass) -> None:
        """Play a move, and take a guesser out of the call."""
        self._keep_pads()
        self.record.play(move)
        self._waiting_ask = None
        if isinstance(move, Ask):
            self.record.update_extras(moved_on=False, ready=())
        else:
            call = self.record.extras.call.without(move.player)
            self._set_call(Call() if self.record.over else call)

    def _keep_pads(self) -> None:
        """Note each person's marks as they are before a move, for the review."""
        extras, moves = self.record.extras, len(self.record.view().history)
        kept = {
            seat: with_marks(extras.pad_changes.get(seat, {}), moves, desk.pad.memo.marks)
            for seat, desk in self._desks.items()
            if not extras.paper
        }
        self.record.update_extras(pad_changes=kept)

    def _commit(self) -> None:
        """Bring every desk up to date with the table, and then save and redraw."""
        self._tables.clear()
        turn = self._turn
        for seat, desk in self._desks.items():
            solving = seat in self._solving
            if turn.why_not_guess(seat) and not solving:
                desk.end_draft()
            if solving or not self.record.over:
                desk.follow(self._table_for(seat))
        self._store_drafts()
        super()._commit()

    def _let_computers_play(self) -> None:
        """Start the next automatic step: open a guess, ask who calls, or take a turn."""
        turn, call = self._turn, self.record.extras.call
        if turn.table.over or call.asking or turn.yet_to_look:
            return
        if call.queue:
            seat = call.queue[0]
            if sealed := call.hands.get(seat):
                self._later(partial(Guess, seat, sealed), self._move, _VERDICT_PAUSE)
            elif seat not in self.people:
                computer = self._computer(seat)
                self._later(
                    lambda: codes.players.declare(*computer), partial(self._take_answer, seat)
                )
        elif turn.computers_wait:
            pass
        elif turn.computers_may_call:
            computers = [self._computer(seat) for seat in turn.computers_in_play]
            self._later(lambda: [codes.players.declare(*c) for c in computers], self._take_calls)
        elif turn.awaited is None:
            computer = self._computer(turn.table.turn)
            self._later(lambda: codes.players.choose(*computer), self._move_or_call, _TURN_PAUSE)

    def _later(self, work: Callable[[], T], then: Callable[[T], None], pause: int = 0) -> None:
        """Have `work` done in the background, hand its result to `then`, and commit."""

        def finish(result: T) -> None:
            then(result)
            self._commit()

        self.computers.think(work, finish, pause)

    def _take_answer(self, seat: int, guess: Guess | None) -> None:
        """Seal a queued computer's guess, or drop it from the call if it has none."""
        call = self.record.extras.call
        self._set_call(call.joined(seat, guess.tiles) if guess else call.without(seat))

    def _take_calls(self, guesses: Sequence[Guess | None]) -> None:
        """Start a call for the computers that guess, or else let play go on."""
        if any(guesses):
            self._set_call(Call({guess.player: guess.tiles for guess in guesses if guess}))
            return
        self._computers_declined_at = self.record.position
        if self._waiting_ask:
            self._move(self._waiting_ask)

    def _computer(self, seat: int) -> tuple[View, int, Random]:
        """Return a computer's view, level and luck. It leaves a lesson's cards to the learner."""
        view = self.record.view(seat)
        if self.record.mode is Mode.LESSON:
            spare = tuple(card for card in view.cards if card not in set_up.LESSON_CARDS)
            view = replace(view, slots=spare or view.slots)
        return view, self.seats[seat].level, self.record.chance(f"seat {seat}")


def _refuse_if(objection: str | None) -> None:
    if objection:
        raise Refusal(objection)


SESSION = BreakTheCode
