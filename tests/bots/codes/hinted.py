"""Games in which one player takes every hint, and a check of all that a hint names."""

import re
from collections import Counter
from itertools import combinations
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.tournament import deal
from macroscope_desktop.bots.codes import hints
from macroscope_desktop.bots.codes.assistant import codes_left
from macroscope_desktop.rules.break_the_code import GAME, View
from macroscope_desktop.rules.break_the_code.tile_sets import Known
from macroscope_desktop.rules.break_the_code.tiles import TILES, number
from macroscope_desktop.sessions.break_the_code.pad import Pad

NAMES = ("Ada", "Ben", "Cy", "Di")
TILE = r"(red|blue|green) (\d)\b"


class Given(NamedTuple):
    view: View
    pad: dict  # as it is shown
    step: hints.Step


def hints_in_game(players, seed, *, easy_marks=True):
    """Seat 0's hints after each random question, on a real pad. They must reach a known code."""
    rng = Random(seed)
    state = GAME.apply(GAME.start(players, 0, {}), deal(players, rng))
    view = GAME.view(state, 0)
    pad = Pad(None, view.size, view.hidden, view.rack)
    while view.cards and codes_left(view) > 1:
        state = GAME.apply(state, rng.choice(view.questions))
        view = GAME.view(state, 0)
        if easy_marks:
            pad.assist({owner: Known(page) for owner, page in hints.outright(view).items()})
        while step := hints.next_step(view, shown := _shown(view, pad), NAMES, _fives(pad)):
            yield Given(view, shown, step)
            pad.cross_out(step.removes, step.owner)
    assert codes_left(view) > 1 or all(pad.settled(pad.code))


def is_fallback(step):
    """Whether a step gives no reason but that no code fits otherwise."""
    return "Try the tiles that are left" in step.text


def _shown(view, pad):
    return {owner: pad.possible(owner) for owner in view.hidden}


def _fives(pad):
    return {page.owner: page.fives for page in pad.sight().pages}


def racks_on(view, pad, owner):
    """Every rack that a page shows, of tiles that are neither the player's nor found elsewhere."""
    found = [min(tiles) for o in pad if o != owner for tiles in pad[o] if len(tiles) == 1]
    stock = Counter(TILES) - Counter(view.rack) - Counter(found)
    shown = frozenset().union(*pad[owner])
    racks = combinations([tile for tile in stock.elements() if tile in shown], view.size)
    return (rack for rack in racks if all(map(frozenset.__contains__, pad[owner], rack)))


def sums_in(rack, cards):
    """The terms of each sum that these cards can be about, alone or one less another."""
    numbers = tuple(map(number, rack))
    if cards & {"sum-all", "sum-left", "sum-middle", "sum-right"}:
        yield from (numbers, numbers[:3], numbers[1:4], numbers[-3:])
    if "sum-all" in cards:
        yield from (numbers[:2], numbers[-2:], numbers[::4])
    for colour in (card[4].upper() for card in cards & {"sum-red", "sum-blue"}):
        terms = tuple(number(tile) for tile in rack if tile[0] == colour)
        yield from (terms, tuple(filter(None, terms)))


def check_named(view, pad, step):
    """Assert that the pad allows each tile and sum in a step's text. Count the sums."""
    elsewhere, joint, here = step.text.partition(", and not here.")
    if joint:  # it begins with another page
        check_named(view, pad, replace(step, text=here))
        return check_named(view, pad, replace(step, text=elsewhere, owner=step.answers[0][1]))
    page = pad[step.owner]
    for colour, n in re.findall(TILE, step.text):
        assert any(colour[0].upper() + n in tiles for tiles in page), step.text
    for p, colour, n in re.findall(rf"\b([a-e]) (?:is|were) (?:at \w+ )?{TILE}", step.text):
        assert colour[0].upper() + n in page["abcde".index(p)], step.text
    for n, p in re.findall(r"\b(\d) at ([a-e])\b", step.text):
        assert any(tile[1] == n for tile in page["abcde".index(p)]), step.text
    # A step across a gap adds no two tiles, and what is found of a sum is not the whole sum.
    text = re.sub(r"so tile . is \d \+ \d|[\d +=]+ of that is| at [a-e]\b", "", step.text)
    named = {tuple(map(int, s.split(" + "))) for s in re.findall(r"\d(?: \+ \d)+", text)}
    cards = {view.asked[index].ask.card for index in step.clues}
    for terms in named:
        assert any(terms in sums_in(r, cards) for r in racks_on(view, pad, step.owner)), step.text
    return len(named)
