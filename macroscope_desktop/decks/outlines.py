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

JUDGING_SIDE = 256  # of the pictures that `subject_draws_well` is given

_COARSER = 2  # edges are traced at this fraction of the source
_INK = (20, 20, 20)
_PEN = 0.011  # of the card's side
_FAINTEST = 2.0  # levels of 255 for each pixel
_SHORTEST = 10  # pixels
_LENGTH = 16  # of all strokes together, in sides of the card: more reads as scribble
_WIDEST_STROKE = 0.043  # of the side: anything wider in a drawing is a patch
_THINNEST = 0.007  # of the side: a drawing with thinner lines is made bolder
_INNER_LENGTH = 2.2  # of the strokes inside a subject's outline, in sides of the card
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1))
_LEAPS = tuple((y, x) for y in range(-2, 3) for x in range(-2, 3) if 2 in (abs(y), abs(x)))


def source_side(side: int) -> int:
    """Return the side at which to trace a face. A thumbnail is traced coarsely, for speed."""
    return 576 if side > 200 else 256


def line_drawing(square: Image.Image, side: int, box: tuple[int, int, int, int]) -> Image.Image:
    """Draw a whole square in lines. `box` is the part that is picture, and gets no outline."""
    patches, own_ink = _split(_extended(square, box))
    ink = _inked(_strokes(_within(_edges(patches), box), _LENGTH), side)
    if own_ink:
        inside = Image.new("L", square.size)
        inside.paste(own_ink.crop(box), box)
        ink = ImageChops.lighter(ink, inside.resize(ink.size, Image.Resampling.BICUBIC))
    return _on_paper(ink)


def subject_drawing(
    square: Image.Image, side: int, box: tuple[int, int, int, int], mask: Image.Image
) -> Image.Image:
    """Draw the outline of the subject under `mask`, and the clearest edges inside it."""
    outline, inner = _subject_edges(_extended(square, box), mask)
    left, top, right, bottom = box
    cut = (left + 6, top + 6, right - 6, bottom - 6)  # where the photo ends, the subject does not
    strokes = _strokes(_within(outline, cut), _LENGTH) + _strokes(
        _within(inner, box), _INNER_LENGTH
    )
    return _on_paper(_inked(strokes, side))


def subject_draws_well(square: Image.Image, mask: Image.Image) -> bool:
    """Tell whether a subject's line drawing would be recognised.

    The subject must lie whole on the card, in a shape that is more than a blob, and its outline
    must follow edges that the photo really has.
    """
    outline, _ = _subject_edges(square, mask)
    shape = np.asarray(mask.resize(outline.shape)) > 127
    if not outline.any() or not shape.any():
        return False
    solidity = shape.sum() / _hull(shape).sum()
    cut_off = sum(edge.sum() for edge in (shape[1], shape[-2], shape[:, 1], shape[:, -2]))
    followed = np.mean(spread(_edges(square), np.maximum, 3)[outline > 0] > 3 * _FAINTEST)
    short, long = sorted((shape.any(axis=0).sum(), shape.any(axis=1).sum()))
    is_distinct = solidity < 0.78 and short > 0.6 * long  # what lies flat or stands end on is not
    return bool(is_distinct and cut_off < 0.15 * len(shape) and followed > 0.75)


