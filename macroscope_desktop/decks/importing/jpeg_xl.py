"""Reads JPEG XL files, whose library decodes a picture as soon as it is opened."""

import io
import re

from PIL import Image

from macroscope_desktop.decks.importing import failures, raster

_BYTES_PER_PIXEL = 16
_START = re.compile(rb"(?:\A|jxlc|jxlp....)\xff\x0a(.{1,10})", re.DOTALL)
_RATIOS = (1, 12 / 10, 4 / 3, 3 / 2, 16 / 9, 5 / 4, 2)


def checked(data: bytes) -> bytes:
    """Return the file, or refuse it if its header states a size past the limits."""
    with failures.reported_as(failures.damaged()):
        raster.memory_needed(_size(data), _BYTES_PER_PIXEL)
    return data


def _size(data: bytes) -> tuple[int, int]:
    """Return the width and height that the file's header states."""
    bits = int.from_bytes(next(_START.finditer(data))[1], "little")

    def take(count: int) -> int:
        nonlocal bits
        value, bits = bits & (1 << count) - 1, bits >> count
        return value

    def length() -> int:
        return 8 * (take(5) + 1) if in_eighths else take((9, 13, 18, 30)[take(2)]) + 1

    in_eighths = take(1)
    height, ratio = length(), take(3)
    return int(height * _RATIOS[ratio - 1]) if ratio else length(), height


def decoded(data: bytes) -> Image.Image:
    """Return the picture as `raster.read` would. libjxl turns it upright, but not a packed JPEG."""
    import pillow_jxl  # noqa: F401 (registers the format)

    picture = Image.open(io.BytesIO(data), formats=("JXL",))
    return raster.as_seen(picture, is_upright=not getattr(picture, "jpeg", False))
