"""A guess while it is being put together and confirmed."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from macroscope_desktop.rules.break_the_code import Guess, Pass, View
from macroscope_desktop.rules.break_the_code.tiles import Rack, Tile, in_order, surplus
from macroscope_desktop.sessions.break_the_code import thinking
from macroscope_desktop.system.background import LatestTask

if TYPE_CHECKING:
    from macroscope_desktop.bots.codes import Contradiction


class Draft(QObject):
    """The tiles that a player has laid out, and why they cannot be right.

    With `checked`, the assistant holds a full guess against the answers.
    """

    changed = Signal()

    def __init__(self, seat: int, view: View, *, checked: bool) -> None:
        super().__init__()
        self.seat, self.view, self._checked = seat, view, checked
        self.slots: list[Tile | None] = [None] * view.size
        self.confirming: Guess | Pass | None = None  # the move that "are you sure?" is about
        self.contradiction: Contradiction | None = None
        self.edited = False  # or it is still what the memo pad suggested
        self._check = LatestTask()

    @property
    def guess(self) -> Rack | None:
        """The tiles in order, or None until every position is filled."""
        return None if None in self.slots else in_order(filter(None, self.slots))

    @property
    def own_tiles(self) -> Rack:
        """The tiles laid out that stand in the guesser's own rack."""
        return surplus((*filter(None, self.slots), *self.view.rack))

    @property
    def repeated(self) -> bool:
        """Whether the player has made this very guess before."""
        earlier = (made.tiles for made in self.view.guesses if made.player == self.seat)
        return self.guess is not None and self.guess in earlier

    def lay_out(self, slots: Sequence[Tile | None], *, edited: bool = True) -> None:
        """Replace the tiles. A full guess is sorted, and checked in the background."""
        self.slots, self.edited = list(slots), edited
        self.confirming = self.contradiction = None
        self._check.cancel()
        if guess := self.guess:
            self.slots = list(guess)
            if self._checked:
                self._check.start(
                    self,
                    partial(thinking.contradiction, self.view, guess),
                    self._store_contradiction,
                )
        self.changed.emit()

    def propose(self, move: Guess | Pass | None) -> None:
        """Ask "are you sure?" about a move, or with None go back to the tiles."""
        self.confirming = move
        self.changed.emit()

    def close(self) -> None:
        """Stop its work, and have it deleted."""
        self._check.cancel()
        self.deleteLater()

    def _store_contradiction(self, found: "Contradiction | None") -> None:
        self.contradiction = found
        self.changed.emit()
