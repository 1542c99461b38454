"""The rule that supposes a tile, follows one clue from there, and runs into a second clue."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, permutations
from typing import Any, NamedTuple

import numpy as np

from macroscope_desktop.bots.codes.hands import Array
from macroscope_desktop.bots.codes.reasoning.case import Case, Clue, Reason
from macroscope_desktop.bots.codes.reasoning.page import (
    NUMBERS,
    Page,
    coloured,
    numbered,
    ordered,
    tiles_in,
)
from macroscope_desktop.bots.codes.reasoning.phrases import (
    LETTERS,
    addition,
    describe,
    either,
    letters,
    refuted,
    sentences,
    summed_places,
    topic,
)
from macroscope_desktop.bots.codes.reasoning.trials import (
    answers_by_hand,
    fitting_hands,
    impossible_tiles,
)
from macroscope_desktop.rules.break_the_code.tiles import BLUE, RED, TILES, Tile, colour, number
from macroscope_desktop.words import listed, tr, tr_noop

MOST_TRIED = 12  # suppositions, beginning with those that leave the fewest codes
MOST_CHOICES = 3  # in one list, such as "tile a is 1, 2 or 4"

_COLOURS = np.array([colour(tile) for tile in TILES])
_SUMMED_COLOURS = {"sum-red": RED, "sum-blue": BLUE}
# By whether the clue is about colours, and whether it links the two neighbours.
_NEIGHBOUR_CLASHES = {
    (True, True): tr_noop("But then tiles {places} would differ in colour, and they must match."),
    (True, False): tr_noop("But then tiles {places} would share a colour, and they must not."),
    (False, True): tr_noop("But then tiles {places} would not go up by 1, and they must."),
    (False, False): tr_noop("But then tiles {places} would go up by 1, and they must not."),
}


class _Supposition(NamedTuple):
    """Tiles at a position that `first` allows, but not together with `second`."""

    at: int
    tiles: frozenset[Tile]
    first: Clue
    second: Clue
    hands: Array  # flags the page's hands that hold one of the tiles there, and fit `first`


def what_if(case: Case) -> Iterator[Reason]:
    """Suppose a tile, follow one clue to its consequences, and show that they break another."""
    found = sorted(_suppositions(case), key=lambda each: each.hands.sum() / len(each.tiles) ** 2)
    for consequences in (1, 2, 3):
        for supposition in found[:MOST_TRIED]:
            if reason := _refute(case, supposition, consequences):
                yield reason
                return


def _suppositions(case: Case) -> Iterator[_Supposition]:
    """Yield every supposition that takes two clues to refute."""
    page = case.page
    fits = {clue: fitting_hands(page, clue) for clue in case.clues}
    for first, second in permutations(case.clues, 2):
        for at, lost in impossible_tiles(page, fits[first] & fits[second]):
            for tiles in _nameable_parts(page, at, lost):
                if (hands := fits[first] & _hands_with(page, at, tiles)).any():
                    yield _Supposition(at, tiles, first, second, hands)


def _nameable_parts(page: Page, at: int, lost: frozenset[Tile]) -> Iterator[frozenset[Tile]]:
    """Yield the parts of `lost` that have a short name: a whole colour, or one number's tiles."""
    for letter in sorted(page.colours[at]):
        if len(tiles := page.tiles[at] & coloured(letter)) > 1 and tiles <= lost:
            yield tiles
    for n in page.numbers[at]:
        if tiles := lost & numbered([n]):
            yield tiles


def _hands_with(page: Page, at: int, tiles: frozenset[Tile]) -> Array:
    """Flag the hands of the page that have one of `tiles` at a position."""
    flags: Array = np.array([tile in tiles for tile in TILES])[page.racks[at]]
    return flags


def _refute(case: Case, supposition: _Supposition, consequences: int) -> Reason | None:
    """Find this many short consequences of the first clue that together break the second."""
    page, (at, tiles, first, second, hands) = case.page, supposition
    forced = tiles_in(page.racks[:, hands])
    short = [o for o in page.others(at) if _is_short(forced[o], page.tiles[o])]
    for places in combinations(short, consequences):
        flags = [_hands_with(page, other, forced[other]) for other in places]
        left = np.logical_and.reduce([_hands_with(page, at, tiles), *flags])
        if (left & fitting_hands(page, second)).any() or not (clash := _clash(page, second, left)):
            continue
        effects = [
            tr("tile {p} is {what}", p=LETTERS[o], what=describe(forced[o], page.tiles[o]))
            for o in places
        ]
        then = _consequence(page, first, hands, listed(effects))
        text = sentences(first.text, refuted(at, describe(tiles, page.tiles[at]), then, clash))
        return Reason(page.marks([at], tiles), text, case.columns((at, *places)), (first, second))
    return None


