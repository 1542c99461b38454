"""Works out what a memo pad's marks leave possible, and which marks are not justified."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from macroscope_desktop.rules.break_the_code import Owner
from macroscope_desktop.rules.break_the_code import tile_sets as sets
from macroscope_desktop.rules.break_the_code.tile_sets import Known, Possible, Tiles
from macroscope_desktop.rules.break_the_code.tiles import TILES, Rack, Tile
from macroscope_desktop.sessions.break_the_code.memo import (
    COLOURS,
    DIGITS,
    Mark,
    by_position,
    map_spot,
    spot,
)

Marks = Mapping[str, Mark]


class WrongMark(NamedTuple):
    """A mark that the answers do not bear out."""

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
        seat = None if owner == self.owners[0] else owner
        marked = [at for at in range(len(TILES)) if marks.get(map_spot(at, seat)) is mark]
        return Counter(TILES[at] for at in marked if not self.is_own(at))


def _signs(row: Marks) -> tuple[list[str], list[str], list[str]]:
    """Return a position's crossed signs, its circled digits and colours. Two mean either."""
    circled = [sign for sign, mark in row.items() if mark is Mark.CIRCLED]
    crossed = [sign for sign in row if sign not in circled]
    return crossed, [s for s in circled if s in DIGITS], [s for s in circled if s in tuple(COLOURS)]


class Reading:
    """All that follows at a glance from the marks and from what the assistant has given.

    A circle rules out its rivals: the other signs at its position, and what a rack's order
    forbids to its left and right. A tile that is placed or given to an owner is nowhere else.
    By owner, `held` counts the tiles that a rack is taken to hold, and `room` those that it can.
    """

    def __init__(self, pages: Pages, marks: Marks, given: Mapping[Owner, Known]) -> None:
        owners, unknown = pages.owners, Known((sets.ALL,) * pages.size)
        self._rows, self._unseen = by_position(marks), Counter(TILES) - Counter(pages.own)
        self._given = {owner: given.get(owner, unknown) for owner in owners}
        self._circled = {owner: pages.on_map(marks, owner, Mark.CIRCLED) for owner in owners}
        self._most = {o: self._at_most(o, pages.on_map(marks, o, Mark.CROSSED)) for o in owners}
        self.possible, before = {owner: self._marked_page(owner) for owner in owners}, None
        while self.possible != before:
            before = self.possible
            self.held = {owner: self._held(owner) for owner in owners}
            self.room = {owner: self._room(owner) for owner in owners}
            self.possible = {owner: self._narrowed(owner) for owner in owners}

    def _at_most(self, owner: Owner, crossed: Counter[Tile]) -> dict[Tile, int]:
        """Count how many of each tile a rack's map and the assistant allow it."""
        most = self._given[owner].most
        return {t: min(n - crossed.get(t, 0), most.get(t, 0)) for t, n in self._unseen.items()}

    def _marked_page(self, owner: Owner) -> Possible:
        """Apply each position's own crosses and circles."""
        page = []
        for position, left in enumerate(self._given[owner].possible):
            crossed, *circles = _signs(self._rows[owner, position])
            page.append(left.intersection(*map(_union, filter(None, circles))) - _union(crossed))
        return tuple(page)

    def _held(self, owner: Owner) -> Counter[Tile]:
        held = Counter(filter(None, settled(self.possible[owner])))
        for tile, count in (*self._circled[owner].items(), *self._given[owner].least.items()):
            held[tile] = max(held[tile], count)
        return held

    def _room(self, owner: Owner) -> dict[Tile, int]:
        elsewhere = [
            t for other in self.held if other != owner for t in self.held[other].elements()
        ]
        room = dict(self._most[owner])
        for tile in room.keys() & elsewhere:
            room[tile] = min(room[tile], self._unseen[tile] - elsewhere.count(tile))
        return room

    def _narrowed(self, owner: Owner) -> Possible:
        """Return a page after one more round of ruling out rivals."""
        room, found, page = self.room[owner], settled(self.possible[owner]), []
        fitting = frozenset(tile for tile, count in room.items() if count > 0)
        for position, left in enumerate(self.possible[owner]):
            others = [tile for at, tile in enumerate(found) if tile and at != position]
            page.append(left & fitting - {t for t in others if others.count(t) >= room.get(t, 0)})
        for position in range(len(page)):
            row = self._rows[owner, position]
            if page[position] and row and _signs(row)[1]:
                page = sets.in_order_around(page, position)
        for tile, count in self._circled[owner].items():
            if sum(tile in left for left in page) == count:
                page = [left & {tile} or left for left in page]
        return tuple(page)


def settled(possible: Iterable[Collection[Tile]]) -> list[Tile | None]:
    """Return, by position, the tile where only one is left."""
    return [min(left) if len(left) == 1 else None for left in possible]


def _union(signs: Iterable[str]) -> Tiles:
    """Return all the tiles that any of these signs stands for."""
    return frozenset().union(*map(sets.with_sign, signs))


def wrong_marks(pages: Pages, marks: Marks, known: Mapping[Owner, Known]) -> list[WrongMark]:
    """Return the marks that do not follow from what is known, those that are surely false first."""
    found: list[WrongMark] = []
    for owner in pages.owners:
        found += _wrong_in_grid(marks, owner, known[owner].possible)
        found += _wrong_on_map(pages, marks, owner, known[owner])
    return sorted(found, key=lambda wrong: not wrong.disproved)


def _wrong_in_grid(marks: Marks, owner: Owner, possible: Possible) -> Iterator[WrongMark]:
    rows = by_position(marks)
    for position, left in enumerate(possible):
        crossed, *circles = _signs(rows[owner, position])
        for sign in crossed:
            if left & (tiles := sets.with_sign(sign)):
                yield WrongMark(owner, spot(owner, position, sign), left <= tiles)
        for circled in filter(None, circles):
            if not left <= (tiles := _union(circled)):
                yield WrongMark(owner, spot(owner, position, circled[0]), not left & tiles)


def _wrong_on_map(pages: Pages, marks: Marks, owner: Owner, known: Known) -> Iterator[WrongMark]:
    circled = pages.on_map(marks, owner, Mark.CIRCLED)
    room = Counter(TILES) - Counter(pages.own) - pages.on_map(marks, owner, Mark.CROSSED)
    for index, tile in enumerate(TILES):
        name = pages.map_spot(owner, index)
        least, most = known.least.get(tile, 0), known.most.get(tile, 0)
        if marks.get(name) is Mark.CROSSED and most > room[tile] and not pages.is_own(index):
            yield WrongMark(owner, name, least > room[tile])
        elif marks.get(name) is Mark.CIRCLED and least < circled[tile]:
            yield WrongMark(owner, name, most < circled[tile])
