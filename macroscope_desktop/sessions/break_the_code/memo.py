"""What is stored of a memo pad: its marks, each at a named spot, and its notes."""

from collections import defaultdict
from collections.abc import Mapping
from enum import Enum
from functools import cache
from itertools import product, starmap
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from macroscope_desktop.rules.break_the_code import Owner, tiles
from macroscope_desktop.rules.break_the_code.tiles import TILES

LONGEST_NOTES = 2000
DIGITS = "0123456789"
COLOURS = tiles.RED + tiles.BLUE + tiles.GREEN
SIGNS = DIGITS + tiles.RED + tiles.BLUE  # a grid's columns; green is the digit 5


class Mark(Enum):
    """What a player has pencilled at a spot."""

    CROSSED = "crossed"
    CIRCLED = "circled"


def spot(owner: Owner, position: int, sign: str) -> str:
    """Name a digit, a colour or a single tile at a position, which counts from 0."""
    return f"{'centre' if owner is None else owner}/{position}/{sign}"


@cache
def map_spot(index: int, seat: int | None = None) -> str:
    """Name one of TILES on the code's map or, given a seat, on the map of that player's rack."""
    return f"map/{index}" if seat is None else f"map/{index}/{seat}"


_PAGES, _SIGNS = (None, *range(4)), (*DIGITS, *COLOURS, *TILES)
# Every spot that any pad can have. Those of the grids lead back to their page, position and sign.
GRID_SPOTS = {spot(*cell): cell for cell in product(_PAGES, range(5), _SIGNS)}
_SPOTS = {*GRID_SPOTS, *starmap(map_spot, product(range(len(TILES)), _PAGES))}

# By the count of moves made by then, the marks that were made or, as None, rubbed out.
PadChanges = dict[int, dict[str, Mark | None]]
Rows = dict[tuple[Owner, int], dict[str, Mark]]  # by page and position, the marks of its signs


def by_position(marks: Mapping[str, Mark]) -> Rows:
    """Sort the marks of the grids by page and position."""
    rows: Rows = defaultdict(dict)
    for name in sorted(marks.keys() & GRID_SPOTS.keys()):
        owner, position, sign = GRID_SPOTS[name]
        rows[owner, position][sign] = marks[name]
    return rows


def marks_after(changes: PadChanges, moves: int) -> dict[str, Mark]:
    """Return a pad's marks as they were after this many moves, just before the next."""
    marks = {s: mark for at in sorted(changes) if at <= moves for s, mark in changes[at].items()}
    return {name: mark for name, mark in marks.items() if mark and name in _SPOTS}


def with_marks(changes: PadChanges, moves: int, marks: Mapping[str, Mark]) -> PadChanges:
    """Note that a pad has these marks after this many moves."""
    before = marks_after(changes, moves - 1)
    new = {
        name: marks.get(name)
        for name in before | dict(marks)
        if marks.get(name) != before.get(name)
    }
    return {at: each for at, each in (changes | {moves: new}).items() if each}


class Memo(Struct, frozen=True):
    """One player's marks and notes."""

    marks: dict[str, Mark] = {}
    text: Annotated[str, Meta(max_length=LONGEST_NOTES)] = ""

    def __post_init__(self) -> None:
        if not self.marks.keys() <= _SPOTS:
            raise ValueError("a mark is not on the memo pad")

    @property
    def has_rows_only(self) -> bool:
        """Whether the map and the notes are untouched."""
        return not self.text and self.marks.keys() <= GRID_SPOTS.keys()

    def written(self, text: str) -> "Memo":
        """Return the memo with these notes, cut to what can be stored."""
        return replace(self, text=text.encode(errors="ignore").decode()[:LONGEST_NOTES])
