"""Turns strokes into pixels, and fits a drawing to the lid. Safe to call from any thread."""

from collections.abc import Iterable, Sequence
from copy import copy

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from macroscope_desktop.decks.drawings import blank_paper
from macroscope_desktop.family.bucket import area_around
from macroscope_desktop.family.sketch import FILL, LEAST_FRAME, SIDE, WHOLE, Frame, Point, Stroke
from macroscope_desktop.rules import lid

_ROUNDING = 40  # how far before a corner a line may begin to turn
_WINDOW_INK = 0.005  # the share of a window that must be drawn on
_SEEN = 0.8 * lid.RADIUS  # a sliver at the rim tells nothing


class Ink:
    """The `image` of some `strokes`. Fills are worked out on a plan of one fixed size and with
    hard edges, so that they cover the same area however large the image is.
    """

    def __init__(self, side: int, frame: Frame = WHOLE) -> None:
        self.strokes: tuple[Stroke, ...] = ()
        self.image, self._plan, self._frame = blank_paper(side), blank_paper(SIDE), frame

    def continued(self, strokes: Iterable[Stroke]) -> "Ink":
        """Return a copy with further strokes on it."""
        ink, further = copy(self), tuple(strokes)
        ink.strokes = self.strokes + further
        ink.image, ink._plan = QImage(self.image), QImage(self._plan)
        for stroke in further:
            if stroke.width == FILL:
                ink._fill(stroke)
            else:
                pieces = [piece_at(stroke.points, at) for at in range(len(stroke.points))]
                draw_pieces(ink.image, stroke, pieces, self._frame)
                draw_pieces(ink._plan, stroke, pieces, smooth=False)
        return ink

    def leads_to(self, strokes: tuple[Stroke, ...]) -> bool:
        """Tell whether these strokes begin with those that it has."""
        return self.strokes == strokes[: len(self.strokes)]

    def pixels(self) -> NDArray[np.uint32]:
        """Return a copy of the plan's colours, row by row."""
        return np.frombuffer(self._plan.constBits(), np.uint32).reshape(SIDE, SIDE).copy()

    def _fill(self, stroke: Stroke) -> None:
        x, y = (min(n, SIDE - 1) for n in (stroke.points[0].x, stroke.points[0].y))
        area = area_around(self.pixels(), x, y)
        for image, mask in ((self._plan, area), (self.image, _framed(area, self._frame))):
            data, side = np.ascontiguousarray(mask).data, len(mask)
            paint = QImage(data, side, side, side, QImage.Format.Format_Indexed8)
            paint.setColorTable([0, QColor(stroke.colour).rgba()])
            paint = paint.scaled(image.size(), mode=Qt.TransformationMode.SmoothTransformation)
            with QPainter(image) as painter:
                painter.drawImage(0, 0, paint)


def picture_of(strokes: Iterable[Stroke], side: int = SIDE, frame: Frame = WHOLE) -> QImage:
    """Draw strokes on fresh paper."""
    return Ink(side, frame).continued(strokes).image


def fitted(strokes: Iterable[Stroke]) -> tuple[Frame, tuple[int, ...]]:
    """Return the frame that fits a drawing to the lid, and the windows that then show something.

    A colour that has been poured all round the drawing counts as paper.
    """
    pixels = Ink(1).continued(strokes).pixels()
    colours, counts = np.unique([*pixels[[0, -1]], *pixels.T[[0, -1]]], return_counts=True)
    drawn = pixels != colours[counts.argmax()]
    if not drawn.any():
        return WHOLE, ()
    (left, right), (top, bottom) = (np.flatnonzero(drawn.any(axis))[[0, -1]] for axis in (0, 1))
    side = int(np.clip(max(right - left, bottom - top) / lid.PICTURE_FILL, LEAST_FRAME, SIDE))
    frame = Frame(int(left + right - side) // 2, int(top + bottom - side) // 2, side)
    card, steps = _framed(drawn, frame), np.arange(side) / side
    discs = ((steps - x) ** 2 + (steps[:, None] - y) ** 2 < _SEEN**2 for x, y in lid.CENTRES)
    return frame, tuple(n for n, disc in enumerate(discs) if card[disc].mean() > _WINDOW_INK)


def piece_at(points: Sequence[Point], at: int) -> QPainterPath:
    """Return the piece of a line that rounds one of its points, and reaches halfway to the next."""
    before, here, after = (points[min(max(n, 0), len(points) - 1)] for n in (at - 1, at, at + 1))
    corner = QPointF(here.x, here.y)
    ways = [QLineF(corner, QPointF(other.x, other.y)) for other in (before, after)]
    turn_in, turn_out = (way.pointAt(min(0.5, _ROUNDING / (way.length() or 1))) for way in ways)
    piece = QPainterPath(ways[0].center())
    piece.lineTo(turn_in)
    piece.quadTo(corner, turn_out)
    piece.lineTo(ways[1].center())
    return piece


def draw_pieces(
    image: QImage,
    pen: Stroke,
    pieces: Iterable[QPainterPath],
    frame: Frame = WHOLE,
    *,
    smooth: bool = True,
) -> None:
    """Draw a line piece by piece, since Qt is very slow on a long path that crosses itself."""
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
        painter.scale(image.width() / frame.side, image.width() / frame.side)
        painter.translate(-frame.left, -frame.top)
        round_ = (Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
        painter.setPen(QPen(QColor(pen.colour), pen.width, *round_))
        painter.drawPoint(pen.points[0].x, pen.points[0].y)
        for piece in pieces:
            painter.drawPath(piece)


def _framed(mask: NDArray[np.bool_], frame: Frame) -> NDArray[np.bool_]:
    """Cut a frame out of a mask of the paper. Past the paper, its edge is carried on."""
    steps = np.arange(frame.side)
    return mask.take(frame.top + steps, 0, mode="clip").take(frame.left + steps, 1, mode="clip")
