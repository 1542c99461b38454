"""What every game in progress has: one way in, one way out, a record and computer players."""

from typing import Any, ClassVar, Generic

from PySide6.QtCore import QObject, Signal

from macroscope_desktop.rules.game import S, V
from macroscope_desktop.sessions.computers import Computers
from macroscope_desktop.sessions.recorder import Recorder, X
from macroscope_desktop.storage.saves import Save


class Session(QObject, Generic[S, V, X]):
    """A game in progress. It does not know how many screens show it.

    A subclass's `act` checks the seat, changes the `record`, and then calls `_commit` once.
    """

    changed = Signal()  # any seat's sight may be different now
    commands: ClassVar[Any]  # the union of the game's commands, for decoding

    def __init__(self, record: Recorder[S, V, X]) -> None:
        super().__init__()
        self.record, self.seats = record, record.seats
        self.computers = Computers(self, record, self._let_computers_play)

    @property
    def occasion(self) -> str:
        """The name under which the prizes for finishing this game are stored."""
        return self.record.id

    def act(self, seat: int | None, command: Any) -> None:
        """Carry out a seat's command or, with None, that of the table as a whole.

        A command that is not this seat's to give now raises a Refusal, and changes nothing.
        """
        raise NotImplementedError

    def sight(self, seat: int | None = None) -> Any:
        """Return all that a seat may know now or, with None, all that everybody may."""
        raise NotImplementedError

    def rematch(self) -> Save:
        """Make a new game with the same players and options."""
        raise NotImplementedError

    def seek(self, position: int) -> None:
        """Have the screens show a reviewed game as it was after this many moves."""
        self.record.seek(position)
        self.changed.emit()

    def _commit(self) -> None:
        """Save the game, restart the computers, and then have the screens redrawn.

        Saving comes first, so that an error on screen loses no move.
        """
        self.record.autosave()
        self.computers.restart()
        self.changed.emit()

    def _let_computers_play(self) -> None:
        """Start what the app does by itself after a change, through `computers.think`."""


def save_of(session: Session[Any, Any, Any]) -> Save:
    """Return the whole game as a save, secrets included. No screen may call this."""
    return session.record.to_save()
