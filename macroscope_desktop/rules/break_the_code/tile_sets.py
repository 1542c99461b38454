"""Sets of tiles, in which the memo pad, the hints and the puzzles say what is still possible."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from macroscope_desktop.rules.break_the_code.tiles import TILES, Tile, colour, number

Tiles = frozenset[Tile]
Possible = tuple[Tiles, ...]  # by position

ALL = frozenset(TILES)


class Known(NamedTuple):
    """What is known of one hidden rack."""

    possible: Possible
    least: Mapping[Tile, int] = {}  # how many of a tile it surely holds; none if absent
    most: Mapping[Tile, int] = Counter(TILES)  # how many it can hold; none if absent


@cache
def with_sign(sign: str) -> Tiles:
    """Return the tiles that a digit, a colour's letter or a tile's name stands for."""
    return frozenset(tile for tile in ALL if sign in tile)


def numbered(numbers: Iterable[int]) -> Tiles:
    """Return the tiles that show one of these numbers."""
    return frozenset(tile for n in numbers if 0 <= n <= 9 for tile in TILES[2 * n : 2 * n + 2])


@cache
def coloured(*colours: str) -> Tiles:
    """Return the tiles that have one of these colours."""
    return frozenset(tile for tile in ALL if colour(tile) in colours)


@cache
def up_to(limit: int) -> Tiles:
    """Return the tiles whose number is `limit` or less."""
    return numbered(range(limit + 1))


@cache
def at_least(limit: int) -> Tiles:
    """Return the tiles whose number is `limit` or more."""
    return numbered(range(limit, 10))


def numbers_of(tiles: Iterable[Tile]) -> list[int]:
    """Return the different numbers that these tiles show, ascending."""
    return sorted(set(map(number, tiles)))


def known_number(tiles: Iterable[Tile]) -> int | None:
    """Return the number that all these tiles show, or None if they differ."""
    return numbers[0] if len(numbers := numbers_of(tiles)) == 1 else None


def in_order_around(page: Sequence[Tiles], position: int) -> list[Tiles]:
    """Drop the tiles too high to stand left of a position, and too low to stand right of it."""
    ranks = [rank for rank, tile in enumerate(TILES) if tile in page[position]]
    lower, higher = frozenset(TILES[: ranks[-1]]), frozenset(TILES[ranks[0] + 1 :])
    return [
        tiles if at == position else tiles & (lower if at < position else higher)
        for at, tiles in enumerate(page)
    ]
