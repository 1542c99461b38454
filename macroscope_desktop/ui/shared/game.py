"""What a game gives the app. A game's folder has `game.py`, with one of these as `GAME`.

The home screen loads every `game.py`, so each imports its screens only inside its methods.
"""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from macroscope_desktop import games
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui.kit.router import GameInfo
from macroscope_desktop.ui.kit.screen import Screen, Shell

if TYPE_CHECKING:
    from macroscope_desktop.sessions.recorder import Mode
    from macroscope_desktop.ui.shared.driver import Driver
    from macroscope_desktop.ui.shared.rules_pages import RulesPage


class Game(GameInfo, Protocol):
    """Any game, saved or not."""

    def set_up(self, shell: Shell) -> Screen:
        """Build the screen on which players and options are chosen. Not called with `way_of`."""
        raise LookupError(self.name)

    def rules_pages(self) -> Sequence["RulesPage"]:
        """Return the pages of its illustrated rules: the `PAGES` of its `rules_pages.py`."""
        return tuple(games.load_module("ui.screens", self.name, "rules_pages").PAGES)

    def self_test(self, driver: "Driver") -> None:
        """Play a short game from the home screen, with the `play` of its `self_test.py`."""
        games.load_module("ui.screens", self.name, "self_test").play(driver)

    def preload(self, shell: Shell) -> Iterator[None]:
        """Load the code and cache the art of its set-up, in the steps of `Screen.preload`."""
        return load_parts(self.name, "choices")

    def lesson(self, shell: Shell) -> Screen:
        """Build a guided game that is not saved. Only called if `has_lesson`."""
        raise LookupError(self.name)

    def shortcut(self, shell: Shell, name: str) -> Screen:
        """Build the screen behind one of its `shortcuts`."""
        raise LookupError(name)


def load_parts(game: str, *parts: str) -> Iterator[None]:
    """Import those of these modules that a game's folder of screens has, one in each step."""
    for part in parts:
        if games.has_module("ui.screens", game, part):
            games.load_module("ui.screens", game, part)
            yield


@runtime_checkable
class SavedGame(Game, Protocol):
    """A game with a record, which is saved, continued and kept in the history.

    These methods are the only code in a game's folder that sees a save. They hand it to the
    controller, and raise a Refusal if it is unsound.
    """

    @abstractmethod
    def table(self, shell: Shell, save: Save, mode: "Mode") -> Screen:
        """Build the table, to play the game or to step through it."""

    @abstractmethod
    def results(self, shell: Shell, save: Save) -> Screen:
        """Build the winner's screen of a finished game."""
