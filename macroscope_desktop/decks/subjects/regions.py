"""Connected regions of a map, measured in the picture's pixels."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from macroscope_desktop.decks.pixels import connected
from macroscope_desktop.decks.subjects.maps import Box
from macroscope_desktop.decks.subjects.transformer import Floats

Cells = NDArray[np.bool_]


class Region(NamedTuple):
    """Neighbouring cells of a map that are all likely."""

    cells: Cells
    box: Box
    area: float  # in pixels
    certainty: float  # the highest probability in it


def regions(chances: Floats, view: Box, least: float = 0.5) -> list[Region]:
    """Split a map of `view` into its regions of probability over `least`, the largest first."""
    found, remaining = [], chances > least
    while remaining.any():
        seed = np.zeros_like(remaining)
        seed.flat[remaining.argmax()] = True
        cells = connected(seed, remaining)
        remaining &= ~cells
        area = float(cells.mean()) * width(view) * height(view)
        found.append(Region(cells, bounds(cells, view), area, float(chances[cells].max())))
    return sorted(found, key=lambda region: -region.area)


def bounds(cells: Cells, view: Box) -> Box:
    """Return the box around some cells of a map of `view`."""
    rows, columns = np.flatnonzero(cells.any(1)), np.flatnonzero(cells.any(0))
    across = np.linspace(view[0], view[2], cells.shape[1] + 1).tolist()
    down = np.linspace(view[1], view[3], cells.shape[0] + 1).tolist()
    return across[columns[0]], down[rows[0]], across[columns[-1] + 1], down[rows[-1] + 1]


def width(box: Box) -> float:
    return max(0, box[2] - box[0])


def height(box: Box) -> float:
    return max(0, box[3] - box[1])


def longer_side(box: Box) -> float:
    return max(width(box), height(box))


def centre(box: Box) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def square(x: float, y: float, side: float) -> Box:
    """Return the square around a centre."""
    return x - side / 2, y - side / 2, x + side / 2, y + side / 2


def union(boxes: Iterable[Box]) -> Box:
    """Return the smallest box that holds all of `boxes`."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def intersection(one: Box, other: Box) -> Box:
    return (
        max(one[0], other[0]),
        max(one[1], other[1]),
        min(one[2], other[2]),
        min(one[3], other[3]),
    )


def share_inside(box: Box, outer: Box) -> float:
    """Return how much of the area of `box` lies in `outer`."""
    common = intersection(box, outer)
    return width(common) * height(common) / (width(box) * height(box))
