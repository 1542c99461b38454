"""What the deck manager's screens share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeyEvent, QKeySequence

from macroscope_desktop.decks import limits
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.name_sheet import NameSheet
from macroscope_desktop.ui.kit.screen import Page, Sheet, Shell
from macroscope_desktop.words import tr


class DecksPage(Page):
    """Follows the decks as they change, and has Undo and Redo: for one deck, or for all."""

    interruptible = True

    def __init__(self, shell: Shell, title: str, deck_id: str | None = None) -> None:
        super().__init__(shell, title)
        self.deck_changes = deck_changes = shell.household.deck_changes
        self._scope = deck_id
        self._undo = Button(
            "undo", tr("Undo"), "undo", lambda: deck_changes.undo(deck_id), Kind.QUIET
        )
        self._redo = Button(
            "redo", tr("Redo"), "redo", lambda: deck_changes.redo(deck_id), Kind.BARE
        )
        self.bar.add(self._undo, self._redo)
        deck_changes.changed.connect(self._follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def set_in_front(self, in_front: bool) -> None:
        if in_front:
            self._follow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self._undo.click()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self._redo.click()
        else:
            event.ignore()

    def _follow(self) -> None:
        can_undo, can_redo = (
            self.deck_changes.can_undo(self._scope),
            self.deck_changes.can_redo(self._scope),
        )
        self._undo.refuse(None if can_undo else tr("There is nothing to undo."))
        self._redo.refuse(None if can_redo else tr("There is nothing to redo."))
        self.refresh()


def deck_name_sheet(shell: Shell, title: str, name: str, then: Callable[[str], object]) -> Sheet:
    def objection(name: str) -> str | None:
        return None if name else tr("A deck needs a name.")

    field = partial(Field, "deck-name", tr("The deck's name"), name, longest=limits.LETTERS)
    return NameSheet(shell, title, "pen", field, objection, then)
