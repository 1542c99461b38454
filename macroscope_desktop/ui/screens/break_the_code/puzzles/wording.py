"""The names of puzzles, levels and dates, and a puzzle's rules."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from macroscope_desktop.sessions import every_day
from macroscope_desktop.sessions.break_the_code.wording import TILE_RULES
from macroscope_desktop.sessions.every_day import PuzzleId
from macroscope_desktop.sessions.seating import LEVELS
from macroscope_desktop.words import language, tr, tr_noop, trn

# The rules in short, for their page in the book and for paper.
BASICS = (
    tr_noop("Five tiles are hidden, at a to e. Exactly one code fits all the clues."),
    *TILE_RULES,
)


def locale() -> QLocale:
    """Return the system's locale if it is of the app's language, or else that language's own."""
    system, spoken = QLocale.system(), QLocale(language())
    return system if system.language() == spoken.language() else spoken


def day_name(day: date) -> str:
    """Write out a date in full."""
    return locale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def month_name(day: date) -> str:
    """Name a date's month and year."""
    month = locale().standaloneMonthName(day.month)
    return f"{month[:1].upper()}{month[1:]} {day.year}"


def level_name(level: int) -> str:
    """Name a level, such as "Easy", or the day's pictures."""
    return tr("Pictures") if level == every_day.PICTURES else tr(LEVELS[level])


def title(puzzle: PuzzleId, *, dated: bool = False) -> str:
    """Name a puzzle and its level. With `dated`, even today's is named by its date."""
    level = level_name(puzzle.level)
    if not isinstance(puzzle.name, date):
        return tr("Puzzle {n} · {level}", n=puzzle.name, level=level)
    if puzzle.name == every_day.today() and not dated:
        return tr("Today's puzzle · {level}", level=level)
    return f"{day_name(puzzle.name)} · {level}"


def stars(count: int) -> str:
    """Word a number of stars."""
    return trn("{n} star", "{n} stars", count)


def streak(days: int) -> str:
    """Word a streak, as in "3 days in a row"."""
    return trn("{n} day in a row", "{n} days in a row", days)
