"""One player's answer, drawn as tiles small enough for a cell of the answer sheet."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.rules.break_the_code import Ask, questions, tiles
from macroscope_desktop.rules.break_the_code.questions import Answer, Positions
from macroscope_desktop.rules.break_the_code.tiles import LETTERS
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import rounded_rect, square
from macroscope_desktop.ui.screens.break_the_code import drawing

_TALLEST = 40
_COLOURS = {"red": tiles.RED, "blue": tiles.BLUE}


def draw(painter: QPainter, box: QRectF, ask: Ask, given: Answer) -> None:
    """Draw positions as lettered tiles, a number as one tile, and yes or no as a badge."""
    value: Any = given  # the card decides its shape
    room = QRectF(0, 0, box.width(), min(box.height(), _TALLEST))
    room.moveCenter(box.center())
    kind, _, subject = ask.card.partition("-")
    if isinstance(value, bool):
        art.badge(painter, room.center().x(), room.center().y(), room.height() * 0.9, right=value)
    elif value == ():
        drawing.glyph(painter, room, "–", room.height() * 0.7, theme.INK)
    elif isinstance(value, tuple):
        groups = [(at,) for at in value] if ask.card in questions.WHERE else value
        _draw_positions(painter, room, groups)
    elif kind == "count" and subject in _COLOURS:
        _draw_count(painter, room, value, _COLOURS[subject])
    else:
        _draw_number(painter, room, value, _COLOURS.get(subject))


def _draw_positions(painter: QPainter, box: QRectF, groups: Sequence[Positions]) -> None:
    """Draw one amber tile for each group, with the letters of its positions."""
    widths = [0.3 + 0.42 * len(group) for group in groups]
    gaps = 0.08 * (len(groups) - 1)
    unit = min(box.height(), box.width() / (sum(widths) + gaps))
    left = box.center().x() - unit * (sum(widths) + gaps) / 2
    for group, width in zip(groups, widths, strict=True):
        place = QRectF(left, box.top(), unit * width, box.height())
        rounded_rect(painter, place, theme.AMBER, corner=6, edge=theme.BRASS, width=1.5)
        letters = "".join(LETTERS[at - 1] for at in group)
        drawing.glyph(painter, place, letters, unit * 0.74, theme.INK)
        left += unit * (width + 0.08)


def _draw_count(painter: QPainter, box: QRectF, count: int, colour: str) -> None:
    """Draw a card that has "2×" beside a small tile of a colour."""
    unit, x, y = min(box.height(), box.width() / 1.8), box.center().x(), box.center().y()
    card = QRectF(x - unit * 0.87, box.top(), unit * 1.74, box.height())
    rounded_rect(painter, card, theme.CREAM, corner=6, edge=theme.FADED, width=1.5)
    drawing.glyph(painter, square(x - unit * 0.32, y, unit), f"{count}×", unit * 0.7, theme.INK)
    drawing.rack(painter, square(x + unit * 0.46, y, unit * 0.74), (colour,))


def _draw_number(painter: QPainter, box: QRectF, number: int, colour: str | None) -> None:
    """Draw a number on a tile, which has the colour and its shape if it is a colour's sum."""
    height = box.height()
    place = QRectF(0, 0, min(box.width(), height * (1.7 if colour else 1.25)), height)
    place.moveCenter(box.center())
    if colour:
        rounded_rect(painter, place, theme.TILE_COLOURS[colour], corner=6)
        shape = square(place.left() + height * 0.32, place.center().y(), height * 0.32)
        drawing.mark(painter, shape, colour)
        place.setLeft(shape.right())
    else:
        rounded_rect(painter, place, theme.CREAM, corner=6, edge=theme.FADED, width=1.5)
    drawing.glyph(painter, place, str(number), height * 0.74, theme.CREAM if colour else theme.INK)
