"""Reads the facts in a picture's header that its decoder does not give before decoding."""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

HEAD_BYTES = 2**18

_JPEG_XL_RATIOS = ((1, 1), (12, 10), (4, 3), (3, 2), (16, 9), (5, 4), (2, 1))


class ColourCodes(NamedTuple):
    """A colour space, by the numbers of ITU-T H.273."""

    primaries: int
    transfer: int


def avif_colour_codes(head: bytes) -> ColourCodes | None:
    """Return the colour codes of an AVIF's main picture. A gain map or preview has its own."""
    with suppress(KeyError, IndexError, struct.error):
        meta = dict(_boxes(dict(_boxes(head))[b"meta"][4:]))
        tables = dict(_boxes(meta[b"iprp"]))
        properties = list(_boxes(tables[b"ipco"]))
        for number in _property_numbers(tables[b"ipma"], int.from_bytes(meta[b"pitm"][4:])):
            name, body = properties[number - 1]
            if name == b"colr" and body.startswith(b"nclx"):
                return ColourCodes(*struct.unpack_from(">HH", body, 4))
    return None


def png_colour_codes(head: bytes) -> ColourCodes | None:
    """Return the colour codes of a PNG, which HDR screenshots have."""
    found = re.search(rb"\0\0\0\x04cICP(..)", head.partition(b"IDAT")[0], re.DOTALL)
    return ColourCodes(*found[1]) if found else None


def profile_colour_codes(profile: bytes) -> ColourCodes | None:
    """Return the colour codes inside an ICC profile, which an HDR profile has."""
    with suppress(struct.error):
        for at in range(min(int.from_bytes(profile[128:132]), 100)):
            name, offset = struct.unpack_from(">4sI", profile, 132 + 12 * at)
            if name == b"cicp":
                return ColourCodes(*struct.unpack_from("BB", profile, offset + 8))
    return None


def webp_size(head: bytes) -> tuple[int, int]:
    """Return the width and height of a WebP picture."""
    if head[12:16] == b"VP8X":
        return int.from_bytes(head[24:27], "little") + 1, int.from_bytes(head[27:30], "little") + 1
    if head[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", head, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", head, 26)
    return width & 0x3FFF, height & 0x3FFF


def jpeg_xl_size(data: bytes) -> tuple[int, int]:
    """Return the width and height of a JPEG XL picture."""
    if not data.startswith(b"\xff\x0a"):
        parts = ((name, body) for name, body in _boxes(data) if name in (b"jxlc", b"jxlp"))
        name, body = next(parts)
        data = body[4:] if name == b"jxlp" else body
    bits: int = int.from_bytes(data[2:12], "little")

    def take(count: int) -> int:
        nonlocal bits
        value, bits = bits & (1 << count) - 1, bits >> count
        return value

    def length() -> int:
        return 8 * (take(5) + 1) if in_eighths else take((9, 13, 18, 30)[take(2)]) + 1

    in_eighths = take(1)
    height, ratio = length(), take(3)
    if not ratio:
        return length(), height
    across, down = _JPEG_XL_RATIOS[ratio - 1]
    return height * across // down, height


def jpeg_xl_xmp(data: bytes) -> bytes:
    """Return the XMP packet of a JPEG XL file, if it has one that is not compressed."""
    return next((body for name, body in _boxes(data) if name == b"xml "), b"")


def _boxes(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yield the name and body of the first thousand boxes, of which AVIF and JPEG XL consist."""
    at = 0
    for _ in range(1000):
        if at + 8 > len(data):
            return
        size, name = struct.unpack_from(">I4s", data, at)
        header = 16 if size == 1 else 8
        size = int.from_bytes(data[at + 8 : at + 16]) if size == 1 else size or len(data) - at
        yield name, data[at + header : at + min(size, HEAD_BYTES)]
        at += max(size, header)


def _property_numbers(table: bytes, wanted_item: int) -> list[int]:
    """Return the numbers of an item's properties, from an `ipma` box."""
    id_size, entry_size = 4 if table[0] else 2, 2 if table[3] & 1 else 1
    at, mask = 8, 2 ** (8 * entry_size - 1) - 1
    while True:
        item, start = int.from_bytes(table[at : at + id_size]), at + id_size + 1
        at = start + table[start - 1] * entry_size
        if item == wanted_item:
            places = range(start, at, entry_size)
            return [int.from_bytes(table[place : place + entry_size]) & mask for place in places]
