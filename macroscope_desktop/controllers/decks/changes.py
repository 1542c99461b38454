"""Changes the decks in the background and in order, and takes changes back."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from macroscope_desktop.controllers.background import Queue, in_background
from macroscope_desktop.controllers.decks import steps
from macroscope_desktop.controllers.decks.steps import Step
from macroscope_desktop.decks.cards import Card, Deck
from macroscope_desktop.decks.library import Library
from macroscope_desktop.words import Refusal, tr

T = TypeVar("T")


class Change(NamedTuple):
    deck_id: str
    said: str  # a sentence on what happened, which never gives a card away
    reverse: Step


class DeckChanges(QObject):
    """One to a household, so that Undo outlasts the screen on which the mistake was made."""

    changed = Signal()
    refused = Signal(str)
    remarked = Signal(str)  # a sentence on what has been done or undone

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self.library = library
        self._done: list[Change] = []  # only the lane changes these two
        self._undone: list[Change] = []

    def deck(self, deck_id: str) -> Deck | None:
        return next((deck for deck in self.library.decks() if deck.id == deck_id), None)

    def deck_called(self, name: str) -> str | None:
        return next((deck.id for deck in self.library.decks() if deck.name == name), None)

    def fetch_deleted(self, owner: QObject, then: Callable[[list[Deck]], object]) -> None:
        in_background(owner, self.library.deleted, then, Queue.DECKS)

    def create(self, name: str, then: Callable[[Deck], object]) -> None:
        said = tr("The deck “{name}” was made.", name=name)

        def work() -> Deck:
            deck = self.library.create(name)
            self._remember(Change(deck.id, said, steps.delete))
            return deck

        self._queue(work, then)

    def change(self, deck_id: str, step: Step, said: str, *, aloud: bool = False) -> None:
        def work() -> str:
            self._remember(Change(deck_id, said, step(self.library, deck_id)))
            return said

        self._queue(work, self.remarked.emit if aloud else None)

    def note(self, change: Change) -> None:
        """Of a change that was made elsewhere."""
        self._queue(lambda: self._remember(change))

    def take_back(self, change: Change) -> None:
        """As if it had never been made."""
        self._queue(lambda: change.reverse(self.library, change.deck_id))

    def can_undo(self, deck_id: str | None = None) -> bool:
        """Here and below: in one deck, or with None in any."""
        return _latest(self._done, deck_id) is not None

    def can_redo(self, deck_id: str | None = None) -> bool:
        return _latest(self._undone, deck_id) is not None

    def undo(self, deck_id: str | None = None) -> None:
        def tell(said: str) -> None:
            self.remarked.emit(tr("Undone: {what}", what=said))

        self._queue(lambda: self._reverse(self._done, self._undone, deck_id), tell)

    def redo(self, deck_id: str | None = None) -> None:
        self._queue(lambda: self._reverse(self._undone, self._done, deck_id), self.remarked.emit)

    def export(
        self, deck_id: str, path: Path, then: Callable[[list[Card] | Refusal], object]
    ) -> None:
        """`then` is given the cards that had to be left out, or why there is no file."""
        in_background(
            self, lambda: attempt(lambda: self.library.export(deck_id, path)), then, Queue.DECKS
        )

    def _remember(self, change: Change) -> None:
        self._done.append(change)
        self._undone[:] = [old for old in self._undone if old.deck_id != change.deck_id]

    def _reverse(self, source: list[Change], target: list[Change], deck_id: str | None) -> str:
        """A step that is refused stays, so that it can be tried again once the disk has room."""
        change = _latest(source, deck_id)
        if change is None:
            return ""
        target.append(change._replace(reverse=change.reverse(self.library, change.deck_id)))
        source[:] = [other for other in source if other is not change]
        return change.said

    def _queue(self, work: Callable[[], T], then: Callable[[T], object] | None = None) -> None:
        def run() -> T | Refusal:
            outcome = attempt(work)
            self.library.decks()  # read here, the screens will find them ready
            return outcome

        def finish(outcome: T | Refusal) -> None:
            self.changed.emit()
            if isinstance(outcome, Refusal):
                self.refused.emit(str(outcome))
            elif then and outcome:
                then(outcome)

        in_background(self, run, finish, Queue.DECKS)


def attempt(work: Callable[[], T]) -> T | Refusal:
    try:
        return work()
    except Refusal as why:
        return why


def _latest(changes: list[Change], deck_id: str | None) -> Change | None:
    return next((c for c in changes[::-1] if deck_id in (None, c.deck_id)), None)
