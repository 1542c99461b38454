"""The winner's screen of All at once."""

from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.all_at_once.summary import summary_of
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.shared.table.crystal_results import crystal_results


def results(shell: Shell, game: AllAtOnce) -> Screen:
    """Build the winner's screen of a finished game."""
    return crystal_results(shell, game, summary_of(game))
