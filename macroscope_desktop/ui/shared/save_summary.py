"""Words a saved game and its day, for the home screen and the history."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.router import GameInfo
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.words import language, listed, tr, tr_noop


class _DailyPictures(GameInfo):
    name = "puzzles"
    title = tr_noop("Today's pictures")
    blurb = ""
    table_top = theme.PLUM


DAILY = _DailyPictures()


def game_of(shell: Shell, name: str, *, is_daily: bool) -> GameInfo:
    """Return the game under whose title and cover a save is shown."""
    return DAILY if is_daily else shell.router.games[name]


def describe(shell: Shell, save: Save) -> str:
    """Name a saved game, its players and, if it has rounds, the round that it has reached."""
    game = tr(game_of(shell, save.shown_game, is_daily=save.is_daily).title)
    names = listed([seat.name for seat in shell.household.as_now(save.seats)])
    if save.round:
        return tr("{game} with {names}, round {round}", game=game, names=names, round=save.round)
    return tr("{game} with {names}", game=game, names=names)


def day_of(played: float) -> str:
    """Word the day of a moment: "Today", "Yesterday" or its date, and nothing if it is unknown."""
    if not played:
        return ""
    day = QDateTime.fromSecsSinceEpoch(int(played)).date()
    if (ago := day.daysTo(QDate.currentDate())) in (0, 1):
        return tr("Yesterday") if ago else tr("Today")
    system, spoken = QLocale.system(), QLocale(language())
    locale = system if system.language() == spoken.language() else spoken
    return locale.toString(day, QLocale.FormatType.LongFormat)
