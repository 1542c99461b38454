"""One page of a memo pad: the tiles still possible at each position, and the racks they make."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache

import numpy as np

from macroscope_desktop.bots.codes.hands import Array, hands_of
from macroscope_desktop.rules.break_the_code.tile_sets import Tiles, known_number
from macroscope_desktop.rules.break_the_code.tiles import FIVE, TILES, Tile, colour, number

Limits = Mapping[int, Tiles]  # for some positions, counted from 0, the only tiles that can be there

NUMBERS = np.array([number(tile) for tile in TILES], np.int8)
COLOURS = np.array([ord(colour(tile)) for tile in TILES], np.int8)


class Page:
    """The tiles left at each position. `racks` are indexes into TILES, by position and rack."""

    def __init__(self, tiles: Iterable[Tiles], racks: Array) -> None:
        self.tiles, self.racks = tuple(tiles), racks
        self.places = tuple(range(len(self.tiles)))

    @classmethod
    def of(cls, tiles: Sequence[Tiles], fives: int = 2) -> "Page":
        """Make the page with all racks that these tiles allow, holding at most so many 5s."""
        racks = _all_racks(len(tiles))
        fits = cls(tiles, racks).within(dict(enumerate(tiles)))
        return cls(tiles, racks[:, fits & ((racks == TILES.index(FIVE)).sum(axis=0) <= fives)])

    @cached_property
    def numbers(self) -> Array:
        """The racks' numbers, by position and rack."""
        return np.asarray(NUMBERS[self.racks])

    @cached_property
    def in_order(self) -> tuple[Tiles, ...]:
        """The tiles at each position that stand there in some rack."""
        return self.left_by(self.within({}))

    def within(self, limits: Limits) -> Array:
        """Flag the racks that keep to these limits."""
        flags = np.ones(self.racks.shape[1], bool)
        for at, tiles in limits.items():
            flags &= among(tiles).take(self.racks[at])
        return flags

    def left_by(self, flags: Array) -> tuple[Tiles, ...]:
        """Return, for each position, the tiles that stand there in one of the flagged racks."""
        rows = self.racks.compress(flags, axis=1)
        return tuple(frozenset(TILES[t] for t in np.bincount(row).nonzero()[0]) for row in rows)

    def known_number(self, at: int) -> int | None:
        """Return the number at a position, if only one is left there."""
        return known_number(self.tiles[at])

    def others(self, places: Sequence[int]) -> tuple[int, ...]:
        """Return all positions except the given ones."""
        return tuple(at for at in self.places if at not in places)

    def with_tile(self, tile: Tile) -> Array:
        """Flag the racks that hold a tile."""
        return np.asarray((self.racks == TILES.index(tile)).any(axis=0))

    def can_be(self, tiles: Tiles) -> tuple[int, ...]:
        """Return the positions where one of `tiles` is still possible."""
        return tuple(at for at in self.places if self.tiles[at] & tiles)

    def must_be(self, tiles: Tiles) -> tuple[int, ...]:
        """Return the positions where nothing but `tiles` is possible."""
        return tuple(at for at in self.places if self.tiles[at] <= tiles)


@cache
def _all_racks(size: int) -> Array:
    """List the different racks of a size. Both 5s have the index of the first."""
    hands, first = hands_of(size), np.array([TILES.index(tile) for tile in TILES])
    return np.asarray(first[hands.tiles[:, np.unique(hands.codes)]])


@lru_cache(maxsize=1024)
def among(tiles: Tiles) -> Array:
    """Flag each of TILES that is one of `tiles`."""
    return np.array([tile in tiles for tile in TILES])
