"""Converts HDR (PQ and HLG) and wide colours to sRGB. Shown unconverted, they look grey."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

PQ, HLG = 16, 18
BT_2020, DISPLAY_P3 = 9, 12

Levels = NDArray[np.float32]

WIDE = {  # the matrix to sRGB for each set of primaries
    BT_2020: ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187)),
    DISPLAY_P3: ((1.2249, -0.2249, 0.0), (-0.0421, 1.0421, 0.0), (-0.0196, -0.0786, 1.0983)),
}
_PQ_WHITE, _HLG_WHITE = 203 / 10_000, 0.265  # white paper, by ITU-R BT.2408
_KNEE = 0.7  # light above this share of white is compressed, to make room for highlights
_STRIP_ROWS = 64


def converted(picture: Image.Image, primaries: int, curve: int) -> Image.Image:
    """Return the picture in sRGB, with white paper near white and its highlights compressed."""
    pixels = np.array(picture.convert("RGBA" if picture.mode == "RGBA" else "RGB"))
    light_of = _light_table(curve)
    matrix = np.array(WIDE.get(primaries, np.eye(3)), np.float32).T
    peak = float(np.percentile((light_of[pixels[::8, ::8, :3]] @ matrix).max(axis=2), 99.5))
    for top in range(0, len(pixels), _STRIP_ROWS):
        strip = pixels[top : top + _STRIP_ROWS, :, :3]
        light = light_of[strip] @ matrix
        strip[:] = _srgb_levels(_compressed(light, peak) if curve in (PQ, HLG) else light)
    return Image.fromarray(pixels)


def _light_table(curve: int) -> Levels:
    """Return the linear light of each 8-bit level, where white paper is 1 (ITU-R BT.2100)."""
    signal = np.linspace(0, 1, 256)
    if curve not in (PQ, HLG):  # it is sRGB's, or close to it
        return np.asarray(((signal + 0.055) / 1.055) ** 2.4, np.float32)
    if curve == PQ:
        power = signal ** (1 / 78.84375)
        ratio = np.maximum(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)
        return np.asarray(ratio ** (1 / 0.1593017578125) / _PQ_WHITE, np.float32)
    bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
    return np.asarray(np.where(signal <= 0.5, signal**2 / 3, bright) / _HLG_WHITE, np.float32)


def _compressed(light: Levels, peak: float) -> Levels:
    """Scale bright pixels down so that `peak` becomes 1, keeping their hue (Reinhard's curve)."""
    if peak <= 1:
        return light
    brightest = np.maximum(light.max(axis=2, keepdims=True), _KNEE)
    over, most = (brightest - _KNEE) / (1 - _KNEE), (peak - _KNEE) / (1 - _KNEE)
    wanted = _KNEE + (1 - _KNEE) * over * (1 + over / most**2) / (1 + over)
    return np.asarray(light * (wanted / brightest), np.float32)


def _srgb_levels(light: Levels) -> Levels:
    """Convert linear light to sRGB levels from 0 to 255."""
    light = light.clip(0, 1)
    signal = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return np.asarray((255 * signal).round(), np.float32)