def is_flat_drawing(picture: Image.Image) -> bool:
    """Tell whether a whole picture is a drawing, and not a photo on a pale ground.

    Inside a drawing's ink there are few colours too. A photo's subject has many shades.
    """
    small = picture.resize((384, 384), Image.Resampling.NEAREST)
    if not _is_drawing(small):
        return False
    pixels = np.asarray(small, np.int16)
    ground = np.median(pixels[[0, -1]], axis=(0, 1))
    is_ink = np.abs(pixels - ground).max(axis=2) > 50
    if spread(is_ink, np.minimum, 13).sum() <= 0.25 * is_ink.sum():  # strokes, and no solid body
        return True
    shades = np.bincount(pixels[is_ink] // 12 @ (484, 22, 1))
    return bool(np.sort(shades)[-8:].sum() > 0.7 * shades.sum())


def _hull(shape: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Approximate a shape's convex hull by a polygon of 16 sides."""
    (y, x), hull = np.indices(shape.shape), np.ones_like(shape)
    for angle in np.linspace(0, 2 * np.pi, 16, endpoint=False):
        along = x * np.cos(angle) + y * np.sin(angle)
        hull &= along <= along[shape].max()
    return hull


def _subject_edges(square: Image.Image, mask: Image.Image) -> tuple[Plane, Plane]:
    """Return the edge of the mask, and the photo's edges that lie well inside it."""
    smooth = mask.resize(square.size, Image.Resampling.BICUBIC)
    smooth = smooth.filter(ImageFilter.GaussianBlur(square.width / 200))
    shape = smooth.point(lambda level: 255 * (level > 127))
    inside = np.asarray(shape.reduce(_COARSER)) > 127
    well_inside = spread(inside, np.minimum, len(inside) // 36 | 1)
    return _edges(shape.convert("RGB")), _edges(square) * well_inside


def _within(edges: Plane, box: tuple[int, int, int, int]) -> Plane:
    """Keep the edges inside a box of the source."""
    kept = np.zeros_like(edges)
    left, top, right, bottom = (at // _COARSER for at in box)
    kept[top:bottom, left:right] = edges[top:bottom, left:right]
    return kept


def _on_paper(ink: Image.Image) -> Image.Image:
    drawing = Image.new("RGB", ink.size, PAPER)
    drawing.paste(_INK, mask=ink)
    return drawing


def _extended(square: Image.Image, box: tuple[int, int, int, int]) -> Image.Image:
    """Repeat the picture's edge over the paper around it, so that no edge is found there."""
    left, top, right, bottom = box
    margins = ((top, square.height - bottom), (left, square.width - right), (0, 0))
    return Image.fromarray(np.pad(np.asarray(square.crop(box)), margins, mode="edge"))


def _split(square: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    """Separate a drawing into its patches and a mask of its strokes. A photo stays as it is."""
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
    """Tell whether a picture has few colours, large even areas and a pale border."""
    pixels = np.asarray(square.reduce(3), np.int16)
    shades = np.bincount((pixels // 24 @ (121, 11, 1)).ravel())
    few_colours = np.sort(shades)[-10:].sum() > 0.8 * shades.sum()
    even = np.mean(np.abs(np.diff(pixels, axis=0)).max(axis=2) < 4) > 0.6
    border = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    return bool(few_colours and even and np.mean(border.min(axis=1) > 140) > 0.8)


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


def _strokes(edges: Plane, most: float) -> list[Stroke]:
    """Trace the longest and sharpest edges, up to `most` sides of the card in all."""
    side = len(edges)
    chains = [np.array(chain) for chain in _chains(edges) if len(chain) >= _SHORTEST]
    worth = [edges[chain[:, 0], chain[:, 1]].mean() * len(chain) ** 0.4 for chain in chains]
    strokes, length = [], 0
    for at in np.argsort(worth)[::-1]:
        if length > most * side or worth[at] < 0.1 * max(worth):
            break
        strokes.append(_smoothed(chains[at][:, ::-1] + 0.5) / side)
        length += len(chains[at])
    return strokes


def _edges(square: Image.Image) -> Plane:
    """Measure how steeply the colour changes, on the crest of each change and nowhere else."""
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
    """Yield each edge as a chain of pixels, followed both ways from its sharpest point."""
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
    """Extend a chain over the free edge pixels, for as long as it does not turn sharply."""
    while step := _next_step(chain, free, _STEPS, -0.2) or _next_step(chain, free, _LEAPS, 0.7):
        y, x = chain[-1]
        chain.append((y + step[0], x + step[1]))
        free -= {chain[-1], (y + step[0], x), (y, x + step[1])}  # and a staircase's corners
    return chain


def _next_step(
    chain: list[Point], free: set[Point], steps: tuple[Point, ...], least: float
) -> Point | None:
    """Choose the step that turns least. `least` is the cosine of the sharpest turn allowed."""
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
    """Draw strokes as a mask. They are drawn large and reduced, since Pillow does not smooth."""
    factor = 3 if side < 500 else 2
    canvas = Image.new("L", (side * factor,) * 2)
    pen, radius = ImageDraw.Draw(canvas), _PEN * canvas.width / 2
    for stroke in strokes:
        points = [(x, y) for x, y in (stroke * canvas.width).tolist()]
        pen.line(points, 255, max(1, round(2 * radius)))
        for point in points:
            pen.circle(point, max(0, radius - 0.5), 255)
    return canvas.reduce(factor)
