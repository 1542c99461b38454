"""Draws the parts of Probe, for the table and for the illustrated rules."""

from collections.abc import Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from macroscope_desktop.rules.probe import PROBE_COST, SIDE, SQUARES
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import disc, inset, pen, rounded_rect, square, square_in
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.table.heap import tilted_crystal

RIM = 0.04  # around the card, as a share of the frame's side
PER_CRYSTAL = PROBE_COST  # points that one crystal of the heap stands for

BOTTOM = QColor("#1a2452")  # of the frame, which shows between the tiles
_WOOD = QColor("#c98544")
_TILES = (QColor("#8d6bd9"), QColor("#9f80e6"))
_SPENT_TILE = QColor("#5a6796")
_GLASS, _HEART = art.Emoji("1F50D"), art.Emoji("2764")


def card_in(frame: QRectF) -> QRectF:
    """Return the card's area inside the frame's rim."""
    return inset(frame, frame.width() * RIM)


def square_of(card: QRectF, number: int) -> QRectF:
    """Return the area of one of the card's 25 squares."""
    (row, column), side = divmod(number, SIDE), card.width() / SIDE
    return QRectF(card.left() + column * side, card.top() + row * side, side, side)


def grid(painter: QPainter, box: QRectF, picture: QImage, probed: Collection[int]) -> None:
    """Draw the whole grid at once, for a picture that is no secret."""
    card = card_in(box)
    painter.fillRect(card, BOTTOM)
    for number in probed:  # or it would show between the tiles
        source = square_of(QRectF(picture.rect()), number)
        painter.drawImage(square_of(card, number), picture, source)
    lines(painter, card)
    frame(painter, box)
    for number in range(SQUARES):
        if number not in probed:
            tile(painter, square_of(card, number), shade=number % 2)


def lines(painter: QPainter, card: QRectF) -> None:
    """Draw the lines between the squares."""
    ink, width = theme.faint(theme.INK, 50), card.width() * 0.004
    for step in range(1, SIDE):
        corner = square_of(card, step * (SIDE + 1)).topLeft()
        painter.fillRect(QRectF(corner.x() - width / 2, card.top(), width, card.height()), ink)
        painter.fillRect(QRectF(card.left(), corner.y() - width / 2, card.width(), width), ink)


def frame(painter: QPainter, box: QRectF) -> None:
    """Draw the wooden frame, with brass pins. It lies over the card's edge."""
    side, outline = box.width(), QPainterPath()
    outline.addRoundedRect(inset(box, 1), side * 0.05, side * 0.05)
    outline.addRoundedRect(inset(card_in(box), side * 0.002), side * 0.02, side * 0.02)
    lid_art.shade(painter, box, _WOOD.lighter(125), _WOOD, _WOOD.darker(125))
    painter.setPen(pen(_WOOD.darker(210), side * 0.004))
    painter.drawPath(outline)
    bevel, light = inset(box, side * 0.009), theme.faint(theme.WHITE, 90)
    rounded_rect(painter, bevel, None, corner=side * 0.042, edge=light, width=side * 0.004)
    for x in (0.027, 0.973):
        for y in (0.027, 0.973):
            pin = square(box.left() + x * side, box.top() + y * side, side * 0.024)
            disc(painter, pin, lid_art.BRASS_LIGHT, lid_art.BRASS_DARK, side * 0.003)


def tile(painter: QPainter, box: QRectF, *, shade: int = 0, dim: bool = False) -> None:
    """Draw the tile that covers a square, in one of two shades. A dim one cannot be lifted."""
    side, colour = box.width(), _SPENT_TILE if dim else _TILES[shade]
    block, corner = inset(box, side * 0.012), side * 0.13
    face = block.adjusted(0, 0, 0, -side * 0.07)
    rounded_rect(painter, block, colour.darker(160), corner=corner)
    lid_art.shade(painter, face, colour.lighter(115), colour.darker(108))
    painter.drawRoundedRect(face, corner, corner)
    if not dim:
        light, mark = theme.faint(theme.WHITE, 130), inset(square_in(face), side * 0.26)
        rounded_rect(painter, inset(face, side * 0.05), None, corner=corner * 0.7, edge=light)
        disc(painter, inset(mark, -side * 0.06), colour.darker(170))
        art.draw(painter, inset(mark, side * 0.04), "search", theme.CREAM)


def probe(painter: QPainter, box: QRectF, *, spent: bool = False) -> None:
    """Draw one of the twelve probes, or the hole that it has left."""
    if spent:
        disc(painter, inset(box, box.width() * 0.3), theme.DEEP)
    else:
        disc(painter, box, theme.CREAM, _TILES[0], box.width() * 0.08)
        art.draw(painter, inset(box, box.width() * 0.08), _GLASS)


def heart(painter: QPainter, box: QRectF, fine: int | None) -> None:
    """Draw a guess that is left, with the crystals that losing it would take from the heap."""
    art.draw(painter, box, _HEART)
    count, side = (fine or 0) // PER_CRYSTAL, box.width() * 0.4
    for index in range(count):
        x = box.center().x() + (index - (count - 1) / 2) * side * 0.7
        tilted_crystal(painter, square(x, box.bottom() - side * 0.55, side), index)
