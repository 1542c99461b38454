"""Every pixel format and colour profile, brought to 8-bit sRGB."""

import io
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Any

import numpy as np
from PIL import Image, ImageCms

from macroscope_desktop.decks.cards import PAPER

_BITS_PER_SAMPLE, _PHOTOMETRIC, _WHITE_IS_ZERO = 258, 262, 0
_SAMPLE_FORMAT, _UNSIGNED = 339, (1,)
_WHITES, _WHITE_OF_32_BITS = tuple(2.0**bits - 1 for bits in (1, 8, 16, 24, 31)), 2.0**32 - 1
_LARGEST_PROFILE = 4 * 2**20
_BT_2020, _DISPLAY_P3 = 9, 12


def converter(picture: Image.Image) -> Callable[[Image.Image], Image.Image]:
    """What brings any part of this picture to L, RGB, RGBA or CMYK."""
    if picture.mode in ("I", "F") or picture.mode.startswith("I;16"):
        inverted = getattr(picture, "tag_v2", {}).get(_PHOTOMETRIC) == _WHITE_IS_ZERO
        return partial(_scaled_grey, white=_white(picture), inverted=inverted)
    if picture.has_transparency_data:
        mode = "RGBA"
    else:
        mode = {"1": "L", "L": "L", "CMYK": "CMYK"}.get(picture.mode, "RGB")
    return lambda part: part if part.mode == mode else part.convert(mode)


def in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """In RGB or RGBA, in place where it can be. Like a viewer, it ignores an unfit profile."""
    usable = isinstance(profile, bytes) and len(profile) <= _LARGEST_PROFILE
    if usable and (transform := _transform(profile, picture.mode)):
        return transform.apply(picture, None if picture.mode in ("L", "CMYK") else picture)
    return picture if picture.mode in ("RGB", "RGBA") else picture.convert("RGB")


def on_paper(picture: Image.Image) -> Image.Image:
    if picture.mode == "RGB":
        return picture
    paper = Image.new("RGB", picture.size, PAPER)
    paper.paste(picture, mask=picture)
    return paper


def heif_profile(info: Mapping[str, Any]) -> bytes | None:
    """A HEIC file may name its colour space by number instead of carrying a profile."""
    primaries = info.get("nclx_profile", {}).get("color_primaries")
    if info.get("icc_profile") or primaries not in (_BT_2020, _DISPLAY_P3):
        return info.get("icc_profile")
    from PySide6.QtGui import QColorSpace

    named = QColorSpace.NamedColorSpace
    space = QColorSpace(named.DisplayP3 if primaries == _DISPLAY_P3 else named.Bt2020)
    return bytes(space.iccProfile().data())


def tiff_bits(picture: Image.Image, default: int = 1) -> int:
    return int(getattr(picture, "tag_v2", {}).get(_BITS_PER_SAMPLE, (default,))[0])


def _white(picture: Image.Image) -> float:
    """Wider samples state no range, so it is the smallest usual one that holds them."""
    if picture.mode.startswith("I;16"):
        return float(2 ** tiff_bits(picture, 16) - 1)
    extremes: Any = picture.getextrema()
    darkest, brightest = extremes
    is_unsigned = getattr(picture, "tag_v2", {}).get(_SAMPLE_FORMAT, _UNSIGNED) == _UNSIGNED
    if picture.mode == "I" and is_unsigned and darkest < 0:  # Pillow reads the top bit as a sign
        return _WHITE_OF_32_BITS
    return next((white for white in _WHITES if brightest <= white), float(brightest))


def _scaled_grey(part: Image.Image, white: float, inverted: bool) -> Image.Image:
    """Pillow's `convert` would clip it."""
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
    """None if there is nothing to do. Without lcms's one-pixel cache, threads can share one."""
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if (source.profile.profile_description or "").startswith("sRGB"):
            return None
        target, flags = ImageCms.createProfile("sRGB"), ImageCms.Flags.NOCACHE
        result = "RGBA" if mode == "RGBA" else "RGB"
        return ImageCms.buildTransform(source, target, mode, result, flags=flags)
    except (OSError, ValueError, ImageCms.PyCMSError):
        return None
