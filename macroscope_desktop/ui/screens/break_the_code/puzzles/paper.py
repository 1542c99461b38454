"""Puzzles on paper: two to a page, and the solutions on a page of their own."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.rules.break_the_code.puzzle import Puzzle
from macroscope_desktop.sessions.every_day import PuzzleId
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import LEFT, RIGHT, inset, rounded_rect, square, write
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.cell_grid import grid
from macroscope_desktop.ui.screens.break_the_code.memo_sheets import draw_memo_grid
from macroscope_desktop.ui.screens.break_the_code.puzzles import pictures, wording
from macroscope_desktop.ui.screens.break_the_code.puzzles.clues import draw_clue
from macroscope_desktop.ui.shared.printing import Page, PrintSheet
from macroscope_desktop.words import tr

_TITLE, _CLUE_ROW, _GAP, _SOLUTION = 44, 92, 8, 150


def offer(shell: Shell, puzzles: Mapping[PuzzleId, Puzzle]) -> None:
    """Offer to print these puzzles, or to save them as a PDF."""
    file_name = f"{tr('Code puzzles')} {min(puzzles).name}"
    PrintSheet(shell, tr("Code puzzles"), file_name, pages(puzzles)).open()


def pages(puzzles: Mapping[PuzzleId, Puzzle]) -> list[Page]:
    """Lay out the rules in short and the puzzles, each on half a page, and last the solutions."""
    halves: list[Page] = [*(partial(_draw_puzzle, *each) for each in puzzles.items()), _draw_rules]
    pairs = (halves[at : at + 2] for at in range(0, len(halves), 2))
    return [*(partial(_draw_halves, pair) for pair in pairs), partial(_draw_solutions, puzzles)]


def _draw_halves(halves: Sequence[Page], painter: QPainter, box: QRectF) -> None:
    for draw, half in zip(halves, grid(box, 1, 2), strict=False):
        draw(painter, half.adjusted(0, 0, 0, -2 * _GAP))


def _draw_title(painter: QPainter, box: QRectF, icon: art.Icon, text: str) -> QRectF:
    """Draw a heading at the top of `box`, and return the room below it."""
    art.draw(painter, square(box.left() + _TITLE / 2, box.top() + _TITLE / 2, _TITLE - 4), icon)
    line = QRectF(box.left() + _TITLE + _GAP, box.top(), box.width() * 0.72, _TITLE)
    write(painter, line, text, theme.BODY, weight=theme.BOLD, align=LEFT)
    return box.adjusted(0, _TITLE, 0, 0)


def _draw_name(painter: QPainter, box: QRectF, name: PuzzleId) -> QRectF:
    return _draw_title(
        painter, box, pictures.LEVEL_SIGNS[name.level], wording.title(name, dated=True)
    )


def _draw_puzzle(name: PuzzleId, puzzle: Puzzle, painter: QPainter, box: QRectF) -> None:
    """Draw a puzzle's title, its clues in two rows, and a blank pad."""
    corner = QRectF(box.right() - 150, box.top(), 150, _TITLE)
    write(painter, corner, tr("Break the Code"), theme.TINY, theme.FADED, align=RIGHT)
    room = _draw_name(painter, box, name)
    cards = QRectF(room.left(), room.top(), room.width(), 2 * _CLUE_ROW)
    places = grid(cards, (len(puzzle.clues) + 1) // 2, 2)
    for clue, place in zip(puzzle.clues, places, strict=False):
        rounded_rect(painter, inset(place, 2), None, corner=10, edge=theme.INK, width=1)
        draw_clue(painter, inset(place, 8, 5), clue, clue.text)
    draw_memo_grid(painter, room.adjusted(0, cards.height() + _GAP, 0, 0), len(puzzle.code))


def _draw_rules(painter: QPainter, box: QRectF) -> None:
    room = _draw_title(painter, box, "help", tr("Rules"))
    room.setHeight(220)
    last = tr("Read the clues. Cross out what a tile cannot be, and circle what it must be.")
    texts = (*map(tr, wording.BASICS), last)
    for text, line in zip(texts, grid(room, 1, len(texts)), strict=True):
        write(painter, line, text, theme.SMALL, align=LEFT)


def _draw_solutions(puzzles: Mapping[PuzzleId, Puzzle], painter: QPainter, box: QRectF) -> None:
    heading = QRectF(box.left(), box.top(), box.width(), 70)
    write(painter, heading, tr("Solutions"), theme.TITLE, weight=theme.BOLD, align=LEFT)
    for at, (name, puzzle) in enumerate(puzzles.items()):
        place = QRectF(box.left(), heading.bottom() + at * _SOLUTION, box.width(), _SOLUTION)
        room = _draw_name(painter, place, name)
        drawing.rack(painter, QRectF(room.left() + _TITLE, room.top(), 320, 80), puzzle.code)
