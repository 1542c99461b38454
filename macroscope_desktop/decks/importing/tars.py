"""Lists the entries of a tar archive. An entry's name is only a label, never a path to write to.

A compressed tar can be read only from start to end, so the entries that an import will read are
copied into one scratch file on the way.
"""

import bz2
import gzip
import io
import lzma
import tarfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, Any

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import archives, codepages, failures, kinds, sources
from macroscope_desktop.decks.importing.sources import Source
from macroscope_desktop.decks.importing.suffixes import ARCHIVE_SUFFIXES
from macroscope_desktop.words import Refusal, tr

_OPENERS: dict[bytes, Callable[..., Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_TEXT_SUFFIXES = (".json", ".xmp", ".csv", ".tsv", ".txt")
_HEADER_BYTES = 256 * limits.MEGABYTE  # of all entries together, which tarfile keeps in memory


def is_tar(path: Path) -> bool:
    """Return whether the file begins as a tar archive, compressed or not."""
    try:
        with _unpacked(path) as stream:
            tarfile.TarInfo.frombuf(stream.read(tarfile.BLOCKSIZE), "utf-8", "surrogateescape")
    except MemoryError:
        raise
    except Exception:  # each decompressor has its own
        return False
    return True


def entries(
    path: Path, prefix: str, scratch: Path, room: int, check: Callable[[], None]
) -> list[Source]:
    """Return the archive's files, which are read from `scratch` from then on.

    The archive is refused if it unpacks to more than `room` bytes. `check` cancels by raising.
    """
    found: list[tuple[tarfile.TarInfo, range]] = []
    with scratch.open("wb") as copy, _unpacked(path) as stream:
        for member, chunks in _members(stream, room, check):
            start = copy.tell()
            copy.writelines(chunks)
            found.append((member, range(start, copy.tell())))
    raw_names = [member.name.encode("utf-8", "surrogateescape") for member, _ in found]
    names = (name.removeprefix("./") for name in codepages.decode_all(raw_names, codepages.WINDOWS))
    return [
        _source(member, prefix, name, scratch, place)
        for (member, place), name in zip(found, names, strict=True)
        if not archives.is_passed_over(name)
    ]


class _BoundedReader(io.BufferedReader):
    """Refuses huge reads, since tarfile reads a header in one go, however long it claims to be."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is None or not 0 <= size <= sources.CHUNK:
            raise tarfile.ReadError
        return super().read(size)


def _unpacked(path: Path) -> IO[bytes]:
    """Open the archive, with any compression undone."""
    with path.open("rb") as file:
        head = file.read(8)
    opener = next((each for mark, each in _OPENERS.items() if head.startswith(mark)), io.FileIO)
    return _BoundedReader(opener(path))


def _members(
    stream: IO[bytes], room: int, check: Callable[[], None]
) -> Iterator[tuple[tarfile.TarInfo, Iterator[bytes]]]:
    """Yield every member but the folders, each with the part of its content to keep."""
    header_bytes = 0
    with (
        failures.reported_as(archives.damaged()),
        tarfile.open(fileobj=stream, mode="r:", encoding="utf-8") as archive,
    ):
        for count, member in enumerate(archive, 1):
            check()
            header_bytes += member.offset_data - member.offset
            if count > limits.FILES or header_bytes > _HEADER_BYTES:
                raise Refusal(archives.too_many_files())
            if member.size < 0 or member.offset_data + member.size > room:
                raise archives.too_large()
            if not member.isdir():
                yield member, _wanted_part(archive, member, check)
        stream.read(sources.CHUNK)  # reaches the checksum


def _wanted_part(
    archive: tarfile.TarFile, member: tarfile.TarInfo, check: Callable[[], None]
) -> Iterator[bytes]:
    """Yield a member's content, or only its start if that is enough to refuse it, as for a film."""
    with failures.reported_as(archives.damaged()):
        content = archive.extractfile(member) if _is_ordinary(member) else None
        if content is None:
            return
        yield (head := content.read(kinds.HEAD_BYTES))
        is_wanted = member.size <= _most_bytes(member.name.lower(), head)
        while chunk := content.read(sources.CHUNK // 2):
            check()
            if is_wanted:
                yield chunk


def _most_bytes(name: str, head: bytes) -> int:
    """Return the largest size at which a file of this kind is read."""
    if name.endswith(ARCHIVE_SUFFIXES):
        return limits.INNER_ARCHIVE_BYTES
    try:
        kinds.kind_of(head, name)
    except Refusal:
        return limits.TEXT_BYTES if name.endswith(_TEXT_SUFFIXES) else 0
    return limits.FILE_BYTES


def _is_ordinary(member: tarfile.TarInfo) -> bool:
    """Return whether a member is a plain file: no link, device or sparse file."""
    return member.isreg() and not member.issparse()


def _source(member: tarfile.TarInfo, prefix: str, name: str, scratch: Path, place: range) -> Source:
    """Return the source for a member copied to `place` in `scratch`, or a refusal."""
    if name.count("/") > limits.FOLDER_DEPTH:
        return sources.refused(prefix + name, sources.too_deep())
    if not _is_ordinary(member):
        return sources.refused(prefix + name, tr("This is not an ordinary file."))
    return Source(prefix + name, member.size, partial(sources.file_chunks, scratch, place))
