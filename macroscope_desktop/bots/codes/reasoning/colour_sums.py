"""Rules for the sum of the red tiles, or of the blue ones."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from macroscope_desktop.bots.codes.reasoning.case import Case, Fact, Family, Reason
from macroscope_desktop.bots.codes.reasoning.counts import try_each_tile
from macroscope_desktop.bots.codes.reasoning.order import make_room
from macroscope_desktop.bots.codes.reasoning.page import (
    ALL_TILES,
    NUMBERS,
    Marks,
    Page,
    above,
    numbered,
    ordered,
)
from macroscope_desktop.bots.codes.reasoning.phrases import (
    LETTERS,
    addition,
    describe,
    either,
    letters,
    sentences,
    tile_name,
)
from macroscope_desktop.bots.codes.reasoning.sums import MOST_WAYS, beyond_limits, ways_left
from macroscope_desktop.rules.break_the_code.tiles import RED, TILES, Tile, colour, number
from macroscope_desktop.words import tr

Way = tuple[int, ...]  # what each position adds to the sum, or _NOTHING
_NOTHING = -1


def _sums(case: Case) -> Iterator[Fact]:
    """Yield the colour sums that come without a count: a count helps only to list the ways."""
    return (fact for fact in case.each(Family.COLOUR_SUM) if fact.count is None)


def _is_red(fact: Fact) -> bool:
    return colour(next(iter(fact.tiles))) == RED


def _tile(fact: Fact, n: int) -> Tile:
    """Return the tile with this number in the colour that a fact adds up."""
    (tile,) = fact.tiles & numbered([n])
    return tile


def _shares(page: Page, fact: Fact) -> list[list[int]]:
    """List what each position can add to the sum, ascending. Another colour adds 0."""
    return [sorted({number(t) if t in fact.tiles else 0 for t in tiles}) for tiles in page.tiles]


def _found_so_far(page: Page, fact: Fact) -> tuple[list[int], int, str]:
    """Return the positions found to add to the sum, what is missing, and a sentence on it."""
    found = {at: s[0] for at, s in enumerate(_shares(page, fact)) if len(s) == 1 and s[0]}
    rest = fact.value - sum(found.values())
    terms = addition([*found.values()])
    if rest:
        text = tr(
            "{sum} of that is at {places}, which leaves {n}.",
            sum=terms,
            places=letters(found),
            n=rest,
        )
    else:
        text = tr("You have found all of that: {sum}.", sum=terms)
    return list(found), rest, text if found else ""


def small_colour_sum(case: Case) -> Iterator[Reason]:
    """Cross out the tiles of a colour that are greater than that colour's sum."""
    for fact in _sums(case):
        if _is_red(fact):
            text = tr("So no red tile is above {n}.", n=fact.value)
        else:
            text = tr("So no blue tile is above {n}.", n=fact.value)
        removes = case.page.marks(case.page.places, fact.tiles & above(fact.value))
        yield case.because(fact, removes, text)


def small_rest(case: Case) -> Iterator[Reason]:
    """Cross out the tiles of a colour that are greater than what its sum still lacks."""
    page = case.page
    for fact in _sums(case):
        found, rest, lead = _found_so_far(page, fact)
        if found:
            if _is_red(fact):
                text = tr("So no other red tile is above {n}.", n=rest)
            else:
                text = tr("So no other blue tile is above {n}.", n=rest)
            removes = page.marks(page.others(*found), fact.tiles & above(rest))
            yield case.because(fact, removes, sentences(lead, text), found)


def last_of_colour(case: Case) -> Iterator[Reason]:
    """Give what a colour's sum still lacks to the only position that can add to it."""
    page = case.page
    for fact in _sums(case):
        found, rest, lead = _found_so_far(page, fact)
        room = [at for at in page.can_be(fact.tiles & above(0)) if at not in found]
        if len(room) == 1 and fact.tiles & numbered([rest]) and rest:
            tile = _tile(fact, rest)
            text = tr(
                "Only tile {p} can still add to this sum, so it is the {tile}.",
                p=letters(room),
                tile=tile_name(tile),
            )
            removes = page.marks_except(room, [tile])
            yield case.because(fact, removes, sentences(lead, text), page.places)


def colour_limits(case: Case) -> Iterator[Reason]:
    """Bound a position's share of a colour's sum by the most and the least of the others."""
    page = case.page
    for fact in _sums(case):
        shares = _shares(page, fact)
        for at in page.places:
            yield from _share_needed(case, fact, at, {o: shares[o][-1] for o in page.others(at)})
            yield from _share_allowed(case, fact, at, {o: shares[o][0] for o in page.others(at)})


def _share_needed(case: Case, fact: Fact, at: int, most: dict[int, int]) -> Iterator[Reason]:
    """Yield that a position must add to the sum, if the others' `most` falls short."""
    most = {other: n for other, n in most.items() if n}
    if most and (lacking := fact.value - sum(most.values())) > 0:
        fields = {"p": LETTERS[at], "colour": fact.adjective, "n": lacking}
        shortfall = tr(
            "Without tile {p}, the most is {sum}, from {places}.",
            p=LETTERS[at],
            sum=addition([*most.values()]),
            places=letters(most),
        )
        if lacking > case.page.numbers[at][0]:
            text = sentences(shortfall, tr("So tile {p} is {colour}, and at least {n}.", **fields))
        else:
            text = sentences(shortfall, tr("So tile {p} is {colour}.", **fields))
        removes = case.page.marks_except([at], fact.tiles & above(lacking - 1))
        yield case.because(fact, removes, text, most)


