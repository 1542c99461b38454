"""Reads a picture file as a photo viewer shows it: upright, in sRGB, and at the stored size."""

import io
import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, Any, NamedTuple

from PIL import ExifTags, Image

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import (
    colours,
    failures,
    frames,
    hdr,
    headers,
    jpeg,
    kinds,
    repairs,
    titles,
)
from macroscope_desktop.decks.importing.budget import Budget
from macroscope_desktop.decks.importing.headers import ColourCodes
from macroscope_desktop.words import Refusal, tr

# Pillow warns at this many pixels, and refuses at twice as many.
Image.MAX_IMAGE_PIXELS = limits.PIXELS // 2
warnings.simplefilter("ignore", Image.DecompressionBombWarning)

Size = tuple[int, int]

TITLE = "title"  # the key in a read picture's `info` for the title that a person gave it

_QUALITY = 88
_FILTER = Image.Resampling.HAMMING  # for shrinking, as sharp as bicubic at half its width
_STRIP_PIXELS = 1_000_000
_WORKING_BYTES = 24 * limits.MEGABYTE  # for the copies of a picture at its stored size

# The memory that decoding takes, where that is not Pillow's usual 4 bytes.
_BYTES_PER_PIXEL = {"WEBP": 16, "AVIF": 12, "TIFF": 8, kinds.HEIF: 4.5}
_COLOUR_CODE_READERS = {"AVIF": headers.avif_colour_codes, "PNG": headers.png_colour_codes}
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Decoded(NamedTuple):
    """A picture's pixels, with the metadata that says how to show them."""

    picture: Image.Image  # at the stored size, in L, RGB, RGBA or CMYK
    profile: bytes | None
    orientation: object = 1
    codes: ColourCodes | None = None
    title: str = ""


_Plan = tuple[int, Callable[[], Decoded]]  # the bytes that decoding takes, and the call to do it


@contextmanager
def opened(file: IO[bytes], kind: str, budget: Budget, frame: int = 0) -> Iterator[Image.Image]:
    """Give the picture in RGB or RGBA, and keep its memory claimed until the block ends.

    `frame` is one of a TIFF's `pages`. The picture's title, if any, is in `info[TITLE]`.
    """
    if kind == "JPEG" and repairs.states_height_last(file):
        file = repairs.repaired(file, kind) or file
    with ExitStack() as claims:
        try:
            picture = claims.enter_context(_read(file, kind, budget, frame))
        except failures.Damaged:
            if not (view := repairs.repaired(file, kind)):
                raise
            picture = claims.enter_context(_read(view, kind, budget, frame))
        yield picture


def pages(tiff: IO[bytes]) -> list[int]:
    """Return the frame number of each page of a TIFF file."""
    tiff.seek(0)
    with _refusing():
        return frames.tiff_pages(Image.open(tiff, formats=("TIFF",)))


def encoded(picture: Image.Image, *, lossless: bool) -> bytes:
    """Return the picture as a PNG or JPEG file with no metadata."""
    picture.info, buffer = {}, io.BytesIO()
    if lossless:
        picture.save(buffer, "PNG", compress_level=3)
    else:
        picture.save(buffer, "JPEG", quality=_QUALITY)
    return buffer.getvalue()


def check_stored(data: bytes) -> None:
    """Refuse a deck file's picture unless it could have been stored by an import."""
    with _refusing(), Image.open(io.BytesIO(data), formats=("JPEG", "PNG")) as picture:
        if max(picture.size) > limits.STORED_SIDE:
            raise ValueError
        picture.draft("RGB", (1, 1))
        picture.load()


