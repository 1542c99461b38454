"""One import, off the UI thread, with its progress and a way to cancel it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

from PySide6.QtGui import QImage

from macroscope_desktop.decks.faces import png_of
from macroscope_desktop.decks.importing.results import Imported, Pasted
from macroscope_desktop.decks.library import Library
from macroscope_desktop.family.decks import steps
from macroscope_desktop.family.decks.changes import Change, DeckChanges
from macroscope_desktop.system.background import Queue, in_background
from macroscope_desktop.words import Refusal, tr, trn


class Unencoded(NamedTuple):
    """Pixels that are made, and turned into a file, in the background."""

    pixels: Callable[[], QImage]
    answers: tuple[str, ...] = ()

    def encoded(self) -> Pasted:
        return Pasted(png_of(self.pixels()), self.answers)


Offered = Path | Pasted | Unencoded


class Importer:
    """Imports into the deck `into`, or else into a new one, which may be given a `name`."""

    def __init__(
        self,
        deck_changes: DeckChanges,
        items: Sequence[Offered],
        into: str | None = None,
        name: str = "",
    ) -> None:
        self.progress = (0, 0)  # files done, and in all; no total while they are being listed
        self._deck_changes, self._items, self._into, self._name = deck_changes, items, into, name
        self._cancelled = Event()

    @classmethod
    def of_drawings(
        cls, deck_changes: DeckChanges, items: Sequence[Offered], into: str | None = None
    ) -> "Importer":
        """Import into the deck `into`, or else into the family's one deck of drawings."""
        if into is None and (deck := deck_changes.drawings()):
            into = deck.id
        return cls(deck_changes, items, into, tr("Our drawings"))

    def start(self, then: Callable[[Imported], object], *, undoable: bool = True) -> None:
        """Begin the import. `then` gets its outcome, unless it has been cancelled.

        What nobody has asked for is not `undoable`, even by undoing the making of its deck.
        """
        finish = partial(self._finish, then, undoable)
        in_background(self._deck_changes, self._run, finish, Queue.IMPORT)

    def cancel(self) -> None:
        self._cancelled.set()

    def _run(self) -> Imported:
        from macroscope_desktop.decks.importing.job import import_pictures  # loads Pillow

        items = [item.encoded() if isinstance(item, Unencoded) else item for item in self._items]
        try:
            return import_pictures(
                self._deck_changes.library,
                items,
                into=self._into,
                name=self._name,
                progress=self._set_progress,
                cancel=self._cancelled,
            )
        except Refusal as why:
            return Imported(None, (), (), refusal=str(why))

    def _set_progress(self, done: int, total: int) -> None:
        self.progress = (done, total)

    def _finish(
        self, then: Callable[[Imported], object], undoable: bool, outcome: Imported
    ) -> None:
        """Put the import into the history and report it, or take it back if it was cancelled."""
        change = self._as_change(outcome)
        if self._cancelled.is_set():
            if change:  # Cancel came in the import's last moment
                self._deck_changes.take_back(change)
            return
        if change and undoable:
            self._deck_changes.add_to_history(change)
        elif change:
            self._deck_changes.keep(change.deck_id)
        then(outcome)

    def _as_change(self, imported: Imported) -> Change | None:
        """Describe an import as a change that Undo can reverse, or None if it changed nothing."""
        deck, ids = imported.deck, [added.card.id for added in imported.cards]
        if deck is None or not (ids or imported.renamed):
            return None
        if self._into:
            words = added_to(deck.name, len(ids)) if ids else imported.about_names()
            undo = partial(steps.remove_cards, ids) if ids else None
            return Change(deck.id, words, partial(_name_cards, imported.renamed, undo))
        return Change(deck.id, tr("The deck “{name}” was made.", name=deck.name), steps.delete)


def added_to(deck_name: str, count: int) -> str:
    """Word how many pictures were added to a deck."""
    return trn(
        "{n} picture was added to “{name}”.",
        "{n} pictures were added to “{name}”.",
        count,
        name=deck_name,
    )


def _name_cards(
    answers: dict[str, tuple[str, ...]], then: steps.Step | None, library: Library, deck_id: str
) -> steps.Step:
    """Give cards these answers and take the step `then`. Return the step that reverses both."""
    before = {card.id: card.answers for card in library.deck(deck_id).cards if card.id in answers}
    if answers:
        library.name_cards(deck_id, answers)
    return partial(_name_cards, before, then and then(library, deck_id))
