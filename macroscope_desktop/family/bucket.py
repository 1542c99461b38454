"""Finds the area that the fill bucket colours. It does not leak through small gaps in a line."""

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]

_GAP = 8  # half of the widest gap that holds
_NOOK = 6  # a place that is no roomier than a gap by this much is filled with what it adjoins


def area_around(pixels: NDArray[np.uint32], x: int, y: int) -> Mask:
    """Return the pixels of one colour around a place, and the rim of what encloses them."""
    same = pixels == pixels[y, x]
    roomy = ~_grown(~same, _GAP)
    near = np.argwhere(roomy[max(y - _GAP, 0) : y + _GAP + 1, max(x - _GAP, 0) : x + _GAP + 1])
    if len(near):
        down, across = near[0] + (max(y - _GAP, 0), max(x - _GAP, 0))
        elsewhere = ~_grown(~roomy | _connected(roomy, across, down), _NOOK)
        own = same & ~_grown(elsewhere, _NOOK + _GAP + 3)
        same = own if own[y, x] else same
    return _grown(_connected(same, x, y), 1)


def _grown(mask: Mask, by: int) -> Mask:
    """Widen a mask by so many pixels each way."""
    mask = mask.copy()
    for view in (mask, mask.T):
        for _ in range(by):
            view[1:] |= view[:-1]
            view[:-1] |= view[1:]
    return mask


def _connected(mask: Mask, x: int, y: int) -> Mask:
    """Return the part of a mask that hangs together with one of its pixels, found run by run."""
    stride = mask.shape[1] + 1
    flat = np.pad(mask, ((0, 0), (0, 1))).ravel()
    starts, ends = np.flatnonzero(np.diff(flat, prepend=False)).reshape(-1, 2).T
    neighbours = [
        (
            np.searchsorted(ends, starts + step, "right").tolist(),
            np.searchsorted(starts, ends + step).tolist(),
        )
        for step in (-stride, stride)
    ]
    first = int(np.searchsorted(ends, y * stride + x, "right"))
    found, due, reached = {first}, [first], np.zeros_like(flat)
    for run in due:
        reached[starts[run] : ends[run]] = True
        fresh = {n for low, high in neighbours for n in range(low[run], high[run])} - found
        found |= fresh
        due += fresh
    return reached.reshape(-1, stride)[:, :-1]
