"""The answer sheet: the questions down, the players across, and each answer drawn as tiles."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTransform

from macroscope_desktop.rules.break_the_code import Asked, Guessed
from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.sessions.break_the_code import questions, wording
from macroscope_desktop.sessions.break_the_code.sight import Sight
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art, paint
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.lists import List
from macroscope_desktop.ui.kit.panels import Box, Label, Panel, Picture, flexible
from macroscope_desktop.ui.screens.break_the_code import answer_tiles, drawing, pad_drawing
from macroscope_desktop.ui.screens.break_the_code.animal_view import AnimalView
from macroscope_desktop.ui.screens.break_the_code.cell_grid import grid
from macroscope_desktop.ui.theme import display, px
from macroscope_desktop.words import sentences, tr

_QUESTION_WIDTH = 138  # with the asker's animal
_SCROLL_BAR = 16
_ROW_HEIGHTS = (60, 48, 40, 34, 28)  # few, because every row is drawn afresh for a new one


class SheetRow(NamedTuple):
    """One question with its answers, or one guess."""

    event: Asked | Guessed
    latest: bool
    lit: tuple[int, ...]  # the seats whose answers a hint points at


class SheetRows(List[SheetRow]):
    """The rows, oldest first. They get lower as they fill the sheet, and scroll only after that."""

    def __init__(
        self, seats: Sequence[Player], size: int, read: Callable[[SheetRow], object]
    ) -> None:
        say, height = partial(_describe, seats), _ROW_HEIGHTS[0]
        super().__init__("answers", tr("Answers"), say, height=height, chosen=read)
        self._seats, self._size = seats, size

    def show_items(self, items: Sequence[SheetRow]) -> None:
        super().show_items(items)
        self._fit_rows()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def paint_item(self, painter: QPainter, box: QRectF, item: SheetRow, selected: bool) -> None:
        box = paint.inset(box, -3, -2)
        box.setWidth(self.width() / display.scale - _SCROLL_BAR)
        key = (item, tuple(self._seats), display.text)
        art.sprite(painter, box, key, partial(self._paint_row, item))

    def _fit_rows(self) -> None:
        """Share the height among the rows, and scroll to what a hint means or else to the end."""
        rows = self.rows.items
        height = self.height() // max(len(rows), 1) / display.scale
        self.cell = (0, next((fit for fit in _ROW_HEIGHTS if fit <= height), _ROW_HEIGHTS[-1]))
        self.doItemsLayout()
        shown = next((at for at, row in enumerate(rows) if row.lit), len(rows) - 1)
        self.scrollTo(self.rows.index(shown))

    def _paint_row(self, row: SheetRow, painter: QPainter, box: QRectF) -> None:
        event, edge = row.event, theme.BRASS if row.latest else None
        fill = theme.WHITE if row.latest else theme.faint(theme.LID, 170)
        paint.rounded_rect(painter, box, fill, corner=9, edge=edge, width=2.5)
        face = paint.square(18, box.center().y(), min(28, box.height() - 2))
        art.draw(painter, face, self._seats[event.player])
        words = QRectF(36, 0, _QUESTION_WIDTH - 36, box.height())
        if isinstance(event, Asked):
            text = questions.label(event.ask, self._size)
        else:
            text = tr("Passed") if event.tiles == () else tr("Guessed")
        paint.write(painter, words, text, theme.SMALL, weight=theme.BOLD, align=paint.LEFT)
        answers = box.adjusted(_QUESTION_WIDTH, 0, 0, 0)
        if isinstance(event, Guessed):
            _paint_guess(painter, answers, event, len(self._seats))
            return
        cells = grid(answers, len(self._seats), 1)
        for seat, (cell, given) in enumerate(zip(cells, event.answers, strict=True)):
            if seat in row.lit:
                light, rim = pad_drawing.LIGHT, pad_drawing.LIGHT_EDGE
                paint.rounded_rect(painter, cell, light, corner=9, edge=rim, width=3)
            if given is None:
                paint.disc(
                    painter, paint.square(cell.center().x(), cell.center().y(), 6), theme.LINE
                )
            else:
                answer_tiles.draw(painter, paint.inset(cell, 3), event.ask, given)


def _paint_guess(painter: QPainter, box: QRectF, guess: Guessed, players: int) -> None:
    """Paint a guess's verdict in its player's column or, if its tiles are known, beside them."""
    side, place = min(30, box.height() - 6), grid(box, players, 1)[guess.player].center()
    if guess.tiles:
        drawing.rack(painter, box.adjusted(0, 3, -side - 12, -3), guess.tiles)
        place.setX(box.right() - side / 2 - 8)
    art.badge(painter, place.x(), place.y(), side, right=guess.right)


def _describe(seats: Sequence[Player], row: SheetRow) -> str:
    """Word a row for a screen reader."""
    tiles = row.event.tiles if isinstance(row.event, Guessed) else None
    return sentences(wording.report(row.event, seats), tile_names(tiles or ()))


class AnswerSheet(Panel):
    """The rows under the players' animals. `read` is called with a row that is pressed."""

    def __init__(self, sight: Sight, read: Callable[[SheetRow], object]) -> None:
        self._rows = flexible(SheetRows(sight.seats, sight.table.size, read))
        self._empty = flexible(Label(tr("No answers yet."), quiet=True, align=paint.CENTRE))
        self._animals = [AnimalView(at, player, 44) for at, player in enumerate(sight.seats)]
        self._viewer = sight.table.viewer
        title = Box(Row(Label(f" {tr('Answers')}", bold=True)), width=_QUESTION_WIDTH)
        heads = ((_column_head(*pair), 1) for pair in zip(self._animals, sight.seats, strict=True))
        heading = Row(title, *heads, Picture(None, _SCROLL_BAR, 62), gap=0)
        super().__init__(heading, (self._rows, 1), (self._empty, 1), gap=0, margin=8)

    def show_sight(self, sight: Sight, lit: Collection[tuple[int, int]] = ()) -> None:
        """Show the viewer's history. Each of `lit` is a question's index and a seat."""
        table, rows, question = sight.table, list[SheetRow](), -1
        for at, event in enumerate(table.history, start=1):
            question += isinstance(event, Asked)
            seats = (seat for index, seat in lit if index == question and isinstance(event, Asked))
            rows.append(SheetRow(event, at == len(table.history), tuple(seats)))
        # A new viewer must not see where the one before had scrolled to.
        if rows != self._rows.rows.items or table.viewer != self._viewer:
            self._viewer = table.viewer
            self._rows.show_items(rows)
            self.update()
        self._rows.setVisible(bool(rows))
        self._empty.setVisible(not rows)
        for animal in self._animals:
            animal.react(sight)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the sheet, with faint rows where the answers to come will stand."""
        super().paintEvent(event)
        filled = len(self._rows.rows.items)
        room = (self._rows if filled else self._empty).geometry()
        step = px(self._rows.cell[1] if filled else _ROW_HEIGHTS[0])
        to_units = QTransform.fromScale(1 / display.scale, 1 / display.scale)
        with paint.painting(self) as (painter, _):
            for top in range(room.top() + filled * step, room.bottom() + 2 - step, step):
                row = QRectF(room.left(), top, room.width() - px(_SCROLL_BAR), step - px(4))
                art.sprite(painter, to_units.mapRect(row), "blank row", _paint_blank_row)


def _paint_blank_row(painter: QPainter, box: QRectF) -> None:
    paint.rounded_rect(painter, box, theme.faint(theme.LID, 70), corner=9)
    paint.disc(painter, paint.square(18, box.center().y(), 26), theme.faint(theme.LID, 170))


def _column_head(animal: AnimalView, player: Player) -> Box:
    """Build the heading of a player's column: their animal and name."""
    name = Label(player.name, theme.TINY, bold=True, elide=True, align=paint.CENTRE)
    return flexible(Box(Column((animal, 1), name, gap=0)))
