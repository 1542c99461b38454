"""The winner's screen of Probe."""

from macroscope_desktop.controllers.probe import Probe
from macroscope_desktop.controllers.probe.bests import Contest
from macroscope_desktop.ui.kit.layouts import Row
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.screens.probe import wording
from macroscope_desktop.ui.screens.probe.best_scores import BestScores
from macroscope_desktop.ui.shared.table.results import Gallery, Results, by_score
from macroscope_desktop.words import tr


def results_screen(shell: Shell, game: Probe) -> Screen:
    """Build the winner's screen of a finished game."""
    view, alone = game.view(), len(game.seats) == 1
    plot = Plot(list(zip(game.seats, game.scores_by_picture(), strict=True)), tr("Pictures"))
    bests = BestScores(
        shell.household,
        Contest(view.options.pictures, game.typed, game.offer_size == 6),
        after=game.id,
        width=300,
    )
    chart = (tr("Points after each picture"), Box(Row((plot, 1), bests)))
    standings = by_score(view.scores, wording.points)
    if alone:
        standings = [standings[0]._replace(won=view.scores[0] > 0)]
    headline = wording.alone(view, game.seats[0].name) if alone else ""
    gallery = Gallery(game.played_cards())
    return Results(shell, game, standings, chart, gallery, headline)
