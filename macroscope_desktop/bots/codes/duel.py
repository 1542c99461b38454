"""Look-ahead for two players: each move is played out to the end in many imagined worlds.

A world is a rack that the opponent could hold, and an order of the pile. In it both players
take the card with the most different answers, which is cheap to find for all worlds at once.
"""

from functools import cache, cached_property

import numpy as np

from macroscope_desktop.bots.codes.deduction import Deduction, fitting
from macroscope_desktop.bots.codes.hands import FIVES, QUESTIONS, ROW, Array, hands_of
from macroscope_desktop.rules.break_the_code import Ask, View
from macroscope_desktop.rules.break_the_code.questions import CARDS, SHARED

WORLDS = 96
GUESS = -1  # in place of a question's row
GONE = 99  # later than any card is drawn
BOLD = 2  # with this few codes, a guess is never slower than a card
SHY = 0.3  # the player's future self marks shared cards down to this

_CARD = np.array([CARDS.index(ask.card) for ask in QUESTIONS])
_SHARED = np.array([ask.card in SHARED for ask in QUESTIONS])
_HANDS = hands_of(5)


class Duel:
    """Estimates the result of each move in a game of two, by playing it out in random worlds."""

    def __init__(self, view: View, deduction: Deduction, rng: np.random.Generator) -> None:
        self._first = view.viewer == view.first
        racks = np.resize(rng.permutation(deduction.deals.codes), WORLDS)
        own = np.full(WORLDS, _HANDS.find(view.rack))
        self._mine = _Candidates(
            np.tile(deduction.codes, WORLDS), np.full(WORLDS, deduction.count), racks
        )
        self._theirs = _Candidates(
            *_codes_beside(racks, _publicly_possible(view, deduction.clues.player)), own
        )
        self._due = _random_draw_times(view, rng)
        # Some opponents guess between two codes, and some wait until they are sure.
        self._their_guess_limit = rng.integers(1, BOLD + 1, WORLDS)

    def points(self, ask: Ask | None) -> float:
        """Return the expected result of a question, or of a guess for None: 1 a win, 0.5 a tie.

        A guess is not drawn by lot: it scores its chance, and the rest of the world plays on.
        """
        mine, theirs, cards = self._mine, self._theirs, _Cards(self._due)
        rows = np.full(WORLDS, GUESS if ask is None else ROW[ask])
        points, going = np.zeros(WORLDS), np.ones(WORLDS)
        while going.any():
            right = going * (rows == GUESS) / mine.counts
            points += right * (1 - 0.5 / theirs.counts if self._first else 1)
            going -= right
            mine, theirs = cards.play(rows, mine, theirs)

            rows = cards.pick(theirs, self._their_guess_limit, shared=1)
            right = going * (rows == GUESS) / theirs.counts
            points += right * (0 if self._first else 0.5 / mine.counts)
            going -= right
            theirs, mine = cards.play(rows, theirs, mine)

            last_chance = self._first & (theirs.counts == 1)
            rows = np.where(last_chance, GUESS, cards.pick(mine, BOLD, shared=SHY))
        return float(points.mean())


class _Candidates:
    """One player's codes left in each world, in one flat array, and each world's true code."""

    def __init__(self, codes: Array, counts: Array, truth: Array) -> None:
        self.codes, self.counts, self.truth = codes, counts, truth
        self._starts = counts.cumsum() - counts

    @cached_property
    def variety(self) -> Array:
        """The number of different answers that are still possible, by world and question."""
        words, firsts = _answer_bits()
        seen = [np.bitwise_or.reduceat(word.take(self.codes), self._starts) for word in words]
        return np.add.reduceat(np.unpackbits(np.stack(seen, 1).view(np.uint8), 1), firsts, 1)

    def after(self, rows: Array, hears: Array, misses: Array) -> "_Candidates":
        """Return the codes left after one move in every world.

        Where `hears`, the player gets the answer to `rows`; where `misses`, they guess wrong.
        """
        misses = misses & (self.counts > 1)
        if not (hears | misses).any():
            return self
        places = np.repeat(rows * _HANDS.answers.shape[1], self.counts) + self.codes
        keep = _HANDS.answers.take(places) == _HANDS.answers[rows, self.truth].repeat(self.counts)
        keep |= np.repeat(~hears, self.counts)
        keep[(self._starts + (self.codes[self._starts] == self.truth))[misses]] = False
        kept = np.flatnonzero(keep)
        counts = np.diff(kept.searchsorted(self._starts), append=len(kept))
        return _Candidates(self.codes[kept], counts, self.truth)


