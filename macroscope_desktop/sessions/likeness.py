"""Measures how alike cards look, in colour and outline, and picks groups of look-alikes."""

import time
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from macroscope_desktop.decks.cards import PAPER, Card, Look
from macroscope_desktop.decks.faces import face_in_look
from macroscope_desktop.rules.game import plain
from macroscope_desktop.system.background import stop_if_cancelled

if TYPE_CHECKING:
    from macroscope_desktop.bots.pictures.eye import Floats

_DRAWN_SIDE = 48
_ENOUGH = 300  # measured cards to pick a group from; a larger deck is sampled
_MOST_KEPT = 3000
_TRIED = 10  # cards looked at for each place in a group, to avoid twins
_TWINS = 0.08  # nearer than this, two pictures can hardly be told apart

# Kept from game to game. Workers only measure; the UI thread alone reads and changes this.
_measured: dict[Card, "Floats"] = {}


def unmeasured(cards: Sequence[Card], chance: Random) -> list[Card]:
    """Return a random sample of the cards that should be measured before the next deal."""
    known, missing = _split_by_measured(cards)
    return chance.sample(missing, max(0, min(_ENOUGH - len(known), len(missing))))


def measure(cards: Iterable[Card], seconds: float) -> dict[Card, "Floats"]:
    """Measure one card, and then as many as time allows. It is slow, and any thread may call it."""
    import numpy as np

    from macroscope_desktop.bots.pictures.appearance import SIDE, appearance

    found, until = {}, time.monotonic() + seconds
    for card in cards:
        face = face_in_look(card, _DRAWN_SIDE, Look.COLOUR)
        pixels = np.frombuffer(small_pixels(face, SIDE), np.uint8).reshape(SIDE, SIDE, 4)
        found[card] = appearance(pixels[..., :3], PAPER)
        stop_if_cancelled()
        if time.monotonic() > until:
            break
    return found


def remember(measured: dict[Card, "Floats"]) -> None:
    """Keep what `measure` found, and forget the oldest measures if there are too many."""
    _measured.update(measured)
    for card in list(_measured)[:-_MOST_KEPT]:
        del _measured[card]


def look_alikes(cards: Sequence[Card], size: int, chance: Random) -> list[Card]:
    """Pick a random card and those most like it, `size` in all, in a random order.

    Cards that have not been measured only make up a shortfall, so this never draws anything.
    """
    known, missing = _split_by_measured(cards)
    others = chance.sample(missing, min(len(missing), _TRIED * size))
    group = first_distinct([*_nearest_first(chance.sample(known, len(known))), *others], size)
    return chance.sample(group, len(group))


def small_pixels(image: QImage, side: int) -> bytes:
    """Shrink a square image, and return its pixels as RGBA."""
    small = image.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation)
    small.convertTo(QImage.Format.Format_RGBA8888)
    return bytes(small.constBits())


def _split_by_measured(cards: Sequence[Card]) -> tuple[list[Card], list[Card]]:
    """Return the cards that have been measured, and the rest. Ids are quicker to look up."""
    ids = {card.id for card in _measured}
    known = [card for card in cards if card.id in ids and card in _measured]
    ids = {card.id for card in known}
    return known, [card for card in cards if card.id not in ids]


def _nearest_first(cards: list[Card]) -> list[Card]:
    """Sort measured cards by their distance from the first."""
    if not cards:
        return []
    import numpy as np

    rows = np.stack([_measured[card] for card in cards])
    return [cards[at] for at in np.argsort(np.abs(rows - rows[0]).sum(1), kind="stable")]


def first_distinct(ranked: Sequence[Card], size: int) -> list[Card]:
    """Take the first cards, passing over twins and namesakes unless there are no others."""
    group: list[Card] = []
    passed_over: list[Card] = []
    for card in ranked[: _TRIED * size]:
        (passed_over if any(_are_twins(card, other) for other in group) else group).append(card)
        if len(group) == size:
            break
    return (group + passed_over)[:size]


def _are_twins(one: Card, other: Card) -> bool:
    """Tell whether one word could mean either card, or they look nearly the same."""
    if not _names(one).isdisjoint(_names(other)):
        return True
    both_known = one in _measured and other in _measured
    return both_known and float(abs(_measured[one] - _measured[other]).sum()) < _TWINS


@lru_cache(maxsize=_MOST_KEPT)
def _names(card: Card) -> frozenset[str]:
    """Return a card's answers and, for a built-in one, its id without a plural's "s"."""
    names = (*card.answers, card.id.removesuffix("s")) if card.builtin else card.answers
    return frozenset(map(plain, names)) - {""}
