"""Macroscope's screens."""

from macroscope_desktop.controllers.macroscope import Macroscope, lesson_game
from macroscope_desktop.controllers.session import Mode
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.kit.screen import Screen
from macroscope_desktop.ui.screens.macroscope.choices import MacroscopeSetUp
from macroscope_desktop.ui.screens.macroscope.screen import MacroscopeTable
from macroscope_desktop.ui.screens.macroscope.wording import crystals
from macroscope_desktop.ui.shared.table.results import Gallery, Results, by_score
from macroscope_desktop.ui.shell.window import Shell
from macroscope_desktop.words import tr


def set_up(shell: Shell) -> Screen:
    return MacroscopeSetUp(shell)


def table(shell: Shell, save: Save, mode: Mode) -> Screen:
    return MacroscopeTable(shell, Macroscope(shell.household, save, mode))


def lesson(shell: Shell) -> Screen:
    return table(shell, lesson_game(), Mode.LESSON)


def results(shell: Shell, save: Save) -> Screen:
    game = Macroscope(shell.household, save, Mode.REVIEW)
    lines = zip(game.seats, zip(*game.scores_by_round(), strict=True), strict=True)
    plot = (tr("Crystals after each round"), Plot(list(lines), tr("Round")))
    standings = by_score(game.view().scores, crystals)
    return Results(shell, game, standings, plot, Gallery(game.played_cards()), game.rematch)
