"""The entry point of Macroscope."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.shared.game import Game, SavedGame
from macroscope_desktop.words import tr_noop

if TYPE_CHECKING:
    from macroscope_desktop.sessions.recorder import Mode
    from macroscope_desktop.storage.saves import Save


class MacroscopeGame(SavedGame):
    """Gives the app Macroscope's screens."""

    name = "macroscope"
    title = tr_noop("Macroscope")
    blurb = tr_noop("Guess the picture under the lid")
    has_lesson = True
    uses_pictures = True

    def set_up(self, shell: Shell) -> Screen:
        from macroscope_desktop.ui.screens.macroscope.choices import MacroscopeSetUp

        return MacroscopeSetUp(shell)

    def preload(self, shell: Shell) -> Iterator[None]:
        from macroscope_desktop.ui.screens.macroscope.way_tiles import warm_posters

        yield from super().preload(shell)
        yield from warm_posters(shell.devicePixelRatioF())

    def table(self, shell: Shell, save: "Save", mode: "Mode") -> Screen:
        from macroscope_desktop.sessions.macroscope import Macroscope
        from macroscope_desktop.ui.screens.macroscope.screen import MacroscopeTable

        return MacroscopeTable(shell, Macroscope(shell.household, save, mode))

    def lesson(self, shell: Shell) -> Screen:
        from macroscope_desktop.ui.screens.macroscope.screen import lesson_table

        return lesson_table(shell)

    def results(self, shell: Shell, save: "Save") -> Screen:
        from macroscope_desktop.sessions.macroscope import Macroscope
        from macroscope_desktop.sessions.macroscope.summary import summary_of
        from macroscope_desktop.sessions.recorder import Mode
        from macroscope_desktop.ui.shared.table.crystal_results import crystal_results

        game = Macroscope(shell.household, save, Mode.REVIEW)
        return crystal_results(shell, game, summary_of(game))


GAME: Game = MacroscopeGame()
