"""Decides how hard a set of clues is to solve.

The generator keeps or drops a puzzle by these tests alone, so they must never change: a date's
puzzle is the same in every release. They share nothing with the hints, which may improve.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import Any

import numpy as np

from macroscope_desktop.bots.codes.hands import Array, hands_of
from macroscope_desktop.rules.break_the_code import Ask, questions
from macroscope_desktop.rules.break_the_code.tiles import BLUE, RED, TILES, Tile, colour, number

_PLACES = range(5)
_ALL = frozenset(TILES)
_Tiles = frozenset[Tile]
_Pad = list[_Tiles]
_Limit = tuple[int, _Tiles]  # a position, and the only tiles that can be there
_COLOURS = {"red": RED, "blue": BLUE}
_SUMMED = {"sum-left": (0, 1, 2), "sum-middle": (1, 2, 3), "sum-right": (2, 3, 4)}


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
    pad, before = [_ALL] * len(_PLACES), 0
    while (size := sum(map(len, pad))) != before:
        before = size
        for limits in (*(_by_clue(pad, *clue) for clue in clues), _by_order(pad)):
            for at, tiles in limits:
                pad[at] &= tiles
    return size == len(pad)


@cache
def _with_number(*numbers: int) -> _Tiles:
    return frozenset(tile for tile in TILES if number(tile) in numbers)


@cache
def _with_colour(letter: str) -> _Tiles:
    return frozenset(tile for tile in TILES if colour(tile) == letter)


def _without(tiles: _Tiles) -> _Tiles:
    """Return all tiles but these."""
    return _ALL - tiles


def _known_number(tiles: _Tiles) -> int | None:
    """Return the number that all these tiles show, or None if they differ."""
    numbers = set(map(number, tiles))
    return numbers.pop() if len(numbers) == 1 else None


def _by_order(pad: _Pad) -> Iterator[_Limit]:
    """Keep numbers ascending, and colour two neighbours with one number red and then blue."""
    for p, q in pairwise(_PLACES):
        yield q, _with_number(*range(min(map(number, pad[p])), 10))
        yield p, _with_number(*range(max(map(number, pad[q])) + 1))
        if _known_number(pad[p]) == _known_number(pad[q]) is not None:
            yield p, _without(_with_colour(BLUE))
            yield q, _without(_with_colour(RED))


def _by_clue(pad: _Pad, ask: Ask, answer: Any) -> Iterator[_Limit]:
    """Yield the easy conclusions from one clue."""
    card, (kind, _, subject) = ask.card, ask.card.partition("-")
    if kind == "where":
        tiles = _with_number(questions.sought(ask))
        yield from ((at, tiles if at + 1 in answer else _without(tiles)) for at in _PLACES)
    elif kind == "count" and subject in _COLOURS:
        yield from _by_count(pad, _with_colour(_COLOURS[subject]), answer)
    elif kind == "sum" and subject in _COLOURS:
        yield from _by_colour_sum(pad, _with_colour(_COLOURS[subject]), answer)
    elif kind == "sum":
        yield from _by_sum(pad, _SUMMED.get(card, _PLACES), answer)
    elif card == "range":
        yield from _by_gap(pad, 0, 4, answer)
    elif card == "consecutive":
        for p, q in (pair for group in answer for pair in pairwise(group)):
            yield from _by_gap(pad, p - 1, q - 1, 1)
    elif card == "same-colour":
        yield from _by_colours(pad, {p - 1 for group in answer for p in group[:-1]})


def _by_count(pad: _Pad, tiles: _Tiles, count: int) -> Iterator[_Limit]:
    """Yield the limits from a count of `tiles`, once all are found or just enough have room."""
    found = [at for at in _PLACES if pad[at] <= tiles]
    if len(found) == count:
        yield from ((at, _without(tiles)) for at in _PLACES if at not in found)
    if len(room := [at for at in _PLACES if pad[at] & tiles]) == count:
        yield from ((at, tiles) for at in room)


def _by_colour_sum(pad: _Pad, tiles: _Tiles, total: int) -> Iterator[_Limit]:
    """Yield the limits from the sum of a colour's `tiles`, given those that are found."""
    found = [at for at in _PLACES if len(pad[at]) == 1 and pad[at] <= tiles]
    rest = total - sum(number(tile) for at in found for tile in pad[at])
    room = [at for at in _PLACES if at not in found and pad[at] & tiles - _with_number(0)]
    yield from ((at, _without(tiles & _with_number(*range(rest + 1, 10)))) for at in room)
    if rest and len(room) == 1:
        yield room[0], tiles & _with_number(rest)


def _by_sum(pad: _Pad, places: Sequence[int], total: int) -> Iterator[_Limit]:
    """Yield the last number of a sum whose other numbers are found."""
    known = {at: _known_number(pad[at]) for at in places}
    if len(unknown := [at for at, n in known.items() if n is None]) == 1:
        yield unknown[0], _with_number(total - sum(filter(None, known.values())))


def _by_gap(pad: _Pad, low: int, high: int, gap: int) -> Iterator[_Limit]:
    """Yield the number at one end of a gap, once the other end's is found."""
    for p, q, step in ((low, high, gap), (high, low, -gap)):
        if (n := _known_number(pad[p])) is not None:
            yield q, _with_number(n + step)


def _by_colours(pad: _Pad, linked: set[int]) -> Iterator[_Limit]:
    """Pass a found colour on. `linked` holds the positions that match their right neighbour."""
    for left, right in pairwise(_PLACES):
        for p, q in ((left, right), (right, left)):
            if len(colours := set(map(colour, pad[p]))) == 1:
                tiles = _with_colour(colours.pop())
                yield q, tiles if left in linked else _without(tiles)
