"""One page of a memo pad: the tiles that are still possible at each position of one rack."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from macroscope_desktop.bots.codes.hands import Array, hands_of
from macroscope_desktop.rules.break_the_code.tiles import TILES, Tile, colour, number

Owner = int | None  # whose tiles a page is about: a seat, or None for the centre
Marks = frozenset[tuple[int, Tile]]  # positions, counted from 0, each with a tile

ALL_TILES = frozenset(TILES)
RANK = {tile: TILES.index(tile) for tile in TILES}  # a tile's place in the order of a rack
NUMBERS = np.array([number(tile) for tile in TILES])


class Page:
    """The tiles still possible at each position, with the views of them that rules need."""

    def __init__(self, tiles: Iterable[Iterable[Tile]]) -> None:
        self.tiles = tuple(map(frozenset, tiles))
        self.places = tuple(range(len(self.tiles)))

    @cached_property
    def numbers(self) -> tuple[list[int], ...]:
        """The numbers still possible at each position, ascending."""
        return tuple(sorted(set(map(number, tiles))) for tiles in self.tiles)

    @cached_property
    def colours(self) -> tuple[set[str], ...]:
        """The colours still possible at each position."""
        return tuple(set(map(colour, tiles)) for tiles in self.tiles)

    @cached_property
    def hands(self) -> Array:
        """The indexes of all hands that agree with the page."""
        members = hands_of(len(self.tiles)).tiles
        found = np.arange(members.shape[1])
        for at, tiles in enumerate(self.tiles):
            found = found[np.array([tile in tiles for tile in TILES])[members[at, found]]]
        return found

    @cached_property
    def racks(self) -> Array:
        """The tiles of `hands`, as indexes into TILES, by position and then by hand."""
        return hands_of(len(self.tiles)).tiles[:, self.hands]

    @cached_property
    def trials(self) -> dict[tuple[int, Tile], "Page"]:
        """For each tile at each open position, the page that the order leaves if it is there."""
        return {
            (at, tile): self.supposing(at, [tile])
            for at, tiles in enumerate(self.tiles)
            for tile in ordered(tiles)
            if len(tiles) > 1
        }

    def known_tile(self, at: int) -> Tile | None:
        """Return the tile at a position, if only one is left there."""
        return next(iter(self.tiles[at])) if len(self.tiles[at]) == 1 else None

    def known_number(self, at: int) -> int | None:
        """Return the number at a position, if only one is left there."""
        return self.numbers[at][0] if len(self.numbers[at]) == 1 else None

    def others(self, *places: int) -> tuple[int, ...]:
        """Return all positions except the given ones."""
        return tuple(at for at in self.places if at not in places)

    def can_be(self, tiles: Iterable[Tile]) -> tuple[int, ...]:
        """Return the positions where one of `tiles` is still possible."""
        return tuple(at for at in self.places if not self.tiles[at].isdisjoint(tiles))

    def must_be(self, tiles: frozenset[Tile]) -> tuple[int, ...]:
        """Return the positions where nothing but `tiles` is possible."""
        return tuple(at for at in self.places if self.tiles[at] <= tiles)

    def marks(self, places: Iterable[int], tiles: Iterable[Tile]) -> Marks:
        """Return those of `tiles` that are not yet crossed out at these positions."""
        wanted = frozenset(tiles)
        return frozenset((at, tile) for at in places for tile in self.tiles[at] & wanted)

    def marks_except(self, places: Iterable[int], tiles: Iterable[Tile]) -> Marks:
        """Return the marks to cross out so that only `tiles` are left at these positions."""
        return self.marks(places, ALL_TILES.difference(tiles))

    def supposing(self, at: int, tiles: Iterable[Tile]) -> "Page":
        """Return the page with only `tiles` at a position, less what would be out of order."""
        tried = [*self.tiles[:at], self.tiles[at].intersection(tiles), *self.tiles[at + 1 :]]
        return Page(trim_from_right(trim_from_left(tried)))


def trim_from_left(page: Sequence[frozenset[Tile]]) -> list[frozenset[Tile]]:
    """Drop each tile that cannot come after the lowest tile possible to its left."""
    return _trim(page, TILES)


def trim_from_right(page: Sequence[frozenset[Tile]]) -> list[frozenset[Tile]]:
    """Drop each tile that cannot come before the highest tile possible to its right."""
    return _trim(page[::-1], TILES[::-1])[::-1]


def _trim(page: Sequence[frozenset[Tile]], order: Sequence[Tile]) -> list[frozenset[Tile]]:
    """Drop each tile that cannot come after its predecessor's first tile in `order`."""
    trimmed = []
    for tiles in page:
        trimmed.append(tiles.intersection(order))
        first = next((index for index, tile in enumerate(order) if tile in tiles), len(order))
        order = order[first + 1 :]
    return trimmed


def ordered(tiles: Iterable[Tile]) -> list[Tile]:
    """Sort tiles as they stand in a rack."""
    return sorted(tiles, key=RANK.__getitem__)


def numbered(numbers: Iterable[int]) -> frozenset[Tile]:
    """Return the tiles that show one of these numbers."""
    wanted = set(numbers)
    return frozenset(tile for tile in ALL_TILES if number(tile) in wanted)


def coloured(*colours: str) -> frozenset[Tile]:
    """Return the tiles that have one of these colours."""
    return frozenset(tile for tile in ALL_TILES if colour(tile) in colours)


def above(limit: int) -> frozenset[Tile]:
    """Return the tiles whose number is greater than `limit`."""
    return numbered(range(limit + 1, 10))


def below(limit: int) -> frozenset[Tile]:
    """Return the tiles whose number is less than `limit`."""
    return numbered(range(limit))


def tiles_in(racks: Array) -> list[frozenset[Tile]]:
    """Return, for each position, the tiles that stand there in at least one of `racks`."""
    return [frozenset(TILES[tile] for tile in np.flatnonzero(np.bincount(row))) for row in racks]
