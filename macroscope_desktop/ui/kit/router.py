"""The typed way from one screen to any other, so that no screen imports another."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from PySide6.QtCore import QMimeData

from macroscope_desktop.family.household import Household
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui import theme

if TYPE_CHECKING:  # the home screen is painted before these load
    from macroscope_desktop.sessions.session import Session


class GameInfo(Protocol):
    """What any screen may know of a game. Its texts are marked with `tr_noop`."""

    name: str
    title: str
    blurb: str
    has_lesson: bool = False
    uses_pictures: bool = False
    way_of: str = ""  # the game whose box and set-up offer this one, which then has neither
    table_top: theme.TableTop = theme.TEAL  # behind all of its screens

    @property
    def cover(self) -> str:
        """The name of its box's picture, for `art.draw`."""
        return f"covers/{self.name}"

    def ended_early(self, household: Household, save: Save) -> None:
        """Do what is due when a game has been filed without being played to its end."""
        return


class Router(Protocol):
    """Builds and opens screens. A game is given by its name."""

    games: Mapping[str, GameInfo]

    def open_set_up(self, game: str) -> None:
        """Open a game's set-up."""

    def preload(self) -> Iterator[None]:
        """Load the screens that the home screen leads to, in the steps of `Screen.preload`."""

    def open_lesson(self, game: str) -> None:
        """Open a game's lesson."""

    def open_every_day(self) -> None:
        """Open the day's pictures and puzzles."""

    def play(self, save: Save) -> None:
        """Open the table of a new or an unfinished game. A save that is unsound is set aside."""

    def open_results(self, save: Save) -> None:
        """Open the winner's screen of a game that is over. An unsound one raises a Refusal."""

    def finish(self, session: "Session[Any, Any, Any]") -> None:
        """File a game that is over, and put its winner's screen in place of its table."""

    def open_review(self, session: "Session[Any, Any, Any]") -> None:
        """Open the table on which a finished game is stepped through."""

    def open_rules(self) -> None:
        """Open the rules at the page that the top screen asks for, or close them if open."""

    def open_decks(self) -> None:
        """Open the deck manager."""

    def open_deck(self, deck_id: str) -> None:
        """Open the cards of one of the family's decks, unless they are on top already."""

    def open_family(self) -> None:
        """Open the screen of the family's players and history."""

    def open_album(self, player_id: str = "") -> None:
        """Open the sticker albums, open at this player's or else at the first."""

    def open_settings(self) -> None:
        """Open the settings."""

    def add_pictures(self) -> None:
        """Open the sheet that offers the ways to add the family's own pictures."""

    def draw_card(self) -> None:
        """Open the screen on which a card is drawn, for the deck of drawings."""

    def open_phones(self) -> None:
        """Open the sheet that turns phones on, and seats them."""

    def send_photos(self, into: str | None = None) -> None:
        """Open the sheet that takes photos from phones, for the deck `into` or else a new one."""

    def play_with_deck(self, deck_id: str) -> None:
        """Choose a deck in the set-up that is open, or else ask which game to set up with it."""

    def open_paths(self, paths: Sequence[Path], into: str | None = None) -> None:
        """Open a save, or import pictures into the deck `into` or else a new one."""

    def open_dropped(self, dropped: QMimeData | None, into: str | None = None) -> None:
        """Open what was dropped or pasted, as `open_paths` does. An empty clipboard is None."""
