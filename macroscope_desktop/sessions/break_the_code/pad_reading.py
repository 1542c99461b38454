"""Works out what a memo pad's marks leave possible, and which marks are not justified."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from macroscope_desktop.rules.break_the_code.tiles import TILES, Rack, Tile
from macroscope_desktop.sessions.break_the_code.memo import (
    COLOURS,
    DIGITS,
    Mark,
    Owner,
    map_spot,
    spot,
)

KINDS = tuple(dict.fromkeys(TILES))  # the 19 different tiles, in a rack's order
_IN_BOX = Counter(TILES)

Marks = Mapping[str, Mark]
Possible = tuple[frozenset[Tile], ...]  # by position


class Facts(NamedTuple):
    """What is known of one hidden rack, apart from any marks."""

    possible: Possible
    least: Mapping[Tile, int] = {}  # how many of a tile it surely holds; none if absent
    most: Mapping[Tile, int] = _IN_BOX  # how many it can hold; none if absent


class WrongMark(NamedTuple):
    """A mark that the facts do not bear out."""

    owner: Owner
    spot: str
    disproved: bool  # otherwise it may still turn out to be true


class Pages(NamedTuple):
    """The shape of a pad: a page for each hidden rack, of which the first is the code."""

    size: int
    owners: tuple[Owner, ...]
    own: Rack  # the tiles of the player who writes on it

    def map_spot(self, owner: Owner, index: int) -> str:
        """Name one of TILES on the map of a page."""
        return map_spot(index, None if owner == self.owners[0] else owner)

    def is_own(self, index: int) -> bool:
        """Return whether one of TILES is the player's own. A lone 5 counts as the first."""
        return index - TILES.index(TILES[index]) < self.own.count(TILES[index])

    def on_map(self, marks: Marks, owner: Owner, mark: Mark) -> Counter[Tile]:
        """Count the tiles that carry `mark` on a page's map, leaving out the player's own."""
        marked = (at for at in range(len(TILES)) if marks.get(self.map_spot(owner, at)) is mark)
        return Counter(TILES[at] for at in marked if not self.is_own(at))


def facts_of(rack: Rack) -> Facts:
    """Return the facts about a rack that is known in full."""
    return Facts(tuple(frozenset({tile}) for tile in rack), Counter(rack), Counter(rack))


@cache
def tiles_with(sign: str) -> frozenset[Tile]:
    """Return the tiles that a digit, a colour's letter or a tile's name stands for."""
    return frozenset(tile for tile in KINDS if sign in tile)


_SIGNS = {sign: tiles_with(sign) for sign in (*DIGITS, *COLOURS, *KINDS)}


class Reading:
    """All that follows at a glance from the marks and from what the assistant has given.

    A circle rules out its rivals: the other signs at its position, and what a rack's order
    forbids to its left and right. A tile that is placed or given to an owner is nowhere else.
    """

    def __init__(self, pages: Pages, marks: Marks, given: Mapping[Owner, Facts]) -> None:
        self._pages, self._marks = pages, marks
        unknown = Facts((frozenset(KINDS),) * pages.size)
        self._given = {owner: given.get(owner, unknown) for owner in pages.owners}
        self._circled = {o: pages.on_map(marks, o, Mark.CIRCLED) for o in pages.owners}
        self._crossed = {o: pages.on_map(marks, o, Mark.CROSSED) for o in pages.owners}
        self.possible = {owner: self._marked_page(owner) for owner in pages.owners}
        self._held: dict[Owner, Counter[Tile]] = {}  # for `possible` as it is
        while (narrowed := {o: self._narrowed(o) for o in pages.owners}) != self.possible:
            self.possible, self._held = narrowed, {}

    def settled(self, owner: Owner) -> list[Tile | None]:
        """Return, by position, the tile where only one is left."""
        return [min(left) if len(left) == 1 else None for left in self.possible[owner]]

    def held(self, owner: Owner) -> Counter[Tile]:
        """Count the tiles that a hidden rack is taken to hold."""
        if owner not in self._held:
            placed = Counter(filter(None, self.settled(owner)))
            self._held[owner] = placed | self._circled[owner] | Counter(self._given[owner].least)
        return self._held[owner]

    def room(self, owner: Owner) -> Counter[Tile]:
        """Count how many of each tile a hidden rack could hold at most."""
        elsewhere: Counter[Tile] = Counter()
        for other in self._pages.owners:
            if other != owner:
                elsewhere += self.held(other)
        unseen = _IN_BOX - Counter(self._pages.own)
        return (unseen - (elsewhere | self._crossed[owner])) & Counter(self._given[owner].most)

    def _marked_page(self, owner: Owner) -> Possible:
        """Apply each position's own crosses and circles. Two circles in a row mean either."""
        page = []
        for position, left in enumerate(self._given[owner].possible):
            for sign in _marked(self._marks, owner, position, _SIGNS, Mark.CROSSED):
                left -= _SIGNS[sign]
            for signs in (DIGITS, COLOURS):
                if circled := _marked(self._marks, owner, position, signs, Mark.CIRCLED):
                    left &= _union(circled)
            page.append(left)
        return tuple(page)

    def _narrowed(self, owner: Owner) -> Possible:
        """Return a page after one more round of ruling out rivals."""
        room, settled, page = self.room(owner), self.settled(owner), []
        for position, left in enumerate(self.possible[owner]):
            others = settled[:position] + settled[position + 1 :]
            page.append(frozenset(tile for tile in left if others.count(tile) < room.get(tile, 0)))
        for position in range(len(page)):
            if page[position] and _marked(self._marks, owner, position, DIGITS, Mark.CIRCLED):
                page = _ordered_around(page, position)
        for tile, count in self._circled[owner].items():
            if sum(tile in left for left in page) == count:
                page = [left & {tile} or left for left in page]
        return tuple(page)


