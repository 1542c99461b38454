"""What every game has in common."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from macroscope_desktop.words import Refusal, tr

T = TypeVar("T")


class Malformed(Refusal):
    """Not a record, or not a move, of this game."""


class Illegal(Refusal):
    """A well-formed move that the rules forbid now."""


class Move(msgspec.Struct, frozen=True, tag_field="do", omit_defaults=True):
    """A game's moves are subclasses, each with its `tag`."""


class State(Protocol):
    @property
    def over(self) -> bool: ...
    @property
    def winners(self) -> tuple[int, ...]: ...
    @property
    def turn(self) -> int: ...


S = TypeVar("S", bound=State)
V = TypeVar("V")


class Dealt(msgspec.Struct, Generic[S], frozen=True):
    """A whole state: the table, which holds no secret, and in a subclass the secrets."""

    table: S

    @property
    def over(self) -> bool:
        return self.table.over

    @property
    def winners(self) -> tuple[int, ...]:
        return self.table.winners

    @property
    def turn(self) -> int:
        return self.table.turn


class Scored:
    """A table that ends with the phase OVER, and at which the highest score wins."""

    __slots__ = ()
    scores: tuple[int, ...]
    phase: Enum

    @property
    def over(self) -> bool:
        return self.phase.name == "OVER"

    @property
    def winners(self) -> tuple[int, ...]:
        best = (player for player, score in enumerate(self.scores) if score == max(self.scores))
        return tuple(best) if self.over else ()


class Game(msgspec.Struct, Generic[S, V], frozen=True):
    """One game's rules, as the functions that a record is replayed with."""

    name: str
    players: range
    moves: Any  # the union of its Move classes
    start: Callable[[int, int, Mapping[str, Any]], S]  # player count, first player, options
    step: Callable[[S, Any], S]
    view: Callable[[S, int | None], V]  # None is the whole table
    summary: Callable[[S], dict[str, Any]]  # its own keys in the output of `replay`
    player_counts: Callable[[Mapping[str, Any]], range] | None = None  # if options change `players`
    stop: Callable[[S], S] | None = None  # ends a game early, between cards, with what was played

    def parse(self, raw: object) -> Move:
        """Turn plain data into one of the game's moves, or raise Malformed."""
        try:
            move: Move = msgspec.convert(raw, self.moves)
        except (msgspec.ValidationError, UnicodeError) as error:
            why = briefly(error)
            raise Malformed(tr("This is not a move of the game ({why}).", why=why)) from None
        return move

    def apply(self, state: S, move: Move) -> S:
        """Return the state after a move, or raise Illegal."""
        if state.over:
            raise Illegal(tr("The game is over."))
        return self.step(state, move)

    def objection(self, state: S, move: Move) -> str | None:
        """Say why a move cannot be made now, or return None if it can."""
        try:
            self.apply(state, move)
        except Illegal as error:
            return str(error)
        return None


def briefly(error: Exception) -> str:
    """Return an error's text cut short, since msgspec quotes a refused value however long."""
    return str(error)[:200]


def read_options(raw: Mapping[str, Any], kind: type[T]) -> T:
    """Convert a record's options to a `kind`, or raise Malformed."""
    try:
        return msgspec.convert(raw, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Malformed(tr("The options cannot be played ({why}).", why=briefly(error))) from None


def plain(text: str) -> str:
    """Fold a guess's case and spaces. To the rules, guesses that are then equal are the same."""
    return " ".join(text.casefold().split())


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """Return a copy of a tuple with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])


def open_table(state: Dealt[S], viewer: int | None) -> S:
    """Return the view of a game in which everybody may know the same."""
    return state.table
