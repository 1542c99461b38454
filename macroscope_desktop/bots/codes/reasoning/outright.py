"""What answers rule out by themselves, with no look at a mark. "Easy marks" greys that out."""

from collections.abc import Iterable, Iterator, Sequence

from macroscope_desktop.bots.codes.reasoning import facts
from macroscope_desktop.bots.codes.reasoning.facts import Fact
from macroscope_desktop.rules.break_the_code import tile_sets as sets
from macroscope_desktop.rules.break_the_code.tile_sets import Tiles
from macroscope_desktop.rules.break_the_code.tiles import GREEN


def said_outright(known: Iterable[Fact], page: Sequence[Tiles]) -> tuple[Tiles, ...]:
    """Narrow a page by each fact, and keep the order around each number that is then found."""
    left = list(page)
    for fact in known:
        for places, tiles in _limits(fact, range(len(page))):
            for at in places:
                left[at] &= tiles
    before = None
    while left != before:
        before = left
        for at in range(len(left)):
            if sets.known_number(left[at]) is not None:
                left = sets.in_order_around(left, at)
    return tuple(left)


def _limits(fact: Fact, places: range) -> Iterator[tuple[Iterable[int], Tiles]]:
    """Yield positions, with the only tiles that a fact allows there."""
    match fact:
        case facts.Placed():
            yield fact.places, fact.tiles
            if fact.only:
                yield set(places).difference(fact.places), sets.ALL - fact.tiles
        case facts.Count() if fact.value in (0, len(places)):
            yield places, fact.tiles if fact.value else sets.ALL - fact.tiles
        case facts.ColourSum():
            yield places, sets.ALL - (fact.tiles & sets.at_least(fact.value + 1))
        case facts.Sum():
            yield fact.places, sets.up_to(fact.value)
        case facts.Gap():
            yield fact.places[:1], sets.up_to(9 - fact.value)
            yield fact.places[1:], sets.at_least(fact.value)
        case facts.Links(by_colour=False):
            for at in filter(fact.linked, places):
                yield [at], sets.up_to(8)
                yield [at + 1], sets.at_least(1)
        case facts.Links():
            for at in filter(fact.linked, places):
                if fact.linked(at + 1):
                    yield range(at, at + 3), sets.ALL - sets.coloured(GREEN)
