"""Frames the cards of a deck that wait for it, and stores the results as it goes."""

import os
import time
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from threading import Event

from msgspec.structs import replace

from macroscope_desktop.decks import cropping, photos, pixels
from macroscope_desktop.decks.cards import Card, CropBy, Kind, Subject, turned_crop
from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.manifest import Entry
from macroscope_desktop.decks.subjects import finder
from macroscope_desktop.decks.subjects.finder import MapView
from macroscope_desktop.decks.subjects.maps import Mapper

_MOST_THREADS = 4  # each takes about 40 MB
_STORE_EVERY = 1  # seconds
_WORK_PER_STORE = 30  # times as long as storing took, which is long in a deck of thousands


def frame_queued(
    library: Library,
    deck_id: str,
    *,
    progress: Callable[[int, int], object] = lambda done, total: None,
    stored: Callable[[], object] = lambda: None,
    cancel: Event | None = None,
    map_view: MapView | None = None,
) -> int:
    """Frame the cards that `Library.queue_framing` or an import has marked, and count them.

    `progress` is called after each card, and `stored` after each write to the deck.
    After `cancel` is set, the rest stay marked. Raises `model.NoModel` if there is no model.
    """
    queued = {entry.id for entry in library.entries(deck_id) if entry.queued}
    cards = [card for card in library.deck(deck_id).cards if card.id in queued]
    if not cards:
        return 0
    work = partial(_examine, map_view or Mapper())
    progress(0, len(cards))
    results, framed = _Results(library, deck_id, stored), 0
    with closing(results), closing(_in_parallel(work, cards)) as examined:
        for done, card in enumerate(examined, 1):
            results.add(card)
            framed += card.subject is not None
            progress(done, len(cards))
            if cancel and cancel.is_set():
                break
    return framed


class _Results:
    """Gathers examined cards, and stores them every few seconds."""

    def __init__(self, library: Library, deck_id: str, stored: Callable[[], object]) -> None:
        self._library, self._deck_id, self._stored = library, deck_id, stored
        self._cards: dict[str, Card] = {}
        self._due = time.monotonic() + _STORE_EVERY

    def add(self, card: Card) -> None:
        self._cards[card.id] = card
        if time.monotonic() > self._due:
            self.close()

    def close(self) -> None:
        """Store what has been gathered."""
        cards, self._cards, start = self._cards, {}, time.monotonic()
        if cards:
            self._library.update_entries(self._deck_id, partial(_updated, cards))
            self._stored()
        self._due = start + max(_STORE_EVERY, _WORK_PER_STORE * (time.monotonic() - start))


def _updated(examined: dict[str, Card], entry: Entry) -> Entry:
    """Return a stored card with what has been found on it, if it has been examined."""
    if (card := examined.get(entry.id)) is None:
        return entry
    if card.crop_by == CropBy.HAND:
        entry = replace(entry, crop_by=CropBy.HAND)
    return entry.framed(card.subject)


def _in_parallel(work: Callable[[Card], Card], cards: list[Card]) -> Generator[Card, None, None]:
    """Yield the results in order. Closing the generator drops the work that has not begun."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with ThreadPoolExecutor(min(_MOST_THREADS, cores or 1), thread_name_prefix="framing") as pool:
        yield from pool.map(work, cards)


def _examine(map_view: MapView, card: Card) -> Card:
    """Return the card with its subject, or marked as cropped by hand, or as it is if unreadable."""
    stored = photos.read_picture(replace(card, turns=0))
    if stored is None:
        return card
    picture = photos.turned_picture(stored, card.turns)
    own_crop = turned_crop(card.crop, -card.turns)
    if card.crop_by == CropBy.UNKNOWN and not cropping.is_import_crop(stored, own_crop):
        return replace(card, crop_by=CropBy.HAND)
    if pixels.is_flat_drawing(picture):
        return replace(card, subject=Subject(Kind.DRAWING))
    found = finder.find_subject(picture, map_view)
    return replace(card, subject=replace(found, crop=turned_crop(found.crop, -card.turns)))
