"""A month of daily puzzles, which shows those solved and picks a day."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from macroscope_desktop.sessions import every_day
from macroscope_desktop.sessions.every_day import DAILY, Book, PuzzleId
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import focus
from macroscope_desktop.ui.kit.buttons import Action, Button, Kind, Pressable
from macroscope_desktop.ui.kit.layouts import Column, Grid, Row
from macroscope_desktop.ui.kit.paint import CENTRE, disc, inset, rounded_rect
from macroscope_desktop.ui.kit.panels import Label, Panel, Picture, Policy
from macroscope_desktop.ui.screens.break_the_code.drawing import glyph
from macroscope_desktop.ui.screens.break_the_code.puzzles import pictures, wording
from macroscope_desktop.ui.theme import px
from macroscope_desktop.words import listed, tr

_WEEK = 7


class Day(Pressable):
    """One date, with a dot for its pictures and for each level, large and coloured once solved."""

    corner = 14

    def __init__(self, day: date, solved: list[int], action: Action, *, picked: bool) -> None:
        label = wording.day_name(day)
        if solved:
            levels = listed([wording.level_name(level) for level in solved])
            label = tr("{day}. Solved: {levels}", day=label, levels=levels)
        super().__init__(f"day-{day.day}", label, action)
        self._day, self._solved, self._picked = day, solved, picked
        self.setSizePolicy(Policy.Expanding, Policy.Expanding)
        focus.join(self, "days")
        if day > every_day.today():
            self.refuse(tr("That day's puzzles are still a secret."))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(theme.CONTROL), px(theme.CONTROL))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        face = inset(box, 2)
        if not self.objection:
            complete = len(self._solved) == len(DAILY)
            fill = pictures.LEVEL_COLOURS[1] if complete else theme.LID
            fill = theme.AMBER if self._picked else fill.lighter(104 if self.underMouse() else 100)
            edge = theme.INK if self._day == every_day.today() else None
            rounded_rect(painter, face, fill, corner=12, edge=edge, width=2.5)
            self._paint_levels(painter, QRectF(4, box.height() * 0.54, box.width() - 8, 20))
        number = face.adjusted(0, 0, 0, -face.height() * 0.36)
        glyph(painter, number, str(self._day.day), 21, theme.FADED if self.objection else theme.INK)

    def _paint_levels(self, painter: QPainter, box: QRectF) -> None:
        for level, place in zip(DAILY, pictures.in_a_row(box, len(DAILY)), strict=True):
            if level in self._solved:
                disc(painter, place, pictures.LEVEL_COLOURS[level].darker(115), theme.INK, 1.5)
            else:
                disc(painter, inset(place, place.width() * 0.36), theme.faint(theme.INK, 60))


class Month(Panel):
    """A page of a calendar. `picked` is called with a day that is pressed."""

    def __init__(self, picked: Callable[[date], object]) -> None:
        self._picked, self._days = picked, Column(gap=0)
        self._name = Label(size=theme.LARGE, bold=True, align=CENTRE)
        arrow = partial(Button, kind=Kind.BARE, rapid=True)
        earlier = arrow("month-before", tr("The month before"), "left", partial(self._turn_by, -1))
        self._later = arrow(
            "month-after", tr("The month after"), "right", partial(self._turn_by, 31)
        )
        heading = Row(earlier, (self._name, 1), self._later)
        super().__init__(heading, (self._days, 1), gap=2, margin=12)

    def show_day(self, book: Book, day: date) -> None:
        """Show a player's month, with this day picked."""
        self._book, self._day = book, day
        self._turn_to(day)

    def _turn_by(self, days: int) -> None:
        """Show the month that lies this many days from the first of this one."""
        self._turn_to(date.fromordinal(max(1, self._first.toordinal() + days)))

    def _turn_to(self, day: date) -> None:
        """Show the month that holds this day."""
        self._first = day.replace(day=1)
        self._name.setText(wording.month_name(day))
        is_latest = self._first >= every_day.today().replace(day=1)
        self._later.refuse(tr("That day's puzzles are still a secret.") if is_latest else None)
        weeks = Calendar(wording.locale().firstDayOfWeek().value - 1)
        names = (wording.locale().standaloneDayName(n + 1)[:2] for n in weeks.iterweekdays())
        heading = Grid((Label(n, theme.SMALL, quiet=True, align=CENTRE) for n in names), _WEEK, 0)
        cells = (
            self._cell(day.replace(day=n)) if n else Picture(None, 1)
            for n in weeks.itermonthdays(day.year, day.month)
        )
        self._days.refill(heading, (Grid(cells, _WEEK, 0), 1))

    def _cell(self, day: date) -> Day:
        """Make a day's button, with the levels that the player has solved."""
        solved = [level for level in DAILY if self._book.stars(PuzzleId(level, day))]
        return Day(day, solved, partial(self._picked, day), picked=day == self._day)
