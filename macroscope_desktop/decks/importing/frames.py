"""Chooses the frame of an animation, and the pages of a TIFF, that become cards."""

from contextlib import suppress
from itertools import count

from PIL import Image, ImageStat

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import colours, failures

_BLANK_CONTRAST = 6  # the standard deviation of a frame's levels, out of 255
_MOST_FRAMES, _MOST_PIXELS = 300, 200_000_000  # that are searched in one animation
_SUBFILE_TYPE, _PREVIEW_OR_MASK = 254, 0b101

SEARCH_BYTES_PER_PIXEL = 24


def is_searched(picture: Image.Image) -> bool:
    """Return whether it is an animation that is small enough to search for a frame."""
    fits = picture.width * picture.height * SEARCH_BYTES_PER_PIXEL <= limits.DECODING_BYTES
    return fits and picture.format != "TIFF" and getattr(picture, "is_animated", False)


def best_frame(animation: Image.Image) -> Image.Image:
    """Return the first frame or, if that is blank, the frame with the most contrast."""
    size, best = animation.size, animation.convert("RGBA")
    if (most := _contrast(best)) >= _BLANK_CONTRAST:
        return best
    with suppress(EOFError):
        for number in range(1, min(_MOST_FRAMES, _MOST_PIXELS // (size[0] * size[1]))):
            animation.seek(number)
            if animation.size != size:  # a GIF can grow past the size that was checked
                break
            frame = animation.convert("RGBA")
            if (contrast := _contrast(frame)) > most:
                best, most = frame, contrast
    return best


def tiff_pages(tiff: Image.Image) -> list[int]:
    """Return the numbers of a TIFF's frames that are pages, not previews or masks."""
    pages: list[int] = []
    for number in count():
        if number > 2 * limits.PAGES or len(pages) > limits.PAGES:
            raise failures.too_many_pages()
        try:
            tiff.seek(number)
        except EOFError:
            break
        except Exception:  # the file is cut off here, which reading this page will report
            pages.append(number)
            break
        if not getattr(tiff, "tag_v2", {}).get(_SUBFILE_TYPE, 0) & _PREVIEW_OR_MASK:
            pages.append(number)
    return pages or [0]


def _contrast(frame: Image.Image) -> float:
    """Return the largest standard deviation among a frame's colour channels."""
    sample = colours.on_paper(frame.resize((128, 128), Image.Resampling.NEAREST))
    return max(ImageStat.Stat(sample).stddev)
