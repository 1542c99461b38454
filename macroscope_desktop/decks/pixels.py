"""Measures of a picture's pixels that cropping and framing share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Mask = NDArray[np.bool_]


def spread(pixels: NDArray[Any], choose: np.ufunc, width: int) -> NDArray[Any]:
    """Replace each pixel by the largest or smallest value in a square around it."""
    for _ in range(2):
        margins = [(width // 2, width // 2)] + [(0, 0)] * (pixels.ndim - 1)
        pixels, covered = np.pad(pixels, margins, mode="edge"), 1
        while covered < width:
            step = min(covered, width - covered)
            pixels, covered = choose(pixels[step:], pixels[:-step]), covered + step
        pixels = pixels.swapaxes(0, 1)
    return pixels


def connected(seed: Mask, among: Mask, reach: int = 1) -> Mask:
    """Return the cells of `among` that can be reached from `seed`, in steps of at most `reach`."""
    cells = seed & among
    while (grown := spread(cells, np.maximum, 2 * reach + 1) & among).sum() > cells.sum():
        cells = grown
    return cells


def border_of(pixels: NDArray[Any]) -> NDArray[Any]:
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])


def is_flat_drawing(picture: Image.Image) -> bool:
    """Tell whether a whole picture is a drawing, and not a photo on a pale ground.

    Inside a drawing's ink there are few colours too. A photo's subject has many shades.
    """
    small = picture.resize((384, 384), Image.Resampling.NEAREST)
    if not _is_plain(small):
        return False
    pixels = np.asarray(small, np.int16)
    ground = np.median(pixels[[0, -1]], axis=(0, 1))
    is_ink = np.abs(pixels - ground).max(axis=2) > 50
    if spread(is_ink, np.minimum, 13).sum() <= 0.25 * is_ink.sum():  # strokes, and no solid body
        return True
    shades = np.bincount(pixels[is_ink] // 12 @ (484, 22, 1))
    return bool(np.sort(shades)[-8:].sum() > 0.7 * shades.sum())


def _is_plain(square: Image.Image) -> bool:
    """Tell whether a picture has few colours, large even areas and a pale border."""
    pixels = np.asarray(square.reduce(3), np.int16)
    shades = np.bincount((pixels // 24 @ (121, 11, 1)).ravel())
    few_colours = np.sort(shades)[-10:].sum() > 0.8 * shades.sum()
    even = np.mean(np.abs(np.diff(pixels, axis=0)).max(axis=2) < 4) > 0.6
    return bool(few_colours and even and np.mean(border_of(pixels).min(axis=1) > 140) > 0.8)
