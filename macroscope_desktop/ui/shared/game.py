"""What a game gives the app. A game's folder has `game.py`, with one of these as `GAME`.

The home screen loads every `game.py`, so all else is found by name when it is first needed.
"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, cast

from macroscope_desktop import games
from macroscope_desktop.family.household import Household
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui.kit.router import GameInfo
from macroscope_desktop.ui.kit.screen import Screen, Shell

if TYPE_CHECKING:
    from macroscope_desktop.sessions.recorder import Mode
    from macroscope_desktop.ui.shared.driver import Driver
    from macroscope_desktop.ui.shared.rules_pages import RulesPage


class Game(GameInfo):
    """Builds a game's screens. A game that keeps no record has no table, lesson or results here.

    A save passes through to the session, which raises a Refusal if it is unsound.
    """

    def set_up(self, shell: Shell) -> Screen:
        """Build the `SET_UP` of its `choices.py`. Not called with `way_of`."""
        return cast(Screen, self._screens("choices").SET_UP(shell))

    def table(self, shell: Shell, save: Save, mode: "Mode") -> Screen:
        """Build the `TABLE` of its `screen.py`, to play the game or to step through it."""
        session = self._sessions("session").SESSION(shell.household, save, mode)
        return cast(Screen, self._screens("screen").TABLE(shell, session))

    def lesson(self, shell: Shell) -> Screen:
        """Build the table of its `lesson_game`, which is not saved. Only called if `has_lesson`."""
        from macroscope_desktop.sessions.recorder import Mode

        return self.table(shell, self._sessions("set_up").lesson_game(), Mode.LESSON)

    def results(self, shell: Shell, save: Save) -> Screen:
        """Build the winner's screen of a finished game, with the `results` of its `ending.py`."""
        from macroscope_desktop.sessions.recorder import Mode

        session = self._sessions("session").SESSION(shell.household, save, Mode.REVIEW)
        return cast(Screen, self._screens("ending").results(shell, session))

    def ended_early(self, household: Household, save: Save) -> None:
        if hook := getattr(self._sessions("session"), "ended_early", None):
            hook(household, save)

    def rules_pages(self) -> Sequence["RulesPage"]:
        """Return the pages of its illustrated rules: the `PAGES` of its `rules_pages.py`."""
        return tuple(self._screens("rules_pages").PAGES)

    def self_test(self, driver: "Driver") -> None:
        """Play a short game from the home screen, with the `play` of its `self_test.py`."""
        self._screens("self_test").play(driver)

    def preload(self, shell: Shell) -> Iterator[None]:
        """Load the code and cache the art of its set-up, in the steps of `Screen.preload`."""
        return load_parts(self.name, "choices")

    def _screens(self, part: str) -> Any:
        return games.load_module("ui.screens", self.name, part)

    def _sessions(self, part: str) -> Any:
        return games.load_module("sessions", self.name, part)


def load_parts(game: str, *parts: str) -> Iterator[None]:
    """Import those of these modules that a game's folder of screens has, one in each step."""
    for part in parts:
        if games.has_module("ui.screens", game, part):
            games.load_module("ui.screens", game, part)
            yield
