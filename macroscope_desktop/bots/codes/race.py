"""Look-ahead for three and four players: who will know the centre after the next answer.

A world is a deal that the player thinks possible. In each, the rivals' deductions are made
from the racks that they hold there.
"""

from math import comb, prod

import numpy as np
from msgspec.structs import replace

from macroscope_desktop.bots.codes import partitions
from macroscope_desktop.bots.codes.deduction import Deduction, fitting
from macroscope_desktop.bots.codes.hands import ROW, Array, alike
from macroscope_desktop.bots.codes.ranking import heard, outcomes
from macroscope_desktop.rules.break_the_code import Ask, View
from macroscope_desktop.rules.break_the_code.questions import answerers
from macroscope_desktop.rules.break_the_code.tiles import TILES

WORLDS = 32
FAR_BEHIND = 300  # a rival with about this many deals left is no threat yet
PLACE = 0.5  # what any place among the winners is worth, on top of a point for the first rank


class Race:
    """Compares guessing now with waiting for an answer. It needs the complete list of deals."""

    def __init__(self, view: View, deduction: Deduction, rng: np.random.Generator) -> None:
        self._view, self._deduction, self._hands = view, deduction, deduction.hands
        self._player = deduction.clues.player
        self._places = view.players - 1 - len(view.declared)
        self._others = deduction.deals.racks[:, rng.permutation(deduction.total)[:WORLDS]]
        self._racks = np.insert(self._others, self._player, self._hands.find(view.rack), axis=0)
        self._publicly_possible = [
            np.flatnonzero(fitting(self._hands.answers, view.asked, player))
            for player in range(view.players)
        ]
        self._sure = {at: self._sure_after(at) for at in view.in_play if at != self._player}

    def guessing(self) -> float:
        """Return the points that the player can expect from guessing now."""
        rights = [guess for guess in self._view.guesses if guess.right]
        in_time = all(guess.after == len(self._view.asked) for guess in rights)
        return self._deduction.odds * (PLACE + in_time / (1 + len(rights)))

    def waiting(self, ask: Ask) -> float:
        """Return the points that the player can expect from waiting for the answer to `ask`."""
        sure, earlier = self._rivals_sure(ask)
        point = 0 if self._view.declared else 1
        prize = (earlier < self._places) * (PLACE + point / np.minimum(sure + 1, self._places))
        # Without a guess, the player has a fair share of whatever the rivals leave.
        left = np.maximum(self._places - sure, 0) * PLACE + point * (sure == 0)
        runners = len(self._view.in_play) - sure
        share = np.minimum(left / runners, PLACE + point)
        return float(np.maximum(self._odds_after(ask) * prize, share).mean())

    def _odds_after(self, ask: Ask) -> Array:
        """Return, for each world, the chance that the best guess is right after this answer."""
        answers, deals = self._hands.answers[ROW[ask]], self._deduction.deals
        speakers = answerers(ask.card, self._view.turn, self._view.players)
        speaks = [other in speakers for other in self._deduction.clues.others]
        after = outcomes(answers, replace(deals, racks=deals.racks[speaks]))
        odds: Array = after.odds[after.answers.searchsorted(heard(answers, self._others[speaks]))]
        return odds

    def _rivals_sure(self, ask: Ask) -> tuple[Array, Array]:
        """Count, by world, the rivals who know the centre after `ask`, and those who call first."""
        order = self._view.clockwise(self._view.turn)
        sure = np.zeros((len(order), self._racks.shape[1]), int)
        for rival, after in self._sure.items():
            sure[order.index(rival)] = after[self._view.questions.index(ask)]
        return sure.sum(axis=0), sure[: order.index(self._player)].sum(axis=0)

    def _sure_after(self, rival: int) -> Array:
        """Flag, by question and world, whether the answer lets a rival know the centre."""
        view, worlds = self._view, self._racks.shape[1]
        if self._deals_left(rival) > FAR_BEHIND:
            return np.zeros((len(view.questions), worlds), bool)
        world, racks = self._deals_with_wrong_centre(rival)
        answers = self._hands.answers[[ROW[ask] for ask in view.questions]]
        stays = np.ones((len(answers), len(world)), bool)
        for player, hands in enumerate(racks):
            speaks = [player in answerers(a.card, view.turn, view.players) for a in view.questions]
            true = answers[speaks].take(self._racks[player, world], axis=1)
            stays[speaks] &= answers[speaks].take(hands, axis=1) == true
        return np.array([np.bincount(world[row], minlength=worlds) == 0 for row in stays])

    def _deals_with_wrong_centre(self, rival: int) -> tuple[Array, Array]:
        """List the deals that a rival thinks possible but that have another centre than the true.

        It returns each one's world, and its racks by player.
        """
        holders = [
            self._racks[at] if at == rival else fits
            for at, fits in enumerate(self._publicly_possible)
        ]
        picks = partitions.deals([self._hands.masks[hands] for hands in holders])
        racks = np.array([hands[pick] for hands, pick in zip(holders, picks, strict=True)])
        wrong = self._centres(racks) != self._centres(self._racks)[picks[rival]]
        return picks[rival, wrong], racks[:, wrong]

    def _centres(self, racks: Array) -> Array:
        """Return the mask of the tiles that each deal leaves for the centre."""
        return alike(~np.bitwise_or.reduce(self._hands.masks[racks]))

    def _deals_left(self, rival: int) -> float:
        """Estimate how many deals a rival has left, taking the racks' answers to be independent."""
        size, public = self._view.size, self._publicly_possible
        shown = [*public[:rival], *public[rival + 1 :]]
        return prod(
            comb(len(TILES) - size * seated, size) * len(fits) / len(self._hands.masks)
            for seated, fits in enumerate(shown, start=1)
        )
