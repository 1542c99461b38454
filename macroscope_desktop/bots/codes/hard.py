"""The hard player: it shortlists the cards by their edge, and looks ahead to pick one or guess."""

from collections.abc import Callable
from random import Random

import numpy as np

from macroscope_desktop.bots.codes.deduction import Clues, Deduction, deduce
from macroscope_desktop.bots.codes.duel import Duel
from macroscope_desktop.bots.codes.edges import edges
from macroscope_desktop.bots.codes.race import Race
from macroscope_desktop.bots.codes.ranking import rank
from macroscope_desktop.rules.break_the_code import Ask, Guess, View

SHORTLIST = 4
BIT = 0.02  # what a bit of edge counts for, beside the points that look-ahead expects
LONG_SHOT = 1 / 30  # with two players, a guess at worse odds is not weighed
RISK = 0.2  # the same, where a wrong guess puts the player out


def choose(view: View, rng: Random) -> Ask | Guess:
    deduction = deduce(Clues.of(view))
    if view.may_pass or deduction.count == 1:
        return deduction.best_guess
    if view.players == 2:
        return _duel(view, deduction, rng)
    if not deduction.deals.complete:
        return next(iter(edges(view, deduction))).ask
    race = Race(view, deduction, _generator(rng))
    ask, points = _best(view, deduction, race.waiting)
    return deduction.best_guess if deduction.odds >= RISK and race.guessing() > points else ask


def declare(view: View, rng: Random) -> Guess | None:
    deduction = deduce(Clues.of(view))
    if deduction.count == 1:
        return deduction.best_guess
    if deduction.odds < RISK or not deduction.deals.complete:
        return None
    if view.may_ask:
        move = choose(view, rng)
        return move if isinstance(move, Guess) else None
    race = Race(view, deduction, _generator(rng))
    likely = max(rank(deduction, view.questions), key=lambda rating: rating.about_racks)
    return deduction.best_guess if race.guessing() > race.waiting(likely.ask) else None


def _duel(view: View, deduction: Deduction, rng: Random) -> Ask | Guess:
    duel = Duel(view, deduction, _generator(rng))
    ask, points = _best(view, deduction, duel.points)
    if deduction.odds >= LONG_SHOT and duel.points(None) >= points:
        return deduction.best_guess
    return ask


def _best(view: View, deduction: Deduction, expect: Callable[[Ask], float]) -> tuple[Ask, float]:
    shortlist = {rating.ask: edge for rating, edge in [*edges(view, deduction).items()][:SHORTLIST]}
    points = {ask: expect(ask) for ask in shortlist}
    best = max(shortlist, key=lambda ask: points[ask] + BIT * shortlist[ask])
    return best, points[best]


def _generator(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(64))
