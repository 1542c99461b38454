"""Counts and lists the ways to share out the unseen tiles.

A set of unseen tiles is a mask of at most 16 bits. The product of several holders' subset sums,
transformed back, counts the ways in which their hands cover each set. Where the set has exactly
as many tiles as the hands, they cannot overlap, so these are deals.
"""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from macroscope_desktop.bots.codes.hands import Array

_SIDE = 256
_PAIRS = 1_000_000  # a sample may try this many pairs of hands at each step, or 32 for each deal


def subset_sums(masks: Array) -> Array:
    """Count, for each set of tiles, the `masks` within it, in the layout that `covers` takes."""
    # Sums may wrap round: the counts read in the end are at most 12! / 4!³ = 34,650.
    marks = np.zeros(_SIDE * _SIDE, np.uint16)
    marks[masks] = 1
    return _transform(marks, np.add)


def covers(sums: Sequence[Array]) -> Array:
    """Count, for each set of tiles, the ways to make it from one hand of each holder."""
    return _transform(reduce(np.multiply, sums).copy(), np.subtract)


def _transform(values: Array, combine: np.ufunc) -> Array:
    """Run the subset-sum transform (with np.add) or its inverse (np.subtract) over 16 bits.

    It swaps the bytes of the index half way, since numpy is slow over short strides.
    """
    _over_high_byte(values, combine)
    values = values.reshape(_SIDE, _SIDE).T.flatten()
    _over_high_byte(values, combine)
    return values


def _over_high_byte(values: Array, combine: np.ufunc) -> None:
    """Run the transform in place over the upper 8 bits of the index."""
    for bit in range(8):
        halves = values.reshape(-1, 2, _SIDE << bit)
        combine(halves[:, 1], halves[:, 0], out=halves[:, 1])


def deals(holders: Sequence[Array], most: int | None = None) -> Array:
    """List the ways to give each holder one of their masks so that no two overlap.

    The result holds indexes into each holder's masks, by holder and deal. With `most`, it is a
    sample of at most that many, which every deal is as likely to be in.
    """
    rng = np.random.default_rng(0)  # the same view always gets the same answer
    order = np.argsort([len(masks) for masks in holders], kind="stable")
    taken = np.zeros(1, holders[0].dtype)
    chosen: list[Array] = []
    for step, masks in enumerate(holders[holder] for holder in order):
        pairs = np.flatnonzero((taken[:, None] & masks) == 0)
        if most is not None:
            last = step + 1 == len(holders)
            room = most if last else max(_PAIRS, 32 * most) // len(holders[order[step + 1]])
            pairs = pairs if len(pairs) <= room else rng.choice(pairs, room, replace=False)
        rows, picks = np.divmod(pairs, len(masks))
        chosen = [*(column[rows] for column in chosen), picks]
        taken = taken[rows] | masks[picks]
    return np.array(chosen)[np.argsort(order)]
