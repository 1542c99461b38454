"""The winner's screen of Probe."""

from macroscope_desktop.sessions.probe import Probe, wording
from macroscope_desktop.sessions.probe.bests import Contest
from macroscope_desktop.sessions.probe.praise import praise, scores_by_picture
from macroscope_desktop.sessions.summary import stickers_won
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.screens.probe.best_scores import BestScores
from macroscope_desktop.ui.shared.table.gallery import Gallery
from macroscope_desktop.ui.shared.table.results import Results, by_score
from macroscope_desktop.words import tr


def results_screen(shell: Shell, game: Probe) -> Screen:
    """Build the winner's screen of a finished game."""
    table = game.sight().table
    plot = Plot(list(zip(game.seats, scores_by_picture(game), strict=True)), tr("Pictures"))
    bests = BestScores(
        shell.household,
        Contest(table.options.pictures, game.guessing),
        after=game.record.id,
        width=300,
    )
    title, gallery = tr("Points after each picture"), Gallery(game.dealing.played_cards())
    stickers = stickers_won(game.dealing)
    standings = by_score(table.scores, wording.points, praise(game, stickers), stickers)
    if len(standings) > 1:
        chart = Box(Column((Row((plot, 1), bests), 1), gallery))
        return Results(shell, game, standings, (title, chart))
    alone = [standings[0]._replace(won=table.scores[0] > 0, place=0)]
    chart, headline = Box(Column((plot, 1), gallery)), wording.alone(table, game.seats[0].name)
    return Results(shell, game, alone, (title, chart), headline=headline, aside=bests)
