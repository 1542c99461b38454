"""Chooses the frame of an animation, and the pages of a TIFF, that become cards."""

from itertools import islice
from typing import IO

from PIL import Image, ImageSequence, ImageStat

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import colours, failures

_BLANK_CONTRAST = 6  # the standard deviation of a frame's levels, out of 255
_MOST_FRAMES, _MOST_PIXELS = 300, 200_000_000  # that are searched in one animation
_SUBFILE_TYPE, _PREVIEW_OR_MASK = 254, 0b101

SEARCH_BYTES_PER_PIXEL = 24


def is_searched(picture: Image.Image) -> bool:
    """Return whether it is an animation that is small enough to search for a frame."""
    fits = picture.width * picture.height * SEARCH_BYTES_PER_PIXEL <= limits.DECODING_BYTES
    is_animation = picture.format not in ("TIFF", "MPO") and getattr(picture, "is_animated", False)
    return fits and is_animation


def best_frame(animation: Image.Image) -> Image.Image:
    """Return the first frame or, if that is blank, the frame with the most contrast."""
    size, best = animation.size, animation.convert("RGBA")
    if (most := _contrast(best)) >= _BLANK_CONTRAST:
        return best
    count = min(_MOST_FRAMES, _MOST_PIXELS // (size[0] * size[1]))
    for frame in islice(ImageSequence.Iterator(animation), 1, count):
        if frame.size != size:  # a GIF can grow past the size that was checked
            break
        if (contrast := _contrast(frame.convert("RGBA"))) > most:
            best, most = frame.convert("RGBA"), contrast
    return best


def tiff_pages(file: IO[bytes]) -> list[int]:
    """Return the numbers of a TIFF's frames that are pages, not previews or masks."""
    with failures.reported_as(failures.damaged()):
        frames = ImageSequence.Iterator(Image.open(file, formats=("TIFF",)))
        kinds = [each.getexif().get(_SUBFILE_TYPE, 0) for each in islice(frames, 3 * limits.PAGES)]
        return [number for number, kind in enumerate(kinds) if not kind & _PREVIEW_OR_MASK] or [0]


def _contrast(frame: Image.Image) -> float:
    """Return the largest standard deviation among a frame's colour channels."""
    sample = colours.on_paper(frame.resize((128, 128), Image.Resampling.NEAREST))
    return max(ImageStat.Stat(sample).stddev)
