"""A picture as a line drawing, in the manner of the built-in cards.

A photo's strongest edges are traced into smooth strokes of one width. A drawing keeps its own
strokes, and its patches of colour are outlined.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from macroscope_desktop.decks.cards import PAPER

Plane = NDArray[np.float32]
Stroke = NDArray[np.float64]  # points as (x, y), with the card's side as 1
Point = tuple[int, int]

_COARSER = 2  # edges are traced at this fraction of the source
_INK = (20, 20, 20)
_PEN = 0.011  # of the card's side
_FAINTEST = 2.0  # levels of 255 for each pixel
_SHORTEST = 10  # pixels
_LENGTH = 16  # of all strokes together, in sides of the card: more reads as scribble
_WIDEST_STROKE = 0.043  # of the side: anything wider in a drawing is a patch
_THINNEST = 0.007  # of the side: a drawing with thinner lines is made bolder
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))
_LEAPS = tuple((y, x) for y in range(-2, 3) for x in range(-2, 3) if 2 in (abs(y), abs(x)))


def source_side(side: int) -> int:
    """A thumbnail is traced more coarsely, which is several times quicker."""
    return 576 if side > 200 else 256


def line_drawing(square: Image.Image, side: int, box: tuple[int, int, int, int]) -> Image.Image:
    """`box` is the part of `square` that is picture. Where it meets the paper there is no line."""
    patches, own_ink = _split(_extended(square, box))
    ink = _inked(_strokes(patches, box), side)
    if own_ink:
        inside = Image.new("L", square.size)
        inside.paste(own_ink.crop(box), box)
        ink = ImageChops.lighter(ink, inside.resize(ink.size, Image.Resampling.BICUBIC))
    drawing = Image.new("RGB", (side, side), PAPER)
    drawing.paste(_INK, mask=ink)
    return drawing


def _extended(square: Image.Image, box: tuple[int, int, int, int]) -> Image.Image:
    left, top, right, bottom = box
    margins = ((top, square.height - bottom), (left, square.width - right), (0, 0))
    return Image.fromarray(np.pad(np.asarray(square.crop(box)), margins, mode="edge"))


def _split(square: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    """A drawing without its strokes, and the strokes as a mask. A photo stays as it is."""
    if not _is_drawing(square):
        return square, None
    pixels, widest = np.asarray(square), int(_WIDEST_STROKE * square.width) | 1
    patches = spread(spread(pixels, np.maximum, widest), np.minimum, widest)
    depth = (patches - pixels).max(axis=2).astype(np.float32)
    darkest = np.maximum(spread(depth, np.maximum, 5), 1)
    ink = np.clip((depth / darkest - 0.3) * 3, 0, 1) * (darkest > 40)
    solid = ink > 0.5
    if solid.sum() < _THINNEST * square.width * np.count_nonzero(solid[1:] != solid[:-1]):
        ink = spread(ink, np.maximum, int(_THINNEST * square.width) + 1 | 1)
    return Image.fromarray(patches), Image.fromarray((255 * ink).astype(np.uint8))


def _is_drawing(square: Image.Image) -> bool:
    """A drawing has few colours, large even areas, and pale ground along its border."""
    pixels = np.asarray(square.reduce(3), np.int16)
    shades = np.bincount((pixels // 24 @ (121, 11, 1)).ravel())
    few_colours = np.sort(shades)[-10:].sum() > 0.8 * shades.sum()
    even = np.mean(np.abs(np.diff(pixels, axis=0)).max(axis=2) < 4) > 0.6
    border = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    return bool(few_colours and even and np.mean(border.min(axis=1) > 140) > 0.8)


def spread(pixels: NDArray[Any], choose: np.ufunc, width: int) -> NDArray[Any]:
    """The largest or smallest value in a square around each pixel."""
    for _ in range(2):
        margins = [(width // 2, width // 2)] + [(0, 0)] * (pixels.ndim - 1)
        pixels, covered = np.pad(pixels, margins, mode="edge"), 1
        while covered < width:
            step = min(covered, width - covered)
            pixels, covered = choose(pixels[step:], pixels[:-step]), covered + step
        pixels = pixels.swapaxes(0, 1)
    return pixels


def _strokes(square: Image.Image, box: tuple[int, int, int, int]) -> list[Stroke]:
    """The longest and sharpest edges, until there is enough ink."""
    side = square.width // _COARSER
    edges = np.zeros((side, side), np.float32)
    left, top, right, bottom = (at // _COARSER for at in box)
    edges[top:bottom, left:right] = _edges(square)[top:bottom, left:right]
    chains = [np.array(chain) for chain in _chains(edges) if len(chain) >= _SHORTEST]
    worth = [edges[chain[:, 0], chain[:, 1]].mean() * len(chain) ** 0.4 for chain in chains]
    strokes, length = [], 0
    for at in np.argsort(worth)[::-1]:
        if length > _LENGTH * side or worth[at] < 0.1 * max(worth):
            break
        strokes.append(_smoothed(chains[at][:, ::-1] + 0.5) / side)
        length += len(chains[at])
    return strokes


def _edges(square: Image.Image) -> Plane:
    """How steeply the colour changes, on the crest of each change and nowhere else."""
    small = square.reduce(_COARSER).filter(ImageFilter.MedianFilter(3))
    pixels = np.asarray(small.convert("YCbCr"), np.float32) * np.array((1, 1.6, 1.6), np.float32)
    for _ in range(5):
        pixels = _blurred(_blurred(pixels).swapaxes(0, 1)).swapaxes(0, 1)
    down, across = np.gradient(pixels, axis=(0, 1))
    xx, yy, xy = (across * across).sum(2), (down * down).sum(2), (across * down).sum(2)
    steepness = np.sqrt((xx + yy + np.hypot(xx - yy, 2 * xy)) / 2)
    sector = np.round(np.arctan2(2 * xy, xx - yy) / (np.pi / 2)).astype(int) % 4
    crest = np.zeros(steepness.shape, bool)
    for at, (y, x) in enumerate(((0, 1), (1, 1), (1, 0), (1, -1))):
        ahead, behind = np.roll(steepness, (y, x), (0, 1)), np.roll(steepness, (-y, -x), (0, 1))
        crest |= (sector == at) & (steepness > ahead) & (steepness >= behind)
    edges: Plane = steepness * (crest & (steepness > _FAINTEST))
    return edges


def _blurred(values: NDArray[Any]) -> NDArray[Any]:
    padded = np.concatenate([values[:1], values, values[-1:]])
    return np.asarray((padded[:-2] + 2 * padded[1:-1] + padded[2:]) / 4)


def _chains(edges: Plane) -> Iterator[list[Point]]:
    """Follows each edge both ways from its sharpest point."""
    places = np.argwhere(edges)
    order = np.argsort(-edges[places[:, 0], places[:, 1]], kind="stable")
    starts = [(y, x) for y, x in places[order].tolist()]
    free = set(starts)
    for start in starts:
        if start in free:
            free.remove(start)
            chain = _followed(_followed([start], free)[::-1], free)
            is_ring = max(abs(chain[0][0] - chain[-1][0]), abs(chain[0][1] - chain[-1][1])) <= 2
            yield chain + chain[:1] if is_ring else chain


def _followed(chain: list[Point], free: set[Point]) -> list[Point]:
    while step := _next_step(chain, free, _STEPS, -0.2) or _next_step(chain, free, _LEAPS, 0.7):
        y, x = chain[-1]
        chain.append((y + step[0], x + step[1]))
        free -= {chain[-1], (y + step[0], x), (y, x + step[1])}  # and a staircase's corners
    return chain


def _next_step(
    chain: list[Point], free: set[Point], steps: tuple[Point, ...], least: float
) -> Point | None:
    """The step that turns least. `least` is the cosine of the sharpest turn allowed."""
    (y, x), (y0, x0) = chain[-1], chain[max(0, len(chain) - 5)]
    heading = complex(y - y0, x - x0)

    def straightness(step: Point) -> float:
        turn = complex(*step) * heading.conjugate()
        return turn.real / abs(turn) if turn else 0

    open_steps = [step for step in steps if (y + step[0], x + step[1]) in free]
    best = max(open_steps, key=straightness, default=None)
    return best if best and straightness(best) > least else None


def _smoothed(points: Stroke) -> Stroke:
    for _ in range(5):
        points[1:-1] = _blurred(points)[1:-1]
    return points


def _inked(strokes: list[Stroke], side: int) -> Image.Image:
    """Pillow draws without smoothing, so the strokes are drawn large and reduced."""
    factor = 3 if side < 500 else 2
    canvas = Image.new("L", (side * factor,) * 2)
    pen, radius = ImageDraw.Draw(canvas), _PEN * canvas.width / 2
    for stroke in strokes:
        points = [(x, y) for x, y in (stroke * canvas.width).tolist()]
        pen.line(points, 255, max(1, round(2 * radius)))
        for point in points:
            pen.circle(point, max(0, radius - 0.5), 255)
    return canvas.reduce(factor)
