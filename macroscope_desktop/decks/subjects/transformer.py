"""DINOv2-small, a vision transformer, in numpy. Safe to call from several threads at once."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float32]

PATCH = 14  # pixels along the square that one token stands for
_LAYERS = 12
_HEADS = 6
_MEAN = np.array((0.485, 0.456, 0.406), np.float32)
_DEVIATION = np.array((0.229, 0.224, 0.225), np.float32)


class Encoding(NamedTuple):
    """What the transformer makes of one picture."""

    summary: Floats  # the class token: 384 numbers for the whole picture
    patches: Floats  # rows x columns x 384
    attention: Floats  # rows x columns x 6: the class token's, in each head of the last layer


class Transformer:
    """The network, with weights under the names that its publisher gave them."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._weights = weights

    def encode(self, picture: Image.Image) -> Encoding:
        """Encode an RGB picture whose width and height are multiples of `PATCH`."""
        rows, columns = picture.height // PATCH, picture.width // PATCH
        tokens = self._embed(picture, rows, columns)
        for layer in range(_LAYERS):
            attention = self._add_attention(tokens, f"encoder.layer.{layer}")
            self._add_perceptron(tokens, f"encoder.layer.{layer}")
        tokens = self._normalise(tokens, "layernorm")
        return Encoding(
            tokens[0],
            tokens[1:].reshape(rows, columns, -1),
            attention[:, 1:].T.reshape(rows, columns, _HEADS),
        )

    def _embed(self, picture: Image.Image, rows: int, columns: int) -> Floats:
        """Make the class token and a token for each patch, with their positions added."""
        pixels = np.asarray(picture, np.float32) / np.float32(255) - _MEAN
        pixels /= _DEVIATION
        squares = pixels.reshape(rows, PATCH, columns, PATCH, 3).transpose(0, 2, 4, 1, 3)
        patches = self._linear(
            squares.reshape(rows * columns, -1), "embeddings.patch_embeddings.projection"
        )
        positions = self._weights["embeddings.position_embeddings"][0]
        first = self._weights["embeddings.cls_token"][0] + positions[0]
        return np.concatenate([first, patches + _resized_positions(positions[1:], rows, columns)])

    def _add_attention(self, tokens: Floats, layer: str) -> Floats:
        """Add a layer's self-attention to `tokens`, and return the class token's weights."""
        normal = self._normalise(tokens, f"{layer}.norm1")
        query, key, value = (
            self._linear(normal, f"{layer}.attention.attention.{part}")
            .reshape(len(tokens), _HEADS, -1)
            .swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        scores = (query * query.shape[-1] ** -0.5) @ key.swapaxes(1, 2)
        scores -= scores.max(axis=2, keepdims=True)
        np.exp(np.maximum(scores, -50, out=scores), out=scores)  # subnormal numbers are very slow
        totals = scores.sum(axis=2, keepdims=True)
        mixed = (scores @ value / totals).swapaxes(0, 1).reshape(tokens.shape)
        change = self._linear(mixed, f"{layer}.attention.output.dense")
        tokens += change * self._weights[f"{layer}.layer_scale1.lambda1"]
        return np.asarray(scores[:, 0] / totals[:, 0])

    def _add_perceptron(self, tokens: Floats, layer: str) -> None:
        """Add a layer's two-step perceptron to `tokens`."""
        hidden = self._linear(self._normalise(tokens, f"{layer}.norm2"), f"{layer}.mlp.fc1")
        change = self._linear(_gelu(hidden), f"{layer}.mlp.fc2")
        tokens += change * self._weights[f"{layer}.layer_scale2.lambda1"]

    def _linear(self, values: Floats, name: str) -> Floats:
        weight = self._weights[f"{name}.weight"]
        result = values @ weight.reshape(len(weight), -1).T
        result += self._weights[f"{name}.bias"]
        return result

    def _normalise(self, tokens: Floats, name: str) -> Floats:
        centred: Floats = tokens - tokens.mean(axis=1, keepdims=True)
        centred /= np.sqrt(np.square(centred).mean(axis=1, keepdims=True) + 1e-6)
        centred *= self._weights[f"{name}.weight"]
        centred += self._weights[f"{name}.bias"]
        return centred


def _gelu(values: Floats) -> Floats:
    """Apply the usual tanh form of the GELU function, with one temporary array."""
    result: Floats = np.square(values)
    result *= 0.0356774
    result += 0.7978846
    result *= values
    np.tanh(result, out=result)
    result += 1
    result *= values
    result *= 0.5
    return result


def _resized_positions(positions: Floats, rows: int, columns: int) -> Floats:
    """Resample the square grid of position vectors to a picture's grid."""
    side = round(len(positions) ** 0.5)
    by_row = (_bicubic(side, rows) @ positions.reshape(side, -1)).reshape(rows, side, -1)
    return (_bicubic(side, columns) @ by_row).reshape(rows * columns, -1)


def _bicubic(old: int, new: int) -> Floats:
    """Make the matrix that resamples `old` values to `new`, unsmoothed, as in training."""
    centres = (np.arange(new) + 0.5) * old / new - 0.5
    taps = np.floor(centres)[:, None] + np.arange(-1, 3)
    apart = np.abs(taps - centres[:, None])
    near, far = (1.25 * apart - 2.25) * apart**2 + 1, -0.75 * (apart - 1) * (apart - 2) ** 2
    matrix = np.zeros((new, old), np.float32)
    places = np.arange(new)[:, None], np.clip(taps, 0, old - 1).astype(int)
    np.add.at(matrix, places, np.where(apart <= 1, near, far))
    return matrix
