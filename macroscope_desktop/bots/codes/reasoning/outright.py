"""What answers rule out by themselves, with no look at a mark. "Easy marks" greys that out."""

from collections.abc import Iterable, Iterator, Sequence

from macroscope_desktop.bots.codes.reasoning.facts import (
    ColourSum,
    Count,
    Fact,
    Gap,
    Links,
    Placed,
    Sum,
)
from macroscope_desktop.bots.codes.reasoning.page import (
    ALL_TILES,
    Tiles,
    at_least,
    coloured,
    numbers_of,
    up_to,
)
from macroscope_desktop.rules.break_the_code.tiles import GREEN, TILES


def said_outright(facts: Iterable[Fact], page: Sequence[Tiles]) -> tuple[Tiles, ...]:
    """Narrow a page by each fact, and keep the order around each number that is then found."""
    left = list(page)
    for fact in facts:
        for places, tiles in _limits(fact, range(len(page))):
            for at in places:
                left[at] &= tiles
    before = None
    while left != before:
        before = left
        for at in range(len(left)):
            left = _in_order_around(left, at) if len(numbers_of(left[at])) == 1 else left
    return tuple(left)


def _limits(fact: Fact, places: range) -> Iterator[tuple[Iterable[int], Tiles]]:
    """Yield positions, with the only tiles that a fact allows there."""
    match fact:
        case Placed():
            yield fact.places, fact.tiles
            if fact.only:
                yield set(places).difference(fact.places), ALL_TILES - fact.tiles
        case Count() if fact.value in (0, len(places)):
            yield places, fact.tiles if fact.value else ALL_TILES - fact.tiles
        case ColourSum():
            yield places, ALL_TILES - (fact.tiles & at_least(fact.value + 1))
        case Sum():
            yield fact.places, up_to(fact.value)
        case Gap():
            yield fact.places[:1], up_to(9 - fact.value)
            yield fact.places[1:], at_least(fact.value)
        case Links(by_colour=False):
            for at in filter(fact.linked, places):
                yield [at], up_to(8)
                yield [at + 1], at_least(1)
        case Links():
            for at in filter(fact.linked, places):
                if fact.linked(at + 1):
                    yield range(at, at + 3), ALL_TILES - coloured(GREEN)


def _in_order_around(page: Sequence[Tiles], position: int) -> list[Tiles]:
    """Drop the tiles too high to stand left of a position, and too low to stand right of it."""
    ranks = [rank for rank, tile in enumerate(TILES) if tile in page[position]]
    lower, higher = frozenset(TILES[: ranks[-1]]), frozenset(TILES[ranks[0] + 1 :])
    return [
        tiles if at == position else tiles & (lower if at < position else higher)
        for at, tiles in enumerate(page)
    ]
