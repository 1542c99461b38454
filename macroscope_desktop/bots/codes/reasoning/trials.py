"""The last resorts: a supposition followed through two clues, and plain trial of every code."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

import numpy as np

from macroscope_desktop.bots.codes.hands import ROW, Array, encode, hands_of
from macroscope_desktop.bots.codes.reasoning.case import Case, Clue, Reason
from macroscope_desktop.bots.codes.reasoning.page import Page, coloured, numbered, ordered, tiles_in
from macroscope_desktop.bots.codes.reasoning.phrases import (
    LETTERS,
    describe,
    either,
    sentences,
    topic,
)
from macroscope_desktop.rules.break_the_code.tiles import TILES, Tile, colour, number
from macroscope_desktop.words import listed, tr

MOST_TRIED = 12  # suppositions, beginning with those that leave the fewest codes
MOST_CHOICES = 3  # in one consequence, such as "tile a is 1, 2 or 4"


def _answers(page: Page, clue: Clue) -> Array:
    """Return the encoded answer to the clue's question, for each hand that the page allows."""
    answers: Array = hands_of(len(page.places)).answers[ROW[clue.ask], page.hands]
    return answers


def _fits(page: Page, clue: Clue) -> Array:
    fits: Array = _answers(page, clue) == encode(clue.answer)
    return fits


def _holds(page: Page, at: int, tiles: frozenset[Tile]) -> Array:
    holds: Array = np.array([tile in tiles for tile in TILES])[page.racks[at]]
    return holds


def _impossible(page: Page, fits: Array) -> Iterator[tuple[int, frozenset[Tile]]]:
    """Yield each position with the tiles that none of the fitting hands has there."""
    for at, tiles in enumerate(tiles_in(page.racks[:, fits])):
        if lost := page.tiles[at] - tiles:
            yield at, lost


def no_code_fits(case: Case, clues: Sequence[Clue], at: int, tiles: frozenset[Tile]) -> Reason:
    """Build the fall-back, which admits that it has found no shorter reason than trying."""
    text = tr(
        "Try {what} at {p}: however you fill the other places, no code fits.",
        what=describe(tiles, case.page.tiles[at]),
        p=LETTERS[at],
    )
    text = sentences(*(clue.text for clue in clues), text)
    return Reason(case.page.marks([at], tiles), text, case.columns(case.page.places), (*clues,))


def try_one_clue(case: Case) -> Iterator[Reason]:
    """Fall back on trying every code against one clue."""
    for clue in case.clues:
        for at, tiles in _impossible(case.page, _fits(case.page, clue)):
            yield no_code_fits(case, [clue], at, tiles)


def try_two_clues(case: Case) -> Iterator[Reason]:
    """Fall back on trying every code against two clues."""
    page = case.page
    for clues in combinations(case.clues, 2):
        for at, tiles in _impossible(page, _fits(page, clues[0]) & _fits(page, clues[1])):
            yield no_code_fits(case, clues, at, tiles)


def what_if(case: Case) -> Iterator[Reason]:
    """Suppose a tile, follow one clue to its consequences, and show that they break another."""
    page, tries = case.page, []
    fits = {clue: _fits(page, clue) for clue in case.clues}
    for first, second in permutations(case.clues, 2):
        for at, lost in _impossible(page, fits[first] & fits[second]):
            for tiles in _suppositions(page, at, lost):
                hands = fits[first] & _holds(page, at, tiles)
                tries.append((hands.sum() / len(tiles) ** 2, first, second, at, tiles, hands))
    tries = sorted((each for each in tries if each[0]), key=lambda each: each[0])[:MOST_TRIED]
    for most in (1, 2, 3):
        for _, first, second, at, tiles, hands in tries:
            if reason := _follow(case, (first, second), at, tiles, hands, most):
                yield reason
                return


def _suppositions(page: Page, at: int, lost: frozenset[Tile]) -> Iterator[frozenset[Tile]]:
    """Yield the parts of `lost` that are worth supposing: a whole colour, or one number's tiles."""
    for letter in sorted(page.colours[at]):
        if len(tiles := page.tiles[at] & coloured(letter)) > 1 and tiles <= lost:
            yield tiles
    for n in page.numbers[at]:
        if tiles := lost & numbered([n]):
            yield tiles


def _follow(
    case: Case, clues: tuple[Clue, Clue], at: int, tiles: frozenset[Tile], hands: Array, size: int
) -> Reason | None:
    """Find `size` short consequences of the first clue that together break the second."""
    page, (first, second) = case.page, clues
    forced = tiles_in(page.racks[:, hands])
    short = [o for o in page.others(at) if _is_short(forced[o], page.tiles[o])]
    for places in combinations(short, size):
        left = _holds(page, at, tiles)
        for other in places:
            left &= _holds(page, other, forced[other])
        if not (left & _fits(page, second)).any():
            p, what = LETTERS[at], describe(tiles, page.tiles[at])
            effects = [
                tr("tile {p} is {what}", p=LETTERS[o], what=describe(forced[o], page.tiles[o]))
                for o in places
            ]
            text = sentences(
                first.text,
                tr("So if tile {p} is {what}, {effects}.", p=p, what=what, effects=listed(effects)),
                _clash(second, sorted(set(_answers(page, second)[left].tolist()))),
                tr("So tile {p} cannot be {what}.", p=p, what=what),
            )
            return Reason(page.marks([at], tiles), text, case.columns(page.places), clues)
    return None


def _is_short(tiles: frozenset[Tile], among: frozenset[Tile]) -> bool:
    """Tell whether `tiles` are news, and can be described with only a few choices."""
    numbers = {number(tile) for tile in tiles}
    by_number = numbered(numbers) & among == tiles
    by_colour = coloured(colour(ordered(tiles)[0])) & among == tiles
    return tiles != among and (by_colour or len(numbers if by_number else tiles) <= MOST_CHOICES)


def _clash(clue: Clue, answers: Sequence[int]) -> str:
    """Say how the answers that a supposition leads to differ from the true one."""
    value = clue.answer
    if not isinstance(value, int) or isinstance(value, bool):
        return tr("But that would break another answer: {answer}", answer=clue.text)
    if len(answers) > MOST_CHOICES and answers[0] > value:
        would = tr("at least {n}", n=answers[0])
    elif len(answers) > MOST_CHOICES and answers[-1] < value:
        would = tr("at most {n}", n=answers[-1])
    else:
        would = either(answers)
    return tr(
        "Then {topic} would be {would}, but it is {n}.", topic=topic(clue.ask), would=would, n=value
    )
