"""The kinds of thing that answers say of a rack. Each measures racks, and words what it finds."""

from itertools import pairwise

import numpy as np
from msgspec import Struct

from macroscope_desktop.bots.codes.hands import Array
from macroscope_desktop.bots.codes.reasoning.page import COLOURS, Page, among
from macroscope_desktop.rules.break_the_code import tile_sets as sets
from macroscope_desktop.rules.break_the_code.phrases import (
    addition,
    colour_word,
    either,
    letters,
    spans,
)
from macroscope_desktop.rules.break_the_code.tile_sets import Tiles
from macroscope_desktop.rules.break_the_code.tiles import LETTERS, colour
from macroscope_desktop.words import listed, tr, tr_noop

Citation = tuple[int, int]  # an index into `view.asked`, and the seat that answered
Way = tuple[int, ...]  # the part that each position has in a fact

NO_PART = -1
# By whether the answer is about colours, and whether it links the two neighbours.
_BROKEN_LINKS = {
    (True, True): tr_noop("{places} would differ in colour"),
    (True, False): tr_noop("{places} would share a colour"),
    (False, True): tr_noop("{places} would not go up by 1"),
    (False, False): tr_noop("{places} would go up by 1"),
}


class Fact(Struct, frozen=True, kw_only=True, eq=False):
    """A statement that a rack measures `value`. It comes from one question, or from two."""

    text: str
    topics: tuple[str, ...]  # of the questions, for the nudge
    cites: tuple[Citation, ...]
    quantity: str  # what is measured, such as "the red sum"
    value: int
    places: tuple[int, ...]  # the positions that it is about
    effort: float = 0  # of working it out from the answers

    def measure(self, page: Page) -> Array:
        """Return the value for each of a page's racks."""
        raise NotImplementedError

    def fits(self, page: Page) -> Array:
        """Flag the racks of which the fact is true."""
        return np.asarray(self.measure(page) == self.value)

    def parts(self, page: Page) -> Array:
        """Return what matters to this fact at each of `places`, by position and rack."""
        return page.numbers[list(self.places)]

    def alike(self, tiles: Tiles) -> Tiles:
        """Return all tiles that a list of this fact's ways cannot tell from these."""
        return sets.numbered(sets.numbers_of(tiles))

    def name(self, way: Way) -> str:
        """Word one rack's `parts`."""
        return "-".join(map(str, way))

    def working(self, value: int, parts: Array) -> str:
        """Word a value, and how racks with these `parts` come to it."""
        return str(value)

    def objection(self, page: Page, flags: Array) -> str:
        """Say how all the flagged racks miss the value, or "" if that takes too many words."""
        racks = Page(page.tiles, page.racks.compress(flags, axis=1))
        measured, parts = self.measure(racks), self.parts(racks)
        values = np.unique(measured).tolist()

        def shown(value: int) -> str:
            return self.working(value, parts[:, measured == value])

        if len(values) > 1 and values[0] > self.value:
            amount = tr("at least {n}", n=shown(values[0]))
        elif len(values) > 1 and values[-1] < self.value:
            amount = tr("at most {n}", n=shown(values[-1]))
        elif len(values) <= 2 and self.value not in values:
            amount = either(map(shown, values))
        else:
            return ""
        return tr("{quantity} would be {amount}", quantity=self.quantity, amount=amount)


class Placed(Fact, frozen=True, kw_only=True):
    """`tiles` are at `places`, and with `only` nowhere else. Its `value` is 1."""

    tiles: Tiles
    only: bool

    def measure(self, page: Page) -> Array:
        there = among(self.tiles)[page.racks]
        elsewhere = there[list(page.others(self.places))].any(axis=0) & self.only
        return np.array(there[list(self.places)].all(axis=0) & ~elsewhere)


class Sum(Fact, frozen=True):
    """The numbers at `places` add up to `value`."""

    def measure(self, page: Page) -> Array:
        return np.asarray(self.parts(page).sum(axis=0))

    def name(self, way: Way) -> str:
        return " + ".join(map(str, way))

    def working(self, value: int, parts: Array) -> str:
        return addition(parts[:, 0].tolist())


class Gap(Fact, frozen=True):
    """The second of `places` is `value` more than the first."""

    def measure(self, page: Page) -> Array:
        return np.asarray(page.numbers[self.places[1]] - page.numbers[self.places[0]])

    def name(self, way: Way) -> str:
        return listed([str(n) for n in way])

    def working(self, value: int, parts: Array) -> str:
        return f"{parts[1, 0]} − {parts[0, 0]} = {value}"


