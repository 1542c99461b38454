"""Lists the entries of zip and tar archives. A name there is only a label, never a path."""

import bz2
import gzip
import io
import lzma
import struct
import tarfile
import weakref
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import failures, sources, text
from macroscope_desktop.decks.importing.sources import Source
from macroscope_desktop.decks.importing.suffixes import FILM_SUFFIXES
from macroscope_desktop.words import Refusal, tr

_ENCRYPTED, _UTF8 = 0x1, 0x800
_DEFLATE64 = 9  # Windows Explorer's method for large archives
_OPEN_AT_ONCE = 8
_UNPACKERS: dict[bytes, Any] = {b"\x1f\x8b\x08": gzip.open, b"BZh": bz2.open, b"\xfd7z": lzma.open}
_TAR_HEADER_BYTES = 256 * limits.MEGABYTE  # of all entries together, which tarfile keeps in memory

# How many packed bytes to unpack at a time. zipfile bounds what comes out only for Deflate.
_STEP_BYTES = {
    zipfile.ZIP_STORED: sources.CHUNK,
    zipfile.ZIP_DEFLATED: sources.CHUNK,
    _DEFLATE64: 512,
    zipfile.ZIP_LZMA: 4096,
}


class _BoundedReader(io.BufferedReader):
    """Refuses huge reads, since zipfile and tarfile read a header in one go, however long."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > limits.TEXT_BYTES:
            raise Refusal(sources.too_many_files())
        return super().read(size)


def _opened(path: Path) -> zipfile.ZipFile:
    """Open a zip archive, whose file closes when the last reader lets go of it."""
    with ExitStack() as stack:
        file = stack.enter_context(_BoundedReader(io.FileIO(path)))
        begins_as_zip, archive = file.read(4) == b"PK\3\4", zipfile.ZipFile(file)
        # In an archive that was cut short, zipfile may have found one that lay inside it.
        if begins_as_zip and all(member.header_offset for member in archive.infolist()):
            raise zipfile.BadZipFile
        weakref.finalize(archive, stack.pop_all().close)
    return archive


class Archives:
    """Reads zip archives, and keeps only a few open, as a folder may hold thousands."""

    def __init__(self) -> None:
        self._open = lru_cache(_OPEN_AT_ONCE)(_opened)

    def close(self) -> None:
        self._open.cache_clear()

    def entries(self, path: Path, prefix: str) -> list[Source]:
        """Return the files in an archive, each with `prefix` before its name."""
        with failures.reported_as(damaged()):
            members = self._open(path).infolist()
        return [
            self._source(path, member, prefix + name)
            for member, name in zip(members, _names(members), strict=True)
            if not _is_passed_over(name)
        ]

    def _source(self, path: Path, member: zipfile.ZipInfo, name: str) -> Source:
        """Return the source for one entry, which is a refusal if it cannot be unpacked."""
        if member.flag_bits & _ENCRYPTED:
            why = tr("This is locked with a password. Unpack the archive, then add the folder.")
        elif member.compress_type not in _STEP_BYTES:
            why = tr("This is packed in an unusual way. Unpack the archive, then add the folder.")
        else:
            return Source(name, member.file_size, partial(self._chunks, path, member))
        return sources.refused(name, why)

    def _chunks(self, path: Path, member: zipfile.ZipInfo) -> Iterator[bytes]:
        """Yield an entry's content, unpacked a little at a time."""
        with failures.reported_as(Refusal(tr("This part of the archive is damaged."))):
            if member.compress_type == _DEFLATE64:
                yield from _deflate64_chunks(path, member)
                return
            archive = self._open(path)
            with archive.open(member) as packed:
                assert isinstance(packed, zipfile.ZipExtFile)
                yield from iter(partial(packed.read1, _STEP_BYTES[member.compress_type]), b"")


def _deflate64_chunks(path: Path, member: zipfile.ZipInfo) -> Iterator[bytes]:
    """Unpack an entry that zipfile cannot, and check its length and checksum as zipfile would."""
    import inflate64

    inflater, size, checksum = inflate64.Inflater(), 0, 0
    with path.open("rb") as file:
        file.seek(member.header_offset + 26)  # to the lengths of the name and the extra field
        file.seek(sum(struct.unpack("<HH", file.read(4))), io.SEEK_CUR)
        end, step = file.tell() + member.compress_size, _STEP_BYTES[_DEFLATE64]
        while not inflater.eof and (packed := file.read(min(step, end - file.tell()))):
            chunk = inflater.inflate(packed)
            size, checksum = size + len(chunk), zlib.crc32(chunk, checksum)
            if size > member.file_size:
                break
            if chunk:
                yield chunk
    if (size, checksum) != (member.file_size, member.CRC):
        raise zipfile.BadZipFile


