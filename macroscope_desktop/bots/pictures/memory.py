"""The pictures that a computer knows, and how likely each is to be the hidden one.

Whenever a window opens, the computer glances at all the open ones, and each glance is off by
random noise. It knows how large that noise is, so Bayes' rule gives it true odds.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from macroscope_desktop.bots.pictures.eye import TRAITS, Floats
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.rules.macroscope import View

HALF_RIGHT_AT = {1: 9, 2: 6, 3: 4}  # open windows, for each level

_WELL_CHOSEN = 1.1  # practice is on random windows, which tell less than chosen ones
_LEAST_NOISE = 0.1  # the same window at two sizes never looks quite the same
_MOST_NOISE = 20.0
_PRACTICE = (16, 64)  # batches, and cards in each


class Hunch(NamedTuple):
    odds: Floats  # that each picture's name is right
    likeliest: list[int]  # pictures, the best guess first
    telling: Floats  # for each window, how much the likely pictures differ there
    blind_odds: float  # of the best guess with no window open


class Memory:
    def __init__(self, pictures: Floats, names: Sequence[str], unlearnt: int = 0) -> None:
        """`pictures` holds the traits of each one's windows. The deck has `unlearnt` more."""
        self._pictures = pictures
        numbers: dict[str, int] = {}
        self._names = np.array([numbers.setdefault(name, len(numbers)) for name in names])
        self._unlearnt = unlearnt
        self._blind_odds = float(np.bincount(self._names).max() / (len(names) + unlearnt))
        self._noise: dict[int, float] = {}

    def hunch(self, view: View, player: int, level: int, seen: Mapping[int, Floats]) -> Hunch:
        """`seen` holds the traits of the open windows."""
        fit = self._fit(view, player, self._noise_of(level), seen)
        likely = np.exp(fit - fit.max())
        likely /= likely.sum()
        odds = np.bincount(self._names, likely)[self._names]
        # Among the pictures not learnt yet, look-alikes are as common as among the others.
        odds /= odds + (1 - odds + 1 / len(odds)) * self._unlearnt / len(odds) + (1 - odds)
        likeliest = np.lexsort((-likely, -odds)).tolist()
        return Hunch(odds.astype(np.float32), likeliest, self._spread(likely), self._blind_odds)

    def _fit(self, view: View, player: int, noise: float, seen: Mapping[int, Floats]) -> Floats:
        """Log likelihoods. The tokens seed the noise, so asking again changes nothing."""
        chance = np.random.default_rng((player, view.round, *view.tokens))
        errors = chance.normal(0, noise, (WINDOWS, WINDOWS, TRAITS))
        fit = np.zeros(len(self._pictures), np.float32)
        for glances, window in enumerate(reversed(view.opened), 1):
            impression = seen[window] + errors[window, :glances].mean(0)
            fit -= glances * np.square(self._pictures[:, window] - impression).sum(1) / 2 / noise**2
        return fit

    def _spread(self, likely: Floats) -> Floats:
        mean = np.einsum("p,pwt->wt", likely, self._pictures)
        squares = np.einsum("p,pwt,pwt->w", likely, self._pictures, self._pictures)
        return np.asarray(squares - np.square(mean).sum(1))

    def _noise_of(self, level: int) -> float:
        """Found by practice, so that a level is about as strong on one deck as on another."""
        if level not in self._noise:
            chance, (batches, size) = np.random.default_rng(level), _PRACTICE
            limits = [self._practise(HALF_RIGHT_AT[level], size, chance) for _ in range(batches)]
            wrong = (1 - self._blind_odds) / 2  # luck alone is often right on a small deck
            noise = _WELL_CHOSEN * np.quantile(limits, wrong)
            self._noise[level] = float(np.clip(noise, _LEAST_NOISE, _MOST_NOISE))
        return self._noise[level]

    def _practise(self, windows: int, size: int, chance: np.random.Generator) -> Floats:
        """For `size` random cards, the noise at which a wrong name would overtake the right one."""
        known = self._pictures.reshape(len(self._pictures), -1)
        cards = chance.integers(len(known), size=size)
        orders = chance.permuted(np.tile(np.arange(WINDOWS), (size, 1)), axis=1)
        glances = np.maximum(windows - orders, 0).repeat(TRAITS, axis=1).astype(np.float32)
        errors = np.sqrt(glances) * chance.standard_normal(glances.shape, np.float32)
        own = np.arange(size), cards
        apart = _dots(glances, known * known) - 2 * _dots(glances * known[cards], known)
        pull = _dots(errors, known)
        apart, pull = apart - apart[own][:, None], pull - pull[own][:, None]
        rivals = self._names != self._names[cards, None]
        danger = (rivals * 2 * pull / np.maximum(apart, 1e-3)).max(1)
        return np.asarray(1 / np.maximum(danger, 1 / _MOST_NOISE))


def _dots(rows: Floats, others: Floats) -> Floats:
    """Not `@`, whose library would start threads and keep large buffers."""
    return np.asarray(np.einsum("at,bt->ab", rows, others))
