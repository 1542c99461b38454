"""Removes what a crash left behind, and what was deleted long ago. The library is locked."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from macroscope_desktop.decks import manifest
from macroscope_desktop.decks.locks import locked
from macroscope_desktop.storage import disk
from macroscope_desktop.words import Refusal

UNDO_SECONDS = 30 * 24 * 3600


def children(folder: Path) -> list[Path]:
    """List a folder in order. One that cannot be read counts as empty."""
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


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


def sweep_bin(bin_folder: Path) -> None:
    """Delete the decks that have been in the bin for too long."""
    for deck in children(bin_folder):
        with suppress(OSError):
            if _is_old(deck):
                disk.delete(deck / manifest.NAME)  # so that half of it never returns
                disk.delete_tree(deck)


def sweep_deck(folder: Path) -> None:
    """Delete a deck's leftover files. A deck that cannot be read is left as it is."""
    with suppress(Refusal, OSError):
        for path in _leftovers(folder):
            disk.delete(path)


def _leftovers(folder: Path) -> Iterator[Path]:
    """Yield unfinished writes, and old pictures that no card lists."""
    listed = {entry.picture for entry in manifest.read(folder).cards}
    for path in children(folder):
        unlisted = path.name not in listed and manifest.is_picture_name(path.name)
        if path.suffix == ".draft" or (unlisted and _is_old(path)):
            yield path


def _is_old(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > UNDO_SECONDS
