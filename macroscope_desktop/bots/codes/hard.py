"""The hard player: it weighs the cards by their edge, and looks ahead to pick one or to guess."""

from collections.abc import Callable
from random import Random

import numpy as np

from macroscope_desktop.bots.codes.deduction import Clues, Deduction, deduce
from macroscope_desktop.bots.codes.duel import Duel
from macroscope_desktop.bots.codes.edges import Promise, edges
from macroscope_desktop.bots.codes.race import Race
from macroscope_desktop.bots.codes.ranking import rank
from macroscope_desktop.rules.break_the_code import Ask, Guess, View

SHORTLIST = 4  # two players' games are played out for this many questions
# What a bit of edge counts for, beside the points that look-ahead expects.
DUEL_BIT = 0.02
RACE_BIT = 0.005
LONG_SHOT = 1 / 8  # with two players, a guess at worse odds gains nothing, and looks foolish
RISK = 0.2  # the same, where a wrong guess puts the player out


def choose(view: View, rng: Random) -> Ask | Guess:
    """Choose the hard player's move on its turn."""
    deduction = deduce(Clues.of(view))
    if view.may_pass or deduction.count == 1:
        return deduction.best_guess
    return (_move_in_duel if view.players == 2 else _move_in_race)(view, deduction, rng)


def declare(view: View, rng: Random) -> Guess | None:
    """Return the hard player's guess at the centre, or None if waiting is worth more."""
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


def _move_in_duel(view: View, deduction: Deduction, rng: Random) -> Ask | Guess:
    """Choose a question or a guess against one opponent."""
    duel = Duel(view, deduction, _generator(rng))
    ask, points = _best_question(edges(view, deduction)[:SHORTLIST], duel.points, DUEL_BIT)
    if deduction.odds >= LONG_SHOT and duel.points(None) >= points:
        return deduction.best_guess
    return ask


def _move_in_race(view: View, deduction: Deduction, rng: Random) -> Ask | Guess:
    """Choose a question or a guess in a game of three or four."""
    cards = edges(view, deduction)
    if not deduction.deals.complete:
        return cards[0].ask
    race = Race(view, deduction, _generator(rng))
    ask, points = _best_question(cards, race.waiting, RACE_BIT)
    return deduction.best_guess if deduction.odds >= RISK and race.guessing() > points else ask


def _best_question(
    cards: list[Promise], expect: Callable[[Ask], float], bit: float
) -> tuple[Ask, float]:
    """Return the best question and its expected points. Each bit of edge adds `bit` points."""
    weighed = ((card.ask, expect(card.ask), card.edge) for card in cards)
    return max(weighed, key=lambda card: card[1] + bit * card[2])[:2]


def _generator(rng: Random) -> np.random.Generator:
    """Seed a numpy generator from a Python one."""
    return np.random.default_rng(rng.getrandbits(64))