def _is_short(tiles: frozenset[Tile], among: frozenset[Tile]) -> bool:
    """Tell whether `tiles` are fewer than `among`, and can be described with a few choices."""
    numbers = {number(tile) for tile in tiles}
    by_number = numbered(numbers) & among == tiles
    by_colour = coloured(colour(ordered(tiles)[0])) & among == tiles
    return tiles != among and (by_colour or len(numbers if by_number else tiles) <= MOST_CHOICES)


def _terms(page: Page, clue: Clue, hands: Array) -> list[tuple[int, ...]]:
    """List the numbers that a clue adds up in each of these hands, lowest sum first.

    The list is empty if the clue is not a sum.
    """
    racks, card = page.racks[:, hands], clue.ask.card
    if card in _SUMMED_COLOURS:
        numbers = NUMBERS[racks] * (_COLOURS[racks] == _SUMMED_COLOURS[card])
        ways = {tuple(filter(None, way)) for way in numbers.T.tolist()}
    elif places := summed_places(card, len(page.places)):
        ways = set(map(tuple, NUMBERS[racks[list(places)]].T.tolist()))
    else:
        return []
    return sorted(ways, key=lambda way: (sum(way), way))


def _consequence(page: Page, clue: Clue, hands: Array, effects: str) -> str:
    """Say what a clue forces in these hands, with the working if it is a sum with few ways."""
    ways = _terms(page, clue, hands)
    if 0 < len(ways) <= MOST_CHOICES and all(ways):
        sums = either(" + ".join(map(str, way)) for way in ways)
        return tr("Then that sum can only be {sums}, so {effects}.", sums=sums, effects=effects)
    return tr("To fit that answer, it follows that {effects}.", effects=effects)


def _clash(page: Page, clue: Clue, hands: Array) -> str:
    """Say how these hands all miss a clue's answer, or nothing if that takes too many words."""
    if clue.ask.card in ("same-colour", "consecutive"):
        return _neighbours_clash(page, clue, hands)
    if not isinstance(clue.answer, int) or isinstance(clue.answer, bool):
        return tr("But that would break another answer: {answer}", answer=clue.text)
    answers = sorted(set(answers_by_hand(page, clue)[hands].tolist()))
    would = _other_answers(clue.answer, answers, _terms(page, clue, hands))
    return would and tr(
        "But then {topic} would be {would}, and it must be {n}.",
        topic=topic(clue.ask),
        would=would,
        n=clue.answer,
    )


def _other_answers(true: int, answers: Sequence[int], ways: Sequence[Sequence[int]]) -> str:
    """Name `answers`, which miss the true one, by a bound or a short list. Sums show `ways`."""
    if len(answers) > 1 and answers[0] > true:
        return tr("at least {n}", n=addition(ways[0]) if ways else answers[0])
    if len(answers) > 1 and answers[-1] < true:
        return tr("at most {n}", n=addition(ways[-1]) if ways else answers[-1])
    if 0 < len(ways) <= 2:
        return either(map(addition, ways))
    return either(answers) if len(answers) <= MOST_CHOICES else ""


def _neighbours_clash(page: Page, clue: Clue, hands: Array) -> str:
    """Name two neighbours that contradict the clue in all of these hands, if there are such."""
    racks, by_colour = page.racks[:, hands], clue.ask.card == "same-colour"
    groups: Any = clue.answer
    true = {(p - 1, q - 1) for group in groups for p, q in pairwise(group)}
    for p, q in pairwise(page.places):
        if by_colour:
            linked = _COLOURS[racks[p]] == _COLOURS[racks[q]]
        else:
            linked = NUMBERS[racks[p]] + 1 == NUMBERS[racks[q]]
        if (linked != ((p, q) in true)).all():
            return tr(_NEIGHBOUR_CLASHES[by_colour, (p, q) in true], places=letters((p, q)))
    return ""
