"""The winner's screen of Macroscope."""

from macroscope_desktop.sessions.macroscope.session import Macroscope
from macroscope_desktop.sessions.macroscope.summary import summary_of
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.shared.table.crystal_results import crystal_results


def results(shell: Shell, game: Macroscope) -> Screen:
    """Build the winner's screen of a finished game."""
    return crystal_results(shell, game, summary_of(game))