class _Cards:
    """The question cards in every world: face up, in the pile or gone."""

    def __init__(self, due: Array) -> None:
        self._due = due.copy()  # [world, row]: how many more cards are asked before it lies open

    def pick(self, candidates: _Candidates, guess_limit: Array | int, shared: float) -> Array:
        """Choose in each world the open question with the most different answers, or GUESS.

        It guesses at `guess_limit` codes or fewer. `shared` weighs the cards that both answer.
        """
        useful = (self._due <= 0) & (candidates.variety > 1)
        rows = (useful * candidates.variety * np.where(_SHARED, shared, 1)).argmax(axis=1)
        return np.where(useful.any(axis=1) & (candidates.counts > guess_limit), rows, GUESS)

    def play(
        self, rows: Array, mover: _Candidates, other: _Candidates
    ) -> tuple[_Candidates, _Candidates]:
        """Make the move `rows` in each world, and return both players' codes after it."""
        asks = rows != GUESS
        self._due -= asks[:, None]
        self._due[asks[:, None] & (_CARD[rows, None] == _CARD)] = GONE
        overheard = other.after(rows, asks & _SHARED[rows], np.zeros_like(asks))
        return mover.after(rows, asks, ~asks), overheard


def _publicly_possible(view: View, player: int) -> Array:
    """List the codes that a player's rack could be, going by public answers and guesses."""
    fits = fitting(_HANDS.answers, view.asked, player)
    fits[[_HANDS.find(g.tiles) for g in view.guesses if g.player != player and g.tiles]] = False
    return np.flatnonzero(fits & (_HANDS.codes == np.arange(len(fits))))


def _codes_beside(racks: Array, codes: Array) -> tuple[Array, Array]:
    """List, for each rack in turn, those `codes` that share no tile with it; and count them."""
    masks = _HANDS.masks[racks]
    # A code's lone 5 is the first, so a rack's must be the second.
    masks = np.where(np.bitwise_count(masks & FIVES) == 1, masks ^ FIVES, masks)
    free = (masks[:, None] & _HANDS.masks[codes]) == 0
    return np.broadcast_to(codes, free.shape)[free], np.count_nonzero(free, axis=1)


def _random_draw_times(view: View, rng: np.random.Generator) -> Array:
    """Shuffle the pile for each world, and return how many asks away each question is."""
    seen = {*view.cards, *(event.ask.card for event in view.asked)}
    pile = [index for index, card in enumerate(CARDS) if card not in seen]
    due = np.tile([0 if card in view.cards else GONE for card in CARDS], (WORLDS, 1))
    due[:, pile] = rng.permuted(np.tile(np.arange(1, len(pile) + 1), (WORLDS, 1)), axis=1)
    return due[:, _CARD]


@cache
def _answer_bits() -> tuple[Array, Array]:
    """Return a bit set of each hand's answers, by word and hand, and each question's first bit."""
    marks = [np.flatnonzero(np.bincount(row)) == row[:, None] for row in _HANDS.answers]
    firsts = np.cumsum([0, *(mark.shape[1] for mark in marks)])
    padding = np.zeros((len(_HANDS.masks), -firsts[-1] % 64), bool)
    words = np.packbits(np.hstack([*marks, padding]), axis=1).view(np.uint64)
    return np.ascontiguousarray(words.T), firsts[:-1]
