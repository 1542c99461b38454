"""Converts every pixel format and colour profile to 8-bit sRGB."""

import io
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any

import numpy as np
from PIL import Image, ImageCms

from macroscope_desktop.decks.cards import PAPER
from macroscope_desktop.decks.importing.hdr import BT_2020, DISPLAY_P3
from macroscope_desktop.decks.importing.headers import ColourCodes

_BITS_PER_SAMPLE, _PHOTOMETRIC, _WHITE_IS_ZERO = 258, 262, 0
_SAMPLE_FORMAT, _UNSIGNED = 339, (1,)
_WHITES, _WHITE_OF_32_BITS = tuple(2.0**bits - 1 for bits in (1, 8, 16, 24, 31)), 2.0**32 - 1
_LARGEST_PROFILE = 4 * 2**20


def converter(picture: Image.Image) -> Callable[[Image.Image], Image.Image]:
    """Return a function that converts any part of this picture to L, RGB, RGBA or CMYK."""
    if picture.mode in ("I", "F") or picture.mode.startswith("I;16"):
        inverted = getattr(picture, "tag_v2", {}).get(_PHOTOMETRIC) == _WHITE_IS_ZERO
        return partial(_scaled_grey, white=_white_level(picture), inverted=inverted)
    if picture.has_transparency_data:
        mode = "RGBA"
    else:
        mode = {"1": "L", "L": "L", "CMYK": "CMYK"}.get(picture.mode, "RGB")
    return lambda part: part if part.mode == mode else part.convert(mode)


def in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """Apply a colour profile, in place where possible, and return RGB or RGBA.

    Like a viewer, it ignores a profile that is damaged or does not fit the picture.
    """
    usable = isinstance(profile, bytes) and len(profile) <= _LARGEST_PROFILE
    if usable and (transform := _transform(profile, picture.mode)):
        return transform.apply(picture, None if picture.mode in ("L", "CMYK") else picture)
    return picture if picture.mode in ("RGB", "RGBA") else picture.convert("RGB")


def on_paper(picture: Image.Image) -> Image.Image:
    """Return the picture in RGB, with the card's paper behind its transparent parts."""
    if picture.mode == "RGB":
        return picture
    paper = Image.new("RGB", picture.size, PAPER)
    paper.paste(picture, mask=picture)
    return paper


def heif_profile(info: Mapping[str, Any]) -> bytes | None:
    """Return a HEIC file's colour profile, or one for the colour space that it names by number."""
    return info.get("icc_profile") or profile_for(heif_codes(info))


def heif_codes(info: Mapping[str, Any]) -> ColourCodes | None:
    """Return the numbers by which a HEIC file names its colour space, if it does."""
    codes = info.get("nclx_profile") or {}
    primaries, transfer = codes.get("color_primaries"), codes.get("transfer_characteristics", 0)
    return ColourCodes(primaries, transfer) if primaries else None


def profile_for(codes: ColourCodes | None) -> bytes | None:
    """Return a colour profile for a wide colour space, or None for one that is close to sRGB."""
    if codes is None or codes.primaries not in (BT_2020, DISPLAY_P3):
        return None
    from PySide6.QtGui import QColorSpace

    named = QColorSpace.NamedColorSpace
    space = QColorSpace(named.DisplayP3 if codes.primaries == DISPLAY_P3 else named.Bt2020)
    return bytes(space.iccProfile().data())


def tiff_bits(picture: Image.Image, default: int = 1) -> int:
    """Return the bits per sample of a TIFF, or `default` for another picture."""
    return int(getattr(picture, "tag_v2", {}).get(_BITS_PER_SAMPLE, (default,))[0])


def _white_level(picture: Image.Image) -> float:
    """Return the sample value that means white.

    Samples of over 16 bits state no range, so it is the smallest usual one that holds them.
    """
    if picture.mode.startswith("I;16"):
        return float(2 ** tiff_bits(picture, 16) - 1)
    extremes: Any = picture.getextrema()
    darkest, brightest = extremes
    is_unsigned = getattr(picture, "tag_v2", {}).get(_SAMPLE_FORMAT, _UNSIGNED) == _UNSIGNED
    if picture.mode == "I" and is_unsigned and darkest < 0:  # Pillow reads the top bit as a sign
        return _WHITE_OF_32_BITS
    return next((white for white in _WHITES if brightest <= white), float(brightest))


def _scaled_grey(part: Image.Image, white: float, inverted: bool) -> Image.Image:
    """Scale deep grey samples to 8 bits, where Pillow's `convert` would clip them."""
    samples = np.asarray(part)
    if part.mode == "I" and white == _WHITE_OF_32_BITS:
        samples = samples.view(np.uint32)
    levels = np.nan_to_num(samples * np.float32(255 / white)).clip(0, 255).round().astype(np.uint8)
    grey = Image.fromarray(255 - levels if inverted else levels)
    if (clear := part.info.get("transparency")) is None:
        return grey
    return Image.merge("RGBA", (grey, grey, grey, Image.fromarray(samples != clear).convert("L")))


@lru_cache(maxsize=8)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """Build the conversion from a profile to sRGB, or return None if none is needed or possible.

    Without lcms's one-pixel cache, threads can share it.
    """
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if (source.profile.profile_description or "").startswith("sRGB"):
            return None
        target, flags = ImageCms.createProfile("sRGB"), ImageCms.Flags.NOCACHE
        result = "RGBA" if mode == "RGBA" else "RGB"
        return ImageCms.buildTransform(source, target, mode, result, flags=flags)
    except (OSError, ValueError, ImageCms.PyCMSError):
        return None
