"""The last resort: plain trial of every code that a page allows."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from macroscope_desktop.bots.codes.hands import ROW, Array, encode, hands_of
from macroscope_desktop.bots.codes.reasoning.case import Case, Clue, Reason
from macroscope_desktop.bots.codes.reasoning.page import Page, tiles_in
from macroscope_desktop.bots.codes.reasoning.phrases import (
    LETTERS,
    describe,
    sentences,
)
from macroscope_desktop.rules.break_the_code.tiles import Tile
from macroscope_desktop.words import tr


def answers_by_hand(page: Page, clue: Clue) -> Array:
    """Return the encoded answer to the clue's question, for each hand that the page allows."""
    answers: Array = hands_of(len(page.places)).answers[ROW[clue.ask], page.hands]
    return answers


def fitting_hands(page: Page, clue: Clue) -> Array:
    """Flag the hands of the page that agree with a clue."""
    fits: Array = answers_by_hand(page, clue) == encode(clue.answer)
    return fits


def impossible_tiles(page: Page, fits: Array) -> Iterator[tuple[int, frozenset[Tile]]]:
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
        for at, tiles in impossible_tiles(case.page, fitting_hands(case.page, clue)):
            yield no_code_fits(case, [clue], at, tiles)


def try_two_clues(case: Case) -> Iterator[Reason]:
    """Fall back on trying every code against two clues."""
    page = case.page
    for clues in combinations(case.clues, 2):
        for at, tiles in impossible_tiles(
            page, fitting_hands(page, clues[0]) & fitting_hands(page, clues[1])
        ):
            yield no_code_fits(case, clues, at, tiles)
