"""Sums up a whole picture's colours and outline, so that look-alikes can be found."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from macroscope_desktop.bots.pictures.eye import Floats

SIDE = 24  # pixels along the picture

_GRID = 6  # cells along it, for where things lie
_PALETTE = np.array(list(product(np.linspace(0, 1, 4), repeat=3)))
_BLEND = 0.03  # how far, squared, a pixel counts towards a colour of the palette


def appearance(pixels: NDArray[np.uint8], paper: tuple[int, int, int]) -> Floats:
    """Describe SIDE by SIDE RGB pixels by numbers whose absolute differences sum to a distance.

    They hold how much of each colour there is, where there is ink, and where each colour lies.
    """
    colours = pixels / 255
    ink = np.minimum(4 * np.abs(colours - np.array(paper) / 255).max(2), 1)
    parts = (
        _palette_shares(colours, ink),
        2.5 * _by_cell(ink).ravel() / _GRID**2,
        _by_cell(colours).ravel() / _GRID**2,
    )
    return np.concatenate(parts).astype(np.float32)


def _palette_shares(colours: NDArray[np.float64], ink: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return the share of the ink that each colour of the palette has."""
    nearness = np.exp(-np.square(colours.reshape(-1, 1, 3) - _PALETTE).sum(2) / _BLEND)
    amounts = (nearness / nearness.sum(1, keepdims=True) * ink.reshape(-1, 1)).sum(0)
    return np.asarray(amounts / max(amounts.sum(), 1))


def _by_cell(values: NDArray[np.float64]) -> NDArray[np.float64]:
    """Average the pixels' values over each cell of the grid."""
    cell = SIDE // _GRID
    return np.asarray(values.reshape(_GRID, cell, _GRID, cell, -1).mean((1, 3)))
