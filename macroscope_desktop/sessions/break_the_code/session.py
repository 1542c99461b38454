"""A game of Break the Code as its screen uses it: who may look, and what they are shown."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace

from macroscope_desktop.family.household import Household
from macroscope_desktop.rules.break_the_code import GAME, Ask, Guess, Pass, View
from macroscope_desktop.sessions.break_the_code.analysis import Analysis, analyse
from macroscope_desktop.sessions.break_the_code.desk import Desk
from macroscope_desktop.sessions.break_the_code.draft import Draft
from macroscope_desktop.sessions.break_the_code.memo import owners
from macroscope_desktop.sessions.break_the_code.pad import Pad
from macroscope_desktop.sessions.break_the_code.playing_on import PlayingOn, without_tiles
from macroscope_desktop.sessions.break_the_code.privacy import Privacy, Stage
from macroscope_desktop.sessions.break_the_code.set_up import (
    Assistant,
    Choices,
    new_game,
)
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.sessions.break_the_code.turns import Turns, refuse_if
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import Refusal, tr


class BreakTheCode(Turns):
    """The screen draws `sight()` after every `changed`, and acts for whoever may look."""

    def __init__(self, household: Household, save: Save, mode: Mode) -> None:
        super().__init__(household, save, mode)
        self.solo = self.people[0] if len(self.people) == 1 else None
        self._privacy = Privacy()
        self._desk: Desk | None = None  # made as the curtain is drawn, and shown only behind it
        self._draft: Draft | None = None
        self._guess_at_desk = False  # the curtain was drawn in order to guess
        self._pads: dict[int, Pad] = {}  # kept between hand-overs, for their undo
        self._playing_on: dict[int, PlayingOn] = {}
        self._done_solving: set[int] = set()  # losers who have found or seen the code
        if self.solo is not None and not (
            mode is Mode.REVIEW or self.record.over or self.record.extras.paper
        ):
            self._enter(Privacy(Stage.DESK, self.solo))

    def sight(self, seat: int | None = None) -> Sight:
        """Return what the screen may show now, and nothing that its viewer may not know."""
        return Sight(
            table=self._visible_table(),
            public=without_tiles(self.record.state, None) if self._solvers else self.record.view(),
            stage=self._privacy.stage,
            seat=self._privacy.seat,
            desk=None if self._desk_seat is None else self._desk,
            draft=self._draft,
            mode=self.record.mode,
            paper=self.record.extras.paper,
            seats=tuple(self.seats),
            people=self.people,
            solo=self.solo,
            over=self.record.over,
            solvers=self._solvers,
            awaited=self.awaited,
            first_look=bool(self._yet_to_look),
            hands=self.hands,
            asking_who_else=self.asking_who_else,
            takes_calls=self.takes_calls,
            can_go_on=self.can_go_on,
            why_not_ask=None if self._solver else self.why_not_ask(self._desk_seat),
            why_not_look=tuple(map(self.why_not_look, range(len(self.seats)))),
            why_not_guess=tuple(map(self._why_not_draft, range(len(self.seats)))),
        )

    def final_table(self) -> View:
        """Return a reviewed game as it ended, with every tile shown. Play has no such view."""
        if self.record.mode is not Mode.REVIEW:
            raise LookupError("Only a game that is being reviewed has a final table.")
        return GAME.view(self.record.all_states[-1], None)

    def analysis_job(self) -> Callable[[], Analysis]:
        """Return the background work that analyses a reviewed game. Play has no analysis."""
        if self.record.mode is not Mode.REVIEW:
            raise LookupError("Only a game that is being reviewed has an analysis.")
        return partial(analyse, self.record.all_states[1:])

    def rematch(self) -> Save:
        """Make a new game with the same players and help, which the next player starts."""
        levels = self.record.extras.assistants
        assistants = {self.seats[at].id: levels.get(at, Assistant.OFF) for at in self.people}
        first = (self.record.view().first + 1) % len(self.seats)
        return new_game(self.seats, Choices(assistants, first, self.record.extras.paper))

    def approach(self, seat: int, *, to_guess: bool = False) -> None:
        """Draw the curtain for a person. One who has nobody to hide from goes straight on."""
        refuse_if(self.why_not_look(seat))
        self._guess_at_desk = to_guess or seat in self.hands or self.record.view().can_pass(seat)
        self._enter(self._privacy.draw_curtain(seat))
        if self.solo is not None:
            self.open_desk()
        else:
            self.changed.emit()

    def open_desk(self) -> None:
        """Pass the curtain."""
        self._enter(self._privacy.open_desk())
        if self._guess_at_desk and self._desk_seat is not None:
            self._begin_draft(self._desk_seat)
        self.changed.emit()

    def count_down(self, seat: int) -> None:
        """Warn the table that a person is about to peek at their rack."""
        if not self.why_not_look(seat):
            self._enter_and_notify(self._privacy.count_down(seat))

    def peek(self) -> None:
        """Show the rack of the person for whom the countdown ran."""
        self._enter_and_notify(self._privacy.peek())

    def let_go(self) -> None:
        """End a peek or its countdown."""
        self._enter_and_notify(self._privacy.let_go())

    def hide(self) -> None:
        """Go back to the public table."""
        self._enter_and_notify(Privacy())

    def why_not_look(self, seat: int) -> str | None:
        """Return why nobody may open a seat's screen now."""
        if self.record.mode is Mode.REVIEW or (self.record.over and seat not in self._solvers):
            return tr("The game is over.")
        if seat not in self.people:
            return tr("Only {name} may look.", name=self.seats[seat].name)
        return None

    def show_centre(self) -> None:
        """Turn the centre over for the player at the desk, who has guessed wrong."""
        if self._desk_seat is not None and self._desk_seat not in self.record.view().in_play:
            self._done_solving.add(self._desk_seat)
            self._commit()

    def ask_card(self, ask: Ask) -> None:
        """Ask a card for the player at the desk, or at the public table for the one in turn."""
        if solver := self._solver:
            solver.ask(ask)
            self._commit()
        else:
            self.ask(ask, self._desk_seat)

    def call(self, seat: int, up: bool) -> None:
        """Act on a person's "I know it!" at the public table, or on their taking it back."""
        refuse_if(self.why_not_guess(seat))
        if self.takes_calls and self.solo is None:
            self.raise_hand(seat, up)
            if up and self.awaited == seat:
                self.approach(seat)
        else:
            self.start_guess(seat)

    def start_guess(self, seat: int) -> None:
        """Let a person lay out a guess: at their desk, or in public in paper play for two."""
        refuse_if(self._why_not_draft(seat))
        in_public = self.record.extras.paper and len(self.seats) == 2 and not self.record.over
        if seat == self._desk_seat or (in_public and self._privacy == Privacy()):
            self._begin_draft(seat)
            self.changed.emit()
        else:
            self.approach(seat, to_guess=True)

    def cancel_guess(self) -> None:
        """Put the guess away, and take back its player's call."""
        if draft := self._draft:
            self._end_draft()
            if draft.seat in self.hands:
                self.raise_hand(draft.seat, False)
            self.changed.emit()

    def confirm_guess(self) -> None:
        """Make the guess or the pass that the player has said they are sure of."""
        move = self._draft.confirming if self._draft else None
        if isinstance(move, Pass):
            self.give_up(move.player)
        elif move and self._solver:
            self._guess_after_the_end(move, self._solver)
        elif move:
            self.guess(move.player, move.tiles)
            if self.solo is None and (self.asking_who_else or self.record.extras.paper):
                self.hide()

    @property
    def _desk_seat(self) -> int | None:
        """The player whose desk is open."""
        return self._privacy.seat if self._privacy.stage is Stage.DESK else None

    @property
    def _solvers(self) -> tuple[int, ...]:
        """The people who have lost, and have neither found the code since nor been shown it."""
        if not self.record.over or self.record.mode is not Mode.PLAY:
            return ()
        return tuple(
            at for at in self.people if at not in (*self.record.state.winners, *self._done_solving)
        )

    @property
    def _solver(self) -> PlayingOn | None:
        """The continuation of the loser who is at the desk."""
        seat = self._desk_seat
        return self._continuation(seat) if seat is not None and seat in self._solvers else None

    def _continuation(self, seat: int) -> PlayingOn:
        """Return a loser's own continuation of the game, starting it if need be."""
        if seat not in self._playing_on:
            self._playing_on[seat] = PlayingOn(self.record.state, seat)
        return self._playing_on[seat]

    def _why_not_draft(self, seat: int) -> str | None:
        """Return why a seat cannot lay out a guess. A loser who plays on always can."""
        return None if self._solver and seat == self._desk_seat else self.why_not_guess(seat)

    def _visible_table(self) -> View:
        """Return the table with the secrets of whoever may look, and of nobody else."""
        if self.record.mode is Mode.REVIEW:
            now, end = self.record.view(), self.final_table()
            history = end.history[: len(now.history)]
            return replace(now, racks=end.racks, centre=end.centre, history=history)
        if solver := self._solver:
            return solver.view
        return self._table_for(self._privacy.viewer if self.solo is None else self.solo)

    def _table_at_desk(self, seat: int) -> View:
        """Return the table as a person will find it at their desk."""
        return self._continuation(seat).view if seat in self._solvers else self._table_for(seat)

    def _table_for(self, viewer: int | None) -> View:
        """Return a viewer's table, less the tiles that somebody is still trying to work out."""
        if self._solvers:
            return without_tiles(self.record.state, viewer)
        table = self.record.view(viewer)
        still_solving = viewer not in (*table.declared, *self._done_solving) and not table.over
        return replace(table, centre=None) if still_solving and table.players > 2 else table

    def _enter_and_notify(self, privacy: Privacy) -> None:
        """Change who may look, and have the screen redrawn."""
        if privacy != self._privacy:
            self._enter(privacy)
            self.changed.emit()

    def _enter(self, privacy: Privacy) -> None:
        """Change who may look, closing all that was open for the viewer before."""
        if privacy == self._privacy:
            return
        before, self._privacy = self._privacy, privacy
        self._end_draft()
        if privacy.desk_owner != before.desk_owner:
            if self._desk:
                self._desk.close()
            self._desk = None if privacy.desk_owner is None else self._new_desk(privacy.desk_owner)
        looked = before.viewer
        if looked is not None and looked in self._yet_to_look:
            self.record.update_extras(looked=(*self.record.extras.looked, looked))
            self.record.autosave()
            self.computers.restart()

    def _new_desk(self, seat: int) -> Desk:
        """Make a person's desk, with their stored pad and their level of help."""
        view = self._table_at_desk(seat)
        if seat not in self._pads:
            self._pads[seat] = Pad(
                self.record.extras.memos.get(seat), view.size, owners(view), view.rack
            )
        level = self.record.extras.assistants.get(seat, Assistant.OFF)
        names = [player.name for player in self.seats]
        desk = Desk(
            view, self._pads[seat], Assistant.OFF if self.record.extras.paper else level, names
        )
        desk.advised.connect(self._pad_changed)
        desk.tutor.changed.connect(self.changed)
        desk.tutor.marked.connect(self.store_marks)
        desk.tutor.hinted.connect(partial(self._count_help, "hints", seat))
        desk.tutor.checked.connect(partial(self._count_help, "checks", seat))
        return desk

    def store_marks(self) -> None:
        """Save the memo pad of the player at the desk, after they have written on it."""
        if self._desk and self._desk_seat is not None:
            self.record.update_extras(
                memos={**self.record.extras.memos, self._desk_seat: self._desk.pad.memo}
            )
            self.record.autosave()
            self._pad_changed()

    def _pad_changed(self) -> None:
        """Let a guess that the player has not touched follow the pad."""
        draft, desk = self._draft, self._desk
        if desk and draft and not (draft.edited or draft.confirming):
            draft.lay_out(desk.pad.draft(), edited=False)
        elif self._desk_seat is not None:
            self.changed.emit()

    def _count_help(self, kind: str, seat: int) -> None:
        """Add one to a seat's count of "hints" or "checks", unless the game is decided."""
        if not self.record.over:
            counts: Mapping[int, int] = getattr(self.record.extras, kind)
            self.record.update_extras(**{kind: {**counts, seat: counts.get(seat, 0) + 1}})
            self.record.autosave()

    def _begin_draft(self, seat: int) -> None:
        """Start a guess from what the player's pad has settled, if they may guess."""
        if self._draft or self._why_not_draft(seat):
            return
        desk = self._desk if seat == self._desk_seat else None
        checked = desk is not None and desk.assistant.counts_codes
        self._draft = Draft(seat, self._visible_table(), checked=checked)
        if desk:
            self._draft.lay_out(desk.pad.draft(), edited=False)
        self._draft.changed.connect(self.changed)

    def _end_draft(self) -> None:
        """Discard the guess that is being put together, if there is one."""
        if self._draft:
            self._draft.close()
        self._draft = None

    def _guess_after_the_end(self, guess: Guess, solver: PlayingOn) -> None:
        """Close a loser's desk if they have found the code, or else refuse the guess."""
        if not solver.is_code(guess.tiles):
            if self._draft:
                self._draft.propose(None)
            raise Refusal(tr("That is not the code yet. Try again!"))
        self._done_solving.add(guess.player)
        self.hide()

    def _move(self, move: Ask | Guess | Pass) -> None:
        """Play a move. A guess or a pass ends its player's draft."""
        if not isinstance(move, Ask) and self._draft and self._draft.seat == move.player:
            self._end_draft()
        super()._move(move)

    def _commit(self) -> None:
        """Close what the change has made pointless, before the screen is told of it."""
        if self.record.over and not (self._desk_seat in self._playing_on and self._solver):
            self._enter(Privacy())
        if self._draft and self._why_not_draft(self._draft.seat):
            self._end_draft()
        if self._draft:
            self._draft.view = self._visible_table()
        if self._desk and (owner := self._privacy.desk_owner) is not None:
            self._desk.follow(self._table_at_desk(owner))
        super()._commit()
