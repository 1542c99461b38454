"""The entry point of Probe."""

from typing import TYPE_CHECKING

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.shared.game import Game, SavedGame
from macroscope_desktop.words import tr_noop

if TYPE_CHECKING:
    from macroscope_desktop.sessions.recorder import Mode
    from macroscope_desktop.storage.saves import Save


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


GAME: Game = ProbeGame()
