"""The contents of `puzzles.json`: the puzzles and daily pictures that each player has done.

Everything is a mapping by player and by puzzle, so that two files merge without loss.
"""

from datetime import date
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from macroscope_desktop.storage.store import Stored

FILE_NAME = "puzzles.json"

# A level and then a date or a seed, such as "2/2030-01-31" or "2/17".
PuzzleKey = Annotated[str, Meta(pattern=r"^[123]/([0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,9})\Z")]
K = TypeVar("K")
_Count = Annotated[int, Meta(ge=0, le=10**9)]


class Solved(Struct, frozen=True):
    """How a puzzle was first solved."""

    stars: Annotated[int, Meta(ge=1, le=3)]
    on: date  # the day on which it was begun


class Begun(Struct, frozen=True, omit_defaults=True):
    """A puzzle that is being worked on."""

    memo: dict[str, Any] = field(default_factory=dict)  # the memo pad, as a save keeps it
    hints: _Count = 0
    wrong_guesses: tuple[tuple[str, ...], ...] = ()
    on: date | None = None


class Progress(Struct, frozen=True, omit_defaults=True):
    """One player's puzzles."""

    solved: dict[PuzzleKey, Solved] = field(default_factory=dict)
    begun: dict[PuzzleKey, Begun] = field(default_factory=dict)
    pictures: dict[date, Solved] = field(default_factory=dict)
    steps: _Count = 0  # how many of the first steps are done


class PuzzleBook(Stored, frozen=True):
    """Every player's puzzles."""

    players: dict[str, Progress] = field(default_factory=dict)  # by profile id
    last_player: str = ""


def merge(ours: PuzzleBook, theirs: PuzzleBook) -> PuzzleBook:
    """Add another book's puzzles to ours. Merging the same book again changes nothing."""
    players = {
        player: combined(ours.players.get(player, Progress()), progress)
        for player, progress in theirs.players.items()
    }
    last_player = ours.last_player or theirs.last_player
    return replace(ours, players=ours.players | players, last_player=last_player)


def combined(ours: Progress, theirs: Progress) -> Progress:
    """Keep the most stars and the earliest date of each solution, the most steps, and our pads.

    A puzzle that was begun on one side and solved on the other is solved.
    """
    solved = _best(ours.solved, theirs.solved)
    new = {key: pad for key, pad in theirs.begun.items() if key not in ours.solved}
    own_pads = {k: pad for k, pad in ours.begun.items() if k in ours.solved or k not in solved}
    pictures = _best(ours.pictures, theirs.pictures)
    return Progress(solved, new | own_pads, pictures, max(ours.steps, theirs.steps))


def _best(ours: dict[K, Solved], theirs: dict[K, Solved]) -> dict[K, Solved]:
    """Join two mappings of solutions, with the most stars and the earliest date of each."""
    both = ((key, ours.get(key, other), other) for key, other in theirs.items())
    return ours | {key: Solved(max(a.stars, b.stars), min(a.on, b.on)) for key, a, b in both}
