"""What a computer notices in a window: a few coarse traits, each roughly between -1 and 1."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

PANE = 16  # pixels across a window
TRAITS = 8

_ACROSS, _DOWN = np.meshgrid(*[(np.arange(PANE) + 0.5) / PANE * 2 - 1] * 2)
_RADIUS = np.hypot(_ACROSS, _DOWN)
_DISC = _RADIUS < 0.9  # the rim depends on the size at which the window was cut
_INNER = _RADIUS < 0.9 - 2 / PANE  # slopes look one pixel further


def impressions(panes: NDArray[np.uint8]) -> Floats:
    """Return one row of traits for each pane of PANE by PANE RGB pixels."""
    pixels = panes / 255
    dark = 1 - pixels @ (0.3, 0.59, 0.11)
    traits = (
        np.sqrt(dark[:, _DISC].mean(1)),
        *_dark_side(dark),
        *_line_traits(dark),
        *_hue(pixels),
    )
    return np.stack(traits, axis=1).astype(np.float32)


def _dark_side(dark: NDArray[np.float64]) -> list[NDArray[np.float64]]:
    """Measure to which side the darker part lies."""
    shades = dark[:, _DISC]
    return [0.3 * np.tanh(15 * (shades * way[_DISC]).mean(1)) for way in (_ACROSS, _DOWN)]


def _line_traits(dark: NDArray[np.float64]) -> list[NDArray[np.float64]]:
    """Measure how many lines there are, whether upright or level, and on which slant."""
    down, across = np.array(np.gradient(dark, axis=(1, 2)))[..., _INNER]
    xx, yy, xy = (across * across).mean(1), (down * down).mean(1), (across * down).mean(1)
    whole = xx + yy + 0.002  # a faint line hardly has a direction
    return [np.tanh(5 * np.sqrt(xx + yy)), 0.4 * (xx - yy) / whole, 0.8 * xy / whole]


def _hue(pixels: NDArray[np.float64]) -> list[NDArray[np.float64]]:
    """Measure red against green, and yellow against blue."""
    red, green, blue = pixels[:, _DISC].mean(1).T
    return [0.6 * np.tanh(3 * (red - green)), 0.6 * np.tanh(3 * ((red + green) / 2 - blue))]
