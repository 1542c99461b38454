"""The entries of zip archives. An entry's name is only ever a label, never a path to write to."""

import io
import struct
import zipfile
import zlib
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import codepages, sources
from macroscope_desktop.decks.importing.sources import Source
from macroscope_desktop.words import Refusal, tr

_ENCRYPTED, _UTF8 = 0x1, 0x800
_UNICODE_PATH = 0x7075
_OPEN_AT_ONCE = 8

# How many packed bytes to unpack at a time. zipfile bounds what comes out only for Deflate.
_STEPS = {
    zipfile.ZIP_STORED: sources.CHUNK,
    zipfile.ZIP_DEFLATED: sources.CHUNK,
    zipfile.ZIP_LZMA: 4096,
    zipfile.ZIP_BZIP2: 32,
}


class _Sparing(io.BufferedReader):
    """zipfile reads the table of contents in one go, however long the archive says it is."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > limits.TEXT_BYTES:
            raise Refusal(too_many_files())
        return super().read(size)


class _Archive(zipfile.ZipFile):
    def __init__(self, path: Path) -> None:
        self._file = _Sparing(io.FileIO(path))
        begins_as_zip = self._file.read(4) == b"PK\3\4"
        super().__init__(self._file)
        # In an archive that was cut short, zipfile may have found one that lay inside it.
        if begins_as_zip and all(member.header_offset for member in self.infolist()):
            raise zipfile.BadZipFile

    def __del__(self) -> None:
        if hasattr(self, "_file"):
            self._file.close()


class Archives:
    """Keeps a few open, since a folder may hold more than the system lets us open."""

    def __init__(self) -> None:
        self._open = lru_cache(_OPEN_AT_ONCE)(_Archive)

    def close(self) -> None:
        self._open.cache_clear()

    def entries(self, path: Path, prefix: str) -> list[Source]:
        try:
            members = self._open(path).infolist()
        except Refusal:
            raise
        except Exception:  # zipfile raises a dozen kinds
            raise Refusal(tr("The archive is damaged or incomplete.")) from None
        return [
            self._source(path, member, prefix, name)
            for member, name in zip(members, _names(members), strict=True)
            if not _is_passed_over(name)
        ]

    def _source(self, path: Path, member: zipfile.ZipInfo, prefix: str, name: str) -> Source:
        if name.count("/") > limits.FOLDER_DEPTH:
            return sources.refused(prefix + name, sources.too_deep())
        if member.flag_bits & _ENCRYPTED:
            why = tr("This is locked with a password. Unpack the archive, then add the folder.")
        elif member.compress_type not in _STEPS:
            why = tr("This is packed in an unusual way. Unpack the archive, then add the folder.")
        else:
            return Source(prefix + name, member.file_size, partial(self._chunks, path, member))
        return sources.refused(prefix + name, why)

    def _chunks(self, path: Path, member: zipfile.ZipInfo) -> Iterator[bytes]:
        try:
            archive = self._open(path)
            with archive.open(member) as packed:
                assert isinstance(packed, zipfile.ZipExtFile)
                packed.MIN_READ_SIZE = step = _STEPS[member.compress_type]
                while chunk := packed.read1(step):
                    yield chunk
        except Exception:
            raise Refusal(tr("This part of the archive is damaged.")) from None


def too_many_files() -> str:
    return tr("There are more than {limit} files. Add them in smaller parts.", limit=limits.FILES)


def _is_passed_over(name: str) -> bool:
    *folders, base = name.split("/")
    in_litter = any(sources.is_litter(folder, folder=True) for folder in folders)
    return not base or in_litter or sources.is_litter(base)


def _names(members: list[zipfile.ZipInfo]) -> list[str]:
    """Backslashes change last, because one can be the second byte of a Japanese character."""
    names = codepages.decode_all([_raw_name(member) for member in members])
    return [name.replace("\\", "/").removeprefix("./") for name in names]


def _raw_name(member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & _UTF8:
        return member.orig_filename.encode()
    raw, extra = member.orig_filename.encode("cp437"), member.extra
    while len(extra) >= 4:
        kind, length = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + length], extra[4 + length :]
        if kind == _UNICODE_PATH and field[:5] == struct.pack("<BI", 1, zlib.crc32(raw)):
            return field[5:] or raw
    return raw
