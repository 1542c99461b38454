"""The entry point of All at once."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from macroscope_desktop.ui.kit.screen import Screen, Shell
from macroscope_desktop.ui.shared.game import Game, SavedGame
from macroscope_desktop.words import tr_noop

if TYPE_CHECKING:
    from macroscope_desktop.sessions.recorder import Mode
    from macroscope_desktop.storage.saves import Save
    from macroscope_desktop.ui.shared.rules_pages import RulesPage


class AllAtOnceGame(SavedGame):
    """Gives the app the screens of All at once."""

    name = "all-at-once"
    title = tr_noop("All at once")
    blurb = tr_noop("Everybody guesses every card")
    has_lesson = True
    way_of = "macroscope"

    def table(self, shell: Shell, save: "Save", mode: "Mode") -> Screen:
        from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
        from macroscope_desktop.ui.shared.all_at_once.screen import AllAtOnceTable

        return AllAtOnceTable(shell, AllAtOnce(shell.household, save, mode))

    def lesson(self, shell: Shell) -> Screen:
        from macroscope_desktop.sessions.all_at_once.set_up import lesson_game
        from macroscope_desktop.sessions.recorder import Mode

        return self.table(shell, lesson_game(), Mode.LESSON)

    def results(self, shell: Shell, save: "Save") -> Screen:
        from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
        from macroscope_desktop.sessions.all_at_once.summary import summary_of
        from macroscope_desktop.sessions.recorder import Mode
        from macroscope_desktop.ui.shared.table.crystal_results import crystal_results

        game = AllAtOnce(shell.household, save, Mode.REVIEW)
        return crystal_results(shell, game, summary_of(game))

    def rules_pages(self) -> Sequence["RulesPage"]:
        from macroscope_desktop.ui.shared.all_at_once.rules_pages import PAGES

        return PAGES


GAME: Game = AllAtOnceGame()
