"""Draws the patterned table top behind every screen."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.paint import SMOOTH, disc, pen, saved_state, sparkle, square

_TILE = 384  # design units after which every pattern repeats


def paint_table(
    painter: QPainter, widget: QWidget, area: QRect, ground: QColor | None = None
) -> None:
    """Fill an area of a widget, in its pixels, with the table top or its pattern on `ground`.

    The pattern starts at the window's corner, so that it runs on across widgets.
    """
    tile, side = warm_table(widget, ground), _tile_side()
    corner = widget.mapTo(widget.window(), QPoint()) + area.topLeft()
    with saved_state(painter):
        painter.setWorldTransform(QTransform())
        painter.setRenderHints(SMOOTH, False)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.drawTiledPixmap(area, tile, QPoint(corner.x() % side, corner.y() % side))


def _tile_side() -> int:
    return 4 * theme.px(_TILE / 4)  # a whole number of pixels at the usual pixel ratios


def warm_table(widget: QWidget, ground: QColor | None) -> QPixmap:
    """Cache and return the square that `paint_table` repeats on this widget and ground."""
    top = theme.display.table_top
    rgb = (top.ground if ground is None else ground).rgb()
    return _tile(rgb, top.pattern, _tile_side(), widget.devicePixelRatioF())


@lru_cache(maxsize=5)  # a table, and the desks of four players
def _tile(rgb: int, pattern: str, side: int, ratio: float) -> QPixmap:
    """Draw one square of a pattern, a shade lighter than its ground."""
    tile = QPixmap(round(side * ratio), round(side * ratio))
    tile.fill(QColor(rgb))
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(tile.width() / _TILE, tile.width() / _TILE)
        _PATTERNS[pattern](painter, theme.faint(theme.WHITE, 15))
    tile.setDevicePixelRatio(ratio)
    return tile


def _staggered(step: int) -> list[QPointF]:
    """Return the points of a grid over the tile, with every other row shifted by half a step."""
    count = _TILE // step
    return [
        QPointF((column + 0.25 + row % 2 / 2) * step, (row + 0.5) * step)
        for row in range(count)
        for column in range(count)
    ]


def _draw_sparkles(painter: QPainter, colour: QColor) -> None:
    for point in _staggered(96):
        sparkle(painter, square(point.x(), point.y() - 20, 40), colour)
        disc(painter, square(point.x(), point.y() + 28, 8), colour)


def _draw_waves(painter: QPainter, colour: QColor) -> None:
    for row, y in enumerate(range(16, _TILE, 48)):
        wave = QPainterPath(QPointF(start := -64 - row % 2 * 32, y))
        for x in range(start, _TILE + 64, 64):
            wave.quadTo(x + 32, y + 30, x + 64, y)
        painter.strokePath(wave, pen(colour, 5))


def _draw_diamonds(painter: QPainter, colour: QColor) -> None:
    for point in _staggered(64):
        with saved_state(painter):
            painter.translate(point)
            painter.rotate(45)
            painter.fillRect(square(0, 0, 20), colour)


def _draw_checks(painter: QPainter, colour: QColor) -> None:
    for start in range(0, _TILE, 96):
        painter.fillRect(QRectF(start, 0, 48, _TILE), theme.faint(colour, colour.alpha() * 2 // 3))
        painter.fillRect(QRectF(0, start, _TILE, 48), theme.faint(colour, colour.alpha() * 2 // 3))


def _draw_clouds(painter: QPainter, colour: QColor) -> None:
    white = theme.faint(colour, 110)
    for x, y, size in ((40, 96, 1.0), (236, 290, 0.8)):
        cloud = QPainterPath()
        cloud.addRoundedRect(QRectF(0, -34, 132, 34), 17, 17)
        for puff in (square(46, -36, 52), square(86, -32, 42)):
            circle = QPainterPath()
            circle.addEllipse(puff)
            cloud = cloud.united(circle)
        painter.fillPath(QTransform(size, 0, 0, size, x, y).map(cloud), white)
    for x, y, size in ((290, 70, 22), (90, 250, 26), (200, 170, 12), (160, 350, 14)):
        sparkle(painter, square(x, y, size), white)


_PATTERNS: dict[str, Callable[[QPainter, QColor], None]] = {
    "sparkles": _draw_sparkles,
    "waves": _draw_waves,
    "diamonds": _draw_diamonds,
    "checks": _draw_checks,
    "clouds": _draw_clouds,
}
