"""Makes cards from pictures, scans, folders, archives and deck files. See docs/importing.md."""

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event

from macroscope_desktop.decks.importing.results import Added, Cancelled, Imported, Pasted, Skipped
from macroscope_desktop.decks.library import Library

__all__ = ["SUFFIXES", "Added", "Cancelled", "Imported", "Pasted", "Skipped", "import_pictures"]

PICTURE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".heic", ".heif", ".hif", ".avif", ".webp"),
    *(".png", ".apng", ".gif", ".bmp", ".tif", ".tiff", ".svg", ".svgz", ".jxl"),
)
ARCHIVE_SUFFIXES = (".zip", ".macrodeck", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz")
# For a file dialog. What a file is taken for depends on its content.
SUFFIXES = (*PICTURE_SUFFIXES, ".pdf", *ARCHIVE_SUFFIXES)


def import_pictures(
    library: Library,
    items: Sequence[Path | Pasted],
    *,
    into: str | None = None,
    name: str = "",
    progress: Callable[[int, int], object] = lambda done, total: None,
    cancel: Event | None = None,
) -> Imported:
    """Add `items` to the deck with the id `into`, or else to a new deck.

    The new deck is called `name`, or after the deck file, folder or archive. It is made only if
    there is a card for it. The call blocks while it works on all cores, so a screen makes it in
    the background. `progress(done, total)` counts files, on the calling thread; `total` is 0
    while they are still being listed.

    A bad file is only skipped. Setting `cancel` raises `Cancelled`, and a full disk or an import
    past the limits raises another `Refusal`: in both cases the library is as it was.
    """
    from macroscope_desktop.decks.importing.job import Job

    return Job(library, into, name, progress, cancel or Event()).run(items)
