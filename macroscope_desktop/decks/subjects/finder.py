"""Finds one picture's subject, and the crop that shows it."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from macroscope_desktop.decks.cards import Crop, Kind, Subject
from macroscope_desktop.decks.pixels import connected
from macroscope_desktop.decks.subjects import regions as geometry
from macroscope_desktop.decks.subjects.choosing import Choice, choose
from macroscope_desktop.decks.subjects.maps import Box, Maps
from macroscope_desktop.decks.subjects.placing import card_square

MapView = Callable[[Image.Image, Box], Maps]

_MARGIN = 1.25  # the close view, in sides of the card
_WORTH_A_CLOSE_VIEW = 0.5  # of the picture's area
_CLEAR = 0.7  # see `_clarity`: below this, a photo has no clear subject
_VAGUE = 0.58  # and below this, it does not even guide the crop


def find_subject(picture: Image.Image, map_view: MapView) -> Subject:
    """Look at a whole photo, and then more closely at what stands out on it."""
    whole = (0, 0, *picture.size)
    maps = map_view(picture, whole)
    fingerprint = np.packbits(maps.summary[:128] > 0).tobytes().hex()
    if (first := choose(maps, whole)) is None:
        return Subject(Kind.SCENE, fingerprint=fingerprint)
    best = _with_closer_look(picture, first, map_view)
    crop = _as_crop(card_square(best, picture.size), picture.size)
    if best.heads:
        return Subject(Kind.PERSON, crop, fingerprint, with_body=True)
    if (clarity := _clarity(first, maps)) < _CLEAR:
        return Subject(Kind.SCENE, crop if clarity > _VAGUE or best.faces else None, fingerprint)
    return Subject(Kind.THING, crop, fingerprint)


def _with_closer_look(picture: Image.Image, first: Choice, map_view: MapView) -> Choice:
    """Add what a close view shows of a small subject. It never narrows the choice to a part."""
    whole, card = (0, 0, *picture.size), card_square(first, picture.size)
    around = geometry.square(*geometry.centre(card), _MARGIN * geometry.width(card))
    view = geometry.intersection(around, whole)
    if geometry.share_inside(whole, view) > _WORTH_A_CLOSE_VIEW:
        return first
    if (close := choose(map_view(picture, view), view, near=card)) is None:
        return first
    box = geometry.union([first.box, close.box])
    return Choice(box, first.cells, first.heads or close.heads, first.faces + close.faces)


def _clarity(choice: Choice, maps: Maps) -> float:
    """Measure from 0 to 1 how sure the model is of which cells belong to the subject."""
    chances = maps.subject
    likely = connected(choice.cells, chances > 0.2) | choice.cells
    return float(np.square(chances[likely]).sum() / max(chances[likely].sum(), 1e-6))


def _as_crop(card: Box, size: tuple[int, int]) -> Crop:
    x, y = geometry.centre(card)
    shares = x / size[0], y / size[1], geometry.width(card) / min(size)
    return Crop(*(round(float(share), 4) for share in shares))
