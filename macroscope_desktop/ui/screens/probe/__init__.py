"""Probe's screens."""

from msgspec.structs import replace

from macroscope_desktop.controllers.probe import Choices, Probe, lesson_game
from macroscope_desktop.controllers.probe.bests import contest_of
from macroscope_desktop.controllers.session import Mode
from macroscope_desktop.rules.probe import GAME
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui.kit.layouts import Row
from macroscope_desktop.ui.kit.panels import Box
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.kit.screen import Screen
from macroscope_desktop.ui.screens.probe import wording
from macroscope_desktop.ui.screens.probe.best_scores import BestScores
from macroscope_desktop.ui.screens.probe.choices import ProbeSetUp
from macroscope_desktop.ui.screens.probe.screen import ProbeTable
from macroscope_desktop.ui.shared.table.results import Gallery, Results, by_score
from macroscope_desktop.ui.shell.window import Shell
from macroscope_desktop.words import tr


def set_up(shell: Shell) -> Screen:
    return ProbeSetUp(shell)


def table(shell: Shell, save: Save, mode: Mode) -> Screen:
    return ProbeTable(shell, Probe(shell.household, save, mode))


def lesson(shell: Shell) -> Screen:
    """It teaches guessing by picture, so the set-up offers that next."""
    chosen = shell.household.last_choices(GAME.name, Choices)
    shell.household.remember_choices(GAME.name, replace(chosen, typed=False))
    if isinstance(beneath := shell.screens[-1], ProbeSetUp):
        beneath.choose(typed=False)
    return table(shell, lesson_game(), Mode.LESSON)


def results(shell: Shell, save: Save) -> Screen:
    game = Probe(shell.household, save, Mode.REVIEW)
    view, alone = game.view(), len(game.seats) == 1
    plot = Plot(list(zip(game.seats, game.scores_by_picture(), strict=True)), tr("Pictures"))
    bests = BestScores(shell.household, contest_of(save, view), after=save, width=300)
    chart = (tr("Points after each picture"), Box(Row((plot, 1), bests)))
    standings = by_score(view.scores, wording.points)
    if alone:
        standings = [standings[0]._replace(won=view.scores[0] > 0)]
    headline = wording.alone(view, game.seats[0].name) if alone else ""
    gallery = Gallery(game.played_cards())
    return Results(shell, game, standings, chart, gallery, game.rematch, headline)