def fitted(size: Size) -> Size:
    """Return the size at which a picture of this size is stored."""
    scale = min(1, limits.STORED_SIDE / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def memory_needed(size: Size, bytes_per_pixel: float) -> int:
    """Return the bytes that decoding takes, or refuse a picture that is past the limits."""
    most = min(limits.PIXELS, limits.DECODING_BYTES / bytes_per_pixel)
    if size[0] * size[1] > most:
        raise failures.too_many_pixels(most)
    if max(size) > limits.SIDE:
        raise Refusal(tr("The picture is more than {limit} pixels long.", limit=limits.SIDE))
    return int(size[0] * size[1] * bytes_per_pixel)


def decoded(picture: Image.Image, size: Size | None = None) -> Decoded:
    """Load an opened picture, and shrink it to `size` or the stored size."""
    with picture:  # which leaves the file open, for its next page or another try
        frame = frames.best_frame(picture) if frames.is_searched(picture) else picture
        frame.load()  # which turns a TIFF upright, and reaches a PNG's late metadata
        convert = colours.converter(frame)

        def rows(top: int, bottom: int) -> Image.Image:
            whole = bottom - top == frame.height
            return convert(frame if whole else frame.crop((0, top, frame.width, bottom)))

        small = _shrunk(frame.size, rows, size or fitted(_true_shape(frame)))
        profile, title = frame.info.get("icc_profile"), titles.of_picture(frame)
        return Decoded(small, profile, _orientation(frame), title=title)


def as_seen(source: Decoded) -> Image.Image:
    """Return the decoded picture upright and in sRGB, with its title in `info[TITLE]`."""
    codes = source.codes
    if isinstance(source.profile, bytes) and not hdr.is_hdr(codes):
        codes = headers.profile_colour_codes(source.profile) or codes
    if codes and hdr.is_hdr(codes):
        picture = hdr.tone_mapped(source.picture, codes)
    else:
        picture = colours.in_srgb(source.picture, source.profile or colours.profile_for(codes))
    turn = _UPRIGHT.get(source.orientation) if isinstance(source.orientation, int) else None
    picture = picture if turn is None else picture.transpose(turn)
    picture.info[TITLE] = source.title
    return picture


@contextmanager
def _read(file: IO[bytes], kind: str, budget: Budget, frame: int) -> Iterator[Image.Image]:
    """Check the header against the limits, wait for the memory, and decode."""
    length = file.seek(0, io.SEEK_END)
    with _refusing():
        need, decode = _plan(file, kind, frame)
    with budget.claim(need + length + _WORKING_BYTES):
        with _refusing(need + length):
            picture = as_seen(decode())
        del decode  # and the full-size pixels with it
        yield picture


@contextmanager
def _refusing(need: int = 0) -> Iterator[None]:
    """Turn any exception from a step that takes `need` bytes into a refusal."""
    with failures.reported_as(failures.damaged(), need):
        try:
            yield
        except Image.DecompressionBombError:
            raise failures.too_many_pixels(limits.PIXELS) from None


def _plan(file: IO[bytes], kind: str, frame: int) -> _Plan:
    """Read a picture's header, and prepare to decode it."""
    file.seek(0)
    if kind == "JPEG":
        return _plan_jpeg(file)
    if kind == kinds.HEIF:
        return _plan_heif(file)
    head = file.read(headers.HEAD_BYTES)
    # libwebp takes its memory as soon as the file is opened.
    early = memory_needed(headers.webp_size(head), _BYTES_PER_PIXEL[kind]) if kind == "WEBP" else 0
    with _refusing(early):
        picture = Image.open(file, formats=(kind,))
        picture.seek(frame)
    codes = _COLOUR_CODE_READERS[kind](head) if kind in _COLOUR_CODE_READERS else None
    need = memory_needed(picture.size, _bytes_per_pixel(picture, kind))
    return need, lambda: decoded(picture)._replace(codes=codes)


def _bytes_per_pixel(picture: Image.Image, kind: str) -> float:
    """Estimate the memory that decoding this picture takes for each pixel."""
    if frames.is_searched(picture):
        return frames.SEARCH_BYTES_PER_PIXEL
    is_deep = kind == "TIFF" and colours.tiff_bits(picture) > 8
    is_animated_png = kind == "PNG" and getattr(picture, "is_animated", False)
    return 12 if is_deep or is_animated_png else _BYTES_PER_PIXEL.get(kind, 4)


def _plan_jpeg(file: IO[bytes]) -> _Plan:
    """Read a JPEG's header, and prepare to decode it at a reduced size."""
    header = jpeg.Jpeg(file)
    size, need = fitted(header.size), memory_needed(header.size, header.bytes_per_pixel())
    header.draft(None, size)

    def decode(ending: bytes) -> Decoded:
        picture = jpeg.Jpeg(file, ending)
        picture.draft(None, size)
        return decoded(picture, size)

    need += 4 * header.width * header.height
    return need, lambda: jpeg.decode_complete(decode, header.has_several_scans)


def _true_shape(picture: Image.Image) -> Size:
    """Return the size that the picture has with square pixels, which a fax does not have."""
    dots_per_inch = picture.info.get("dpi") if picture.format == "TIFF" else None
    across, down = map(float, dots_per_inch or (1, 1))
    if not (across > 0 and down > 0 and 1.05 < max(across / down, down / across) <= 4):
        return picture.size
    finer = max(across, down)
    return round(picture.width * finer / across), round(picture.height * finer / down)


def _orientation(picture: Image.Image) -> object:
    """Return the picture's EXIF orientation, or None."""
    try:
        return picture.getexif().get(ExifTags.Base.Orientation)
    except Exception:  # viewers show a photo whose metadata is damaged
        return None


def _plan_heif(file: IO[bytes]) -> _Plan:
    """Prepare to read a HEIC without the Pillow plugin, which would copy every pixel."""
    import pillow_heif

    heif = pillow_heif.open_heif(file, remove_stride=False)
    photo: Any = heif[heif.primary_index]
    heavy = photo.has_alpha or photo.info["bit_depth"] > 8 or photo.info.get("chroma", 420) != 420
    need = memory_needed(photo.size, _BYTES_PER_PIXEL[kinds.HEIF] * (2.5 if heavy else 1))
    return need, lambda: _decode_heif(photo)


def _decode_heif(photo: Any) -> Decoded:
    """Decode a HEIC. libheif turns it upright, so its EXIF orientation is not applied again."""
    pixels, stride = memoryview(photo.data), photo.stride

    def rows(top: int, bottom: int) -> Image.Image:
        size, data = (photo.size[0], bottom - top), pixels[top * stride : bottom * stride]
        strip = Image.frombytes(photo.mode, size, data, "raw", photo.mode, stride)
        return colours.converter(strip)(strip)

    small = _shrunk(photo.size, rows, fitted(photo.size))
    small.info = {key: photo.info[key] for key in ("exif", "xmp") if photo.info.get(key)}
    profile, codes = colours.heif_profile(photo.info), colours.heif_codes(photo.info)
    return Decoded(small, profile, codes=codes, title=titles.of_picture(small))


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
