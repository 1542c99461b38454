"""A clue as a small picture that takes no algebra: tiles, and what they come to beneath them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.rules.break_the_code import Ask, questions
from macroscope_desktop.rules.break_the_code.puzzle import Clue
from macroscope_desktop.sessions.break_the_code.questions import position_signs
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import pen, rounded_rect
from macroscope_desktop.ui.screens.break_the_code import drawing

# What a card looks for: the signs of one such thing, and a note under them.
_SOUGHT = {
    "count-red": ("R", ""),
    "count-blue": ("B", ""),
    "count-even": ("*?", "0 2 4 6 8"),
    "count-odd": ("*?", "1 3 5 7 9"),
    "count-pairs": ("R? B?", ""),
    "same-colour": ("R R", ""),
    "consecutive": ("*? *?", "+1"),
}


class _Sketch(NamedTuple):
    signs: str
    groups: Sequence[Sequence[int]] = ()  # of signs, counted from 1, that a bracket joins
    note: str = ""  # on each bracket
    absent: bool = False  # there is no such thing


def draw(painter: QPainter, box: QRectF, clue: Clue) -> None:
    """Draw what a clue says of a rack of five."""
    sketch = _sketch(clue.ask, clue.answer)
    art.sprite(painter, box, ("clue", clue), lambda own, area: _draw(own, area, sketch))


def _sketch(ask: Ask, value: Any) -> _Sketch:
    """Choose the picture of an answer, whose shape the card decides."""
    card = ask.card
    if card in questions.WHERE:
        n = str(questions.sought(ask))
        return _Sketch(position_signs(5, value, n)) if value else _Sketch(f"*{n}", absent=True)
    if value and isinstance(value, tuple):
        note = "+1" if card == "consecutive" else ""
        return _Sketch(position_signs(5, sum(value, ())), value, note)
    if card in _SOUGHT:
        thing, note = _SOUGHT[card]
        count = value or 1
        groups = ((1, 2), (3, 4))[:count] if " " in thing else [(1, count)] * bool(note)
        return _Sketch(" ".join([thing] * count), groups, note, absent=not value)
    if card == "middle-above-4":
        return _Sketch(position_signs(5, (3,)), [(3,)], "5 6 7 8 9" if value else "0 1 2 3 4")
    if card == "range":
        return _Sketch(position_signs(5, (1, 5)), [(1, 5)], f"+{value}")
    if added := tuple(at + 1 for at in questions.added_places(card, 5)):
        return _Sketch(position_signs(5, added), [added], str(value))
    return _Sketch("R … R" if card == "sum-red" else "B … B", [(1, 3)], str(value))


def _draw(painter: QPainter, box: QRectF, sketch: _Sketch) -> None:
    unit = box.height() * 0.4  # the height of a note
    room = box.adjusted(0, 0, 0, -unit * (0.95 if sketch.groups else 0.25))
    areas = drawing.signs(painter, room, sketch.signs.split())
    for group in sketch.groups:
        span = areas[group[0] - 1].united(areas[group[-1] - 1])
        _draw_bracket(painter, QRectF(span.left(), span.bottom(), span.width(), unit), sketch.note)
    if sketch.absent:
        last, side = areas[-1], areas[-1].height() * 0.8
        art.badge(painter, last.right() + side * 0.35, last.center().y(), side, right=False)


def _draw_bracket(painter: QPainter, box: QRectF, note: str) -> None:
    """Join the signs above `box` with a bracket, and write a note on it."""
    unit = box.height()
    line = box.adjusted(unit / 2, 3, -unit / 2, -unit / 2)
    painter.setPen(pen(theme.INK, unit * 0.12))
    painter.drawPolyline([line.topLeft(), line.bottomLeft(), line.bottomRight(), line.topRight()])
    if note:
        label = QRectF(0, 0, unit * (0.7 + 0.42 * len(note)), unit)
        label.moveCenter(box.center())
        rounded_rect(painter, label, theme.INK, corner=unit / 2)
        drawing.glyph(painter, label, note, unit * 0.86, theme.CREAM)
