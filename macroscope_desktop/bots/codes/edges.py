"""A card's edge, in bits: what it tells its asker, less what it gives away or leaves to a rival."""

from operator import sub

import numpy as np

from macroscope_desktop.bots.codes.deduction import Deduction, fitting
from macroscope_desktop.bots.codes.hands import ROW
from macroscope_desktop.bots.codes.ranking import Rating, entropy, heard, rank
from macroscope_desktop.rules.break_the_code import Ask, View
from macroscope_desktop.rules.break_the_code.questions import answerers

LEFT_BEHIND = 0.6  # the weight of the next player's card, which can only be foreseen roughly


def edges(view: View, deduction: Deduction) -> dict[Rating, float]:
    """Score each face-up question by its edge, and return them with the best first."""
    calculator = _EdgeCalculator(view, deduction)
    found = {
        rating: round(
            sub(*calculator.trade_off(rating))
            + LEFT_BEHIND * calculator.gain_from_next_card(rating.ask.card),
            9,
        )
        for rating in rank(deduction, view.questions)
    }
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def trade_offs(view: View, deduction: Deduction) -> dict[Ask, tuple[float, float]]:
    """Return, for each face-up question, the bits that it tells and those that it gives away."""
    calculator = _EdgeCalculator(view, deduction)
    return {rating.ask: calculator.trade_off(rating) for rating in rank(deduction, view.questions)}


class _EdgeCalculator:
    """Works out, in bits, what a question gains or loses its asker against the rivals."""

    def __init__(self, view: View, deduction: Deduction) -> None:
        self._deduction, self._clues = deduction, deduction.clues
        self._answers = deduction.hands.answers
        self._own = deduction.hands.find(self._clues.rack)
        # What the player's rack could be, for all that has been said aloud.
        self._publicly_possible = np.flatnonzero(
            fitting(self._answers, view.asked, self._clues.player)
        )
        self._rival = next(
            (player for player in view.clockwise(view.turn)[1:] if player in view.in_play), None
        )
        self._tallies = {
            ask: np.bincount(self._answers[ROW[ask]][self._publicly_possible])
            for ask in view.questions
        }
        self._most_varied = sorted(
            view.questions, key=lambda a: -np.count_nonzero(self._tallies[a])
        )

    def trade_off(self, rating: Rating) -> tuple[float, float]:
        """Return the player's gain and loss from asking this question themselves."""
        learnt = (rating.information + rating.about_racks) / 2
        return self._gain_and_loss(learnt, rating.ask, self._clues.player)

    def gain_from_next_card(self, taken: str) -> float:
        """Return the player's net gain from the next rival's question, once `taken` is gone.

        The rival is expected to take the card with the most different answers.
        """
        ask = next((ask for ask in self._most_varied if ask.card != taken), None)
        if ask is None or self._rival is None:
            return 0.0
        speakers = answerers(ask.card, self._rival, self._clues.players)
        racks = self._deduction.deals.racks[[other in speakers for other in self._clues.others]]
        counts = np.unique(heard(self._answers[ROW[ask]], racks), return_counts=True)[1]
        gain, loss = self._gain_and_loss(entropy(counts), ask, self._rival)
        return gain - loss

    def _gain_and_loss(self, learnt: float, ask: Ask, asker: int) -> tuple[float, float]:
        """Return the bits `learnt` per rival, and those that the player's own answer gives away.

        Rivals hear each other too, so against each of them only their own answer is a gain.
        """
        if self._rival is None:
            return learnt, 0.0
        answering = self._clues.player in answerers(ask.card, asker, self._clues.players)
        return learnt / len(self._clues.others), self._given_away(ask) if answering else 0.0

    def _given_away(self, ask: Ask) -> float:
        """Return how many bits the player's own answer to a question tells the others."""
        tally = self._tallies[ask]
        return float(np.log2(tally.sum() / tally[self._answers[ROW[ask], self._own]]))
