"""A picture file as a photo viewer shows it: upright, in sRGB, on paper, and small."""

import io
import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import IO, Any, NamedTuple

from PIL import ExifTags, Image, JpegImagePlugin

from macroscope_desktop import heap
from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import colours, kinds
from macroscope_desktop.decks.importing.budget import Budget
from macroscope_desktop.words import Refusal, tr

# Pillow warns at this many pixels, and refuses at twice as many.
Image.MAX_IMAGE_PIXELS = limits.PIXELS // 2
warnings.simplefilter("ignore", Image.DecompressionBombWarning)

Size = tuple[int, int]

_QUALITY = 88
_FILTER = Image.Resampling.HAMMING  # for shrinking, as sharp as bicubic at half its width
_SCAN_OF_ONE_CHANNEL = b"\xff\xda\0\x08\1"
_END_MARKER, _READ_AHEAD = b"\xff\xd9", bytes(8)
_NOISE = bytes(range(255)) * 8  # a zero first, which undoes half an end marker
_STRIP_PIXELS = 1_000_000
_HUGE_BYTES = 100 * limits.MEGABYTE
_WORKING_BYTES = 24 * limits.MEGABYTE  # for the copies of a picture at its stored size

# Bytes of memory for each pixel while it is decoded, where that is not Pillow's usual 4.
_APPETITE = {"WEBP": 16, "AVIF": 12, "TIFF": 8, kinds.HEIF: 4.5}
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
    picture: Image.Image  # at the stored size, in L, RGB, RGBA or CMYK
    profile: bytes | None
    orientation: object = 1


@contextmanager
def opened(file: IO[bytes], kind: str, budget: Budget) -> Iterator[Image.Image]:
    """The picture in RGB or RGBA. Its memory stays claimed until the block ends."""
    with _refusing():
        length = file.seek(0, io.SEEK_END)
        file.seek(0)
        need, decode = _heif(file) if kind == kinds.HEIF else _ordinary(file, kind)
    with budget.claim(need + length + _WORKING_BYTES):
        if need > _HUGE_BYTES:
            heap.give_back()
        with _refusing():
            picture = _as_seen(decode())
        del decode  # and the full-size pixels with it
        yield picture


def encoded(picture: Image.Image, *, lossless: bool) -> bytes:
    """With no metadata."""
    picture.info, buffer = {}, io.BytesIO()
    if lossless:
        picture.save(buffer, "PNG", compress_level=3)
    else:
        picture.save(buffer, "JPEG", quality=_QUALITY)
    return buffer.getvalue()


def check_stored(data: bytes) -> None:
    """Refuses a deck file's picture unless it could have been stored by an import."""
    with _refusing(), Image.open(io.BytesIO(data), formats=("JPEG", "PNG")) as picture:
        if max(picture.size) > limits.STORED_SIDE:
            raise ValueError
        picture.draft("RGB", (1, 1))
        picture.load()


