"""Chooses a photo's one subject from the model's maps, and the square that shows it best."""

import math
from typing import NamedTuple

import numpy as np

from macroscope_desktop.decks.cards import Kind
from macroscope_desktop.decks.pixels import spread
from macroscope_desktop.decks.subjects import regions as geometry
from macroscope_desktop.decks.subjects.maps import Box, Maps
from macroscope_desktop.decks.subjects.regions import Cells, Region, centre, longer_side, regions

Size = tuple[int, int]

SURE_HEAD = 0.75
POSSIBLE_HEAD = 0.3
THING_FILL = 0.88  # of the card's side

_HEAD_FILL = 0.44
_GROUP_FILL = 0.8  # several heads together
_SMALLEST_IN_GROUP = 0.25  # of the card's side: a smaller head cannot be known through the windows
_OFF_CENTRE = 0.12  # of the card's side: past this, paper is shown instead
_WIDEST = 1.5  # of the shorter edge: a long thing gets no wider bands of paper
_CLOSEST = 0.12  # of the shorter edge
_FEWEST_PIXELS = 96  # along a card
_HEAD_SHARE = 0.015  # of a subject's area: less is a passenger or a bystander


class Choice(NamedTuple):
    """A subject on one view of a picture."""

    kind: Kind  # a person or a thing
    box: Box  # of the thing, or of the heads
    side: float  # of the square that would show it best, in pixels
    cells: Cells  # of the view's maps: the whole subject


def choose(
    maps: Maps, view: Box, *, near: Box | None = None, certainty: float = SURE_HEAD
) -> Choice | None:
    """Choose the people or the thing that a view is of.

    `near` is where a wider view has found it. A head counts if the model has that `certainty`.
    """
    things = regions(maps.subject, view) or regions(maps.subject, view, 0.25)
    heads = [
        head for head in regions(maps.heads, view, certainty / 2) if head.certainty > certainty
    ]
    if near:
        things = [thing for thing in things if geometry.share_inside(thing.box, near)]
        heads = [head for head in heads if geometry.share_inside(head.box, near) > 0.25]
    main = max(things, key=lambda thing: thing.area * _centrality(thing.box, view), default=None)
    if heads := [head for head in heads if _matters(head, things, main, view)]:
        return _people(heads, maps, view)
    return _thing(main, things) if main else None


def card_square(choice: Choice, size: Size) -> Box:
    """Place the card on the picture. It shows paper only where the subject needs that."""
    short, long_side = min(size), longer_side(choice.box)
    side = max(choice.side, _CLOSEST * short, min(_FEWEST_PIXELS, short))
    needed = long_side / 0.75 if choice.kind is Kind.PERSON else long_side
    side = min(side, max(short, min(needed, _WIDEST * short)))
    (x, y), slack = centre(choice.box), _OFF_CENTRE * side
    return geometry.square(_slid(x, side, size[0], slack), _slid(y, side, size[1], slack), side)


def _slid(middle: float, side: float, length: int, slack: float) -> float:
    """Move a square's middle along one axis, by at most `slack`, to show the least paper."""
    inside = min(max(middle, side / 2), length - side / 2) if side < length else length / 2
    return min(max(inside, middle - slack), middle + slack)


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


def _people(heads: list[Region], maps: Maps, view: Box) -> Choice:
    """Choose the main head, with those beside it for as long as all stay large enough."""

    def weight(head: Region) -> float:
        standing_out = 0.3 + float(maps.subject[head.cells].mean())
        return head.area * standing_out * math.sqrt(_centrality(head.box, view))

    first, *others = sorted(heads, key=weight, reverse=True)
    size, box, cells = _head_size(first), first.box, first.cells
    for head in others:
        both = geometry.union([box, head.box])
        fits = _head_size(head) > _SMALLEST_IN_GROUP * longer_side(both) / _GROUP_FILL
        if fits and weight(head) > 0.4 * weight(first):
            box, cells = both, cells | head.cells
    body = geometry.connected(cells, (maps.subject > 0.5) | cells)
    return Choice(Kind.PERSON, box, max(size / _HEAD_FILL, longer_side(box) / _GROUP_FILL), body)


def _head_size(head: Region) -> float:
    """Estimate one head's height. Heads that touch make one wide region."""
    return min(geometry.height(head.box), 1.6 * geometry.width(head.box))


def _thing(main: Region, things: list[Region]) -> Choice:
    """Choose the main thing, with the parts and companions that widen the card only a little."""
    box, cells = main.box, main.cells
    for other in things:
        both = geometry.union([box, other.box])
        growth = longer_side(both) / longer_side(main.box)
        if other.area > 0.04 * main.area and growth < 1.1 + 0.6 * other.area / main.area:
            box, cells = both, cells | other.cells
    return Choice(Kind.THING, box, longer_side(box) / THING_FILL, cells)
