"""What a game provides in order to be played on phones."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QImage

from macroscope_desktop import games
from macroscope_desktop.resources import has_phone_page
from macroscope_desktop.sessions.session import Session

G = TypeVar("G", bound=Session[Any, Any, Any])
Render = Callable[[], QImage]  # runs on a worker, and so must not touch the session


class Adapter(Generic[G]):
    """Stands between a session and the page `assets/phone/games/<game>.js`.

    A game's subclass is the `ADAPTER` of `phones.games.<game>`. It is only ever asked about a
    person's seat, and on the UI thread.
    """

    def __init__(self, session: G) -> None:
        self.session = session

    def changes(self) -> list[SignalInstance]:
        """List the signals after which a view may be different."""
        return [self.session.changed]

    def view(self, seat: int) -> object:
        """Return what the page draws, texts included, made from `session.sight(seat)` alone."""
        raise NotImplementedError

    def moment(self, seat: int) -> str:
        """Name what a command answers. One that was given at another moment is refused as stale."""
        return str(self.session.record.position)

    def outlasts_moment(self, command: Any) -> bool:
        """Tell whether a command holds however far the game has gone since, as a mark does."""
        return False

    def act(self, seat: int, command: Any) -> None:
        """Carry out one of `session.commands`, or raise a Refusal."""
        self.session.act(seat, command)

    def picture(self, seat: int, key: str) -> Render | None:
        """Return what draws a key in the seat's view. Any text may be given as the key."""
        return None

    def leave(self, seat: int) -> None:
        """Let the others play on, now that this seat's phone has dropped off."""


def adapter_for(session: Session[Any, Any, Any]) -> Adapter[Any] | None:
    """Make the adapter of a session's game, if that has a page."""
    game = session.record.game.name
    if not has_phone_page(game):
        return None
    adapter: Adapter[Any] = games.load_module("phones.games", game).ADAPTER(session)
    return adapter
