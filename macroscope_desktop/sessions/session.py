"""What every game in progress does: hold the state, make moves, save, and step through."""

import os
import time
from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from random import Random
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from macroscope_desktop.family.household import Household
from macroscope_desktop.rules import record as records
from macroscope_desktop.rules.game import Game, Move, S, V
from macroscope_desktop.storage.files import Damaged
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save, new_id
from macroscope_desktop.system.background import LatestTask, Queue
from macroscope_desktop.words import tr

X = TypeVar("X", bound=msgspec.Struct)
T = TypeVar("T")


class Mode(Enum):
    PLAY = "play"
    LESSON = "lesson"  # played, never saved
    REVIEW = "review"  # stepped through, never played


def new_seed() -> int:
    """Draw the seed from which all of a game's chance follows."""
    return int.from_bytes(os.urandom(6))


def new_save(
    game: str,
    seats: Sequence[Player],
    *,
    options: msgspec.Struct | None = None,
    extras: msgspec.Struct,
    first: int | None = None,
    seed: int | None = None,
) -> Save:
    """Make the save of a game with no moves yet. Chance picks the first player unless given."""
    seed = new_seed() if seed is None else seed
    return Save(
        game=game,
        players=tuple(seat.name for seat in seats),
        first=Random(seed).randrange(len(seats)) if first is None else first,
        options=msgspec.to_builtins(options) if options else {},
        moves=(),
        id=new_id(),
        seats=tuple(seats),
        seed=seed,
        extras=msgspec.to_builtins(extras),
    )


class Session(QObject, Generic[S, V, X]):
    """A game in progress, and the only owner of its full state.

    A subclass calls `_play`, `_rewind` and `_update_extras` as it needs, and then `_commit` once. X
    is the game's extras: what a save keeps beside the moves, each field with a default. Building a
    session checks the whole save, and raises a Refusal if it is unsound.
    """

    changed = Signal()
    pace = 1.0  # multiplies the pauses that let people follow a computer's moves

    def __init__(
        self, household: Household, game: Game[S, V], save: Save, extras: type[X], mode: Mode
    ) -> None:
        super().__init__()
        self.household = household
        self.mode = mode
        self.seats = household.as_now(save.seats)
        self._game = game
        self._save = save
        self._states: list[S] = list(records.states(save))
        self._moves = [game.parse(raw) for raw in save.moves]
        self._whole = (self._states, self._moves)
        try:
            self._extras = msgspec.convert(save.extras, extras, str_keys=True)
        except msgspec.ValidationError as error:
            raise Damaged(tr("The file is damaged ({why}).", why=error)) from None
        self._paused = True
        self._narrating = False
        self._thought = LatestTask(Queue.COMPUTERS)
        self._pause = QTimer(self)  # between a computer's thought and its move
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._make_computer_move)
        self._computer_move: Callable[[], object] | None = None

    def view(self, viewer: int | None = None) -> V:
        """Return what one seat may know of the game or, for None, what everybody may."""
        return self._game.view(self._state, viewer)

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def winners(self) -> tuple[int, ...]:
        return self._state.winners

    @property
    def game_name(self) -> str:
        return self._game.name

    @property
    def id(self) -> str:
        """The id of its save."""
        return self._save.id

    def rematch(self) -> Save:
        """Make a new game with the same players and options."""
        raise NotImplementedError

    def set_paused(self, paused: bool) -> None:
        """Stop or resume the computers, which move only while the table is in front."""
        if paused != self._paused:
            self._paused = paused
            self._restart_computers()

    def set_narrating(self, narrating: bool) -> None:
        """Hold back the computers' next move while the voice speaks, which it would cut off."""
        self._narrating = narrating
        if self._computer_move and not narrating and not self._pause.isActive():
            self._pause.start(0)

    def finish(self) -> None:
        """File a game that is over in the history. Until then its last verdict can change."""
        if self.mode is Mode.PLAY and self.over:
            self._save = self.household.saves.finish(save_of(self))
            self.mode = Mode.REVIEW
            self._whole = (self._states, self._moves)

    @property
    def position(self) -> int:
        """How many moves have been made or, in a review, stepped through."""
        return len(self._moves)

    @property
    def length(self) -> int:
        """How many moves the whole game has."""
        return len(self._whole[1])

    def seek(self, position: int) -> None:
        """Show the table as it was after this many moves, in a review."""
        states, moves = self._whole
        self._states, self._moves = states[: position + 1], moves[:position]
        self.changed.emit()

    @property
    def _state(self) -> S:
        return self._states[-1]

    def _chance(self, purpose: str) -> Random:
        """Return a random generator fixed by the seed and the position, so that no crash rolls
        again.
        """
        return Random(f"{self._save.seed} {purpose} {len(self._moves)}")

    def _play(self, move: Move) -> None:
        """Apply a move and record it. An illegal one raises a Refusal, and changes nothing."""
        self._states.append(self._game.apply(self._state, move))
        self._moves.append(move)

    def _rewind(self, position: int) -> None:
        """Take back every move after the first `position`."""
        del self._states[position + 1 :], self._moves[position:]

    def _update_extras(self, **changes: Any) -> None:
        """Change fields of what the save keeps beside the moves."""
        self._extras = replace(self._extras, **changes)

    def _commit(self) -> None:
        """Save the game, restart the computers, and then have the screen redrawn.

        Saving comes first, so that an error on screen loses no move.
        """
        self._autosave()
        self._restart_computers()
        self.changed.emit()

    def _autosave(self) -> None:
        """Queue the save for writing, if this is a real game."""
        if self.mode is Mode.PLAY:
            saves = self.household.saves
            self._save = replace(self._save, played=time.time(), recency=saves.next_recency())
            saves.keep(save_of(self))

    def _restart_computers(self) -> None:
        """Cancel what the computers were about to do, and let them look at the table again."""
        self._thought.cancel()
        self._pause.stop()
        self._computer_move = None
        if not self._paused and self.mode is not Mode.REVIEW and self._is_ready():
            self._let_computers_play()

    def _think(
        self,
        work: Callable[[], T],
        then: Callable[[T], object],
        pause: int = 900,
        fallback: T | None = None,
    ) -> None:
        """Run `work` in the background, and `then` no sooner than `pause` milliseconds from now.

        Any change to the table cancels both, and so does the next call. If `work` fails, `then`
        gets the `fallback`, if there is one, so that the game goes on.
        """
        due = time.monotonic() + pause * self.pace / 1000

        def wait(result: T) -> None:
            self._computer_move = partial(then, result)
            self._pause.start(max(0, round((due - time.monotonic()) * 1000)))

        def fall_back(_error: BaseException) -> None:
            if fallback is not None:
                wait(fallback)

        self._computer_move = None
        self._thought.start(self, work, wait, failed=fall_back)

    def _make_computer_move(self) -> None:
        """Make the move that is due, unless the voice is still reading out the one before."""
        if self._computer_move and not self._narrating:
            move, self._computer_move = self._computer_move, None
            move()

    def _is_ready(self) -> bool:
        """Tell whether all that the computers look at has been prepared."""
        return True

    def _let_computers_play(self) -> None:
        """Start whatever the app does by itself next, through `_think`. It follows every change."""

    def _round(self) -> int:
        """Return the round that the home screen shows, or 0 if the game has no rounds."""
        return 0


def save_of(session: Session[Any, Any, Any]) -> Save:
    """Return the whole game as a save, secrets included. No screen may call this."""
    moves, extras = msgspec.to_builtins((tuple(session._moves), session._extras))
    return replace(session._save, moves=moves, extras=extras, round=session._round())
