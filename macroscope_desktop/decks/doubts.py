"""Finds the cards that would make a poor round: near-twins, blank or blurred ones, and scenes."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from macroscope_desktop.decks import photos
from macroscope_desktop.decks.cards import Card, CropBy, Kind
from macroscope_desktop.decks.cropping import inked_windows
from macroscope_desktop.rules.lid import FIT_WINDOWS

_SIDE = 400  # pixels along a picture, as its sharpness is measured
_BLURRED = 0.33  # see `_sharpness`
_LAYOUT_SIDE = 10
_SAME_LAYOUT = 0.9  # a correlation that makes twins by itself
_SIMILAR_LAYOUT = 0.5  # and one that does if the fingerprints agree
_SAME_FINGERPRINT = 0.6  # a correlation too: a fifth of the bits may differ
_FINGERPRINT_BITS = 128


class Reason(IntEnum):
    """Why a card is doubtful, in the order in which a review shows them."""

    TWIN = 0
    BLANK = 1
    BLURRED = 2
    SCENE = 3


class Doubt(NamedTuple):
    """What is wrong with a card."""

    reason: Reason
    twins: tuple[str, ...] = ()  # the ids of the whole group, the best first


class Measures(NamedTuple):
    """What `find_doubts` needs to know of a card's pixels."""

    is_blank: bool
    sharpness: float
    layout: NDArray[np.float32]  # the whole picture's coarse colours, as a unit vector


def is_nearly_blank(card: Card) -> bool:
    """Tell whether too few of the lid's windows would show anything. It reads the picture."""
    return windows_showing(card) < FIT_WINDOWS


def windows_showing(card: Card) -> int:
    """Count the lid's windows that show more than bare ground."""
    return inked_windows(photos.plain_square(card, 160))


def measure(card: Card) -> Measures:
    """Read a card's picture, and measure it. A missing or damaged one counts as blank."""
    picture = photos.read_picture(card, _SIDE) or Image.new("RGB", (1, 1))
    picture.thumbnail((_SIDE, _SIDE))
    stored = photos.turned_picture(picture, -card.turns)
    coarse = np.asarray(stored.resize((_LAYOUT_SIDE,) * 2, Image.Resampling.BILINEAR), np.float32)
    layout = (coarse - coarse.mean(axis=(0, 1))).ravel()
    layout /= np.linalg.norm(layout) + 1
    return Measures(is_nearly_blank(card), _sharpness(picture), layout)


def find_doubts(measured: Sequence[tuple[Card, Measures]]) -> dict[str, Doubt]:
    """Return the first thing that is wrong with each doubtful card, by its id."""
    doubts = {}
    for card, measures in measured:
        if measures.is_blank:
            doubts[card.id] = Doubt(Reason.BLANK)
        elif measures.sharpness < _BLURRED:
            doubts[card.id] = Doubt(Reason.BLURRED)
        elif card.subject and card.subject.kind is Kind.SCENE and card.crop_by != CropBy.HAND:
            doubts[card.id] = Doubt(Reason.SCENE)
    for group in _twin_groups([pair for pair in measured if not pair[1].is_blank]):
        doubts |= dict.fromkeys(group, Doubt(Reason.TWIN, group))
    return doubts


def _sharpness(picture: Image.Image) -> float:
    """Measure from 0 to 1 how much a slight blur takes from the picture's steepest edges.

    A sharp subject on a soft ground counts as sharp, and contrast does not matter.
    """
    grey = picture.convert("L")
    sharp, soft = (_steepest(each) for each in (grey, grey.filter(ImageFilter.GaussianBlur(1.5))))
    return 1 - soft / sharp if sharp else 1


def _steepest(grey: Image.Image) -> float:
    """Return the mean of the largest steps between neighbouring pixels, in the softer direction."""
    levels, means = np.asarray(grey, np.int16), []
    for axis in (0, 1):  # a shaken camera blurs one direction alone
        steps = np.sort(np.abs(np.diff(levels, axis=axis)), axis=None)
        largest = steps[-max(1, len(steps) // 300) :]
        means.append(float(largest.mean()) if largest.size else 0)
    return min(means)


def _twin_groups(measured: Sequence[tuple[Card, Measures]]) -> list[tuple[str, ...]]:
    """Group each card with its less sharp twins. Cards with different names are no twins."""
    if not measured:
        return []
    ranked = sorted(measured, key=lambda pair: -pair[1].sharpness)
    cards, layouts = [card for card, _ in ranked], np.stack([each.layout for _, each in ranked])
    fingerprints = np.stack([_fingerprint(card) for card in cards])
    groups, grouped = [], set()
    for best, alike in enumerate(_alike_rows(layouts, fingerprints)):
        if best in grouped:
            continue
        group, name = [best], cards[best].name.casefold()
        for other in alike:
            other_name = cards[other].name.casefold()
            if other > best and other not in grouped and len({name, other_name} - {""}) < 2:
                group.append(other)
                name = name or other_name
        grouped.update(group)
        groups.append(tuple(cards[at].id for at in group))
    return [group for group in groups if len(group) > 1]


def _alike_rows(layouts: NDArray[np.float32], fingerprints: NDArray[np.float32]) -> list[list[int]]:
    """List for each picture those that look nearly the same, itself included."""
    rows = []
    for start in range(0, len(layouts), 256):  # in blocks, to spare the memory
        layout = layouts[start : start + 256] @ layouts.T
        content = fingerprints[start : start + 256] @ fingerprints.T
        alike = (layout > _SAME_LAYOUT) | (layout > _SIMILAR_LAYOUT) & (content > _SAME_FINGERPRINT)
        rows += [np.flatnonzero(row).tolist() for row in alike]
    return rows


def _fingerprint(card: Card) -> NDArray[np.float32]:
    """Return the card's fingerprint as a unit vector, or zeros if framing has given it none."""
    digits = card.subject.fingerprint if card.subject else ""
    if len(digits) != _FINGERPRINT_BITS // 4:
        return np.zeros(_FINGERPRINT_BITS, np.float32)
    bits = np.unpackbits(np.frombuffer(bytes.fromhex(digits), np.uint8))
    return np.asarray((2.0 * bits - 1) / _FINGERPRINT_BITS**0.5, np.float32)
