"""Pictures, folders, zip archives and deck files become cards. See docs/decks.md."""

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event

from macroscope_desktop.decks.importing.results import Added, Cancelled, Imported, Pasted, Skipped
from macroscope_desktop.decks.library import Library

__all__ = ["SUFFIXES", "Added", "Cancelled", "Imported", "Pasted", "Skipped", "import_pictures"]

PICTURE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".heic", ".heif", ".hif", ".avif", ".webp"),
    *(".png", ".apng", ".gif", ".bmp", ".tif", ".tiff", ".svg"),
)
ARCHIVE_SUFFIXES = (".zip", ".macrodeck")
SUFFIXES = PICTURE_SUFFIXES + ARCHIVE_SUFFIXES  # for a file dialog; a file's content decides


def import_pictures(
    library: Library,
    items: Sequence[Path | Pasted],
    *,
    into: str | None = None,
    name: str = "",
    progress: Callable[[int, int], object] = lambda done, total: None,
    cancel: Event | None = None,
) -> Imported:
    """Adds `items` to the deck with the id `into`, or else to a new deck.

    The new deck is called `name`, or after the deck file, folder or archive. It is made only if
    there is a card for it. The call blocks while it works on all cores, so a screen makes it in
    the background. `progress(done, total)` counts files, on the calling thread; `total` is 0
    while they are still being listed.

    A bad file is only skipped. Setting `cancel` raises `Cancelled`, and a full disk or an import
    past the limits raises another `Refusal`: in both cases the library is as it was.
    """
    from macroscope_desktop.decks.importing.job import Job

    return Job(library, into, name, progress, cancel or Event()).run(items)
