"""Puzzles on paper: two to a page, and the solutions on a page of their own."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.sessions.break_the_code.puzzles.printout import Printout
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import LEFT, RIGHT, inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.cell_grid import grid
from macroscope_desktop.ui.screens.break_the_code.memo_sheets import draw_memo_grid
from macroscope_desktop.ui.screens.break_the_code.puzzles import pictures, wording
from macroscope_desktop.ui.screens.break_the_code.puzzles.clues import draw_clue
from macroscope_desktop.ui.screens.break_the_code.puzzles.rules_pages import BASICS
from macroscope_desktop.ui.shared.printing import Page, PrintSheet
from macroscope_desktop.words import tr

_TITLE, _CLUE_ROW, _GAP, _SOLUTION = 44, 92, 8, 150


def offer(shell: Shell, printouts: Sequence[Printout]) -> None:
    """Offer to print these puzzles, or to save them as a PDF."""
    file_name = f"{tr('Code puzzles')} {printouts[0].name.name}"
    PrintSheet(shell, tr("Code puzzles"), file_name, pages(printouts)).open()


def pages(printouts: Sequence[Printout]) -> list[Page]:
    """Lay out the rules in short and the puzzles, each on half a page, and last the solutions."""
    halves: list[Page] = [*(partial(_draw_puzzle, each) for each in printouts), _draw_rules]
    pairs = (halves[at : at + 2] for at in range(0, len(halves), 2))
    return [*(partial(_draw_halves, pair) for pair in pairs), partial(_draw_solutions, printouts)]


def _draw_halves(halves: Sequence[Page], painter: QPainter, box: QRectF) -> None:
    for draw, half in zip(halves, grid(box, 1, 2), strict=False):
        draw(painter, half.adjusted(0, 0, 0, -2 * _GAP))


def _draw_title(painter: QPainter, box: QRectF, icon: art.Icon, text: str) -> QRectF:
    """Draw a heading at the top of `box`, and return the room below it."""
    art.draw(painter, square(box.left() + _TITLE / 2, box.top() + _TITLE / 2, _TITLE - 4), icon)
    line = QRectF(box.left() + _TITLE + _GAP, box.top(), box.width() * 0.72, _TITLE)
    write(painter, line, text, theme.BODY, weight=theme.BOLD, align=LEFT)
    return box.adjusted(0, _TITLE, 0, 0)


def _draw_puzzle_title(printout: Printout, painter: QPainter, box: QRectF) -> QRectF:
    sign, title = (
        pictures.LEVEL_SIGNS[printout.name.level],
        wording.title(printout.name, dated=True),
    )
    return _draw_title(painter, box, sign, title)


def _draw_puzzle(printout: Printout, painter: QPainter, box: QRectF) -> None:
    """Draw a puzzle's title, its clues in two rows, and a blank pad."""
    corner = QRectF(box.right() - 150, box.top(), 150, _TITLE)
    write(painter, corner, tr("Break the Code"), theme.TINY, theme.FADED, align=RIGHT)
    room = _draw_puzzle_title(printout, painter, box)
    cards = QRectF(room.left(), room.top(), room.width(), 2 * _CLUE_ROW)
    places = grid(cards, (len(printout.clues) + 1) // 2, 2)
    for (clue, text), place in zip(printout.clues, places, strict=False):
        rounded_rect(painter, inset(place, 2), None, corner=10, edge=theme.INK, width=1)
        draw_clue(painter, inset(place, 8, 5), clue, text)
    draw_memo_grid(painter, room.adjusted(0, cards.height() + _GAP, 0, 0), len(printout.code))


def _draw_rules(painter: QPainter, box: QRectF) -> None:
    room = _draw_title(painter, box, "help", tr("Rules"))
    room.setHeight(220)
    last = tr("Read the clues. Cross out what a tile cannot be, and circle what it must be.")
    for text, line in zip((*map(tr, BASICS), last), grid(room, 1, len(BASICS) + 1), strict=True):
        write(painter, line, text, theme.SMALL, align=LEFT)


def _draw_solutions(printouts: Sequence[Printout], painter: QPainter, box: QRectF) -> None:
    heading = QRectF(box.left(), box.top(), box.width(), 70)
    write(painter, heading, tr("Solutions"), theme.TITLE, weight=theme.BOLD, align=LEFT)
    for at, printout in enumerate(printouts):
        place = QRectF(box.left(), heading.bottom() + at * _SOLUTION, box.width(), _SOLUTION)
        room = _draw_puzzle_title(printout, painter, place)
        drawing.rack(painter, QRectF(room.left() + _TITLE, room.top(), 320, 80), printout.code)
