"""Exact deduction: every code that one player's clues allow, and in how many deals."""

from functools import cache, cached_property, lru_cache

import numpy as np
from msgspec import Struct

from macroscope_desktop.bots.codes import partitions
from macroscope_desktop.bots.codes.hands import (
    ROW,
    Array,
    encode,
    hands_of,
    mask_of,
    masks_of,
    subsets,
)
from macroscope_desktop.rules.break_the_code import Asked, Guess, View
from macroscope_desktop.rules.break_the_code.tiles import TILES, Rack, rack_size

MOST_DEALS = 8192  # beyond this many, cards are judged on a sample of the deals


class Clues(Struct, frozen=True):
    """What one player may reason from: their rack, the answers and their wrong guesses.

    A centre or a rack that has been turned over is no part of it.
    """

    players: int
    player: int
    rack: Rack
    asked: tuple[Asked, ...] = ()
    wrong: tuple[Rack, ...] = ()  # the player's own wrong guesses, with two players

    @classmethod
    def of(cls, view: View) -> "Clues":
        """Take the clues from a player's view. The public view raises ValueError."""
        if view.viewer is None or not view.rack:
            raise ValueError("Deduction needs the view of a player who has a rack.")
        own = (made for made in view.guesses if made.player == view.viewer and view.players == 2)
        wrong = tuple(made.tiles for made in own if made.tiles and not made.right)
        return cls(view.players, view.viewer, view.rack, view.asked, wrong)

    @property
    def others(self) -> tuple[int, ...]:
        """The other players' seats, ascending."""
        return tuple(player for player in range(self.players) if player != self.player)


class Deals(Struct, frozen=True):
    """Equally likely ways in which the unseen tiles may lie."""

    racks: Array  # [index into Clues.others, deal]: a hand
    codes: Array  # [deal]
    complete: bool  # otherwise a sample


class Deduction:
    """The codes that fit one player's clues, each with the number of deals that give it.

    It is shared between threads, so it never changes; what is lazy comes out the same each time.
    """

    def __init__(self, clues: Clues) -> None:
        self.clues = clues
        self.hands = hands_of(rack_size(clues.players))
        self._unseen = np.flatnonzero((self.hands.masks & mask_of(clues.rack)) == 0)
        self._masks = _unseen_masks(len(clues.rack))
        # By other player: indexes into `_unseen` of the hands that would have answered as they did.
        self._fits = [self._fitting(player) for player in clues.others]
        by_code = np.bincount(self.hands.codes[self._unseen], self._deals_by_hand())
        self.codes = np.flatnonzero(by_code)
        self.weights = by_code[self.codes].astype(np.int64)  # deals, for each code
        self.total = int(self.weights.sum())

    @property
    def count(self) -> int:
        """The number of codes that are left."""
        return len(self.codes)

    @property
    def best_guess(self) -> Guess:
        """A guess of the code that the most deals give."""
        return Guess(self.clues.player, self.hands.rack(self.codes[self.weights.argmax()]))

    @property
    def odds(self) -> float:
        """The chance that `best_guess` is right."""
        return int(self.weights.max()) / self.total

    def allows(self, code: Rack) -> bool:
        """Tell whether a code is among those that are left."""
        return bool((self.hands.masks[self.codes] == mask_of(code)).any())

    @cached_property
    def racks(self) -> dict[int, Array]:
        """By other player, the hands that they hold in at least one deal."""
        return {
            player: self._unseen[fits]
            for player, fits in zip(self.clues.others, self._fits_in_some_deal, strict=True)
        }

    @cached_property
    def deals(self) -> Deals:
        """The deals that fit the clues, or a sample of MOST_DEALS of them."""
        return self.list_deals(MOST_DEALS)

    def list_deals(self, most: int) -> Deals:
        """List the deals that fit the clues, or an even sample if there are more than `most`."""
        if self.clues.players == 2:
            hands = self._unseen[self._fits[0]]
            return Deals(hands[None], self.hands.codes[hands], complete=True)
        complete = self.total <= most
        holders = [self._masks[fits] for fits in self._fits_in_some_deal]
        picks = partitions.deals(holders, None if complete else most)
        held = np.array(
            [fits[pick] for fits, pick in zip(self._fits_in_some_deal, picks, strict=True)]
        )
        rest = self._all_unseen ^ np.bitwise_or.reduce(self._masks[held])
        centres = self._unseen[_unseen_index(len(self.clues.rack))[rest]]
        return Deals(self._unseen[held], self.hands.codes[centres], complete)

    def _fitting(self, player: int) -> Array:
        """Return the indexes into `_unseen` of the hands that agree with a player's answers."""
        fits = fitting(self.hands.answers, self.clues.asked, player)[self._unseen]
        for guess in self.clues.wrong:
            fits &= self.hands.codes[self._unseen] != self.hands.find(guess)
        return np.flatnonzero(fits)

    def _deals_by_hand(self) -> Array:
        """Count, for each unseen hand, the deals in which it is the code."""
        if self.clues.players == 2:
            return np.bincount(self._fits[0], minlength=len(self._unseen))
        return self._completions(self._subset_sums(), self._masks)

    @cached_property
    def _fits_in_some_deal(self) -> list[Array]:
        """Each player's fitting hands, less those that leave the others no hand that fits."""
        if self.clues.players == 2:
            return self._fits
        sums, centre = self._subset_sums(), _subset_sums_of_all_hands(len(self.clues.rack))
        return [
            fits[self._completions([centre, *sums[:at], *sums[at + 1 :]], self._masks[fits]) > 0]
            for at, fits in enumerate(self._fits)
        ]

    def _subset_sums(self) -> list[Array]:
        """Return `partitions.subset_sums` of each other player's fitting hands."""
        return [partitions.subset_sums(self._masks[fits]) for fits in self._fits]

    def _completions(self, sums: list[Array], masks: Array) -> Array:
        """Count, for each hand in `masks`, the ways to deal the other unseen tiles to `sums`."""
        return np.asarray(partitions.covers(sums)[self._all_unseen ^ masks])

    @property
    def _all_unseen(self) -> int:
        """The mask that holds every tile outside the player's rack."""
        return (1 << (len(TILES) - len(self.clues.rack))) - 1


@lru_cache(maxsize=16)
def deduce(clues: Clues) -> Deduction:
    """Return the deduction from these clues. The latest few are cached."""
    return Deduction(clues)


def fitting(answers: Array, asked: tuple[Asked, ...], player: int) -> Array:
    """Flag the hands that would give every answer that this player gave."""
    fits = np.ones(answers.shape[1], bool)
    for event in asked:
        if (answer := event.answers[player]) is not None:
            fits &= answers[ROW[event.ask]] == encode(answer)
    return fits


@cache
def _unseen_masks(size: int) -> Array:
    """List the hands that avoid one rack, as masks of the other tiles.

    Leaving out a rack keeps the hands in the same order.
    """
    return masks_of(subsets(len(TILES) - size, size)).astype(np.uint16)


@cache
def _unseen_index(size: int) -> Array:
    """Return a table from each of `_unseen_masks` to its index there."""
    index = np.zeros(1 << 16, np.int16)
    index[_unseen_masks(size)] = np.arange(len(_unseen_masks(size)))
    return index


@cache
def _subset_sums_of_all_hands(size: int) -> Array:
    """Return the subset sums for a holder, such as the centre, of whom nothing is known."""
    return partitions.subset_sums(_unseen_masks(size))
