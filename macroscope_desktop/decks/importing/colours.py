"""Converts every pixel format and colour profile to 8-bit sRGB."""

import io
import re
from contextlib import suppress

import numpy as np
from PIL import Image, ImageCms
from PIL.TiffImagePlugin import BITSPERSAMPLE, PHOTOMETRIC_INTERPRETATION

from macroscope_desktop.decks.cards import PAPER
from macroscope_desktop.decks.importing import spaces

Codes = tuple[int, int]  # a colour space's primaries and curve, by the numbers of ITU-T H.273

# As an AVIF, a PNG and an ICC profile state them.
_CODES = re.compile(rb"(?:colrnclx\0|\0\0\0\x04cICP|cicp\0{4})(.)\0?(.)", re.DOTALL)
_WHITES = (1, 2**8 - 1, 2**16 - 1, 2**24 - 1)


def codes_in(header: bytes) -> Codes | None:
    """Return the first colour space that a header names by number, which Pillow does not tell."""
    found = _CODES.search(header)
    return found and (ord(found[1]), ord(found[2]))


def in_8_bits(part: Image.Image, whole: Image.Image) -> Image.Image:
    """Convert a part of a picture to L, RGB, RGBA or CMYK."""
    if whole.mode.startswith(("I", "F")):
        return _scaled_grey(part, whole)
    opaque = {"1": "L", "L": "L", "CMYK": "CMYK"}.get(whole.mode, "RGB")
    mode = "RGBA" if whole.has_transparency_data else opaque
    return part if part.mode == mode else part.convert(mode)


def in_srgb(picture: Image.Image, profile: object, codes: Codes | None) -> Image.Image:
    """Return the picture in RGB or RGBA. Like a viewer, it ignores a damaged or unfit profile."""
    profile = profile if isinstance(profile, bytes) else b""
    primaries, curve = codes_in(profile) or codes or (0, 0)
    if curve in (spaces.PQ, spaces.HLG) or (primaries in spaces.WIDE and not profile):
        return spaces.converted(picture, primaries, curve)
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    with suppress(OSError, ImageCms.PyCMSError):
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if not ImageCms.getProfileDescription(source).startswith("sRGB"):
            target = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, source, target, outputMode=mode) or picture
    return picture if picture.mode == mode else picture.convert(mode)


def on_paper(picture: Image.Image) -> Image.Image:
    """Return the picture in RGB, with the card's paper behind its transparent parts."""
    if picture.mode == "RGB":
        return picture
    paper = Image.new("RGB", picture.size, PAPER)
    paper.paste(picture, mask=picture)
    return paper


def tiff_bits(picture: Image.Image, default: int = 1) -> int:
    """Return the bits per sample of a TIFF, or `default` for another picture."""
    return int(getattr(picture, "tag_v2", {}).get(BITSPERSAMPLE, (default,))[0])


def _scaled_grey(part: Image.Image, whole: Image.Image) -> Image.Image:
    """Scale deep grey samples to 8 bits, where Pillow's `convert` would clip them."""
    white = 2 ** tiff_bits(whole, 16) - 1
    if white > 2**16:  # such samples state no range, so it is the smallest that holds them
        brightest = np.max(whole.getextrema())
        white = next((each for each in _WHITES if brightest <= each), brightest)
    levels = np.nan_to_num(np.asarray(part) * np.float32(255 / white)).clip(0, 255).round()
    is_inverted = getattr(whole, "tag_v2", {}).get(PHOTOMETRIC_INTERPRETATION) == 0
    return Image.fromarray((255 - levels if is_inverted else levels).astype(np.uint8))
