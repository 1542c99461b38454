"""The twenty tiles. A tile is its name: a colour's letter and a number, such as "R0"."""

from collections import Counter
from collections.abc import Iterable, Sequence

from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.words import tr

Tile = str
Rack = tuple[Tile, ...]  # ascending, red left of blue

RED, BLUE, GREEN = "R", "B", "G"
FIVE = "G5"
LETTERS = "abcde"  # of the positions, which numbers would confuse with the tiles
TILES: Rack = tuple(
    f"{colour}{number}"
    for number in range(10)
    for colour in ((GREEN, GREEN) if number == 5 else (RED, BLUE))
)
KINDS = tuple(dict.fromkeys(TILES))  # the 19 different tiles


def colour(tile: Tile) -> str:
    """Return a tile's colour as its letter."""
    return tile[0]


def number(tile: Tile) -> int:
    return int(tile[1])


def rack_size(players: int) -> int:
    """Return how many tiles make a rack in a game of this many players."""
    return 4 if players == 4 else 5


def in_order(tiles: Iterable[Tile]) -> Rack:
    """Sort tiles as a rack stands: ascending, red left of blue."""
    return tuple(sorted(tiles, key=TILES.index))


def surplus(tiles: Iterable[Tile]) -> Rack:
    """Return those of `tiles` that are there more often than the box holds them."""
    return tuple(Counter(tiles) - Counter(TILES))


def read_rack(tiles: Sequence[Tile], size: int) -> Rack:
    """Return `tiles` in order, or raise Illegal if no rack could be them."""
    if len(tiles) != size:
        raise Illegal(tr("A code has {size} tiles, not {count}.", size=size, count=len(tiles)))
    for tile in surplus(tiles):
        if tile not in TILES:
            raise Illegal(tr("There is no tile “{tile}”.", tile=tile[:12]))
        raise Illegal(tr("The game does not have that many of the tile {tile}.", tile=tile))
    return in_order(tiles)
