"""Removes what a crash left behind, and what is deleted for good. The library is locked.

What is deleted waits for 30 days of use. Days are counted, since a clock may jump by years.
"""

import os
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, suppress
from datetime import date
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from macroscope_desktop.decks import manifest
from macroscope_desktop.storage import disk, files
from macroscope_desktop.storage.store import SET_ASIDE, Stored, read_or_empty
from macroscope_desktop.words import Refusal

DECKS, DECK_BIN, PICTURES = "decks", "deck-bin", "pictures"
DAYS_IN_BIN = 30

_LEDGER = "bin.json"


class Ledger(Stored, frozen=True):
    """The contents of `bin.json`: how long each deleted thing has waited."""

    day: date = date.min  # of the last sweep
    ages: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it); in days of use


def children(folder: Path) -> list[Path]:
    """List a folder in order. One that cannot be read counts as empty."""
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def locked(path: Path, patience: float = 0) -> AbstractContextManager[object]:
    """Hold a lock that dies with its process. Raise `TimeoutError` after `patience` seconds."""
    from filelock import FileLock  # too slow for the launch

    return FileLock(path, timeout=patience)


def discard_draft(draft: Path) -> None:
    """Delete a draft folder and its lock file."""
    with suppress(OSError):
        disk.delete_tree(draft)
    with suppress(OSError):
        disk.delete(draft.with_suffix(".lock"))


def sweep_drafts(drafts: Path) -> None:
    """Delete the drafts whose lock no running import holds."""
    for draft in {path.with_suffix("") for path in children(drafts)}:
        with suppress(OSError):
            with locked(draft.with_suffix(".lock")):
                pass
            discard_draft(draft)


def sweep(data: Path) -> None:
    """Delete unfinished writes, count today as a day of use, and delete what has expired."""
    for draft in data.glob(f"{DECKS}/*/.*.draft"):
        disk.delete(draft)
    ledger = read_or_empty(data / _LEDGER, Ledger, files.Missing, files.Damaged)
    today = date.today()
    # Deleting a thing touches it, so one that is deleted a second time starts afresh.
    waiting = {f"{p.parent.name}/{p.name} {p.lstat().st_mtime_ns}": p for p in _deleted(data)}
    days = int(today > ledger.day)
    ages = {key: ledger.ages[key] + days if key in ledger.ages else 0 for key in waiting}
    if (ages or ledger.ages) and (ages, today) != (ledger.ages, ledger.day):
        files.write_atomically(data / _LEDGER, files.encode(Ledger(today, ages)))
    expired = [path for key, path in waiting.items() if ages[key] > DAYS_IN_BIN]
    for _, doomed in groupby(expired, lambda path: path if path.is_dir() else path.parent):
        with suppress(OSError, Refusal):  # one that is held must not keep the others
            _destroy(data, set(doomed))


def erase(data: Path, deck: Path) -> None:
    """Destroy a deck in the bin, or a deck's deleted cards."""
    stored, is_whole = manifest.read(deck), deck.parent.name == DECK_BIN
    _destroy(data, [deck] if is_whole else _unlisted(deck))
    if not is_whole:  # also those whose picture another card shares
        manifest.write(deck, replace(stored, removed=()))


def pictures_in_use(deck: Path) -> set[str]:
    """Name the pictures of a deck's cards or, if its list cannot be read, all in its folder."""
    try:
        return {entry.picture for entry in manifest.read(deck).cards}
    except Refusal:
        return _pictures(deck)


def deleted_pictures(data: Path) -> set[str]:
    """Name the pictures that wait in the bin, and that no card of any deck shows."""
    held = {name for deck in _deck_folders(data) for name in _pictures(deck)}
    return held.difference(*map(pictures_in_use, children(data / DECKS)))


def is_copy(name: str, pictures: Collection[str]) -> bool:
    """Tell whether a file's name, which setting it aside may lengthen, is one of these."""
    stem, _, suffix = name.rpartition(".")
    return any(f"{part}.{suffix}" in pictures for part in stem.split("-"))


def _deleted(data: Path) -> Iterator[Path]:
    """Yield the decks in the bin, the pictures of deleted cards, and games' copies of either."""
    yield from filter(Path.is_dir, children(data / DECK_BIN))
    for deck in children(data / DECKS):
        yield from _unlisted(deck)
    if (copies := _pictures(data / PICTURES)) and not files.why_unreachable(data / DECKS):
        yield from (data / PICTURES / name for name in sorted(copies - _held(data, ())))


def _destroy(data: Path, doomed: Collection[Path]) -> None:
    """Delete decks and pictures, and first every copy of them that no other card needs."""
    originals = [path for path in doomed if path.parent != data / PICTURES]
    names = {name for path in originals for name in _pictures(path) or [path.name]}
    names -= _held(data, doomed)
    for path in (*children(data / PICTURES), *children(data / SET_ASIDE)):
        if is_copy(path.name, names):
            disk.delete(path)
    for path in doomed:
        if path.is_dir():
            disk.delete(path / manifest.NAME)  # so that half of it never returns
            disk.delete_tree(path)
        else:
            disk.delete(path)
    for deck in {path.parent for path in doomed if path.parent.parent == data / DECKS}:
        stored = manifest.read(deck)
        removed = tuple(entry for entry in stored.removed if (deck / entry.picture).exists())
        manifest.write(deck, replace(stored, removed=removed))


def _held(data: Path, doomed: Collection[Path]) -> set[str]:
    """Name the pictures that any deck holds or lists, in the bin too, apart from the doomed."""
    held: set[str] = set()
    for deck in (deck for deck in _deck_folders(data) if deck not in doomed):
        going = {path.name for path in doomed if path.parent == deck}
        held |= pictures_in_use(deck) | (_pictures(deck) - going)
    return held


def _deck_folders(data: Path) -> list[Path]:
    """List the folders of the decks, and then those in the bin."""
    return [*children(data / DECKS), *children(data / DECK_BIN)]


def _pictures(folder: Path) -> set[str]:
    """Name the pictures in a folder. One that cannot be read counts as empty."""
    with suppress(OSError):
        names = os.listdir(folder)  # noqa: PTH208 (a Path for each of thousands is slow)
        return set(filter(manifest.is_picture_name, names))
    return set()


def _unlisted(deck: Path) -> list[Path]:
    return [deck / name for name in sorted(_pictures(deck) - pictures_in_use(deck))]
