"""Tiles and question cards. Each function paints into a box, in design units."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.rules.break_the_code import questions, tiles
from macroscope_desktop.sessions.break_the_code.questions import question, signs_of
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, paint

TILE_SHAPE = 0.72  # width to height


def tile(painter: QPainter, box: QRectF, name: tiles.Tile | None) -> None:
    """Draw a tile. None is face down, and a colour's letter alone is a tile with no number."""
    art.sprite(painter, box, ("tile", name), lambda own, area: _draw_tile(own, area, name))


def rack(painter: QPainter, box: QRectF, names: Sequence[tiles.Tile | None]) -> None:
    """Draw tiles side by side, as large as fits."""
    for name, place in zip(names, places(box, len(names)), strict=True):
        tile(painter, place, name)


def places(box: QRectF, count: int) -> list[QRectF]:
    """Return the areas of tiles side by side, as large as fits, in the middle of `box`."""
    step = min(box.width() / max(count, 1), box.height() * TILE_SHAPE / 0.92)
    width, left = step * 0.92, box.center().x() - step * (count / 2 - 0.04)
    top = box.center().y() - width / TILE_SHAPE / 2
    return [QRectF(left + at * step, top, width, width / TILE_SHAPE) for at in range(count)]


def mark(painter: QPainter, box: QRectF, colour: str, fill: QColor = theme.CREAM) -> None:
    """Draw a colour's shape: red's diamond, blue's disc or green's triangle."""
    x, y = box.center().x(), box.center().y()
    paint.use(painter, fill, None)
    if colour == tiles.BLUE:
        paint.disc(painter, paint.inset(box, box.width() * 0.08), fill)
    elif colour == tiles.RED:
        corners = ((x, box.top()), (box.right(), y), (x, box.bottom()), (box.left(), y))
        painter.drawPolygon([QPointF(*corner) for corner in corners])
    else:
        painter.drawPolygon([QPointF(x, box.top()), box.bottomRight(), box.bottomLeft()])


def glyph(painter: QPainter, box: QRectF, text: str, size: float, colour: QColor) -> None:
    """Write a few characters as part of a picture, ignoring the setting for text size."""
    painter.setFont(theme.font(round(size), theme.BOLD))
    painter.setPen(colour)
    painter.drawText(paint.inset(box, -size), paint.CENTRE, text)


def card(painter: QPainter, box: QRectF, name: str, size: int = 5) -> None:
    """Draw a question card, for racks of `size` tiles."""
    text = question(name)

    def face(own: QPainter, area: QRectF) -> None:
        edge = theme.BLUE if name in questions.SHARED else theme.LINE
        paint.rounded_rect(own, area, theme.CREAM, corner=14, edge=edge, width=3)
        room = paint.inset(area, 10, 7)
        least = paint.text_size(
            text, round(theme.TINY / theme.display.text), theme.BOLD, room.width()
        )
        height = max(16, min(room.height() * 0.42, room.height() - least.height()))
        picture = QRectF(room.left(), room.top(), room.width(), height)
        illustration(own, paint.inset(picture, 6, 1), name, size)
        room.setTop(picture.bottom() + 2)
        paint.write(own, room, text, theme.BODY, weight=theme.BOLD)

    art.sprite(painter, box, ("card", text, size), face)


def card_back(painter: QPainter, box: QRectF) -> None:
    """Draw a face-down question card."""
    paint.rounded_rect(
        painter, box, theme.AMBER, corner=box.height() * 0.14, edge=theme.BRASS, width=3
    )
    glyph(painter, box, "?", box.height() * 0.6, theme.INK)


def illustration(painter: QPainter, box: QRectF, name: str, size: int = 5) -> None:
    """Draw a card's picture without its text."""
    signs(painter, box, signs_of(name, size).split())


def signs(painter: QPainter, box: QRectF, row: Sequence[str]) -> list[QRectF]:
    """Draw a row of signs in the middle of `box`, and return their areas."""
    widths = [1 if sign[0] in "RBG*." else 0.1 + 0.46 * len(sign) for sign in row]
    step = min(box.width() / sum(widths), box.height() * 0.8)
    x, top, areas = box.center().x() - step * sum(widths) / 2, box.center().y() - step * 0.6, []
    for sign, width in zip(row, widths, strict=True):
        areas.append(QRectF(x + step * 0.05, top, step * (width - 0.1), step * 1.2))
        _draw_sign(painter, areas[-1], sign)
        x += step * width
    return areas


def _draw_sign(painter: QPainter, box: QRectF, sign: str) -> None:
    """Draw one sign: a tile, a position or plain text."""
    size = box.height() * 0.66
    if sign[0] in "RBG":
        _draw_tile(painter, box, sign)
    elif sign[0] in "*.":
        fill, ink = (theme.AMBER, theme.INK) if sign[0] == "*" else (theme.LID, theme.FADED)
        edge = theme.INK if sign[0] == "*" else theme.LINE
        paint.rounded_rect(painter, box, fill, corner=size / 4, edge=edge, width=size / 14)
        glyph(painter, box, sign[1:], size, ink)
    else:
        glyph(painter, box, sign, size, theme.INK)


def _draw_tile(painter: QPainter, box: QRectF, name: tiles.Tile | None) -> None:
    """Draw a tile without the cache."""
    height, x = box.height(), box.center().x()
    fill = theme.FADED if name is None else theme.TILE_COLOURS[tiles.colour(name)]
    paint.rounded_rect(
        painter, box, fill, corner=height * 0.13, edge=fill.lighter(140), width=height * 0.03
    )
    if name is None:
        glyph(painter, box, "?", height * 0.55, theme.CREAM)
    elif not name[1:]:
        mark(painter, paint.square(x, box.center().y(), height * 0.42), name)
    else:
        glyph(painter, box.adjusted(0, 0, 0, -height * 0.24), name[1:], height * 0.62, theme.CREAM)
        mark(painter, paint.square(x, box.top() + height * 0.8, height * 0.22), tiles.colour(name))
