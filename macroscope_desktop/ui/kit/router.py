"""The typed way from one screen to any other, so that no screen imports another."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QMimeData

from macroscope_desktop.ui import theme

if TYPE_CHECKING:  # the home screen is painted before these load
    from macroscope_desktop.sessions.session import Session
    from macroscope_desktop.storage.saves import Save

# `Screen` and `Sheet`, which cannot be named here since they have a router.
ScreenT = TypeVar("ScreenT")
SheetT_co = TypeVar("SheetT_co", covariant=True)


class Shortcut(NamedTuple):
    """A further place that a game has on the home screen. Its texts are marked with `tr_noop`."""

    name: str
    title: str
    blurb: str
    icon: str


class GameInfo(Protocol):
    """What any screen may know of a game. Its texts are marked with `tr_noop`."""

    name: str
    title: str
    blurb: str
    has_lesson: bool = False
    uses_pictures: bool = False
    shortcuts: Sequence[Shortcut] = ()
    table_top: theme.TableTop = theme.TEAL  # behind all of its screens

    @property
    def cover(self) -> str:
        """The name of its box's picture, for `art.draw`."""
        return f"covers/{self.name}"


class Router(Protocol[ScreenT, SheetT_co]):
    """Opens screens, or builds them for the caller to `open`. A game is given by its name."""

    games: Mapping[str, GameInfo]

    def home(self) -> None:
        """Close everything, and show the home screen."""

    def new_set_up(self, game: str) -> ScreenT:
        """Build a game's set-up."""

    def load_set_ups(self) -> Iterator[None]:
        """Load the code of every game's set-up, in the steps of `Screen.prepare`."""

    def new_lesson(self, game: str) -> ScreenT:
        """Build a game's lesson."""

    def new_shortcut(self, game: str, name: str) -> ScreenT:
        """Build one of a game's further places on the home screen."""

    def new_table(self, save: "Save") -> ScreenT:
        """Build the table of a new or an unfinished game. An unsound one raises a Refusal."""

    def play(self, save: "Save", build: Callable[[], ScreenT] | None = None) -> None:
        """Open a game's table, from `build` if given. A save that is unsound is set aside."""

    def new_results(self, save: "Save") -> ScreenT:
        """Build the winner's screen of a game that is over. An unsound one raises a Refusal."""

    def new_results_of(self, session: "Session[Any, Any, Any]") -> ScreenT:
        """Build the winner's screen of a game that is over, whether or not it has been filed."""

    def new_review(self, session: "Session[Any, Any, Any]") -> ScreenT:
        """Build the table on which a finished game is stepped through."""

    def new_rules(self) -> SheetT_co:
        """Build the rules, open at the page that the top screen asks for."""

    def toggle_rules(self) -> None:
        """Open the rules, or close them if they are open."""

    def new_decks(self) -> ScreenT:
        """Build the deck manager."""

    def deck(self, deck_id: str) -> None:
        """Open the cards of one of the family's decks, unless they are on top already."""

    def new_family(self) -> ScreenT:
        """Build the screen of the family's players and history."""

    def new_album(self, player_id: str = "") -> ScreenT:
        """Build the sticker albums, open at this player's or else at the first."""

    def new_settings(self) -> ScreenT:
        """Build the settings."""

    def add_pictures(self) -> None:
        """Open the sheet that offers the ways to add the family's own pictures."""

    def play_with_deck(self, deck_id: str) -> None:
        """Choose a deck in the set-up that is open, or else ask which game to set up with it."""

    def open_paths(self, paths: Sequence[Path], into: str | None = None) -> None:
        """Open a save, or import pictures into the deck `into` or else a new one."""

    def open_dropped(self, dropped: QMimeData | None, into: str | None = None) -> None:
        """Open what was dropped or pasted, as `open_paths` does. An empty clipboard is None."""