def _share_allowed(case: Case, fact: Fact, at: int, least: dict[int, int]) -> Iterator[Reason]:
    """Yield the most that a position can add to the sum, given the others' `least`."""
    if least := {other: n for other, n in least.items() if n}:
        limit = fact.value - sum(least.values())
        text = tr(
            "At least {sum} of that is at {places}. So if tile {p} is {colour}, it is at most {n}.",
            places=letters(least),
            sum=addition([*least.values()]),
            p=LETTERS[at],
            colour=fact.adjective,
            n=limit,
        )
        yield case.because(fact, case.page.marks([at], fact.tiles & above(limit)), text, least)


def _placed_ways(page: Page, fact: Fact) -> list[Way]:
    """List the ways to place the tiles of the sum. A 0 matters only if the tiles are counted."""
    counted = fact.tiles & above(0) if fact.count is None else fact.tiles
    member = np.array([tile in counted for tile in TILES])
    shares = np.where(member, NUMBERS, _NOTHING)[page.racks]
    fits = shares.clip(0).sum(axis=0) == fact.value
    if fact.count is not None:
        fits &= (shares != _NOTHING).sum(axis=0) == fact.count
    return sorted(set(map(tuple, shares[:, fits].T.tolist())))


def _few_sets(page: Page, fact: Fact) -> tuple[list[tuple[int, ...]], str]:
    """Return the sets of numbers that can make the sum and a sentence on them, if they are few."""
    sets = sorted({tuple(n for n in way if n != _NOTHING) for way in _placed_ways(page, fact)})
    if len(sets) > MOST_WAYS or not all(sets):
        return [], ""
    return sets, ways_left([" + ".join(map(str, numbers)) for numbers in sets])


def needed_tiles(page: Page, fact: Fact) -> Iterator[tuple[Tile, str]]:
    """Yield each tile that every way to make the sum uses, with the sentences that say so."""
    sets, lead = _few_sets(page, fact)
    for n in sets[0] if sets else ():
        if all(n in numbers for numbers in sets):
            tile = _tile(fact, n)
            yield tile, sentences(lead, tr("So the {tile} is needed.", tile=tile_name(tile)))


def unused_numbers(case: Case) -> Iterator[Reason]:
    """List the few ways to make a colour's sum, and cross out that colour's other numbers."""
    page = case.page
    for fact in case.each(Family.COLOUR_SUM):
        sets, lead = _few_sets(page, fact)
        used = numbered(n for numbers in sets for n in numbers)
        unused = (fact.tiles & above(0) if fact.count is None else fact.tiles) - used
        if sets and (removes := page.marks(page.places, unused)):
            names = [tile_name(tile) for tile in ordered({tile for _, tile in removes})]
            text = tr("So there is no {tiles}.", tiles=either(names))
            yield case.because(fact, removes, sentences(lead, text), page.places)


def needed_number(case: Case) -> Iterator[Reason]:
    """Find a place for a tile that every way to make a colour's sum uses."""
    for fact in case.each(Family.COLOUR_SUM):
        for tile, lead in needed_tiles(case.page, fact):
            for removes, text in make_room(case.page, tile):
                yield case.because(fact, removes, sentences(lead, text), case.page.places)


def few_placings(case: Case) -> Iterator[Reason]:
    """List the few ways to place the tiles of a colour's sum, and keep what fits one of them."""
    page = case.page
    for fact in case.each(Family.COLOUR_SUM):
        ways = _placed_ways(page, fact)
        if fact.value and 0 < len(ways) <= MOST_WAYS:
            lead = ways_left([_placing(way) for way in ways])
            for at in page.places:
                if removes := _unplaced(page, fact, at, {way[at] for way in ways}):
                    what = describe(frozenset(tile for _, tile in removes), page.tiles[at])
                    text = tr("So tile {p} cannot be {what}.", p=LETTERS[at], what=what)
                    yield case.because(fact, removes, sentences(lead, text), page.places)


def _placing(way: Way) -> str:
    """Word one way to place a sum's tiles, as in "1 at a + 3 at c"."""
    return " + ".join(
        tr("{n} at {p}", n=n, p=LETTERS[at]) for at, n in enumerate(way) if n != _NOTHING
    )


def _unplaced(page: Page, fact: Fact, at: int, shares: set[int]) -> Marks:
    """Return the marks at a position that add none of `shares` to the sum."""
    counted = fact.tiles & above(0) if fact.count is None else fact.tiles
    kept = counted & numbered(shares)
    return page.marks_except([at], kept | (ALL_TILES - counted) if _NOTHING in shares else kept)


def wrong_total(case: Case) -> Iterator[Reason]:
    """Cross out a tile that, with the order, would make a colour's sum too high or too low."""
    for fact in _sums(case):
        yield from try_each_tile(case, fact, partial(_out_of_reach, fact))


def _out_of_reach(fact: Fact, page: Page) -> str:
    """Say why a page cannot make a colour's sum, or return "" if its limits allow it."""
    return beyond_limits(fact.value, [share for share in _shares(page, fact) if share[-1]])
