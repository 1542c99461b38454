"""Reads a picture file as a photo viewer shows it: upright, in sRGB, and at the stored size.

The picture that comes out has its title and its month in `info`, and no other metadata.
"""

import math
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

from PIL import ExifTags, Image, ImageOps, PngImagePlugin

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import colours, failures, frames, jpeg, kinds, metadata
from macroscope_desktop.decks.importing.budget import Budget
from macroscope_desktop.words import Refusal, tr

# Pillow warns at this many pixels, and refuses at twice as many.
Image.MAX_IMAGE_PIXELS = limits.PIXELS // 2
warnings.simplefilter("ignore", Image.DecompressionBombWarning)
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY  # editors keep their history there

Size = tuple[int, int]

_FILTER = Image.Resampling.HAMMING  # for shrinking, as sharp as bicubic at half its width
_STRIP_PIXELS = 1_000_000
_WORKING_BYTES = 24 * limits.MEGABYTE  # for the copies of a picture at its stored size
# The memory that decoding takes, where that is not Pillow's usual 4 bytes.
_BYTES_PER_PIXEL = {"WEBP": 16, "AVIF": 12, "TIFF": 8}


def read(file: IO[bytes], kind: str, budget: Budget, frame: int = 0) -> Image.Image:
    """Return the picture in RGB or RGBA, or refuse it. `frame` is a TIFF's page."""
    file.seek(0)
    with failures.reported_as(failures.damaged()):
        if kind == kinds.HEIF:
            return _read_heif(file, budget)
        if kind != "JPEG":
            return _read(file, kind, budget, frame)
        with suppress(OSError):
            if not jpeg.states_height_last(file):
                return _read(file, kind, budget)
        return _read(jpeg.mended(file), kind, budget)


def memory_needed(size: Size, bytes_per_pixel: float) -> int:
    """Return the bytes that decoding takes, or refuse a picture that is past the limits."""
    most = min(limits.PIXELS, limits.DECODING_BYTES / bytes_per_pixel)
    if size[0] * size[1] > most:
        raise failures.too_many_pixels(most)
    if max(size) > limits.SIDE:
        raise Refusal(tr("The picture is more than {limit} pixels long.", limit=limits.SIDE))
    return int(size[0] * size[1] * bytes_per_pixel) + _WORKING_BYTES


def as_seen(
    picture: Image.Image, codes: colours.Codes | None = None, *, is_upright: bool = False
) -> Image.Image:
    """Decode an opened picture, and shrink, turn and colour it."""
    picture.load()  # which turns a TIFF upright, and reaches a PNG's late metadata

    def rows(top: int, bottom: int) -> Image.Image:
        is_whole = bottom - top == picture.height
        part = picture if is_whole else picture.crop((0, top, picture.width, bottom))
        return colours.in_8_bits(part, picture)

    small = _shrunk(picture.size, rows, _fitted(_true_shape(picture)))
    seen = colours.in_srgb(small, picture.info.get("icc_profile"), codes)
    seen.info = {}
    if not is_upright:
        with suppress(Exception):  # viewers show a photo whose metadata is damaged
            orientation = picture.getexif()[ExifTags.Base.Orientation]
            seen.getexif()[ExifTags.Base.Orientation] = orientation
            ImageOps.exif_transpose(seen, in_place=True)
    seen.info = metadata.of_picture(picture)._asdict()  # type: ignore[assignment]
    return seen


def _read(file: IO[bytes], kind: str, budget: Budget, frame: int = 0) -> Image.Image:
    """Check the header against the limits, wait for the memory, and decode."""
    file.seek(0)
    codes = colours.codes_in(file.read(kinds.HEAD_BYTES)) if kind in ("AVIF", "PNG") else None
    try:
        picture = Image.open(file, formats=(kind,))
    except Image.DecompressionBombError:
        raise failures.too_many_pixels(limits.PIXELS) from None
    picture.seek(frame)
    need = memory_needed(picture.size, _bytes_per_pixel(picture, kind))
    if kind == "JPEG":
        picture.draft(None, _fitted(picture.size))
        need += 4 * picture.width * picture.height
    with budget.claim(need), picture:
        is_searched = frames.is_searched(picture)
        return as_seen(frames.best_frame(picture) if is_searched else picture, codes)


def _bytes_per_pixel(picture: Any, kind: str) -> float:
    """Estimate the memory that decoding this picture takes for each pixel."""
    if kind == "JPEG":  # it is shrunk as it is read, but a progressive one is first held whole
        samples = [across * down for _, across, down, _ in picture.layer]
        return 2 * sum(samples) / max(samples) if picture.info.get("progressive") else 0.1
    if frames.is_searched(picture):
        return frames.SEARCH_BYTES_PER_PIXEL
    is_deep = kind == "TIFF" and colours.tiff_bits(picture) > 8
    is_animated_png = kind == "PNG" and picture.is_animated
    return 12 if is_deep or is_animated_png else _BYTES_PER_PIXEL.get(kind, 4)


def _read_heif(file: IO[bytes], budget: Budget) -> Image.Image:
    """Read a HEIC without the Pillow plugin, which would copy every pixel. It comes upright."""
    import pillow_heif

    heif = pillow_heif.open_heif(file, remove_stride=False)
    photo: Any = heif[heif.primary_index]
    heavy = photo.has_alpha or photo.info["bit_depth"] > 8 or photo.info.get("chroma", 420) != 420

    def rows(top: int, bottom: int) -> Image.Image:
        size, data = (photo.size[0], bottom - top), memoryview(photo.data)[top * photo.stride :]
        strip = Image.frombytes(photo.mode, size, data, "raw", photo.mode, photo.stride)
        return colours.in_8_bits(strip, strip)

    with budget.claim(memory_needed(photo.size, 11.25 if heavy else 4.5)):
        small = _shrunk(photo.size, rows, _fitted(photo.size))
    small.info = {key: value for key, value in photo.info.items() if value}
    stated = photo.info.get("nclx_profile") or {}
    codes = stated.get("color_primaries", 0), stated.get("transfer_characteristics", 0)
    return as_seen(small, codes, is_upright=True)


def _fitted(size: Size) -> Size:
    """Return the size at which a picture of this size is stored."""
    scale = min(1, limits.STORED_SIDE / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _true_shape(picture: Image.Image) -> Size:
    """Return the size that the picture has with square pixels, which a fax does not have."""
    dots_per_inch = picture.info.get("dpi") if picture.format == "TIFF" else None
    across, down = map(float, dots_per_inch or (1, 1))
    if not (across > 0 and down > 0 and 1.05 < max(across / down, down / across) <= 4):
        return picture.size
    finer = max(across, down)
    return round(picture.width * finer / across), round(picture.height * finer / down)


def _shrunk(size: Size, rows: Callable[[int, int], Image.Image], target: Size) -> Image.Image:
    """Resize a picture to `target`, a large one strip by strip so that it is never copied whole."""
    (width, height), factor = size, max(size) // limits.STORED_SIDE
    if factor < 2:
        return rows(0, height).resize(target, _FILTER)
    step = factor * max(1, _STRIP_PIXELS // (width * factor))
    reduced = Image.new(rows(0, 1).mode, (math.ceil(width / factor), math.ceil(height / factor)))
    for top in range(0, height, step):
        reduced.paste(rows(top, min(top + step, height)).reduce(factor), (0, top // factor))
    return reduced.resize(target, _FILTER)