@contextmanager
def _opened_tar(path: Path) -> Iterator[tarfile.TarFile]:
    """Open a tar archive, compressed or not, so that no header is read past the limit."""
    with path.open("rb") as file:
        unpacker = _UNPACKERS.get(file.read(3), io.FileIO)
    with (
        _BoundedReader(unpacker(path)) as stream,
        tarfile.open(fileobj=stream, mode="r:", encoding="utf-8") as archive,
    ):
        yield archive


def is_tar(path: Path) -> bool:
    """Return whether the file begins as a tar archive with something in it, compressed or not."""
    with suppress(Exception), _opened_tar(path) as archive:  # each decompressor has its errors
        return archive.next() is not None
    return False


def tar_entries(
    path: Path, prefix: str, room: int, copy: Callable[[Iterable[bytes]], Path]
) -> Iterator[Source]:
    """Yield a tar archive's files, unless it unpacks to more than `room` bytes.

    It can be read only from start to end, so `copy` puts each file on the disk on the way.
    """
    for member, chunks in _tar_members(path, room):
        name = text.readable_name(member.name).removeprefix("./")
        if member.isdir() or _is_passed_over(name):
            continue
        if not member.isreg() or member.issparse():
            yield sources.refused(prefix + name, tr("This is not an ordinary file."))
        else:
            most = 0 if name.lower().endswith(FILM_SUFFIXES) else limits.INNER_ARCHIVE_BYTES
            content = copy(chunks if member.size <= most else islice(chunks, 1))  # to say why not
            yield Source(prefix + name, member.size, partial(sources.file_chunks, content))


def _tar_members(path: Path, room: int) -> Iterator[tuple[tarfile.TarInfo, Iterator[bytes]]]:
    """Yield every member of a tar archive with its content, within the limits."""

    def chunks(member: tarfile.TarInfo) -> Iterator[bytes]:
        with failures.reported_as(damaged()):
            if content := archive.extractfile(member):
                yield from iter(partial(content.read, sources.CHUNK), b"")

    header_bytes = 0
    with failures.reported_as(damaged()), _opened_tar(path) as archive:
        for count, member in enumerate(archive, 1):
            header_bytes += member.offset_data - member.offset
            if count > limits.FILES or header_bytes > _TAR_HEADER_BYTES:
                raise Refusal(sources.too_many_files())
            if member.size < 0 or member.offset_data + member.size > room:
                raise too_large()
            yield member, chunks(member)


def damaged() -> Refusal:
    """Return the refusal for an archive that cannot be read."""
    return Refusal(tr("The archive is damaged or incomplete."))


def too_large() -> Refusal:
    """Return the refusal for an archive that unpacks past the limit."""
    limit = limits.ARCHIVE_BYTES // 2**30
    return Refusal(tr("Unpacked, the archive is larger than {limit} GB.", limit=limit))


def _is_passed_over(name: str) -> bool:
    """Return whether an archive's entry is a folder, a system file, or inside a system folder."""
    *folders, base = name.split("/")
    in_litter = any(sources.is_litter(folder, folder=True) for folder in folders)
    return not base or in_litter or sources.is_litter(base)


def _names(members: list[zipfile.ZipInfo]) -> list[str]:
    """Return the entries' names, with forward slashes.

    Finder and Explorer do not say how they encode names, and zipfile then reads them as cp437.
    """
    names = [member.orig_filename.replace("\n", " ") for member in members]
    unflagged = (n for n, member in enumerate(members) if not member.flag_bits & _UTF8)
    unsure = [n for n in unflagged if not names[n].isascii()]
    raw = "\n".join(names[n] for n in unsure).encode("cp437")
    content = text.decoded(raw, text.DOS) or raw.decode(errors="replace")
    for n, name in zip(unsure, content.split("\n"), strict=False):
        names[n] = name
    return [name.replace("\\", "/").removeprefix("./") for name in names]
