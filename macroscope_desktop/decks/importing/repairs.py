"""Reads sound JPEG and PNG files that Pillow rejects, through a corrected view of their bytes."""

import io
import re
import struct
from collections.abc import Iterator
from typing import IO, Any

Piece = range | bytes  # a stretch of the file, or bytes to put in

_BLOCK = 2**16
_MOST_SEGMENTS = 100_000
_MARKER = re.compile(rb"\xff[^\0\xd0-\xd7\xff]")  # one that ends a scan's data
_LONGEST_SCAN_HEADER = 16
_SCAN, _LINE_COUNT = 0xDA, 0xDC
_FRAMES = (0xC0, 0xC1, 0xC2)
_TABLES = (0xC4, 0xDB, 0xDD, 0xFE, *range(0xE0, 0xF0))  # and comments and metadata
_LAST_LINE_COUNT = re.compile(rb"\xff\xdc\0\x04..(\xff+\xd9|\Z)", re.DOTALL)
_PNG_TEXTS = (b"tEXt", b"zTXt", b"iTXt")
_MOST_TEXTS = 1000


def repaired(file: IO[bytes], kind: str) -> IO[bytes] | None:
    """Return a view of the file without what may have upset the decoder, if there is any such."""
    repair = {"JPEG": _jpeg_pieces, "PNG": _png_pieces}.get(kind)
    pieces = repair(file) if repair else []
    return io.BufferedReader(_SplicedFile(file, pieces)) if pieces else None


def states_height_last(jpeg: IO[bytes]) -> bool:
    """Return whether a JPEG ends with its true height, as a sheet-feed scanner writes it."""
    jpeg.seek(max(0, jpeg.seek(0, io.SEEK_END) - 4096))
    return bool(_LAST_LINE_COUNT.search(jpeg.read()))


def _jpeg_pieces(file: IO[bytes]) -> list[Piece]:
    """Cut a JPEG off after its last scan, and put a height that comes late into its header."""
    height_at, height, end, stop = 0, b"", 0, 0
    for marker, start, stop in _jpeg_segments(file):
        if marker in _FRAMES:
            height_at = height_at or start + 5
        elif marker == _LINE_COUNT and stop - start == 6:
            file.seek(start + 4)
            height = height or file.read(2)
        elif marker == _SCAN:
            end = stop
    is_cut_off = not height and file.seek(0, io.SEEK_END) < stop + _LONGEST_SCAN_HEADER
    if is_cut_off or not (height_at and end):
        return []
    return [range(height_at), height, range(height_at + len(height), end)]


def _jpeg_segments(file: IO[bytes]) -> Iterator[tuple[int, int, int]]:
    """Yield each segment's marker, start and end, up to the first thing that is no segment."""
    at = 2
    for _ in range(_MOST_SEGMENTS):
        file.seek(at)
        lead, marker, length = struct.unpack(">BBH", file.read(4).ljust(4, b"\0"))
        if lead == marker == 0xFF:  # padding
            at += 1
            continue
        if lead != 0xFF or marker not in (*_FRAMES, *_TABLES, _SCAN, _LINE_COUNT):
            return
        end = at + 2 + length
        if marker == _SCAN:
            if length != 6 + 2 * int.from_bytes(file.read(1)):  # chance bytes in a video
                return
            end = _next_marker(file, end)
        yield marker, at, end
        at = end


def _next_marker(file: IO[bytes], at: int) -> int:
    """Return the place of the first marker from `at` on, or the file's length."""
    while True:
        file.seek(at)
        block = file.read(_BLOCK + 1)
        if found := _MARKER.search(block):
            return at + found.start()
        if len(block) <= _BLOCK:
            return at + len(block)
        at += _BLOCK


def _png_pieces(file: IO[bytes]) -> list[Piece]:
    """Leave out a PNG's texts, where editors keep a history that outgrows Pillow's limit."""
    pieces: list[Piece] = []
    kept_from, at, end = 0, 8, file.seek(0, io.SEEK_END)
    while at + 8 <= end and len(pieces) < _MOST_TEXTS:
        file.seek(at)
        length, name = struct.unpack(">I4s", file.read(8))
        if not name.isalpha():
            break
        if name in _PNG_TEXTS:
            pieces.append(range(kept_from, at))
            kept_from = at + length + 12
        at += length + 12
    return [*pieces, range(kept_from, end)] if pieces else []


class _SplicedFile(io.RawIOBase):
    """A read-only file made of pieces of another, which is neither copied nor changed."""

    def __init__(self, file: IO[bytes], pieces: list[Piece]) -> None:
        self._file, self._pieces, self._position = file, pieces, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        self._position = offset + (0, self._position, sum(map(len, self._pieces)))[whence]
        return self._position

    def readinto(self, buffer: Any, /) -> int:
        data = self._read_within_piece(len(buffer))
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)

    def _read_within_piece(self, size: int) -> bytes:
        """Read up to `size` bytes from the position, stopping at the end of its piece."""
        skip = self._position
        for piece in self._pieces:
            if part := piece[skip : skip + size]:
                if isinstance(part, bytes):
                    return part
                self._file.seek(part.start)
                return self._file.read(len(part))
            skip -= len(piece)
        return b""
