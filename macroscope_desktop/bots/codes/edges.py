"""A card's edge, in bits: what it tells its asker, less what it gives away or leaves to a rival."""

import numpy as np
from msgspec import Struct

from macroscope_desktop.bots.codes.deduction import Clues, Deduction, deduce, fitting
from macroscope_desktop.bots.codes.hands import ROW
from macroscope_desktop.bots.codes.ranking import Rating, entropy, heard, rank
from macroscope_desktop.rules.break_the_code import Ask, View
from macroscope_desktop.rules.break_the_code.questions import answerers

LEFT_BEHIND = 0.6  # the weight of the next player's card, which can only be foreseen roughly


class Promise(Struct, frozen=True):
    """What a question is expected to bring, in bits against each rival. Luck plays no part."""

    rating: Rating
    tells: float  # on average
    gives: float  # by the asker's own answer
    edge: float  # which also counts the card that is left to the next player

    @property
    def ask(self) -> Ask:
        return self.rating.ask

    @property
    def net(self) -> float:
        return self.tells - self.gives


def edges(view: View, deduction: Deduction) -> list[Promise]:
    """Weigh each face-up question for the viewer, and return them with the best edge first."""
    found = map(_EdgeCalculator(view, deduction).promise, rank(deduction, view.questions))
    return sorted(found, key=lambda promise: -promise.edge)


def ranked_cards(view: View, asked: Ask) -> list[Promise]:
    """Rank the face-up cards for a review, from the asker's view just before it `asked` one.

    That one wins a tie. A card with two numbers stands for the one asked, or else the better one.
    """
    found = edges(view, deduce(Clues.of(view)))
    cards: dict[str, Promise] = {}
    for each in sorted(found, key=lambda each: (-round(each.net, 6), each.ask != asked)):
        if each.ask == asked or each.ask.card != asked.card:
            cards.setdefault(each.ask.card, each)
    return list(cards.values())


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

    def promise(self, rating: Rating) -> Promise:
        """Work out the player's gain, loss and edge from asking this question themselves."""
        learnt = (rating.information + rating.about_racks) / 2
        tells, gives = self._gain_and_loss(learnt, rating.ask, self._clues.player)
        left_behind = LEFT_BEHIND * self._gain_from_next_card(rating.ask.card)
        return Promise(rating, tells, gives, round(tells - gives + left_behind, 9))

    def _gain_from_next_card(self, taken: str) -> float:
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
