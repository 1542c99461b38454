"""The printed memo sheets of paper play. They are blank, so they can hold no secret."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.rules.break_the_code import tiles
from macroscope_desktop.rules.break_the_code.tiles import LETTERS
from macroscope_desktop.sessions.break_the_code.memo import DIGITS
from macroscope_desktop.sessions.break_the_code.wording import tiles_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import LEFT, RIGHT, inset, pen, rounded_rect, square, write
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.cell_grid import grid
from macroscope_desktop.ui.shared.printing import PrintSheet
from macroscope_desktop.words import tr

_HEADING, _TITLE, _MAP, _GAP, _TALLEST_ROW, _RULING = 104, 28, 88, 10, 62, 34
_NOTES = 3 * _RULING + 1  # the least room for notes
_GRID_LEFT = 78  # the room for a row's letter and for its tile, once found


def offer(shell: Shell, seats: Sequence[Player]) -> None:
    """Open the sheet that offers to print or save a memo sheet for each person among the seats."""
    people = (seat for seat, player in enumerate(seats) if not player.is_computer)
    pages = [partial(draw_memo_sheet, seats, seat) for seat in people]
    PrintSheet(shell, tr("Memo sheets"), tr("Memo sheets"), pages).open()


def draw_memo_sheet(seats: Sequence[Player], seat: int, painter: QPainter, box: QRectF) -> None:
    """Draw one player's page: their rack, a grid for each hidden rack, all tiles, and lines."""
    size, room = tiles.rack_size(len(seats)), QRectF(box)
    others = [player for at, player in enumerate(seats) if at != seat]
    titles = [tiles_of(player) for player in (others if len(seats) == 2 else (None, *others))]
    _draw_heading(painter, _cut(room, _HEADING), seats[seat], size)
    spare = room.height() - _MAP - _NOTES - (len(titles) + 2) * (_TITLE + _GAP)
    for title in titles:
        _draw_title(painter, room, title)
        draw_memo_grid(painter, _cut(room, min(size * _TALLEST_ROW, spare / len(titles))), size)
    _draw_title(painter, room, tr("Which tiles are in the code?"))
    _draw_all_tiles(painter, _cut(room, _MAP).adjusted(_GRID_LEFT, 0, 0, 0))
    _draw_title(painter, room, tr("My notes"))
    painter.setPen(pen(theme.LINE, 1))
    for line in range(1, int(room.height() / _RULING) + 1):
        y = room.top() + line * _RULING
        painter.drawLine(QPointF(room.left(), y), QPointF(room.right(), y))


def draw_memo_grid(painter: QPainter, box: QRectF, size: int) -> None:
    """Draw a blank paper pad: for each position, a box for its tile and every tile to cross out."""
    for letter, row in zip(LETTERS, grid(box, 1, size), strict=False):
        height = min(row.height(), 44)
        drawing.glyph(painter, square(row.left() + 10, row.center().y(), 20), letter, 20, theme.INK)
        found = QRectF(row.left() + 26, row.top() + 2, _GRID_LEFT - 32, row.height() - 4)
        rounded_rect(painter, found, None, corner=6, edge=theme.INK, width=1.5)
        cells = grid(row.adjusted(_GRID_LEFT, 0, 0, 0), len(DIGITS), 1)
        for number, cell in enumerate(cells):
            rounded_rect(painter, inset(cell, 2), None, corner=6, edge=theme.LINE, width=1)
            halves = grid(inset(cell, 5, (row.height() - height) / 2 + 2), 2, 1)
            for tile, half in zip(tiles.TILES[2 * number :], halves, strict=False):
                _draw_light_tile(painter, half, tile)


def _draw_light_tile(painter: QPainter, box: QRectF, tile: tiles.Tile) -> None:
    """Draw a tile's number above its colour's shape, which takes little ink and reads in grey."""
    colour, height = theme.TILE_COLOURS[tiles.colour(tile)], box.height()
    drawing.glyph(painter, box.adjusted(0, 0, 0, -height * 0.28), tile[1], height * 0.6, colour)
    shape = square(box.center().x(), box.top() + height * 0.8, height * 0.22)
    drawing.mark(painter, shape, tiles.colour(tile), colour)


def _draw_all_tiles(painter: QPainter, box: QRectF) -> None:
    for tile, cell in zip((*tiles.TILES[::2], *tiles.TILES[1::2]), grid(box, 10, 2), strict=True):
        colour = theme.TILE_COLOURS[tiles.colour(tile)]
        rounded_rect(painter, inset(cell, 15, 2), None, corner=6, edge=colour, width=1.5)
        _draw_light_tile(painter, inset(cell, 3), tile)


def _draw_heading(painter: QPainter, box: QRectF, player: Player, size: int) -> None:
    """Draw the player's animal and name, and empty boxes for their own tiles."""
    art.draw(painter, square(box.left() + 36, box.top() + 42, 72), player)
    name = QRectF(box.left() + 84, box.top() + 6, 230, 44)
    write(painter, name, player.name, theme.TITLE, weight=theme.BOLD, align=LEFT, elide=True)
    write(painter, name.translated(0, 34), tr("Break the Code"), theme.SMALL, align=LEFT)
    rack = QRectF(box.right() - 62 * size, box.top(), 62 * size, 80)
    title = QRectF(name.right(), box.top(), rack.left() - name.right() - 10, 80)
    write(painter, title, tr("My tiles"), weight=theme.BOLD, align=RIGHT)
    for letter, place in zip(LETTERS, drawing.places(rack, size), strict=False):
        rounded_rect(painter, place, None, corner=8, edge=theme.INK)
        below = square(place.center().x(), place.bottom() + 12, 20)
        drawing.glyph(painter, below, letter, 18, theme.INK)


def _draw_title(painter: QPainter, room: QRectF, text: str) -> None:
    """Write a part's title, taking its height off the top of `room`."""
    _cut(room, _GAP)
    write(painter, _cut(room, _TITLE), text, theme.SMALL, weight=theme.BOLD, align=LEFT, elide=True)


def _cut(room: QRectF, height: float) -> QRectF:
    """Take a strip off the top of `room`, and return it."""
    strip = QRectF(room.left(), room.top(), room.width(), height)
    room.setTop(strip.bottom())
    return strip
