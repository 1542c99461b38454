"""Mends the sound JPEG files that Pillow rejects: scans and panoramas with an odd ending."""

import io
import re
from typing import IO

_SEGMENT = re.compile(rb"\xff+([\xc0-\xc2\xc4\xda-\xdd\xe0-\xef\xfe])(..)", re.DOTALL)
_AFTER_A_SCAN = re.compile(rb"\xff[^\0\xd0-\xd7\xff]|\Z")
_LAST_LINE_COUNT = re.compile(rb"\xff\xdc\0\x04..(\xff+\xd9|\Z)", re.DOTALL)
_FRAMES, _SCAN, _LINE_COUNT = b"\xc0\xc1\xc2", b"\xda", b"\xdc"
_LAST_REFINEMENT = b"\x3f\x10"  # ends the header of a progressive JPEG's final scans
_MOST_SEGMENTS = 10_000


def states_height_last(file: IO[bytes]) -> bool:
    """Return whether a JPEG ends with its true height, as a sheet-feed scanner writes it."""
    file.seek(max(0, file.seek(0, io.SEEK_END) - 4096))
    return bool(_LAST_LINE_COUNT.search(file.read()))


def mended(file: IO[bytes]) -> IO[bytes]:
    """Return a copy that ends after its last scan, with a late height moved into the header."""
    file.seek(0)
    data, at, end, height_at = bytearray(file.read()), 2, 0, 0
    is_whole = states_height_last(file)
    for _ in range(_MOST_SEGMENTS):
        if not (segment := _SEGMENT.match(data, at)):
            break
        marker, body, length = segment[1], segment.end(), int.from_bytes(segment[2])
        at = body + length - 2
        if marker in _FRAMES:
            height_at = height_at or body + 1
        elif marker == _LINE_COUNT and length == 4:
            data[height_at : height_at + 2] = data[body:at]
        elif marker == _SCAN and length == 6 + 2 * int.from_bytes(data[body : body + 1]):
            is_whole |= data[at - 2 : at] == _LAST_REFINEMENT
            at = end = next(_AFTER_A_SCAN.finditer(data, at)).start()
    # A file that just stops gets no end marker, or the decoder would make up any missing pixels.
    data[end:] = b"\xff\xd9" if is_whole or at + 16 < len(data) else bytes(8)
    return io.BytesIO(data)
