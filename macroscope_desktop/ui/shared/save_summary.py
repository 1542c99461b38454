"""Words a saved game and its day, for the home screen and the history."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.words import language, listed, tr


def title_of(title: str, *, is_daily: bool) -> str:
    """Translate a game's title, unless it was played as a date's pictures."""
    return tr("Today's pictures") if is_daily else tr(title)


def describe(shell: Shell, save: Save) -> str:
    """Name a saved game, its players and, if it has rounds, the round that it has reached."""
    game = title_of(shell.router.games[save.shown_game].title, is_daily=save.is_daily)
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
