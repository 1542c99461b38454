"""Decodes a JPEG at a reduced size, and tells a missing end marker from missing pixels."""

import io
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Protocol, TypeVar

from PIL import Image, JpegImagePlugin

_SCAN_OF_ONE_CHANNEL = b"\xff\xda\0\x08\1"
_END_MARKER, _READ_AHEAD = b"\xff\xd9", bytes(8)
_NOISE = bytes(range(255)) * 8  # a zero first, which undoes half an end marker


class _HasPicture(Protocol):
    @property
    def picture(self) -> Image.Image: ...


_Result = TypeVar("_Result", bound=_HasPicture)


class Jpeg(JpegImagePlugin.JpegImageFile):
    """The main picture of a JPEG file. `ending` is read after the file's last byte."""

    def __init__(self, file: IO[bytes], ending: bytes = b"") -> None:
        file.seek(0)
        super().__init__(file)
        self._ending = ending
        file.seek(-10, io.SEEK_CUR)  # Pillow has stopped after the first scan's header
        by_channel = file.read(10).startswith(_SCAN_OF_ONE_CHANNEL) and len(self.layer) > 1
        self.has_several_scans = by_channel or bool(self.info.get("progressive"))

    def bytes_per_pixel(self) -> float:
        """Return the memory that the decoder takes for each pixel of the full size.

        An ordinary JPEG is shrunk as it is read. One in several scans is held whole, in 16 bits.
        """
        if not self.has_several_scans:
            return 0.1
        samples = [across * down for _, across, down, _ in self.layer]
        return 2 * sum(samples) / max(samples)

    def load_read(self, read_bytes: int) -> bytes:
        """Give Pillow's decoder the next bytes of the file, and then the ending once."""
        if data := super().load_read(read_bytes):
            return data
        ending, self._ending = self._ending, b""
        return ending


def decode_complete(decode: Callable[[bytes], _Result], has_several_scans: bool) -> _Result:
    """Decode a JPEG that may lack its end marker, and raise if it lacks pixels.

    `decode` decodes the file with the given bytes after its end.
    """
    if not has_several_scans:
        return decode(_READ_AHEAD)
    with suppress(OSError):
        return decode(b"")
    # After an end marker the decoder makes up what is missing. Then noise before it would show.
    result = decode(_END_MARKER)
    if result.picture != decode(_NOISE + _END_MARKER).picture:
        raise EOFError
    return result
