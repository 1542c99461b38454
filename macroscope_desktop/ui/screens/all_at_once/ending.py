"""The winner's screen of All at once."""

from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.all_at_once.summary import summary_of
from macroscope_desktop.ui.kit.buttons import Button
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.shared.table.crystal_results import crystal_results
from macroscope_desktop.words import tr


def results(shell: Shell, game: AllAtOnce) -> Screen:
    """Build the winner's screen of a finished game. A day's pictures lead to the calendar."""

    def open_calendar() -> None:
        shell.home()  # or the way back would lead to this screen again
        shell.router.open_every_day()

    summary, way = summary_of(game), None
    if summary.jar_goals:
        way = Button("calendar", tr("Every day"), "covers/puzzles", open_calendar, height=76)
    return crystal_results(shell, game, summary, way)
