"""Maps of where a picture's subject and its people's heads are.

A small perceptron reads them off the transformer's patches. tools/train_subject_maps.py made it.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from macroscope_desktop.decks.subjects import model
from macroscope_desktop.decks.subjects.transformer import PATCH, Encoding, Floats, Transformer

Box = tuple[float, float, float, float]  # left, top, right and bottom, in pixels

PERCEPTRON = Path(__file__).with_name("perceptron.npz")
CELLS = 2  # of a map, along one patch
_PATCHES = 300  # in one view of a picture: the model's time grows with it


class Maps(NamedTuple):
    """Probabilities on a grid over one view of a picture."""

    subject: Floats
    heads: Floats  # of people
    summary: Floats  # the transformer's description of the whole view


class Mapper:
    """Runs the model. It holds about 100 MB, and serves several threads at once."""

    def __init__(self) -> None:
        self._transformer = Transformer(model.load())
        with np.load(PERCEPTRON) as stored:
            self._perceptron = {name: stored[name].astype(np.float32) for name in stored.files}

    def __call__(self, picture: Image.Image, box: Box) -> Maps:
        """Map the part of `picture` that lies in `box`."""
        return read_maps(self._transformer.encode(view(picture, box)), self._perceptron)


def view(picture: Image.Image, box: Box) -> Image.Image:
    """Cut `box` out of a picture, at the size that the transformer is given."""
    shape = np.clip((box[2] - box[0]) / (box[3] - box[1]), 1 / 4, 4)
    rows = round((_PATCHES / shape) ** 0.5)
    size = round(_PATCHES / rows) * PATCH, rows * PATCH
    return picture.resize(size, Image.Resampling.BICUBIC, box, reducing_gap=3)


def features(encoding: Encoding) -> Floats:
    """Make the perceptron's input, one row for each patch."""
    rows, columns, width = encoding.patches.shape
    patches = encoding.patches.reshape(-1, width)
    attention = np.log(encoding.attention.reshape(len(patches), -1) * len(patches) + 0.02)
    directions = patches / np.linalg.norm(patches, axis=1, keepdims=True)
    attended = encoding.attention.reshape(len(patches), -1).T @ directions
    references = np.vstack([attended, encoding.summary, directions.mean(axis=0)])
    likeness = directions @ (references / np.linalg.norm(references, axis=1, keepdims=True)).T
    places = np.abs((np.indices((rows, columns)).reshape(2, -1).T + 0.5) / (rows, columns) - 0.5)
    return np.hstack([8 * directions, attention, 4 * likeness, 4 * places], dtype=np.float32)


def read_maps(encoding: Encoding, perceptron: Mapping[str, Floats]) -> Maps:
    """Run the perceptron on each patch, and lay its cells out as two maps."""
    hidden = np.maximum(features(encoding) @ perceptron["weight1"] + perceptron["bias1"], 0)
    chances = 0.5 + 0.5 * np.tanh((hidden @ perceptron["weight2"] + perceptron["bias2"]) / 2)
    rows, columns, _ = encoding.patches.shape
    cells = chances.reshape(rows, columns, 2, CELLS, CELLS).transpose(2, 0, 3, 1, 4)
    subject, heads = cells.reshape(2, rows * CELLS, columns * CELLS).astype(np.float32)
    return Maps(subject, heads, encoding.summary)
