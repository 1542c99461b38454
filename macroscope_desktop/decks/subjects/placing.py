"""Places the card's square on a picture: around the subject, and through nobody's face."""

from itertools import product

import numpy as np

from macroscope_desktop.decks.subjects import regions as geometry
from macroscope_desktop.decks.subjects.choosing import Choice
from macroscope_desktop.decks.subjects.maps import Box
from macroscope_desktop.decks.subjects.regions import centre, longer_side, share_inside, square

Size = tuple[int, int]

_FILL = 0.88  # of the card's side
_OFF_CENTRE = 0.12  # of the card's side: past this, a thing gets paper beside it instead
_WIDEST = 1.5  # of the shorter edge: a long thing gets no wider bands of paper
_CLOSEST = 0.25  # of the shorter edge: anything less is a speck
_FEWEST_PIXELS = 96  # along a card
_HAIR = 0.15  # of a head's height: the room that it needs on each side
_RIM = 0.08  # of the card's side: further room for a main head, since no window lies at the rim
_SIZES = (1, 1.1, 0.9, 1.2, 0.8, 1.35)  # that are tried, in sides of the first square
_STEPS = 21  # places that are tried along each edge


def card_square(choice: Choice, size: Size) -> Box:
    """Return the square around the subject or, if that cuts a face, the nearest that does not."""
    first = _around(choice, size)
    if not choice.faces:
        return first
    picture = (0, 0, *size)
    heads = [_with_room(head, _RIM * geometry.width(first), picture) for head in choice.heads]
    faces = [_with_room(face, 0, picture) for face in choice.faces]
    tried = [first]
    for side in (geometry.width(first) * factor for factor in _SIZES):
        if _smallest(size) <= side <= _WIDEST * min(size):
            middles = product(*(_middles(side, length) for length in size))
            tried += [square(x, y, side) for x, y in middles]
    return min(tried, key=lambda card: _harm(card, heads, faces) + _change(card, first, picture))


def _around(choice: Choice, size: Size) -> Box:
    """Return the square that the subject fills. Only a thing may reach past the picture."""
    short, long_side = min(size), longer_side(choice.box)
    widest = short if choice.heads else max(short, min(long_side, _WIDEST * short))
    side = min(max(long_side / _FILL, _smallest(size)), widest)
    (x, y), slack = centre(choice.box), side if choice.heads else _OFF_CENTRE * side
    return square(_slid(x, side, size[0], slack), _slid(y, side, size[1], slack), side)


def _smallest(size: Size) -> float:
    return max(_CLOSEST * min(size), min(_FEWEST_PIXELS, *size))


def _slid(middle: float, side: float, length: int, slack: float) -> float:
    """Move a square's middle along one axis, by at most `slack`, to show the least paper."""
    inside = min(max(middle, side / 2), length - side / 2) if side < length else length / 2
    return min(max(inside, middle - slack), middle + slack)


def _middles(side: float, length: int) -> list[float]:
    """List places for a square's middle along one axis, at which it shows the least paper."""
    if side >= length:
        return [length / 2]
    return [float(at) for at in np.linspace(side / 2, length - side / 2, _STEPS)]


def _with_room(head: Box, rim: float, picture: Box) -> Box:
    room, (left, top, right, bottom) = _HAIR * geometry.height(head) + rim, head
    return geometry.intersection((left - room, top - room, right + room, bottom + room), picture)


def _harm(card: Box, heads: list[Box], faces: list[Box]) -> float:
    """Score the faces that a square cuts, and the people whom it leaves out."""
    shown = [share_inside(face, card) for face in faces]
    cut = sum(min(1, 5 * share, 5 * (1 - share)) for share in shown)
    missed = [1 - share_inside(head, card) for head in heads]
    return cut + 10 * sum(missed[:1]) + 0.8 * sum(missed[1:])


def _change(card: Box, first: Box, picture: Box) -> float:
    """Score what a square loses of the first one, what it adds, and the paper that it shows."""
    lost, added = 1 - share_inside(first, card), 1 - share_inside(card, first)
    return lost + 0.5 * added + 1.5 * (1 - share_inside(card, picture)) * (card != first)
