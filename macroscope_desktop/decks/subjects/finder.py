"""Finds one picture's subject, and the crop that shows it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image

from macroscope_desktop.decks.cards import Crop, Kind, Subject
from macroscope_desktop.decks.subjects import regions as geometry
from macroscope_desktop.decks.subjects.choosing import (
    POSSIBLE_HEAD,
    THING_FILL,
    Choice,
    card_square,
    choose,
)
from macroscope_desktop.decks.subjects.maps import Box, Maps

MapView = Callable[[Image.Image, Box], Maps]

_MARGIN = 1.25  # the close view, in sides of the card
_WORTH_A_CLOSE_VIEW = 0.5  # of the picture's area
_THIN = 0.15  # the probability that a thin part of a subject gets
_CLEAR = 0.7  # see `_clarity`: below this, a photo has no clear subject
_VAGUE = 0.58  # and below this, it does not even guide the crop


class _Sighting(NamedTuple):
    """A subject, with the view and the maps that it was chosen on."""

    choice: Choice
    view: Box
    maps: Maps


def find_subject(picture: Image.Image, map_view: MapView) -> Subject:
    """Look at a whole photo, and then more closely at what stands out on it."""
    whole = (0, 0, *picture.size)
    maps = map_view(picture, whole)
    fingerprint = np.packbits(maps.summary[:128] > 0).tobytes().hex()
    if (choice := choose(maps, whole)) is None:
        return Subject(Kind.SCENE, fingerprint=fingerprint)
    first = _Sighting(choice, whole, maps)
    best = _small_person(picture, first, map_view) or _closer(picture, first, map_view) or first
    card = card_square(_with_thin_parts(first, best), picture.size)
    crop = _as_crop(card, picture.size)
    if best.choice.kind is Kind.THING and (overall := _clarity(first)) < _CLEAR:
        return Subject(Kind.SCENE, crop if overall > _VAGUE else None, fingerprint=fingerprint)
    return Subject(best.choice.kind, crop, fingerprint)


def _small_person(picture: Image.Image, first: _Sighting, map_view: MapView) -> _Sighting | None:
    """Look closely at what might be a head on a thing. A distant head covers less than a patch."""
    guess = choose(first.maps, first.view, certainty=POSSIBLE_HEAD)
    if first.choice.kind is Kind.PERSON or guess is None or guess.kind is Kind.THING:
        return None
    close = _closer(picture, first._replace(choice=guess), map_view)
    return close if close and close.choice.kind is Kind.PERSON else None


def _closer(picture: Image.Image, first: _Sighting, map_view: MapView) -> _Sighting | None:
    """Choose again on a close view, where a small subject covers more of the model's patches."""
    card = card_square(first.choice, picture.size)
    around = geometry.square(*geometry.centre(card), _MARGIN * geometry.width(card))
    view = geometry.intersection(around, first.view)
    if geometry.share_inside(first.view, view) > _WORTH_A_CLOSE_VIEW:
        return None
    maps = map_view(picture, view)
    choice = choose(maps, view, near=card)
    return _Sighting(choice, view, maps) if choice else None


def _with_thin_parts(first: _Sighting, best: _Sighting) -> Choice:
    """Widen a thing to its legs, tail or post, of which the model is less sure."""
    if Kind.PERSON in (first.choice.kind, best.choice.kind):
        return best.choice
    box = geometry.union(
        geometry.bounds(geometry.connected(choice.cells, maps.subject > _THIN), view)
        for choice, view, maps in (first, best)
    )
    return best.choice._replace(box=box, side=geometry.longer_side(box) / THING_FILL)


def _clarity(sighting: _Sighting) -> float:
    """Measure from 0 to 1 how sure the model is of which cells belong to the subject."""
    chances = sighting.maps.subject
    likely = geometry.connected(sighting.choice.cells, chances > 0.2) | sighting.choice.cells
    return float(np.square(chances[likely]).sum() / max(chances[likely].sum(), 1e-6))


def _as_crop(card: Box, size: tuple[int, int]) -> Crop:
    x, y = geometry.centre(card)
    shares = x / size[0], y / size[1], geometry.width(card) / min(size)
    return Crop(*(round(float(share), 4) for share in shares))
