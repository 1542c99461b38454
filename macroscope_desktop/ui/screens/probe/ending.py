"""The winner's screen of Probe."""

from functools import partial

from macroscope_desktop.sessions.probe import Probe, wording
from macroscope_desktop.sessions.probe.bests import Contest
from macroscope_desktop.sessions.probe.praise import praise, scores_by_picture
from macroscope_desktop.sessions.summary import stickers_won
from macroscope_desktop.ui.kit.layouts import Column, Row
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.screens.probe.best_scores import BestScores
from macroscope_desktop.ui.shared.table.gallery import Gallery
from macroscope_desktop.ui.shared.table.results import Results, by_score
from macroscope_desktop.words import tr


def results(shell: Shell, game: Probe) -> Screen:
    """Build the winner's screen. The best scores lie beside a lone player, or else the chart."""
    table, stickers = game.sight().table, stickers_won(game.dealing)
    contest = Contest(table.options.pictures, game.guessing)
    bests = partial(BestScores, shell.household, contest, after=game.record.id, width=300)
    standings = by_score(table.scores, wording.points, praise(game, stickers), stickers)

    def build_chart() -> Column:
        plot = Plot(list(zip(game.seats, scores_by_picture(game), strict=True)), tr("Pictures"))
        top = Row((plot, 1), bests()) if len(standings) > 1 else plot
        return Column((top, 1), Gallery(game.dealing.played_cards()))

    chart = (tr("Points after each picture"), build_chart)
    if len(standings) > 1:
        return Results(shell, game, standings, chart)
    alone = [standings[0]._replace(won=table.scores[0] > 0, place=0)]
    headline = wording.alone(table, game.seats[0].name)
    return Results(shell, game, alone, chart, headline=headline, aside=bests())
