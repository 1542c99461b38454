"""Removes what a crash left behind, and what was deleted long ago. The library is locked."""

import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from macroscope_desktop.decks import manifest
from macroscope_desktop.decks.locks import Busy, locked
from macroscope_desktop.words import Refusal

UNDO_SECONDS = 30 * 24 * 3600


def children(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def discard_draft(draft: Path) -> None:
    shutil.rmtree(draft, ignore_errors=True)
    with suppress(OSError):
        draft.with_suffix(".lock").unlink()


def sweep_drafts(drafts: Path) -> None:
    """A draft whose lock is held belongs to a running import."""
    for draft in {path.with_suffix("") for path in children(drafts)}:
        with suppress(Busy, OSError):
            with locked(draft.with_suffix(".lock")):
                pass
            discard_draft(draft)


def sweep_bin(bin_folder: Path) -> None:
    for deck in children(bin_folder):
        with suppress(OSError):
            if _is_old(deck):
                (deck / manifest.NAME).unlink(missing_ok=True)  # so that half of it never returns
                shutil.rmtree(deck)


def sweep_deck(folder: Path) -> None:
    """A deck that cannot be read is left as it is."""
    with suppress(Refusal, OSError):
        for path in _leftovers(folder):
            path.unlink()


def _leftovers(folder: Path) -> Iterator[Path]:
    listed = {entry.picture for entry in manifest.read(folder).cards}
    for path in children(folder):
        unlisted = path.name not in listed and manifest.is_picture_name(path.name)
        if path.suffix == ".draft" or (unlisted and _is_old(path)):
            yield path


def _is_old(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > UNDO_SECONDS
