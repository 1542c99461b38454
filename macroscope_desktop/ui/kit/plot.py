"""A line for each player, ending in their animal."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import RIGHT, disc, painting, pen, square, write
from macroscope_desktop.ui.kit.panels import Policy
from macroscope_desktop.ui.theme import px

Series = Sequence[tuple[Player, Sequence[float]]]

_ANIMAL = 34


class Plot(QWidget):
    """A line chart for a cream panel, with one line for each player.

    The first value stands at `start`. `log` suits counts that collapse.
    """

    def __init__(self, series: Series, across: str, *, start: int = 0, log: bool = False) -> None:
        super().__init__()
        self._series = [(player, values) for player, values in series if values]
        self._across, self._start, self._log = across, start, log
        self._steps = max((len(values) for _, values in self._series), default=1)
        self._marks = _axis_numbers(max((max(v) for _, v in self._series), default=1), log=log)
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)
        lines = (f"{p.name}: {', '.join(f'{v:g}' for v in values)}" for p, values in self._series)
        self.setAccessibleName("\n".join((across, *lines)))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(260), px(150))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            area = box.adjusted(66 if self._log else 44, 20, -_ANIMAL - 30, -52)
            self._draw_axes(painter, area)
            for player, values in self._series:
                points = [self._point_at(area, *point) for point in enumerate(values)]
                self._draw_line(painter, player, points)
            self._draw_animals(painter, area)

    def _point_at(self, area: QRectF, step: int, value: float) -> QPointF:
        """Return where a step and a value lie in the chart's area."""
        top = self._marks[-1]
        share = math.log(max(value, 1), top) if self._log else value / top
        across = step / (self._steps - 1) if self._steps > 1 else 0.5
        return QPointF(area.left() + across * area.width(), area.bottom() - share * area.height())

    def _draw_axes(self, painter: QPainter, area: QRectF) -> None:
        """Draw the grid lines, the numbers along both axes, and the title below."""
        for mark in self._marks:
            y = self._point_at(area, 0, mark).y()
            painter.setPen(pen(theme.LID, 2))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            room = QRectF(0, y - 11, area.left() - 10, 22)
            write(painter, room, str(mark), theme.SMALL, theme.FADED, align=RIGHT)
        for step in range(0, self._steps, math.ceil(self._steps / max(2, area.width() // 42))):
            room = QRectF(self._point_at(area, step, 0).x() - 20, area.bottom() + 6, 40, 22)
            write(painter, room, str(step + self._start), theme.SMALL, theme.FADED)
        room = QRectF(area.left(), area.bottom() + 28, area.width(), 24)
        write(painter, room, self._across, theme.SMALL, theme.FADED)

    def _draw_line(self, painter: QPainter, player: Player, points: list[QPointF]) -> None:
        """Draw one player's line through these points, with a dot on each if they are few."""
        colour = theme.player_colour(player.colour)
        for line in (pen(colour.darker(190), 7), pen(colour, 4)):
            painter.setPen(line)
            for start, end in pairwise(points):  # much faster than one jagged polyline
                painter.drawLine(start, end)
        for point in points if len(points) <= 30 else ():
            disc(painter, square(point.x(), point.y(), 12), colour, colour.darker(190))

    def _draw_animals(self, painter: QPainter, area: QRectF) -> None:
        """Draw each player's animal at their line's end, moved aside if another is there."""
        taken: list[QPointF] = []
        for player, values in self._series:
            end = self._point_at(area, len(values) - 1, values[-1])
            rows = (0, -1, 1, -2, 2, -3, 3)
            tries = (end + QPointF(x, y * 28) for y in rows for x in (20, 46))
            free = (
                place
                for place in tries
                if area.top() - 4 <= place.y() <= area.bottom() + 4
                and all((place - other).manhattanLength() > 24 for other in taken)
            )
            taken.append(next(free, end))
            art.draw(painter, square(taken[-1].x(), taken[-1].y(), _ANIMAL), player)


def _axis_numbers(highest: float, *, log: bool) -> list[int]:
    """Choose round numbers for the vertical axis, the last of them at least `highest`."""
    if log:
        return [10**power for power in range(math.ceil(math.log10(max(highest, 10))) + 1)]
    steps = (unit * 10**power for power in range(12) for unit in (1, 2, 5))
    step = next(step for step in steps if highest <= 5 * step)
    return list(range(0, max(1, math.ceil(highest / step)) * step + 1, step))
