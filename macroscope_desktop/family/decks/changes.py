"""Changes the decks in the background and in order, and takes changes back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from macroscope_desktop.decks.cards import Card, Deck
from macroscope_desktop.decks.library import Deleted, Library
from macroscope_desktop.family.decks import steps
from macroscope_desktop.family.decks.framer import Framer
from macroscope_desktop.family.decks.steps import Step
from macroscope_desktop.system.background import Queue, in_background
from macroscope_desktop.words import Refusal, tr

T = TypeVar("T")


class Change(NamedTuple):
    """One entry of the history that Undo and Redo go through."""

    deck_id: str
    description: str  # a sentence on what happened, which never gives a card away
    reverse: Step
    group: object = None  # if given, it replaces the change before it when that is of its group


class DeckChanges(QObject):
    """Makes every change to the decks, and keeps the history of Undo and Redo.

    A household has one, so that Undo outlasts the screen on which the mistake was made.
    """

    changed = Signal()
    refused = Signal(str)
    remarked = Signal(str)  # a sentence on what has been done or undone

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self.library = library
        self.framer = Framer(library.data_folder, self)
        self.framer.stored.connect(self.reload)
        self._done: list[Change] = []  # only the queue's thread changes these two
        self._undone: list[Change] = []
        self._pending = 0

    @property
    def is_busy(self) -> bool:
        """Whether a change has been asked for that the decks may not show yet."""
        return self._pending > 0

    def deck(self, deck_id: str) -> Deck | None:
        """Return one of the family's decks, or None if it has gone."""
        return next((deck for deck in self.library.decks() if deck.id == deck_id), None)

    def deck_called(self, name: str) -> str | None:
        """Return the id of the first deck with this name, if there is one."""
        return next((deck.id for deck in self.library.decks() if deck.name == name), None)

    def drawings(self) -> Deck | None:
        """Return the deck in which drawings are kept, if there is one yet. Of two, the fuller."""
        found = (deck for deck in self.library.decks() if deck.is_for_drawings)
        return max(found, key=lambda deck: len(deck.cards), default=None)

    def reload(self) -> None:
        """Read the decks again, signal `changed`, and frame whatever waits for it."""
        self._queue(lambda: None)

    def set_framing(self, deck_id: str, on: bool) -> None:
        """Start or stop framing a deck's photos."""
        self.framer.failures.pop(deck_id, None)
        self._queue(lambda: self.library.queue_framing(deck_id, on))

    def sweep(self) -> None:
        """Count today for the bin and delete what has expired. Then do as `reload` does."""
        self._queue(self.library.sweep)

    def erase(self, deleted: Deleted, description: str) -> None:
        """Delete something in the bin for good, and forget the changes to its deck."""

        def work() -> str:
            self.library.erase(deleted)
            self._forget(deleted.deck.id)
            return description

        self._queue(work, self.remarked.emit)

    def create(self, name: str, then: Callable[[Deck], object]) -> None:
        """Make an empty deck, and pass it to `then`."""
        description = tr("The deck “{name}” was made.", name=name)

        def work() -> Deck:
            deck = self.library.create(name)
            self._append_to_history(Change(deck.id, description, steps.delete))
            return deck

        self._queue(work, then)

    def change(
        self,
        deck_id: str,
        step: Step,
        description: str,
        *,
        aloud: bool = False,
        group: object = None,
    ) -> None:
        """Queue a change that Undo takes back. With `aloud`, its description is shown."""

        def work() -> str:
            reverse = step(self.library, deck_id)
            self._append_to_history(Change(deck_id, description, reverse, group))
            return description

        self._queue(work, self.remarked.emit if aloud else None)

    def add_to_history(self, change: Change) -> None:
        """Let Undo take back a change that was made elsewhere, once the queued ones are done."""
        self._queue(lambda: self._append_to_history(change))

    def keep(self, deck_id: str) -> None:
        """Put a deck as it is now out of the reach of Undo and Redo."""
        self._queue(partial(self._forget, deck_id))

    def take_back(self, change: Change) -> None:
        """Reverse a change that is not in the history."""
        self._queue(lambda: change.reverse(self.library, change.deck_id))

    def count_changes(self, deck_id: str | None) -> int:
        """Count the changes that Undo could take back: in one deck or, with None, in any."""
        return sum(deck_id in (None, change.deck_id) for change in self._done)

    def can_redo(self, deck_id: str | None = None) -> bool:
        """Tell whether there is a change to redo: in one deck or, with None, in any."""
        return _latest_change(self._undone, deck_id) is not None

    def undo(self, deck_id: str | None = None) -> None:
        """Take back the latest change to one deck or, with None, to any."""

        def tell(description: str) -> None:
            self.remarked.emit(tr("Undone: {what}", what=description))

        self._queue(lambda: self._reverse_latest(self._done, self._undone, deck_id), tell)

    def redo(self, deck_id: str | None = None) -> None:
        """Make the change again that was last undone."""
        work = partial(self._reverse_latest, self._undone, self._done, deck_id)
        self._queue(work, self.remarked.emit)

    def export(
        self, deck_id: str, path: Path, then: Callable[[list[Card] | Refusal], object]
    ) -> None:
        """Write a deck file. `then` gets the cards that were left out, or the refusal."""
        work = partial(self.library.export, deck_id, path)
        in_background(self, partial(attempt, work), then, Queue.DECKS)

    def _forget(self, deck_id: str) -> None:
        for history in (self._done, self._undone):
            history[:] = [change for change in history if change.deck_id != deck_id]

    def _append_to_history(self, change: Change) -> None:
        """Record a change for Undo, and forget what could be redone in its deck."""
        if change.group and self._done and self._done[-1].group is change.group:
            self._done.pop()
        self._done.append(change)
        self._undone[:] = [old for old in self._undone if old.deck_id != change.deck_id]

    def _reverse_latest(
        self, source: list[Change], target: list[Change], deck_id: str | None
    ) -> str:
        """Reverse the latest change in `source`, move it to `target`, and describe it.

        A step that is refused stays, so that it can be tried again once the disk has room.
        """
        change = _latest_change(source, deck_id)
        if change is None:
            return ""
        reverse = change.reverse(self.library, change.deck_id)
        target.append(Change(change.deck_id, change.description, reverse))
        source[:] = [other for other in source if other is not change]
        return change.description

    def _queue(self, work: Callable[[], T], then: Callable[[T], object] | None = None) -> None:
        """Run `work` after the changes before it, and pass a result that is not empty to `then`."""

        def run() -> tuple[T | Refusal, list[Deck]]:
            return attempt(work), self.library.decks()  # read here, screens find them ready

        def count_off(_error: object = None) -> None:
            self._pending -= 1

        def finish(result: tuple[T | Refusal, list[Deck]]) -> None:
            outcome, decks = result
            count_off()
            if not self.is_busy:
                self.framer.work_on(decks)
            self.changed.emit()
            if isinstance(outcome, Refusal):
                self.refused.emit(str(outcome))
            elif then and outcome:
                then(outcome)

        self._pending += 1
        in_background(self, run, finish, Queue.DECKS, failed=count_off)


def attempt(work: Callable[[], T]) -> T | Refusal:
    """Run `work`, and return its result or the `Refusal` that it raised."""
    try:
        return work()
    except Refusal as why:
        return why


def _latest_change(changes: list[Change], deck_id: str | None) -> Change | None:
    return next((c for c in changes[::-1] if deck_id in (None, c.deck_id)), None)
