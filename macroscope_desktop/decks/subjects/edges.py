"""Moves a rough mask's edge onto the photo's own edges, with a guided filter (He and others)."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_RADIUS = 3  # pixels
_SMOOTHNESS = 0.0008  # the variance of colour below which an edge is not followed


def snapped_to_edges(rough: Image.Image, photo: Image.Image) -> Image.Image:
    """Return a grey mask from probabilities and an RGB photo of the same size."""
    colours, chances = np.asarray(photo, np.float64) / 255, np.asarray(rough, np.float64)[..., None]
    mean = _local_mean(colours)
    covariance = _local_mean(colours[..., None] * colours[..., None, :])
    covariance += _SMOOTHNESS * np.eye(3) - mean[..., None] * mean[..., None, :]
    mean_chance = _local_mean(chances)
    together = _local_mean(colours * chances) - mean * mean_chance
    slope = np.linalg.solve(covariance, together[..., None])[..., 0]
    offset = mean_chance[..., 0] - (slope * mean).sum(axis=2)
    fitted = (_local_mean(slope) * colours).sum(axis=2) + _local_mean(offset)
    return Image.fromarray((255 * np.clip(fitted, 0, 1)).astype(np.uint8))


def _local_mean(values: NDArray[np.floating]) -> NDArray[np.floating]:
    """Average over a square around each pixel."""
    side = 2 * _RADIUS + 1
    for _ in range(2):
        margins = [(_RADIUS + 1, _RADIUS)] + [(0, 0)] * (values.ndim - 1)
        sums = np.pad(values, margins, mode="edge").cumsum(axis=0)
        values = ((sums[side:] - sums[:-side]) / side).swapaxes(0, 1)
    return values