def _marked(
    marks: Marks, owner: Owner, position: int, signs: Iterable[str], mark: Mark
) -> list[str]:
    """Return those of `signs` that carry `mark` at a position."""
    names = _spots_at(owner, position)
    return [sign for sign in signs if marks.get(names[sign]) is mark]


@cache
def _spots_at(owner: Owner, position: int) -> dict[str, str]:
    """Return the spot of each sign at a position."""
    return {sign: spot(owner, position, sign) for sign in _SIGNS}


def _union(signs: Iterable[str]) -> frozenset[Tile]:
    """Return all the tiles that any of these signs stands for."""
    return frozenset().union(*(_SIGNS[sign] for sign in signs))


def _ordered_around(page: Sequence[frozenset[Tile]], position: int) -> list[frozenset[Tile]]:
    """Drop the tiles too high to stand left of `position`, and too low to stand right of it."""
    ranks = [at for at, tile in enumerate(TILES) if tile in page[position]]
    lower, higher = frozenset(TILES[: ranks[-1]]), frozenset(TILES[ranks[0] + 1 :])
    return [
        left if at == position else left & (lower if at < position else higher)
        for at, left in enumerate(page)
    ]


def wrong_marks(pages: Pages, marks: Marks, facts: Mapping[Owner, Facts]) -> list[WrongMark]:
    """Return the marks that do not follow from `facts`, those that are surely false first."""
    found = [
        WrongMark(owner, name, disproved)
        for owner in pages.owners
        for name, disproved in (
            *_wrong_in_grid(marks, owner, facts[owner].possible),
            *_wrong_on_map(pages, marks, owner, facts[owner]),
        )
    ]
    return sorted(found, key=lambda wrong: not wrong.disproved)


def _wrong_in_grid(marks: Marks, owner: Owner, possible: Possible) -> Iterator[tuple[str, bool]]:
    """Yield each unjustified mark of a grid, and whether it is surely false."""
    for position, left in enumerate(possible):
        for sign in _marked(marks, owner, position, _SIGNS, Mark.CROSSED):
            if left & _SIGNS[sign]:
                yield spot(owner, position, sign), left <= _SIGNS[sign]
        for signs in (DIGITS, COLOURS):
            circled = _marked(marks, owner, position, signs, Mark.CIRCLED)
            if circled and not left <= _union(circled):
                yield spot(owner, position, circled[0]), not left & _union(circled)


def _wrong_on_map(
    pages: Pages, marks: Marks, owner: Owner, facts: Facts
) -> Iterator[tuple[str, bool]]:
    """Yield each unjustified mark of a map, and whether it is surely false."""
    circled = pages.on_map(marks, owner, Mark.CIRCLED)
    room = _IN_BOX - Counter(pages.own) - pages.on_map(marks, owner, Mark.CROSSED)
    for index, tile in enumerate(TILES):
        name = pages.map_spot(owner, index)
        least, most = facts.least.get(tile, 0), facts.most.get(tile, 0)
        if marks.get(name) is Mark.CROSSED and most > room[tile] and not pages.is_own(index):
            yield name, least > room[tile]
        elif marks.get(name) is Mark.CIRCLED and least < circled[tile]:
            yield name, most < circled[tile]
