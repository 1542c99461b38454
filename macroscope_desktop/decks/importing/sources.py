"""The files inside folders and archives, in one shape."""

import os
import re
import stat
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import PICTURE_SUFFIXES, codepages
from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal, tr

CHUNK = limits.MEGABYTE

_LITTER = {
    *("__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "picasa.ini", "icon\r", "@eadir"),
    *("$recycle.bin", "system volume information", "lost+found"),
}


class Source(NamedTuple):
    name: str  # its path inside what was imported, with forward slashes
    size: int
    chunks: Callable[[], Iterator[bytes]]  # raises a Refusal, never an OSError
    path: Path | None = None

    @property
    def base(self) -> str:
        return self.name.rpartition("/")[2]

    @property
    def folder(self) -> str:
        """With a slash at its end, unless it is the top."""
        return self.name.removesuffix(self.base)

    def read(self, most: int) -> bytes:
        data = bytearray()
        for chunk in self.chunks():
            data += chunk
            check_size(max(self.size, len(data)), most)
        return bytes(data)


def check_size(size: int, most: int) -> None:
    if size > most:
        raise Refusal(tr("The file is larger than {limit} MB.", limit=most // limits.MEGABYTE))


def refused(name: str, reason: str) -> Source:
    """Something that cannot be read at all. It is reported in its place among the rest."""

    def chunks() -> Iterator[bytes]:
        raise Refusal(reason)

    return Source(name, 0, chunks)


def is_litter(name: str, *, folder: bool = False) -> bool:
    lower = name.lower()
    if lower in _LITTER or lower.startswith(("._", ".trashed-", ".pending-", "~$")):
        return True
    is_hidden = lower.startswith(".") and bool(lower.strip("."))
    return is_hidden and (folder or not lower.endswith(PICTURE_SUFFIXES))


def in_order(source: Source) -> list[list[str | int]]:
    """As a file manager sorts: 2 before 10, and "kite" before "kite (1)"."""
    stem, dot, extension = source.base.rpartition(".")
    parts = [*source.folder.split("/"), stem if dot else extension, source.name]
    runs = (re.split(r"([0-9]{1,18})", part.casefold()) for part in parts)
    return [[int(run) if at % 2 else run for at, run in enumerate(each)] for each in runs]


def readable_names(names: list[str]) -> list[str]:
    """File names as text, whatever the locale and whichever system wrote them."""
    return codepages.decode_all([os.fsencode(name) for name in names], codepages.WINDOWS)


def of_file(path: Path, name: str) -> Source:
    try:
        status = path.stat()
    except OSError as error:
        return refused(name, _why_unreadable(error))
    if not stat.S_ISREG(status.st_mode):
        return refused(name, tr("This is not an ordinary file."))
    return Source(name, status.st_size, partial(_file_chunks, path), path)


def of_folder(root: Path, prefix: str) -> Iterator[Source]:
    """Links are followed, but never to a folder that is read anyway, nor to one above it."""
    return _walk(root, prefix, [root.resolve()], 0)


def _walk(folder: Path, prefix: str, roots: list[Path], depth: int) -> Iterator[Source]:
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
        elif _is_new_ground(path, roots):
            yield from _walk(path, f"{prefix}{name}/", roots, depth + 1)
        else:
            yield refused(prefix + name, tr("This link leads back to the folder being imported."))


def _is_new_ground(folder: Path, roots: list[Path]) -> bool:
    real = folder.resolve()
    if real == folder.parent.resolve() / folder.name:  # neither a link nor a junction
        return True
    if any(real.is_relative_to(root) or root.is_relative_to(real) for root in roots):
        return False
    roots.append(real)
    return True


def too_deep() -> str:
    return tr("This lies more than {limit} folders deep.", limit=limits.FOLDER_DEPTH)


def _file_chunks(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            while chunk := file.read(CHUNK):
                yield chunk
    except OSError as error:
        raise Refusal(_why_unreadable(error)) from None


def _why_unreadable(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return tr("You do not have permission to read this.")
    return files.explain(error)
