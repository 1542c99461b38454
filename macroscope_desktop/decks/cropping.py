"""The crop that an import chooses without the picture model, from colour and detail alone."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from macroscope_desktop.decks.cards import PAPER, Crop, is_same_crop
from macroscope_desktop.decks.pixels import Mask, border_of, connected
from macroscope_desktop.rules import lid

Pixels = NDArray[np.float32]


_PAPER = np.array(PAPER, np.float32)
_WEIGHTS = np.array((0.6, 1.5, 1.5), np.float32)  # hue tells more than shade
_INK_SIDE = 400  # fine enough that a pencil line survives
_SUBJECT_SIDE = 64
_LONE_SIDE = 136
_LONE_CONTRAST = 36  # of 255, in any channel
_LONE_SHARE = 0.6  # of all that stands out from the landscape
_LONE_FILL = 0.85  # of the card
_LONE_CLOSEST = 0.12  # of the shorter edge
_BUSY = 0.12  # of the picture: where more stands out, it is no open landscape
_INK_CONTRAST = 28  # of 255, in any channel
_PLAIN_SHARE = 0.85  # of the border
_CLOSEST = 0.3  # of the shorter edge: a busy photo is never enlarged further
_SCALES = (1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, _CLOSEST)
_ZOOM = 0.25  # how much a closer crop is worth, against the interest that it cuts off
_FILL_IN_RELEASE_1 = 0.9
_WINDOW_INK = 0.01  # of a window's area


def subject_crop(picture: Image.Image, fill: float = lid.PICTURE_FILL) -> Crop:
    """Choose a crop. Ink on a plain ground spans `fill` of the card; any other photo, all of it."""
    small = _reduced(picture, _INK_SIDE)
    crop = (
        _around_ink(small, fill)
        or _around_lone_thing(_reduced(small, _LONE_SIDE))
        or _around_subject(_reduced(small, _SUBJECT_SIDE))
    )
    return Crop(*(round(float(value), 4) for value in (crop.x, crop.y, crop.side)))


def is_import_crop(picture: Image.Image, crop: Crop | None) -> bool:
    """Tell whether a crop from release 1.0, which did not note its author, was the import's.

    The import saw the picture before it was compressed, so its crop may differ a little from
    today's. A larger difference passes only on the grid of pixels that the import searched, which
    a hand does not hit. In doubt, the answer is no.
    """
    if crop is None:
        return True
    small, tolerance = _reduced(picture, _INK_SIDE), 0.004
    if _is_on_grid(crop, 1, _reduced(small, _SUBJECT_SIDE)):
        tolerance = 0.04
    elif _is_on_grid(crop, _FILL_IN_RELEASE_1, small):
        tolerance = 2.5 / min(small.size)
    return is_same_crop(crop, subject_crop(picture, _FILL_IN_RELEASE_1), tolerance)


def _is_on_grid(crop: Crop, fill: float, picture: Image.Image) -> bool:
    """Tell whether a crop is centred on a box of whole pixels that spans `fill` of it."""
    width, height = picture.size
    steps = crop.side * fill * min(width, height), 2 * crop.x * width, 2 * crop.y * height
    return all(abs(step - round(step)) <= 1.1e-4 * max(picture.size) for step in steps)


def inked_windows(face: Image.Image) -> int:
    """Count the windows that show something other than paper or the border's main colour."""
    pixels = np.asarray(face, np.float32)
    ink = _contrast(pixels, _PAPER) > 4
    if not ink.any():
        return 0
    rows, columns = np.flatnonzero(ink.any(1)), np.flatnonzero(ink.any(0))
    border = border_of(pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1])
    ground = np.median(border, axis=0)
    if np.mean(_contrast(border, ground) < _INK_CONTRAST) < 0.5:
        ground = _PAPER
    ink &= _contrast(pixels, ground) > _INK_CONTRAST
    y, x = (np.indices(ink.shape) + 0.5) / face.width
    windows = (np.hypot(x - across, y - down) < lid.RADIUS for across, down in lid.CENTRES)
    return sum(bool(ink[window].mean() > _WINDOW_INK) for window in windows)


