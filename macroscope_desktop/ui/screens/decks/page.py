"""What the deck manager's screens share."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.cards import BUILTIN
from macroscope_desktop.family.decks import steps
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.name_sheet import NameSheet
from macroscope_desktop.ui.kit.screen import Page, Sheet, Shell
from macroscope_desktop.words import tr, trn


class DecksPage(Page):
    """A page that follows the decks as they change, with Undo and Redo for one deck or for all."""

    interruptible = True

    def __init__(self, shell: Shell, title: str, deck_id: str | None = None) -> None:
        super().__init__(shell, title)
        self.deck_changes = shell.household.deck_changes
        self._deck_id = deck_id
        self._earlier_changes = 0  # that this page's Undo leaves alone
        self._undo = Button("undo", tr("Undo"), "undo", self.undo, Kind.QUIET)
        self._redo = Button("redo", tr("Redo"), "redo", self.redo, Kind.BARE)
        self.bar.add(self._undo, self._redo)
        self.deck_changes.changed.connect(self._decks_changed)

    def refresh(self) -> None:
        """Show the decks as they are now."""
        raise NotImplementedError

    def undo(self) -> None:
        self.deck_changes.undo(self._deck_id)

    def redo(self) -> None:
        self.deck_changes.redo(self._deck_id)

    def delete_cards(self, card_ids: Sequence[str]) -> None:
        """Delete cards of the page's deck, and say so."""
        description = trn("{n} card was deleted.", "{n} cards were deleted.", len(card_ids))
        step = partial(steps.remove_cards, card_ids)
        self.deck_changes.change(self._deck_id or "", step, description, aloud=True)

    def leave_soon(self) -> None:
        """Go back once the present event is over, if this page is still on top by then."""

        def leave() -> None:
            if self.shell.layer is self:
                self.shell.back()

        QTimer.singleShot(0, self, leave)

    def set_in_front(self, in_front: bool) -> None:
        if in_front:
            self._decks_changed()

    def receive(self, offered: QMimeData) -> None:
        self.shell.router.open_dropped(offered, None if self._deck_id == BUILTIN else self._deck_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self._undo.click()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self._redo.click()
        else:
            event.ignore()

    def _decks_changed(self) -> None:
        """Update Undo and Redo, and refresh the page."""
        can_redo = self.deck_changes.can_redo(self._deck_id)
        can_undo = self.deck_changes.count_changes(self._deck_id) > self._earlier_changes
        self._undo.refuse(None if can_undo else tr("There is nothing to undo."))
        self._redo.refuse(None if can_redo else tr("There is nothing to redo."))
        self.refresh()


def deck_name_sheet(shell: Shell, title: str, name: str, then: Callable[[str], object]) -> Sheet:
    """Make the sheet that asks for a deck's name, and passes it to `then`."""

    def objection(name: str) -> str | None:
        return None if name else tr("A deck needs a name.")

    field = partial(Field, "deck-name", tr("The deck's name"), name, longest=limits.LETTERS)
    return NameSheet(shell, title, field, objection, then)
