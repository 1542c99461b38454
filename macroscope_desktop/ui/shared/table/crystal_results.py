"""The winner's screen of a game that is played for crystals."""

from typing import Any

from PySide6.QtWidgets import QWidget

from macroscope_desktop.sessions.session import Session
from macroscope_desktop.sessions.summary import Summary
from macroscope_desktop.sessions.wording import crystals
from macroscope_desktop.ui.kit.layouts import STRETCH, Column, Row
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.shared.table.gallery import Gallery
from macroscope_desktop.ui.shared.table.podium import SharedJar
from macroscope_desktop.ui.shared.table.results import Results, by_score
from macroscope_desktop.words import tr, trn


def crystal_results(
    shell: Shell, game: Session[Any, Any, Any], summary: Summary, way_on: QWidget | None = None
) -> Screen:
    """Build a podium or, for a lone player or one jar, a screen on which everybody has won."""
    scores, keepsakes = summary.scores[-1], way_on and Box(Row(STRETCH, way_on, STRETCH))
    lines = list(zip(game.seats, zip(*summary.scores, strict=True), strict=True))
    plot = (
        tr("Crystals after each round"),
        lambda: Column((Plot(lines, tr("Round")), 1), Gallery(summary.cards)),
    )
    standings = by_score(scores, crystals, summary.praise, summary.stickers)
    if not summary.jar_goals:
        standings = [s._replace(crystals=scores[s.seat]) for s in standings]
    if len(standings) > 1 and not summary.jar_goals:
        return Results(shell, game, standings, plot, keepsakes, note=summary.note)
    won = bool(summary.jar_goals or scores[0])
    side_by_side = [s._replace(won=won, place=0) for s in sorted(standings, key=lambda s: s.seat)]
    headline, jar = tr("Well done, {name}!", name=game.seats[0].name), None
    if summary.jar_goals:
        jar = SharedJar(sum(scores), summary.jar_goals)
        headline = trn("You have won {n} star!", "You have won {n} stars!", sum(jar.stars))
    return Results(shell, game, side_by_side, plot, keepsakes, headline=headline, shared=jar)
