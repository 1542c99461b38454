"""A player's memo pad: their marks, their notes, and what those settle."""

from collections.abc import Iterable, Sequence
from enum import Enum
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from macroscope_desktop.rules.break_the_code import View, tiles
from macroscope_desktop.rules.break_the_code.tiles import TILES, Tile

LONGEST_NOTES = 2000
DIGITS = "0123456789"
COLOURS = tiles.RED + tiles.BLUE + tiles.GREEN

# Whose hidden tiles a page of the pad is about: a seat, or None for the centre.
Owner = int | None


class Mark(Enum):
    CROSSED = "crossed"
    CIRCLED = "circled"


_NEXT = {None: Mark.CROSSED, Mark.CROSSED: Mark.CIRCLED, Mark.CIRCLED: None}


def spot(owner: Owner, position: int, sign: str) -> str:
    """Name a digit, a colour or a single tile at a position, which counts from 0."""
    return f"{'centre' if owner is None else owner}/{position}/{sign}"


def map_spot(index: int, seat: int | None = None) -> str:
    """Name one of TILES on the code's map or, given a seat, on the map of that player's rack."""
    return f"map/{index}" if seat is None else f"map/{index}/{seat}"


def owners(view: View) -> tuple[Owner, ...]:
    """The pages of the viewer's pad. The first is the code."""
    others = tuple(seat for seat in range(view.players) if seat != view.viewer)
    return others if view.players == 2 else (None, *others)


@cache
def _spots() -> frozenset[str]:
    pages, signs = (None, *range(4)), (*DIGITS, *COLOURS, *TILES)
    grid = (spot(page, at, sign) for page in pages for at in range(5) for sign in signs)
    return frozenset((*grid, *(map_spot(at, page) for page in pages for at in range(len(TILES)))))


class Memo(Struct, frozen=True):
    marks: dict[str, Mark] = {}
    text: Annotated[str, Meta(max_length=LONGEST_NOTES)] = ""

    def __post_init__(self) -> None:
        if not self.marks.keys() <= _spots():
            raise ValueError("a mark is not on the memo pad")

    def marked(self, at: str) -> "Memo":
        """Crossed out, then circled, then clean again."""
        marks = {**self.marks, at: _NEXT[self.marks.get(at)]}
        return replace(self, marks={name: mark for name, mark in marks.items() if mark})

    def written(self, text: str) -> "Memo":
        return replace(self, text=text.encode(errors="ignore").decode()[:LONGEST_NOTES])

    def settled(
        self, view: View, owner: Owner, possible: Sequence[Iterable[Tile]]
    ) -> list[Tile | None]:
        """By position, the one tile left of those `possible`. The map speaks of the code alone."""
        free = set(TILES)
        if owner == owners(view)[0]:
            free = {*self._on_map(None), *self._on_map(Mark.CIRCLED)}
        found: list[Tile | None] = []
        for position, candidates in enumerate(possible):
            digits, colours = (self._left(owner, position, signs) for signs in (DIGITS, COLOURS))
            left = [t for t in free.intersection(candidates) if t[1] in digits and t[0] in colours]
            found.append(left[0] if len(left) == 1 else None)
        return found

    def draft(self, view: View, possible: Sequence[Iterable[Tile]]) -> list[Tile | None]:
        """Where a guess starts: what is settled, and then the tiles circled on the map."""
        draft: list[Tile | None] = []
        for tile in self.settled(view, owners(view)[0], possible):
            draft.append(tile if tile and draft.count(tile) < TILES.count(tile) else None)
        circled = self._on_map(Mark.CIRCLED)
        for tile in circled:
            if None in draft and draft.count(tile) < circled.count(tile):
                draft[draft.index(None)] = tile
        return draft

    def _on_map(self, mark: Mark | None) -> list[Tile]:
        return [tile for at, tile in enumerate(TILES) if self.marks.get(map_spot(at)) is mark]

    def _left(self, owner: Owner, position: int, signs: str) -> list[str]:
        marks = {sign: self.marks.get(spot(owner, position, sign)) for sign in signs}
        circled = [sign for sign in signs if marks[sign] is Mark.CIRCLED]
        return circled or [sign for sign in signs if marks[sign] is None]