def fitted(size: Size) -> Size:
    scale = min(1, limits.STORED_SIDE / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise _too_large(limits.PIXELS) from None
    except MemoryError:
        raise Refusal(tr("There is not enough memory to read this picture.")) from None
    except Exception:  # decoders fail in ways without number
        raise Refusal(tr("The picture is damaged or incomplete.")) from None


def _as_seen(decoded: Decoded) -> Image.Image:
    picture = colours.in_srgb(decoded.picture, decoded.profile)
    turn = _UPRIGHT.get(decoded.orientation) if isinstance(decoded.orientation, int) else None
    return picture if turn is None else picture.transpose(turn)


def _need(size: Size, appetite: float) -> int:
    """The memory that decoding takes. Refuses a picture that is past the limits."""
    most = min(limits.PIXELS, limits.DECODING_BYTES / appetite)
    if size[0] * size[1] > most:
        raise _too_large(most)
    if max(size) > limits.SIDE:
        raise Refusal(tr("The picture is more than {limit} pixels long.", limit=limits.SIDE))
    return int(size[0] * size[1] * appetite)


def _too_large(most: float) -> Refusal:
    limit = int(most / 1e6)
    return Refusal(tr("The picture is too large. The limit is {limit} megapixels.", limit=limit))


def _ordinary(file: IO[bytes], kind: str) -> tuple[int, Callable[[], Decoded]]:
    picture = Image.open(file, formats=(kind,))
    if isinstance(picture, JpegImagePlugin.JpegImageFile):
        size, in_scans = fitted(picture.size), _is_in_scans(picture, file)
        need = _need(picture.size, _jpeg_appetite(picture, in_scans))
        picture.draft(None, size)
        need += 4 * picture.width * picture.height
        return need, lambda: _decode_jpeg(file, size, in_scans)
    return _need(picture.size, _appetite(picture, kind)), lambda: _decode(picture, None)


def _appetite(picture: Image.Image, kind: str) -> float:
    is_deep = kind == "TIFF" and colours.tiff_bits(picture) > 8
    is_animated_png = kind == "PNG" and getattr(picture, "is_animated", False)
    return 12 if is_deep or is_animated_png else _APPETITE.get(kind, 4)


def _is_in_scans(picture: JpegImagePlugin.JpegImageFile, file: IO[bytes]) -> bool:
    file.seek(-10, io.SEEK_CUR)  # Pillow has stopped after the first scan's header
    by_channel = file.read(10).startswith(_SCAN_OF_ONE_CHANNEL) and len(picture.layer) > 1
    return by_channel or bool(picture.info.get("progressive"))


def _jpeg_appetite(picture: JpegImagePlugin.JpegImageFile, in_scans: bool) -> float:
    """An ordinary JPEG is shrunk as it is read. One in several scans is held whole, in 16 bits."""
    if not in_scans:
        return 0.1
    samples = [across * down for _, across, down, _ in picture.layer]
    return 2 * sum(samples) / max(samples)


def _decode_jpeg(file: IO[bytes], size: Size, in_scans: bool) -> Decoded:
    """One that lacks only its end marker is whole. One that lacks pixels is not."""

    def ending_in(ending: bytes) -> Decoded:
        picture = _Jpeg(file, ending)
        picture.draft(None, size)
        return _decode(picture, size)

    if not in_scans:
        return ending_in(_READ_AHEAD)
    with suppress(OSError):
        return ending_in(b"")
    # After an end marker the decoder makes up what is missing. Then noise before it would show.
    decoded = ending_in(_END_MARKER)
    if decoded.picture != ending_in(_NOISE + _END_MARKER).picture:
        raise EOFError
    return decoded


class _Jpeg(JpegImagePlugin.JpegImageFile):
    """Reads `ending` after the file's last byte."""

    def __init__(self, file: IO[bytes], ending: bytes) -> None:
        file.seek(0)
        super().__init__(file)
        self._ending = ending

    def load_read(self, read_bytes: int) -> bytes:
        if data := super().load_read(read_bytes):
            return data
        ending, self._ending = self._ending, b""
        return ending

    def close(self) -> None:
        self.fp = None  # the file stays open, for another try
        super().close()


def _decode(picture: Image.Image, size: Size | None) -> Decoded:
    with closing(picture):
        picture.load()  # which turns a TIFF upright, and reaches a PNG's late metadata
        plain = colours.converter(picture)

        def rows(top: int, bottom: int) -> Image.Image:
            whole = bottom - top == picture.height
            return plain(picture if whole else picture.crop((0, top, picture.width, bottom)))

        small = _shrunk(picture.size, rows, size or fitted(picture.size))
        return Decoded(small, picture.info.get("icc_profile"), _orientation(picture))


def _orientation(picture: Image.Image) -> object:
    try:
        return picture.getexif().get(ExifTags.Base.Orientation)
    except Exception:  # viewers show a photo whose metadata is damaged
        return None


def _heif(file: IO[bytes]) -> tuple[int, Callable[[], Decoded]]:
    """Read without the Pillow plugin, which would hold a second copy of every pixel."""
    import pillow_heif

    heif = pillow_heif.open_heif(file, remove_stride=False)
    photo: Any = heif[heif.primary_index]
    heavy = photo.has_alpha or photo.info["bit_depth"] > 8 or photo.info.get("chroma", 420) != 420
    appetite = _APPETITE[kinds.HEIF] * (2.5 if heavy else 1)
    return _need(photo.size, appetite), lambda: _decode_heif(photo)


def _decode_heif(photo: Any) -> Decoded:
    """libheif has turned it upright, so its EXIF orientation is not applied again."""
    pixels, stride = memoryview(photo.data), photo.stride

    def rows(top: int, bottom: int) -> Image.Image:
        size, data = (photo.size[0], bottom - top), pixels[top * stride : bottom * stride]
        strip = Image.frombytes(photo.mode, size, data, "raw", photo.mode, stride)
        return colours.converter(strip)(strip)

    return Decoded(_shrunk(photo.size, rows, fitted(photo.size)), colours.heif_profile(photo.info))


def _shrunk(size: Size, rows: Callable[[int, int], Image.Image], target: Size) -> Image.Image:
    """A large picture is first reduced strip by strip, so that it is never copied whole."""
    (width, height), factor = size, max(size) // limits.STORED_SIDE
    if factor < 2:
        return rows(0, height).resize(target, _FILTER)
    step = factor * max(1, _STRIP_PIXELS // (width * factor))
    reduced = Image.new(rows(0, 1).mode, (math.ceil(width / factor), math.ceil(height / factor)))
    for top in range(0, height, step):
        reduced.paste(rows(top, min(top + step, height)).reduce(factor), (0, top // factor))
    return reduced.resize(target, _FILTER)
