"""Chooses what a photo is of, from the model's maps: people with what they do, or one thing."""

import math
from typing import NamedTuple

import numpy as np

from macroscope_desktop.decks.pixels import connected, spread
from macroscope_desktop.decks.subjects import regions as geometry
from macroscope_desktop.decks.subjects.maps import Box, Maps
from macroscope_desktop.decks.subjects.regions import Cells, Region, centre, longer_side, regions

_HEAD, _HEAD_EDGE = 0.5, 0.35  # probabilities
_THIN = 0.15  # the probability that legs, a tail or skis get
_HEAD_SHARE = 0.015  # of a subject's area: less is a passenger or a bystander
_COMPANION = 0.25  # of the main head's weight: less is somebody in the background
_REACH = (1.3, 4)  # of somebody's hands, in heads: to each side, and down


class Choice(NamedTuple):
    """A subject on one view of a picture."""

    box: Box  # of all of it
    cells: Cells  # of the view's maps
    heads: list[Box]  # of the people whom the photo is of, the main one first
    faces: list[Box]  # all the heads in the view


def choose(maps: Maps, view: Box, *, near: Box | None = None) -> Choice | None:
    """Choose the people or the thing that a view is of. `near` is where a wider view found it."""
    things = regions(maps.subject, view) or regions(maps.subject, view, 0.25)
    heads = faces = [f for f in regions(maps.heads, view, _HEAD_EDGE) if f.certainty > _HEAD]
    if near:
        things = [thing for thing in things if geometry.share_inside(thing.box, near)]
        heads = [head for head in heads if geometry.share_inside(head.box, near) > 0.25]
    main = max(things, key=lambda thing: thing.area * _centrality(thing.box, view), default=None)
    heads = _group([head for head in heads if _matters(head, things, main, view)], maps, view)
    if heads:
        cells = spread(np.any([head.cells for head in heads], axis=0), np.maximum, 3)
        cells = cells | _with_companions(main, things) if main else cells
    elif main:
        cells = _with_companions(main, things)
    else:
        return None
    whole = connected(cells, (maps.subject > _THIN) | cells)
    box = geometry.union([geometry.bounds(whole, view), *(_reach(h.box, view) for h in heads)])
    return Choice(box, cells, [head.box for head in heads], [face.box for face in faces])


def _centrality(box: Box, view: Box) -> float:
    """Weigh a place: 1 in the middle of the view, and about a third at its edges."""
    (x, y), (middle_x, middle_y) = centre(box), centre(view)
    away = math.hypot((x - middle_x) / geometry.width(view), (y - middle_y) / geometry.height(view))
    return math.exp(-4 * away**2)


def _matters(head: Region, things: list[Region], main: Region | None, view: Box) -> bool:
    """Tell whether a head belongs to somebody whom the photo is of."""
    if main is None:
        return True
    around = spread(head.cells, np.maximum, 3)
    stands_out = any((thing.cells & around).any() for thing in things)
    return head.area > (1 if stands_out else 8) * _HEAD_SHARE * main.area


def _group(heads: list[Region], maps: Maps, view: Box) -> list[Region]:
    """Return the main head, and then the others that are not in the background."""

    def weight(head: Region) -> float:
        standing_out = 0.3 + float(maps.subject[head.cells].mean())
        return head.area * standing_out * math.sqrt(_centrality(head.box, view))

    heads = sorted(heads, key=weight, reverse=True)
    return [head for head in heads if weight(head) > _COMPANION * weight(heads[0])]


def _reach(head: Box, view: Box) -> Box:
    """Return where somebody's hands can be. In a cluttered room, the model misses the body."""
    size = min(geometry.height(head), 1.6 * geometry.width(head))  # heads that touch are one region
    (x, _), top, (aside, down) = centre(head), head[1], _REACH
    return geometry.intersection((x - aside * size, top, x + aside * size, top + down * size), view)


def _with_companions(main: Region, things: list[Region]) -> Cells:
    """Return the main thing's cells, with those of others that widen the card only a little."""
    box, cells = main.box, main.cells
    for other in things:
        both = geometry.union([box, other.box])
        growth = longer_side(both) / longer_side(main.box)
        if other.area > 0.04 * main.area and growth < 1.1 + 0.6 * other.area / main.area:
            box, cells = both, cells | other.cells
    return cells
