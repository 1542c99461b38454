"""The entry point of Probe."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.shared.game import Game, SavedGame
from macroscope_desktop.words import tr_noop

if TYPE_CHECKING:
    from macroscope_desktop.sessions.recorder import Mode
    from macroscope_desktop.storage.saves import Save
    from macroscope_desktop.ui.shared.driver import Driver
    from macroscope_desktop.ui.shared.rules_pages import RulesPage


class ProbeGame(SavedGame):
    name = "probe"
    title = tr_noop("Probe")
    blurb = tr_noop("Uncover a picture, alone or together")
    table_top = theme.SEA
    has_lesson = True
    uses_pictures = True

    def set_up(self, shell: Shell) -> Screen:
        from macroscope_desktop.ui.screens.probe.choices import ProbeSetUp

        return ProbeSetUp(shell)

    def table(self, shell: Shell, save: "Save", mode: "Mode") -> Screen:
        from macroscope_desktop.sessions.probe import Probe
        from macroscope_desktop.ui.screens.probe.screen import ProbeTable

        return ProbeTable(shell, Probe(shell.household, save, mode))

    def lesson(self, shell: Shell) -> Screen:
        from macroscope_desktop.sessions.probe import lesson_game
        from macroscope_desktop.sessions.recorder import Mode
        from macroscope_desktop.ui.screens.probe.choices import prefer_guessing_by_picture

        prefer_guessing_by_picture(shell)
        return self.table(shell, lesson_game(), Mode.LESSON)

    def results(self, shell: Shell, save: "Save") -> Screen:
        from macroscope_desktop.sessions.probe import Probe
        from macroscope_desktop.sessions.recorder import Mode
        from macroscope_desktop.ui.screens.probe.ending import results_screen

        return results_screen(shell, Probe(shell.household, save, Mode.REVIEW))

    def rules_pages(self) -> Sequence["RulesPage"]:
        from macroscope_desktop.ui.screens.probe.rules_pages import PAGES

        return PAGES

    def self_test(self, driver: "Driver") -> None:
        from macroscope_desktop.ui.screens.probe.self_test import play

        play(driver)


GAME: Game = ProbeGame()
