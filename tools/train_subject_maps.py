"""Trains the perceptron that reads subject and head maps off the picture model.

    python -m tools.train_subject_maps PHOTO_SETS CACHE

It uses only photos that `photo_sets` does not hold out. CACHE keeps the model's output.
"""

import argparse
import hashlib
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from macroscope_desktop.decks.subjects import maps, model
from macroscope_desktop.decks.subjects.maps import CELLS, Box
from macroscope_desktop.decks.subjects.transformer import Encoding, Floats, Transformer
from tools import photo_sets

_PEOPLE = Path(__file__).with_name("ecssd_people.txt")
_HIDDEN = 96
_STEPS = 4000
_BATCH = 512
_DROPOUT = 0.15
_DECAY = 0.08


class CachedTransformer:
    """Encodes each view once, and keeps the result in a folder."""

    def __init__(self, cache: Path) -> None:
        cache.mkdir(parents=True, exist_ok=True)
        self._cache, self._transformer = cache, Transformer(model.load())

    def encode(self, view: Image.Image) -> Encoding:
        path = self._cache / f"{hashlib.sha256(view.tobytes()).hexdigest()[:20]}.npz"
        if not path.exists():
            np.savez(path, *(part.astype(np.float16) for part in self._transformer.encode(view)))
        with np.load(path) as stored:
            return Encoding(*(stored[name].astype(np.float32) for name in stored.files))


def labelled_views(folder: Path) -> Iterator[tuple[Image.Image, Image.Image, Box]]:
    """Yield a photo, its labels and a part to view.

    The labels' four bands are: subject, head, and whether each of those two is known.
    """
    for path, things in photo_sets.coco(folder, held_out=False).items():
        photo = Image.open(path).convert("RGB")
        labels = _head_labels(photo.size, things)
        yield photo, labels, (0, 0, *photo.size)
        heads = sorted((each.head for each in things if each.head), key=lambda b: b[1] - b[3])
        for head in heads[:2]:
            yield photo, labels, _around(head, Random(str(head)).uniform(1.8, 5), photo.size)
    with_people = _PEOPLE.read_text(encoding="utf-8").partition("\n")[2].split()
    for at, (path, mask_path) in enumerate(photo_sets.ecssd(folder, held_out=False)[::2]):
        photo, mask = Image.open(path).convert("RGB"), Image.open(mask_path).convert("L")
        none, whole = Image.new("L", mask.size), Image.new("L", mask.size, 255)
        headless = path.stem.lstrip("0") not in with_people  # so an animal's face is no head
        labels = Image.merge("CMYK", (mask, none, whole, mask if headless else none))
        box = mask.getbbox()
        close = box and at % 4 == 3
        yield photo, labels, _around(box, 1.2, photo.size) if box and close else (0, 0, *photo.size)


def _head_labels(size: tuple[int, int], things: list[photo_sets.Thing]) -> Image.Image:
    """Draw each head as an ellipse. People whose face has no points are left unknown."""
    none, heads, known = Image.new("L", size), Image.new("L", size), Image.new("L", size, 255)
    for thing in things:
        if thing.is_person and not thing.head:
            ImageDraw.Draw(known).rectangle(thing.box, 0)
    for head in filter(None, (thing.head for thing in things)):
        for band in (heads, known):
            ImageDraw.Draw(band).ellipse(head, 255)
    return Image.merge("CMYK", (none, heads, none, known))


def _around(box: Box, times: float, size: tuple[int, int]) -> Box:
    """Return a square `times` as large as `box`, cut to the photo."""
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    half = max(40, times * max(box[2] - box[0], box[3] - box[1]) / 2)
    return max(0, x - half), max(0, y - half), min(size[0], x + half), min(size[1], y + half)


def examples(folder: Path, transformer: CachedTransformer) -> tuple[Floats, Floats]:
    """Return each patch's features, and its cells' labels followed by their weights."""
    inputs, outputs = [], []
    for photo, labels, box in labelled_views(folder):
        encoding = transformer.encode(maps.view(photo, box))
        rows, columns, _ = encoding.patches.shape
        grid = labels.resize((columns * CELLS, rows * CELLS), Image.Resampling.BOX, box)
        cells = np.asarray(grid, np.float32).reshape(rows, CELLS, columns, CELLS, 4) / 255
        inputs.append(maps.features(encoding))
        outputs.append(cells.transpose(0, 2, 4, 1, 3).reshape(rows * columns, -1))
    return np.concatenate(inputs), np.concatenate(outputs)


def train(inputs: Floats, outputs: Floats) -> dict[str, Floats]:
    """Fit the perceptron by cross-entropy, with AdamW and dropout."""
    chance, cells = np.random.default_rng(0), outputs.shape[1] // 2
    shapes = {"weight1": (inputs.shape[1], _HIDDEN), "weight2": (_HIDDEN, cells)}
    shapes |= {"bias1": (1, _HIDDEN), "bias2": (1, cells)}
    weights = {name: 0.05 * chance.standard_normal(s, np.float32) for name, s in shapes.items()}
    means, squares = ({name: 0 * each for name, each in weights.items()} for _ in range(2))
    for step in range(_STEPS):
        batch = chance.integers(len(inputs), size=_BATCH)
        kept = chance.random((_BATCH, inputs.shape[1]), np.float32) > _DROPOUT
        slopes = _gradients(weights, inputs[batch] * kept / (1 - _DROPOUT), outputs[batch])
        rate = 0.004 * min(step / 200, 1 - step / _STEPS)
        for name, slope in slopes.items():
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.01 * (slope**2 - squares[name])
            change = means[name] / (np.sqrt(squares[name]) + 1e-6)
            weights[name] -= rate * (change + _DECAY * weights[name])
    return weights


def _gradients(weights: dict[str, Floats], inputs: Floats, outputs: Floats) -> dict[str, Floats]:
    """Return the gradient of the loss on one batch, for each array of weights."""
    wanted, known = np.hsplit(outputs, 2)
    hidden = np.maximum(inputs @ weights["weight1"] + weights["bias1"], 0)
    chances = 0.5 + 0.5 * np.tanh((hidden @ weights["weight2"] + weights["bias2"]) / 2)
    error = (chances - wanted) * known
    hidden_error = error @ weights["weight2"].T * (hidden > 0)
    return {
        "weight1": inputs.T @ hidden_error,
        "bias1": hidden_error.sum(axis=0),
        "weight2": hidden.T @ error,
        "bias2": error.sum(axis=0),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo_sets", type=Path)
    parser.add_argument("cache", type=Path)
    options = parser.parse_args()
    weights = train(*examples(options.photo_sets, CachedTransformer(options.cache)))
    halves = {name: each.astype(np.float16) for name, each in weights.items()}
    np.savez(maps.PERCEPTRON, allow_pickle=False, **halves)


if __name__ == "__main__":
    main()
