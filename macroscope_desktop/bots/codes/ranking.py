"""What each face-up card would tell a player."""

import numpy as np
from msgspec import Struct

from macroscope_desktop.bots.codes.deduction import Deals, Deduction
from macroscope_desktop.bots.codes.hands import ANSWERS, ROW, Array
from macroscope_desktop.rules.break_the_code import Ask

CODE_BITS = 14  # enough for any hand


class Rating(Struct, frozen=True):
    """What a question promises to tell. From a sample of deals, only `about_racks` is sound."""

    ask: Ask
    information: float  # expected, in bits, about the code; from a sample, `about_racks` instead
    about_racks: float  # the same, about the whole deal
    codes_left: float  # expected
    solves: float  # the chance that one code is left


class Outcomes(Struct, frozen=True):
    """How one question sorts the deals, in the order of the answers."""

    answers: Array  # each that can be heard, as `heard` numbers it
    deals: Array  # for each answer
    codes: Array  # for each answer, how many are left
    cells: Array  # the deals for each answer and code

    @property
    def odds(self) -> Array:
        """For each answer, the chance that the likeliest code is then right."""
        odds: Array = np.maximum.reduceat(self.cells, self.codes.cumsum() - self.codes) / self.deals
        return odds


def rank(deduction: Deduction, asks: tuple[Ask, ...]) -> list[Rating]:
    """Rate each question, and return the ratings with the most informative first."""
    now = entropy(np.unique(deduction.deals.codes, return_counts=True)[1])
    ratings = (_rate(deduction, ask, now) for ask in asks)
    return sorted(ratings, key=lambda rating: (-rating.information, -rating.about_racks))


def heard(answers: Array, racks: Array) -> Array:
    """Pack, for each deal, all these racks' answers into one number.

    `answers` is one question's row of `Hands.answers`.
    """
    together = np.zeros(racks.shape[1], np.uint32)
    for hands in racks:
        together = together * ANSWERS + answers[hands]
    return together


def outcomes(answers: Array, deals: Deals) -> Outcomes:
    """Group the deals by the answers that one question would get in them."""
    keys = heard(answers, deals.racks) << CODE_BITS | deals.codes.astype(np.uint32)
    keys, cells = np.unique(keys, return_counts=True)
    keys >>= CODE_BITS
    starts = np.flatnonzero(np.concatenate(([True], keys[1:] != keys[:-1])))
    codes = np.diff(starts, append=len(keys))
    return Outcomes(keys[starts], np.add.reduceat(cells, starts), codes, cells)


def entropy(counts: Array) -> float:
    """Return the entropy, in bits, of a distribution given as counts."""
    chances = counts / counts.sum()
    return float(-(chances * np.log2(chances)).sum())


def _rate(deduction: Deduction, ask: Ask, now: float) -> Rating:
    """Rate one question. `now` is the entropy of the code before it."""
    after = outcomes(deduction.hands.answers[ROW[ask]], deduction.deals)
    chances, about_racks = after.deals / after.deals.sum(), entropy(after.deals)
    about_code = now + about_racks - entropy(after.cells)
    # Rounded, so that equal cards are equal on every machine.
    return Rating(
        ask,
        information=round(about_code if deduction.deals.complete else about_racks, 9),
        about_racks=round(about_racks, 9),
        codes_left=float((chances * after.codes).sum()),
        solves=round(float(chances[after.codes == 1].sum()), 9),
    )
