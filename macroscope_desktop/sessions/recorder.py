"""The moves and states of a game in progress, and saving them."""

import os
import time
from collections.abc import Callable, Sequence
from enum import Enum
from random import Random
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from macroscope_desktop.family.household import Household
from macroscope_desktop.family.prizes import award_players
from macroscope_desktop.rules.game import Game, Move, S, V
from macroscope_desktop.storage.files import Damaged
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save, new_id, states_of
from macroscope_desktop.words import tr

X = TypeVar("X", bound=msgspec.Struct)


class Mode(Enum):
    """What a game has been opened for."""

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


class Recorder(Generic[S, V, X]):
    """Holds a game's moves and full states, secrets included, and saves them.

    X is the game's extras: what a save keeps beside the moves, each field with a default.
    `round_of` gives the round that the home screen shows. An unsound save raises a Refusal.
    """

    def __init__(
        self,
        household: Household,
        game: Game[S, V],
        save: Save,
        extras: type[X],
        mode: Mode,
        round_of: Callable[[V], int] = lambda _: 0,
    ) -> None:
        self.household, self.game, self.mode = household, game, mode
        self.seats = household.as_now(save.seats)
        self.id, self.seed = save.id, save.seed
        self.states: list[S] = states_of(save)  # `states[n]` comes before `moves[n]`
        self.moves = [game.parse(raw) for raw in save.moves[: len(self.states) - 1]]
        self.all_states, self._all_moves = self.states, self.moves  # which `seek` does not cut
        self.before_filing: Callable[[], object] | None = None  # when its result has become final
        self._save, self._round_of = save, round_of
        self._held: int | None = None  # how many saves have been put off, while they are
        try:
            self.extras = msgspec.convert(save.extras, extras, str_keys=True)
        except msgspec.ValidationError as error:
            raise Damaged(tr("The file is damaged ({why}).", why=error)) from None

    @property
    def state(self) -> S:
        """The full state now."""
        return self.states[-1]

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.state.over

    @property
    def position(self) -> int:
        """How many moves have been made or, in a review, stepped through."""
        return len(self.moves)

    @property
    def length(self) -> int:
        """How many moves the whole game has."""
        return len(self._all_moves)

    def view(self, viewer: int | None = None) -> V:
        """Return what the rules let one seat know or, for None, everybody."""
        return self.game.view(self.state, viewer)

    def chance(self, purpose: str) -> Random:
        """Return a random generator fixed by the seed and the position, even across a crash."""
        return Random(f"{self.seed} {purpose} {self.position}")

    def play(self, move: Move) -> None:
        """Apply a move and record it. An illegal one raises a Refusal, and changes nothing."""
        self.states.append(self.game.apply(self.state, move))
        self.moves.append(move)

    def rewind(self, position: int) -> None:
        """Take back every move after the first `position`."""
        del self.states[position + 1 :], self.moves[position:]

    def seek(self, position: int) -> None:
        """Stand after this many moves of a review, and keep the later ones."""
        self.states, self.moves = self.all_states[: position + 1], self._all_moves[:position]

    def update_extras(self, **changes: Any) -> None:
        """Change fields of what the save keeps beside the moves."""
        self.extras = replace(self.extras, **changes)

    def to_save(self) -> Save:
        """Return the whole game as a save, secrets included."""
        moves, extras = msgspec.to_builtins((tuple(self.moves), self.extras))
        return replace(self._save, moves=moves, extras=extras, round=self._round_of(self.view()))

    def autosave(self) -> None:
        """Queue the save for writing, unless this is a lesson or a review."""
        if self._held is not None:
            self._held += 1
        elif self.mode is Mode.PLAY:
            saves = self.household.saves
            self._save = replace(self._save, played=time.time(), recency=saves.next_recency())
            saves.keep(self.to_save())

    def hold_saves(self, hold: bool) -> None:
        """Put saving off during a burst of commands, or save once for all that were put off."""
        held, self._held = self._held, (self._held or 0) if hold else None
        if held and not hold:
            self.autosave()

    def finish(self) -> None:
        """File a game that is over in the history. Until then its last verdict can change."""
        if self.mode is Mode.PLAY and self.over:
            if self.before_filing:
                self.before_filing()
            self._save = self.household.saves.finish(self.to_save())
            self.id, self.mode = self._save.id, Mode.REVIEW
            award_players(self.household, self._save, self.view())
