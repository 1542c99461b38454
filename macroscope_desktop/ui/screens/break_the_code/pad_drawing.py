"""How the memo pad's cells and pencil marks look. All boxes are in design units."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from macroscope_desktop.rules.break_the_code import tiles
from macroscope_desktop.rules.break_the_code.tiles import KINDS, Tile
from macroscope_desktop.sessions.break_the_code.memo import Mark
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import disc, inset, pen, rounded_rect, square_in
from macroscope_desktop.ui.screens.break_the_code import drawing

LIGHT = QColor("#ffe27a")  # the highlighter with which a hint points
LIGHT_EDGE = QColor("#d9480f")
_RULED_OUT = QColor("#d9cfb8")
_CHIP_HEIGHT = 0.3  # of a cell


class GridCell(NamedTuple):
    """A digit or a colour at one position."""

    sign: str
    mark: Mark | None
    left: frozenset[Tile]  # its tiles that are still possible there
    crossed: frozenset[Tile]  # its tiles that are crossed out one by one
    lit: frozenset[Tile]


class MapCell(NamedTuple):
    """One tile of the map."""

    tile: Tile
    mark: Mark | None
    possible: bool
    held: bool  # by the rack that the page is about
    holder: Player | None
    lit: bool


def chips(box: QRectF, digit: str) -> dict[Tile, QRectF]:
    """Return the small areas along the foot of a digit's cell, one for each of its tiles."""
    names = [tile for tile in KINDS if tile[1] == digit]
    width, height = box.width() / len(names), box.height() * _CHIP_HEIGHT
    return {
        tile: QRectF(box.left() + at * width, box.bottom() - height, width, height)
        for at, tile in enumerate(names)
    }


def digit_cell(cell: GridCell, painter: QPainter, box: QRectF) -> None:
    """Paint a digit above a chip for each colour that it may still have."""
    face = inset(box, 2)
    whole = bool(cell.lit) and cell.lit >= cell.left  # otherwise only a chip is lit
    if cell.left or cell.lit:
        rounded_rect(painter, face, LIGHT if whole else theme.LID, corner=8)
    ink = theme.INK if cell.left else theme.FADED if cell.mark else _RULED_OUT
    if len(cell.left) == 1:
        ink = theme.TILE_COLOURS[tiles.colour(min(cell.left))]
    chipped = len(cell.left) > (cell.mark is Mark.CIRCLED)  # the ring needs the room
    top = face.adjusted(0, 0, 0, -face.height() * _CHIP_HEIGHT * (0.9 if chipped else 0))
    drawing.glyph(painter, top, cell.sign, min(face.width(), face.height()) * 0.56, ink)
    areas = sorted(chips(face, cell.sign).items(), key=lambda chip: chip[0] in cell.lit)
    for tile, area in areas if chipped else ():
        _paint_chip(painter, inset(area, 1.5, 0).adjusted(0, 0, 0, -1.5), tile, cell)
    if whole:
        rounded_rect(painter, box, None, corner=10, edge=LIGHT_EDGE, width=3.5)
    _paint_mark(painter, box, cell.mark)


def colour_cell(cell: GridCell, painter: QPainter, box: QRectF) -> None:
    """Paint a colour's shape, pale once no tile of that colour is left."""
    face = inset(box, 4, 2)
    shape = inset(square_in(face), min(face.width(), face.height()) * 0.29)
    if cell.left:
        rounded_rect(painter, face, theme.TILE_COLOURS[cell.sign], corner=8)
    elif cell.lit:
        rounded_rect(painter, face, LIGHT, corner=8)
    drawing.mark(painter, shape, cell.sign, theme.CREAM if cell.left else _RULED_OUT)
    if cell.lit:
        rounded_rect(painter, box, None, corner=10, edge=LIGHT_EDGE, width=3.5)
    _paint_mark(painter, box, cell.mark)


def map_cell(cell: MapCell, painter: QPainter, box: QRectF) -> None:
    """Paint a tile of the map, pale if it is ruled out, with its owner's animal if known."""
    if cell.lit:
        rounded_rect(painter, box, LIGHT, corner=10, edge=LIGHT_EDGE, width=3.5)
    elif cell.held:
        rounded_rect(painter, inset(box, 1), theme.AMBER, corner=10)
    painter.setOpacity(1 if cell.possible else 0.34)
    drawing.rack(painter, inset(box, 2, 3), (cell.tile,))
    painter.setOpacity(1)
    _paint_mark(painter, box, cell.mark)
    if cell.holder:
        side = min(box.width(), box.height()) * 0.54
        corner = QRectF(box.right() - side, box.bottom() - side, side, side)
        art.draw(painter, corner, cell.holder)


def ring(painter: QPainter, box: QRectF) -> None:
    """Paint the ring that says "it is here"."""
    disc(painter, inset(square_in(box), 0.5), None, theme.INK, 6)
    disc(painter, inset(square_in(box), 2), None, theme.AMBER, 3)


def _paint_chip(painter: QPainter, box: QRectF, tile: Tile, cell: GridCell) -> None:
    """Paint the small chip that stands for one colour of a digit."""
    colour = tiles.colour(tile)
    if tile in cell.lit and not cell.lit >= cell.left:  # raised, to make room for a halo
        box = box.translated(0, -3.5)
        rounded_rect(painter, inset(box, -3.5, -6.5), LIGHT, corner=8, edge=LIGHT_EDGE, width=3)
        box = inset(box, 3, 0.5)
    if tile in cell.left:
        rounded_rect(painter, box, theme.TILE_COLOURS[colour], corner=5)
        drawing.mark(painter, inset(square_in(box), min(box.width(), box.height()) * 0.17), colour)
    elif tile in cell.crossed:
        _paint_cross(painter, inset(square_in(box), 2), 2)


def _paint_mark(painter: QPainter, box: QRectF, mark: Mark | None) -> None:
    """Paint the player's own cross or ring."""
    if mark is Mark.CROSSED:
        _paint_cross(painter, inset(square_in(box), min(box.width(), box.height()) * 0.26), 3)
    elif mark is Mark.CIRCLED:
        ring(painter, box)


def _paint_cross(painter: QPainter, box: QRectF, width: float) -> None:
    painter.setPen(pen(theme.INK, width))
    painter.drawLine(box.bottomLeft(), box.topRight())
    painter.drawLine(box.topLeft(), box.bottomRight())
