"""What each face-up card would tell a player."""

import numpy as np
from msgspec import Struct

from macroscope_desktop.bots.codes.deduction import Deduction
from macroscope_desktop.bots.codes.hands import ANSWERS, ROW, Array
from macroscope_desktop.rules.break_the_code import Ask

CODE_BITS = 14  # enough for any hand


class Rating(Struct, frozen=True):
    ask: Ask
    information: float  # expected, in bits, about the code
    about_racks: float  # the same, about the whole deal
    codes_left: float  # expected
    solves: float  # the chance that one code is left


def rank(deduction: Deduction, asks: tuple[Ask, ...]) -> list[Rating]:
    """The most informative first."""
    now = _entropy(np.unique(deduction.deals.codes, return_counts=True)[1])
    ratings = (_rate(deduction, ask, now) for ask in asks)
    return sorted(ratings, key=lambda rating: (-rating.information, -rating.about_racks))


def heard(answers: Array, racks: Array) -> Array:
    """For each deal, all these racks' answers as one number. `answers` is one question's row."""
    together = np.zeros(racks.shape[1], np.int64)
    for hands in racks:
        together = together * ANSWERS + answers[hands]
    return together


def outcomes(deduction: Deduction, ask: Ask) -> tuple[Array, Array, Array]:
    """The deals for each answer and code; and, for each answer, its deals and its codes."""
    deals = deduction.deals
    answers = heard(deduction.hands.answers[ROW[ask]], deals.racks)
    keys, cells = np.unique(answers << CODE_BITS | deals.codes, return_counts=True)
    starts = starts_of(keys >> CODE_BITS)
    return cells, np.add.reduceat(cells, starts), np.diff(starts, append=len(keys))


def starts_of(ordered: Array) -> Array:
    """Where each run of equal values begins."""
    return np.flatnonzero(np.concatenate(([True], ordered[1:] != ordered[:-1])))


def _rate(deduction: Deduction, ask: Ask, now: float) -> Rating:
    cells, deals, codes = outcomes(deduction, ask)
    chances, about_racks = deals / deals.sum(), _entropy(deals)
    # Rounded, so that equal cards are equal on every machine.
    return Rating(
        ask,
        information=round(now + about_racks - _entropy(cells), 9),
        about_racks=round(about_racks, 9),
        codes_left=float((chances * codes).sum()),
        solves=round(float(chances[codes == 1].sum()), 9),
    )


def _entropy(counts: Array) -> float:
    chances = counts / counts.sum()
    return float(-(chances * np.log2(chances)).sum())
