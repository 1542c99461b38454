"""What is stored of a memo pad: its marks, each at a named spot, and its notes."""

from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from macroscope_desktop.rules.break_the_code import View, tiles
from macroscope_desktop.rules.break_the_code.tiles import TILES

LONGEST_NOTES = 2000
DIGITS = "0123456789"
COLOURS = tiles.RED + tiles.BLUE + tiles.GREEN

# Whose hidden tiles a page of the pad is about: a seat, or None for the centre.
Owner = int | None


class Mark(Enum):
    """What a player has pencilled at a spot."""

    CROSSED = "crossed"
    CIRCLED = "circled"


def spot(owner: Owner, position: int, sign: str) -> str:
    """Name a digit, a colour or a single tile at a position, which counts from 0."""
    return f"{'centre' if owner is None else owner}/{position}/{sign}"


def map_spot(index: int, seat: int | None = None) -> str:
    """Name one of TILES on the code's map or, given a seat, on the map of that player's rack."""
    return f"map/{index}" if seat is None else f"map/{index}/{seat}"


def owners(view: View) -> tuple[Owner, ...]:
    """Return whose tiles each page of the viewer's pad is about. The first is the code."""
    others = tuple(seat for seat in range(view.players) if seat != view.viewer)
    return others if view.players == 2 else (None, *others)


@cache
def _spots() -> frozenset[str]:
    """Return the name of every spot that any pad can have."""
    pages, signs = (None, *range(4)), (*DIGITS, *COLOURS, *TILES)
    grid = (spot(page, at, sign) for page in pages for at in range(5) for sign in signs)
    return frozenset((*grid, *(map_spot(at, page) for page in pages for at in range(len(TILES)))))


# By the count of moves made by then, the marks that were made or, as None, rubbed out.
PadChanges = dict[int, dict[str, Mark | None]]


def marks_after(changes: PadChanges, moves: int) -> dict[str, Mark]:
    """Return a pad's marks as they were after this many moves, just before the next."""
    marks = {s: mark for at in sorted(changes) if at <= moves for s, mark in changes[at].items()}
    return {name: mark for name, mark in marks.items() if mark and name in _spots()}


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
        if not self.marks.keys() <= _spots():
            raise ValueError("a mark is not on the memo pad")

    def written(self, text: str) -> "Memo":
        """Return the memo with these notes, cut to what can be stored."""
        return replace(self, text=text.encode(errors="ignore").decode()[:LONGEST_NOTES])
