"""Decides how hard a set of clues is to solve.

The generator keeps or drops a puzzle by these tests alone, so they must never change: a date's
puzzle is the same in every release. They share no rule with the hints, which may improve.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import Any

import numpy as np

from macroscope_desktop.bots.codes.hands import Array, hands_of
from macroscope_desktop.rules.break_the_code import Ask, questions
from macroscope_desktop.rules.break_the_code import tile_sets as sets
from macroscope_desktop.rules.break_the_code.tile_sets import Tiles
from macroscope_desktop.rules.break_the_code.tiles import BLUE, RED, TILES, colour, number

_PLACES = range(5)
_Pad = list[Tiles]
_Limit = tuple[int, Tiles]  # a position, and the only tiles that can be there
_COLOURS = {"red": RED, "blue": BLUE}


def spare_tiles(fits: Sequence[Array], at_once: int) -> int:
    """Count the wrong tiles that steps citing `at_once` clues each cannot cross out of the pad.

    It is 0 if such steps solve the puzzle. `fits` holds, for each clue, whether each hand of five
    agrees with it.
    """
    members = hands_of(5).tiles
    kinds = np.array([TILES.index(tile) for tile in TILES])
    groups = [np.logical_and.reduce(group) for group in combinations(fits, min(at_once, len(fits)))]
    alive, before = np.arange(members.shape[1]), 0
    while len(alive) != before:
        before = len(alive)
        for group in groups:
            racks = kinds[members[:, alive]]
            seen = [np.bincount(row, minlength=len(TILES)) > 0 for row in racks[:, group[alive]]]
            alive = alive[np.logical_and.reduce([s[r] for s, r in zip(seen, racks, strict=True)])]
    return sum(len(set(row)) - 1 for row in kinds[members[:, alive]].tolist())


def easy(clues: Sequence[tuple[Ask, questions.Answer]]) -> bool:
    """Tell whether the clues give the code by steps that a child can follow."""
    pad, before = [sets.ALL] * len(_PLACES), 0
    while (size := sum(map(len, pad))) != before:
        before = size
        for limits in (*(_by_clue(pad, *clue) for clue in clues), _by_order(pad)):
            for at, tiles in limits:
                pad[at] &= tiles
    return size == len(pad)


def _by_order(pad: _Pad) -> Iterator[_Limit]:
    """Keep numbers ascending, and colour two neighbours with one number red and then blue."""
    for p, q in pairwise(_PLACES):
        yield q, sets.at_least(min(map(number, pad[p])))
        yield p, sets.up_to(max(map(number, pad[q])))
        if sets.known_number(pad[p]) == sets.known_number(pad[q]) is not None:
            yield p, sets.ALL - sets.coloured(BLUE)
            yield q, sets.ALL - sets.coloured(RED)


def _by_clue(pad: _Pad, ask: Ask, answer: Any) -> Iterator[_Limit]:
    """Yield the easy conclusions from one clue."""
    card, (kind, _, subject) = ask.card, ask.card.partition("-")
    if kind == "where":
        tiles = sets.numbered([questions.sought(ask)])
        yield from ((at, tiles if at + 1 in answer else sets.ALL - tiles) for at in _PLACES)
    elif kind == "count" and subject in _COLOURS:
        yield from _by_count(pad, sets.coloured(_COLOURS[subject]), answer)
    elif kind == "sum" and subject in _COLOURS:
        yield from _by_colour_sum(pad, sets.coloured(_COLOURS[subject]), answer)
    elif kind == "sum":
        yield from _by_sum(pad, questions.added_places(card, len(pad)), answer)
    elif card == "range":
        yield from _by_gap(pad, 0, 4, answer)
    elif card == "consecutive":
        for p, q in (pair for group in answer for pair in pairwise(group)):
            yield from _by_gap(pad, p - 1, q - 1, 1)
    elif card == "same-colour":
        yield from _by_colours(pad, {p - 1 for group in answer for p in group[:-1]})


def _by_count(pad: _Pad, tiles: Tiles, count: int) -> Iterator[_Limit]:
    """Yield the limits from a count of `tiles`, once all are found or just enough have room."""
    found = [at for at in _PLACES if pad[at] <= tiles]
    if len(found) == count:
        yield from ((at, sets.ALL - tiles) for at in _PLACES if at not in found)
    if len(room := [at for at in _PLACES if pad[at] & tiles]) == count:
        yield from ((at, tiles) for at in room)


def _by_colour_sum(pad: _Pad, tiles: Tiles, total: int) -> Iterator[_Limit]:
    """Yield the limits from the sum of a colour's `tiles`, given those that are found."""
    found = [at for at in _PLACES if len(pad[at]) == 1 and pad[at] <= tiles]
    rest = total - sum(number(tile) for at in found for tile in pad[at])
    room = [at for at in _PLACES if at not in found and pad[at] & tiles & sets.at_least(1)]
    yield from ((at, sets.ALL - (tiles & sets.at_least(rest + 1))) for at in room)
    if rest and len(room) == 1:
        yield room[0], tiles & sets.numbered([rest])


def _by_sum(pad: _Pad, places: Sequence[int], total: int) -> Iterator[_Limit]:
    """Yield the last number of a sum whose other numbers are found."""
    known = {at: sets.known_number(pad[at]) for at in places}
    if len(unknown := [at for at, n in known.items() if n is None]) == 1:
        yield unknown[0], sets.numbered([total - sum(filter(None, known.values()))])


def _by_gap(pad: _Pad, low: int, high: int, gap: int) -> Iterator[_Limit]:
    """Yield the number at one end of a gap, once the other end's is found."""
    for p, q, step in ((low, high, gap), (high, low, -gap)):
        if (n := sets.known_number(pad[p])) is not None:
            yield q, sets.numbered([n + step])


def _by_colours(pad: _Pad, linked: set[int]) -> Iterator[_Limit]:
    """Pass a found colour on. `linked` holds the positions that match their right neighbour."""
    for left, right in pairwise(_PLACES):
        for p, q in ((left, right), (right, left)):
            if len(colours := set(map(colour, pad[p]))) == 1:
                tiles = sets.coloured(colours.pop())
                yield q, tiles if left in linked else sets.ALL - tiles
