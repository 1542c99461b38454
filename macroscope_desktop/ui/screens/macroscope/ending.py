"""The winner's screen of Macroscope."""

from macroscope_desktop.rules.macroscope import STAR_CRYSTALS
from macroscope_desktop.sessions.macroscope import Macroscope
from macroscope_desktop.sessions.macroscope.praise import praise, scores_by_round, stickers_won
from macroscope_desktop.sessions.macroscope.wording import crystals
from macroscope_desktop.ui.kit.layouts import Column
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.shared.table.gallery import Gallery
from macroscope_desktop.ui.shared.table.podium import SharedJar
from macroscope_desktop.ui.shared.table.results import Results, by_score
from macroscope_desktop.words import tr, trn


def results_screen(shell: Shell, game: Macroscope) -> Screen:
    """Build the winner's screen of a finished game."""
    table, stickers = game.sight().table, stickers_won(game)
    lines = zip(game.seats, zip(*scores_by_round(game), strict=True), strict=True)
    chart = Column((Plot(list(lines), tr("Round")), 1), Gallery(game.dealing.played_cards()))
    plot = (tr("Crystals after each round"), Box(chart))
    standings = by_score(table.scores, crystals, praise(game, stickers), stickers)
    if not table.options.together:
        standings = [s._replace(crystals=table.scores[s.seat]) for s in standings]
    if len(standings) > 1 and not table.options.together:
        return Results(shell, game, standings, plot)
    side_by_side = [s._replace(won=True, place=0) for s in sorted(standings, key=lambda s: s.seat)]
    headline, jar = tr("Well done, {name}!", name=game.seats[0].name), None
    if table.options.together:
        jar = SharedJar(table.jar, [each * table.options.rounds for each in STAR_CRYSTALS])
        headline = trn("You have won {n} star!", "You have won {n} stars!", table.stars)
    return Results(shell, game, side_by_side, plot, headline=headline, shared=jar)
