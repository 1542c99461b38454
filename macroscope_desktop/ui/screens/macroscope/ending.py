"""The winner's screen of Macroscope."""

from macroscope_desktop.controllers.macroscope import Macroscope
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.screens.macroscope.wording import crystals
from macroscope_desktop.ui.shared.table.results import Gallery, Results, by_score
from macroscope_desktop.words import tr


def results_screen(shell: Shell, game: Macroscope) -> Screen:
    """Build the winner's screen of a finished game."""
    lines = zip(game.seats, zip(*game.scores_by_round(), strict=True), strict=True)
    plot = (tr("Crystals after each round"), Plot(list(lines), tr("Round")))
    standings = by_score(game.view().scores, crystals)
    return Results(shell, game, standings, plot, Gallery(game.played_cards()))