def _reduced(picture: Image.Image, side: int) -> Image.Image:
    return picture.reduce(-(-max(picture.size) // side))


def _contrast(pixels: Pixels, other: Pixels) -> Pixels:
    """Return the largest difference in any channel, for each pixel."""
    apart = np.abs(pixels - other)
    return np.asarray(np.maximum(np.maximum(apart[..., 0], apart[..., 1]), apart[..., 2]))


def _around_ink(small: Image.Image, fill: float) -> Crop | None:
    """Crop to what stands on a plain ground, or return None if the ground is not plain."""
    pixels = np.asarray(small, np.float32)
    ground = _plain_ground(pixels)
    if ground is None:
        return None
    ink = _without_specks(_contrast(pixels, ground) > _INK_CONTRAST)
    if not ink.any():
        return Crop(0.5, 0.5, 1.0)
    rows, columns = np.flatnonzero(ink.any(1)), np.flatnonzero(ink.any(0))
    left, top, right, bottom = columns[0], rows[0], columns[-1] + 1, rows[-1] + 1
    side = max(right - left, bottom - top) / fill
    x, y = (left + right) / 2, (top + bottom) / 2
    if _contrast(ground.mean(axis=(0, 1)), _PAPER) > 2 * _INK_CONTRAST:
        if side * fill > 1.15 * min(small.size):
            return None  # wide bands of paper beside a dark or coloured ground look like a fault
        return _inside(small, x, y, side)
    return Crop(x / small.width, y / small.height, side / min(small.size))


def _plain_ground(pixels: Pixels) -> Pixels | None:
    """Fit the ground's colour at each pixel. It may slope, as on an unevenly lit sheet."""
    height, width, _ = pixels.shape
    y, x = np.linspace(-1, 1, height, dtype=np.float32), np.linspace(-1, 1, width, dtype=np.float32)
    across = np.concatenate([x, x, np.full(height, -1), np.ones(height)])
    down = np.concatenate([np.full(width, -1), np.ones(width), y, y])
    border, places = border_of(pixels), np.stack([np.ones_like(across), across, down], axis=1)
    fitted = np.median(border, axis=0)
    for tolerance in (1.5, 1.0, 0.5):
        near = _contrast(border, fitted) < tolerance * _INK_CONTRAST
        if near.mean() < 0.5:
            return None
        plane = np.linalg.lstsq(places[near], border[near], rcond=None)[0].astype(np.float32)
        fitted = places @ plane
    is_paper = np.mean(_contrast(border, _PAPER) < 3) > 0.5  # it was transparent
    if not is_paper and np.mean(_contrast(border, fitted) < _INK_CONTRAST / 2) < _PLAIN_SHARE:
        return None
    return np.asarray(plane[0] + x[None, :, None] * plane[1] + y[:, None, None] * plane[2])


def _without_specks(ink: Mask) -> Mask:
    """Drop ink that has hardly any around it, such as dust on a scan."""
    around = Image.fromarray(ink.astype(np.uint8) * 255).filter(ImageFilter.BoxBlur(4))
    return np.asarray(ink & (np.asarray(around) >= 255 * 6 / 81))


def _around_lone_thing(small: Image.Image) -> Crop | None:
    """Crop to one thing in an open landscape, such as a dog between grass and sky."""
    if min(small.size) < _LONE_SIDE // 8:
        return None
    pixels = np.asarray(small, np.float32)
    apart = _apart_from_landscape(pixels)
    standing = apart > max(_LONE_CONTRAST, 2.5 * float(np.percentile(apart, 80)))  # rough grass
    if not standing.any() or np.mean(apart > _LONE_CONTRAST) > _BUSY:
        return None
    weight = standing * np.minimum(apart, 90) * _middle(small) * np.where(_clouds(pixels), 0.05, 1)
    thing = _patch_at_peak(weight, standing)
    if thing.sum() < 12 or weight[thing].sum() < _LONE_SHARE * weight.sum():
        return None
    rows, columns = np.flatnonzero(thing.any(1)), np.flatnonzero(thing.any(0))
    side = (max(np.ptp(rows), np.ptp(columns)) + 2) / _LONE_FILL
    if side > 0.7 * min(small.size):
        return None
    x, y = (columns[0] + columns[-1] + 1) / 2, (rows[0] + rows[-1] + 1) / 2
    return _inside(small, x, y, max(side, _LONE_CLOSEST * min(small.size)))


def _inside(small: Image.Image, x: float, y: float, side: float) -> Crop:
    """Return the crop nearest to a square, given in pixels, that shows no paper."""
    side = min(side, *small.size)
    x, y = (np.clip(at, side / 2, n - side / 2) for at, n in zip((x, y), small.size, strict=True))
    return Crop(x / small.width, y / small.height, side / min(small.size))


def _apart_from_landscape(pixels: Pixels) -> Pixels:
    """Measure how much each pixel differs from the picture's sides at about its height."""
    margin = pixels.shape[1] // 16
    sides = (np.median(side, axis=1) for side in (pixels[:, :margin], pixels[:, -margin:]))
    left, right = (np.pad(side, ((1, 1), (0, 0)), mode="edge")[:, None] for side in sides)
    grounds = [side[at : at + len(pixels)] for side in (left, right) for at in range(3)]
    grounds += [(one + other) / 2 for one, other in pairwise(grounds)]  # on the horizon
    return np.asarray(np.min([_contrast(pixels, ground) for ground in grounds], axis=0))


def _clouds(pixels: Pixels) -> Mask:
    """Mark the pale pixels in the top third."""
    pale: Mask = pixels.min(axis=2) > 170
    pale[len(pale) // 3 :] = False
    return pale


def _patch_at_peak(weight: Pixels, among: Mask) -> Mask:
    """Return the pixels connected to the heaviest spot, across gaps of a pixel."""
    levels = Image.fromarray((255 * weight / weight.max()).astype(np.uint8))
    peak = (np.asarray(levels.filter(ImageFilter.BoxBlur(3))) * (weight > 0)).argmax()
    patch = np.zeros_like(among)
    patch.flat[peak] = True
    return connected(patch, among, 2)


def _middle(picture: Image.Image) -> Pixels:
    """Weigh each pixel by its nearness to a point just above the centre, where heads are."""
    y, x = np.linspace(-1, 1, picture.height)[:, None], np.linspace(-1, 1, picture.width)
    return np.asarray(np.exp(-0.9 * (x**2 + (y + 0.25) ** 2)))


def _around_subject(tiny: Image.Image) -> Crop:
    """Crop to the square that holds the most interest for its size."""
    interest = _interest(tiny)
    height, width = interest.shape
    sums = np.pad(interest.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    best, crop = -np.inf, Crop(0.5, 0.5, 1.0)
    for scale in _SCALES if sums[-1, -1] > 0 else ():
        side = max(1, round(scale * min(tiny.size)))
        held = sums[side:, side:] - sums[:-side, side:] - sums[side:, :-side] + sums[:-side, :-side]
        top, left = np.unravel_index(held.argmax(), held.shape)
        if (score := held.max() / sums[-1, -1] - _ZOOM * scale) > best:
            x, y = (left + side / 2) / width, (top + side / 2) / height
            best, crop = score, Crop(float(x), float(y), side / min(tiny.size))
    return crop


def _interest(tiny: Image.Image) -> Pixels:
    """Score each pixel by its detail, its nearness to the middle, and its colour's rarity."""
    pixels = np.asarray(tiny.convert("YCbCr"), np.float32) * _WEIGHTS
    border = border_of(pixels)
    samples = border[:: max(1, len(border) // 40)]
    squares = sum((pixels[..., None, band] - samples[:, band]) ** 2 for band in range(3))
    rank = len(samples) // 8
    rarity = np.sqrt(np.partition(squares, rank, axis=2)[..., rank])
    blurred = np.asarray(tiny.filter(ImageFilter.BoxBlur(1)), np.float32)
    detail = _contrast(np.asarray(tiny, np.float32), blurred)
    found = np.minimum(rarity, 70) + np.minimum(detail, 25)
    return np.asarray(np.maximum(found - np.percentile(found, 25), 0) ** 2 * _middle(tiny))