class Count(Fact, frozen=True, kw_only=True):
    """`value` of the rack's tiles are among `tiles`, which `kind` describes, as in "red"."""

    tiles: Tiles
    kind: str

    def measure(self, page: Page) -> Array:
        return np.asarray(among(self.tiles)[page.racks].sum(axis=0))

    def parts(self, page: Page) -> Array:
        return np.where(among(self.tiles)[page.racks], 1, NO_PART)

    def alike(self, tiles: Tiles) -> Tiles:
        sides = (self.tiles, sets.ALL - self.tiles)
        return frozenset().union(*(side for side in sides if side & tiles))

    def name(self, way: Way) -> str:
        return tr("{n} at {p}", n=self.kind, p=_taking_part(way))

    def working(self, value: int, parts: Array) -> str:
        same = value and (parts == parts[:, :1]).all()
        return f"{value} ({_taking_part(parts[:, 0].tolist())})" if same else str(value)


def _taking_part(way: Way) -> str:
    return letters(at for at, part in enumerate(way) if part != NO_PART)


class ColourSum(Fact, frozen=True, kw_only=True):
    """The tiles of a colour add up to `value`. A second answer may say how many they are."""

    tiles: Tiles  # without the 0, unless they are counted
    kind: str
    count: int | None = None

    def measure(self, page: Page) -> Array:
        parts = self.parts(page)
        sums: Array = parts.clip(0).sum(axis=0)
        if self.count is None:
            return sums
        return np.where((parts != NO_PART).sum(axis=0) == self.count, sums, NO_PART)

    def parts(self, page: Page) -> Array:
        return np.where(among(self.tiles)[page.racks], page.numbers, NO_PART)

    def alike(self, tiles: Tiles) -> Tiles:
        return tiles if tiles <= self.tiles else tiles | sets.ALL - self.tiles

    def name(self, way: Way) -> str:
        terms = ((n, LETTERS[at]) for at, n in enumerate(way) if n != NO_PART)
        return " + ".join(tr("{n} at {p}", n=n, p=p) for n, p in terms)

    def working(self, value: int, parts: Array) -> str:
        return addition([n for n in parts[:, 0].tolist() if n != NO_PART])

    def objection(self, page: Page, flags: Array) -> str:
        return super().objection(page, flags) if self.count is None else ""


class Pairs(Fact, frozen=True):
    """`value` numbers appear twice."""

    def measure(self, page: Page) -> Array:
        return np.asarray((page.numbers[1:] == page.numbers[:-1]).sum(axis=0))

    def parts(self, page: Page) -> Array:
        """Give each pair's number to its left position."""
        return np.where(page.numbers[1:] == page.numbers[:-1], page.numbers[:-1], NO_PART)

    def name(self, way: Way) -> str:
        pairs = ((f"{n}-{n}", spans([(at, at + 1)])) for at, n in enumerate(way) if n != NO_PART)
        return listed([tr("{n} at {p}", n=n, p=p) for n, p in pairs])


class Links(Fact, frozen=True, kw_only=True):
    """Which neighbours share a colour, or else go up by 1. `value` has a bit for each left one."""

    by_colour: bool

    def linked(self, left: int) -> bool:
        """Tell whether the answer links a position to the next."""
        return bool(self.value >> left & 1)

    def measure(self, page: Page) -> Array:
        return np.array(
            sum(row << at for at, row in zip(self.places, self._links(page), strict=False))
        )

    def parts(self, page: Page) -> Array:
        return COLOURS[page.racks[list(self.places)]] if self.by_colour else super().parts(page)

    def alike(self, tiles: Tiles) -> Tiles:
        return sets.coloured(*map(colour, tiles)) if self.by_colour else super().alike(tiles)

    def name(self, way: Way) -> str:
        return "-".join(colour_word(chr(part)) if self.by_colour else str(part) for part in way)

    def objection(self, page: Page, flags: Array) -> str:
        for pair, row in zip(pairwise(self.places), self._links(page), strict=True):
            if (row[flags] != self.linked(pair[0])).all():
                return tr(_BROKEN_LINKS[self.by_colour, self.linked(pair[0])], places=letters(pair))
        return ""

    def _links(self, page: Page) -> Array:
        """Flag the linked neighbours, by left position and rack."""
        return np.asarray(np.diff(self.parts(page), axis=0) == (0 if self.by_colour else 1))
