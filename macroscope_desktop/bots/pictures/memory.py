"""The pictures that a computer knows, and which of them it takes the hidden one for.

Whenever a window opens, it glances at all the open ones, and each glance is off by random noise.
The few pictures that fit the glances best come to mind, and of those it picks the closest. So it
is right if the hidden picture came to mind, and Bayes' rule gives the odds of that.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from macroscope_desktop.bots.pictures.eye import TRAITS, Floats
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.rules.macroscope import View

HALF_RIGHT_AT = {1: 9, 2: 6, 3: 4, 4: 11}  # open windows, for Easy, Medium, Hard and Gentle

_MOST_IN_MIND = 16
_DECK_FOR_ONE_MORE = 12  # pictures known, for each further one that comes to mind
_WELL_CHOSEN = 1.03  # practice is on random windows, which tell a little less than chosen ones
_MISTAKES_LEFT = {False: 0.5, True: 0.6}  # of blind luck's, on a deck and among offers
_LEAST_NOISE = 0.1  # the same window at two sizes never looks quite the same
_MOST_NOISE = 20.0
_PRACTICE = (24, 64)  # batches, and cards in each


class Hunch(NamedTuple):
    """A computer's best guess, and how sure it is."""

    picture: int
    odds: float  # that its name is right
    blind_odds: float  # the same with no window open
    telling: Floats  # for each window, how much the likely pictures differ there


class Memory:
    """The learnt pictures, which the open windows are compared with."""

    def __init__(
        self, pictures: Floats, names: Sequence[str], unlearnt: int = 0, on_offer: bool = False
    ) -> None:
        """Take the traits of each picture's windows. The deck has `unlearnt` more pictures.

        A level's aim is halfway from blind luck to certainty, or just half right if the pictures
        are `on_offer`, where people have the same luck.
        """
        self._pictures = pictures
        numbers: dict[str, int] = {}
        self._names = np.array([numbers.setdefault(name, len(numbers)) for name in names])
        self._unlearnt = unlearnt
        self._in_mind = min(1 + len(names) // _DECK_FOR_ONE_MORE, _MOST_IN_MIND)
        lucky = max(self._in_mind, int(np.bincount(self._names).max()))
        self._blind_odds = lucky / (len(names) + unlearnt)
        self._share_wrong = min(0.5, _MISTAKES_LEFT[on_offer] * (1 - self._blind_odds))
        self._noise: dict[int, float] = {}
        self._noise_from: Memory | None = None

    def see_as(self, other: "Memory") -> None:
        """Give each level the noise that it has on another's pictures, and not its own.

        Two of these few come to mind, since people seldom miss a picture that lies before them.
        """
        self._noise_from, self._in_mind = other, min(2, max(1, len(self._pictures) - 1))

    def hunch(
        self,
        view: View,
        player: int,
        level: int,
        seen: Mapping[int, Floats],
        ruled_out: Collection[int] = (),
    ) -> Hunch:
        """Return the best guess, given the open windows' traits and pictures known to be wrong."""
        possible = np.ones(len(self._pictures), bool)
        possible[[picture for picture in ruled_out if picture < len(possible)]] = False
        possible |= not possible.any()
        noise = (self._noise_from or self)._noise_for_level(level)
        likely = self._odds_of_each(view, player, noise, seen, possible)
        ranked = np.argsort(-likely, kind="stable")
        in_mind = ranked[possible[ranked]][: self._in_mind]
        picture = min(
            in_mind.tolist(), key=lambda picture: self._distance_from_windows(picture, seen)
        )
        wins = self._names == self._names[picture]
        wins[in_mind] = True
        odds = self._allow_for_unlearnt(float(likely[wins].sum()))
        return Hunch(picture, odds, self._blind_odds, self._variance_by_window(likely))

    def _odds_of_each(
        self,
        view: View,
        player: int,
        noise: float,
        seen: Mapping[int, Floats],
        possible: NDArray[np.bool_],
    ) -> Floats:
        """Return each picture's odds of being the hidden one, from noisy glances at the windows.

        The tokens seed the noise, so asking again at the same table gives the same odds.
        """
        chance = np.random.default_rng((player, view.round, *view.tokens))
        errors = chance.normal(0, noise, (WINDOWS, WINDOWS, TRAITS))
        misfit = np.where(possible, 0, np.inf).astype(np.float32)
        for glances, window in enumerate(reversed(view.opened), 1):
            impression = seen[window] + errors[window, :glances].mean(0)
            misfit += glances * np.square(self._pictures[:, window] - impression).sum(1)
        likely = np.exp((misfit.min() - misfit) / (2 * noise**2))
        return np.asarray(likely / likely.sum())

    def _distance_from_windows(self, picture: int, seen: Mapping[int, Floats]) -> float:
        """Return how much a picture differs from the open windows, without noise."""
        known = self._pictures[picture]
        return sum(float(np.abs(known[window] - traits).sum()) for window, traits in seen.items())

    def _allow_for_unlearnt(self, odds: float) -> float:
        """Lower the odds for the look-alikes that may be among the pictures not learnt yet."""
        learnt = len(self._pictures)
        return odds / (1 + (1 - odds + 1 / learnt) * self._unlearnt / learnt)

    def _variance_by_window(self, likely: Floats) -> Floats:
        """Return, for each window, how much the likely pictures differ there."""
        mean = np.einsum("p,pwt->wt", likely, self._pictures)
        squares = np.einsum("p,pwt,pwt->w", likely, self._pictures, self._pictures)
        return np.asarray(squares - np.square(mean).sum(1))

    def _noise_for_level(self, level: int) -> float:
        """Find by practice the noise at which a level is at its proper strength on this deck."""
        if level not in self._noise:
            chance, (batches, size) = np.random.default_rng(level), _PRACTICE
            limits = [
                self._tolerable_noise(HALF_RIGHT_AT[level], size, chance) for _ in range(batches)
            ]
            ranked = np.sort(limits, axis=None)  # `np.quantile` would load a megabyte of code
            noise = _WELL_CHOSEN * float(ranked[round(self._share_wrong * (len(ranked) - 1))])
            self._noise[level] = max(noise, _LEAST_NOISE)
        return self._noise[level]

    def _tolerable_noise(self, windows: int, size: int, chance: np.random.Generator) -> Floats:
        """Return, for `size` random cards, the noise at which each would no longer come to mind."""
        known = self._pictures.reshape(len(self._pictures), -1)
        cards = chance.integers(len(known), size=size)
        orders = chance.permuted(np.tile(np.arange(WINDOWS), (size, 1)), axis=1)
        glances = np.maximum(windows - orders, 0).repeat(TRAITS, axis=1).astype(np.float32)
        errors = np.sqrt(glances) * chance.standard_normal(glances.shape, np.float32)
        own = np.arange(size), cards
        apart = _dot_products(glances, known * known) - 2 * _dot_products(
            glances * known[cards], known
        )
        pull = _dot_products(errors, known)
        apart, pull = apart - apart[own][:, None], pull - pull[own][:, None]
        # A rival overtakes the card once the noise, times twice its pull, is more than `apart`.
        rivals = self._names != self._names[cards, None]
        dangers = np.sort(rivals * 2 * pull / np.maximum(apart, 1e-3))
        return np.asarray(1 / np.maximum(dangers[:, -self._in_mind], 1 / _MOST_NOISE))


def _dot_products(rows: Floats, others: Floats) -> Floats:
    """Return the dot product of each row with each other row. Unlike `@`, it starts no threads."""
    return np.asarray(np.einsum("at,bt->ab", rows, others))
