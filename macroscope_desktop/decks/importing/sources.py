"""Lists the files in folders, and gives them the same interface as the files in archives."""

import os
import re
import stat
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import codepages
from macroscope_desktop.decks.importing.suffixes import PICTURE_SUFFIXES
from macroscope_desktop.storage import files
from macroscope_desktop.storage.files import check_size as check_size
from macroscope_desktop.words import Refusal, tr

CHUNK = limits.MEGABYTE

_LITTER = {
    *("__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "picasa.ini", "icon\r", "@eadir"),
    *("$recycle.bin", "system volume information", "lost+found"),
}
_PLACEHOLDER_SUFFIXES = (".icloud", ".nextcloud", ".owncloud", ".cloud", ".cloudf")
_WINDOWS_IN_CLOUD = 0x1000 | 0x40000 | 0x400000  # offline, recall on open, recall on data access
_MACOS_DATALESS = 0x40000000


class Source(NamedTuple):
    """A file to import, from a folder, an archive or the clipboard."""

    name: str  # its path inside what was imported, with forward slashes
    size: int
    chunks: Callable[[], Iterator[bytes]]  # raises a Refusal, never an OSError
    path: Path | None = None

    @property
    def base(self) -> str:
        """The file's name without its folder."""
        return self.name.rpartition("/")[2]

    @property
    def folder(self) -> str:
        """The file's folder with a slash at its end, or an empty text at the top."""
        return self.name.removesuffix(self.base)

    def read(self, most: int) -> bytes:
        """Return the whole content, or refuse a file of more than `most` bytes."""
        data = bytearray()
        for chunk in self.chunks():
            data += chunk
            check_size(max(self.size, len(data)), most)
        return bytes(data)


def refused(name: str, reason: str) -> Source:
    """Return a source that raises `reason` when read, so that it is reported in its turn."""

    def chunks() -> Iterator[bytes]:
        raise Refusal(reason)

    return Source(name, 0, chunks)


def is_litter(name: str, *, folder: bool = False) -> bool:
    """Return whether it is a system or hidden file, which is passed over without a report."""
    lower = name.lower()
    if not folder and _is_placeholder(name):
        return False
    if lower in _LITTER or lower.startswith(("._", ".trashed-", ".pending-", "~$")):
        return True
    is_hidden = lower.startswith(".") and bool(lower.strip("."))
    return is_hidden and (folder or not lower.endswith(PICTURE_SUFFIXES))


def in_order(source: Source) -> list[list[str | int]]:
    """Return a key that sorts as a file manager does: 2 before 10, "kite" before "kite (1)"."""
    stem, dot, extension = source.base.rpartition(".")
    parts = [*source.folder.split("/"), stem if dot else extension, source.name]
    runs = (re.split(r"([0-9]{1,18})", part.casefold()) for part in parts)
    return [[int(run) if at % 2 else run for at, run in enumerate(each)] for each in runs]


def readable_names(names: list[str]) -> list[str]:
    """Return file names as text, whatever the locale and whichever system wrote them."""
    return codepages.decode_all([os.fsencode(name) for name in names], codepages.WINDOWS)


def of_file(path: Path, name: str) -> Source:
    """Return the source for a file on the disk, reported under `name`."""
    try:
        status = path.stat()
    except OSError as error:
        return refused(name, _why_unreadable(error))
    if not stat.S_ISREG(status.st_mode):
        return refused(name, tr("This is not an ordinary file."))
    if _is_only_in_cloud(status):
        return refused(name, not_downloaded())
    return Source(name, status.st_size, partial(file_chunks, path), path)


def of_folder(root: Path, prefix: str) -> Iterator[Source]:
    """Yield every file in and below a folder, with `prefix` before its name.

    Links are followed, but never to a folder that is read anyway, nor to one above it.
    """
    return _walk(root, prefix, [root.resolve()], 0)


def _walk(folder: Path, prefix: str, roots: list[Path], depth: int) -> Iterator[Source]:
    """Yield the files of one folder and its subfolders. `roots` are the folders being read."""
    try:
        if depth > limits.FOLDER_DEPTH:
            raise Refusal(too_deep())
        paths = sorted(folder.iterdir())
    except (OSError, Refusal) as error:
        why = _why_unreadable(error) if isinstance(error, OSError) else str(error)
        yield refused(prefix.rstrip("/") or readable_names([folder.name])[0], why)
        return
    for path, name in zip(paths, readable_names([path.name for path in paths]), strict=True):
        is_folder = os.path.isdir(path)  # noqa: PTH112 (never raises)
        if is_litter(name, folder=is_folder):
            continue
        if not is_folder:
            yield of_file(path, prefix + name)
        elif _should_enter(path, roots):
            yield from _walk(path, f"{prefix}{name}/", roots, depth + 1)
        else:
            yield refused(prefix + name, tr("This link leads back to the folder being imported."))


def _should_enter(folder: Path, roots: list[Path]) -> bool:
    """Return whether a folder is no link into or above `roots`, and add a link's target to them."""
    real = folder.resolve()
    if real == folder.parent.resolve() / folder.name:  # neither a link nor a junction
        return True
    if any(real.is_relative_to(root) or root.is_relative_to(real) for root in roots):
        return False
    roots.append(real)
    return True


def too_deep() -> str:
    """Return the sentence for a file that lies in too many folders."""
    return tr("This lies more than {limit} folders deep.", limit=limits.FOLDER_DEPTH)


def not_downloaded() -> str:
    """Return the sentence for a file that is still in the cloud."""
    return tr("This is still in the cloud. Download it to this computer, then add it again.")


def with_placeholders_refused(found: list[Source]) -> list[Source]:
    """Replace each stand-in that a cloud service left for a file by a refusal that says so."""
    return [
        refused(each.name, not_downloaded()) if _is_placeholder(each.base) else each
        for each in found
    ]


def _is_placeholder(name: str) -> bool:
    """Return whether the name is that of a cloud service's stand-in for a file."""
    return (
        name.lower().endswith(_PLACEHOLDER_SUFFIXES) and "." in name.strip(".") and name[:2] != "._"
    )


def _is_only_in_cloud(status: os.stat_result) -> bool:
    """Return whether the system lists the file but would have to download it to read it."""
    attributes, flags = getattr(status, "st_file_attributes", 0), getattr(status, "st_flags", 0)
    return bool(attributes & _WINDOWS_IN_CLOUD or flags & _MACOS_DATALESS)


def file_chunks(path: Path, part: range = range(2**62)) -> Iterator[bytes]:
    """Yield the content of a file, or of a part of it, in chunks."""
    try:
        with path.open("rb") as file:
            file.seek(part.start)
            while chunk := file.read(min(CHUNK, part.stop - file.tell())):
                yield chunk
    except OSError as error:
        raise Refusal(_why_unreadable(error)) from None


def _why_unreadable(error: OSError) -> str:
    """Return a sentence that explains why a file could not be read."""
    if isinstance(error, PermissionError):
        return tr("You do not have permission to read this.")
    return files.explain(error)
