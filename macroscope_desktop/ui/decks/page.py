"""What the deck manager's screens share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeyEvent, QKeySequence

from macroscope_desktop.controllers.decks.keeper import Keeper
from macroscope_desktop.decks import limits
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.kit.name_sheet import NameSheet
from macroscope_desktop.ui.kit.screen import Page, Sheet, inform
from macroscope_desktop.ui.kit.toast import tell
from macroscope_desktop.ui.shell import Shell
from macroscope_desktop.words import tr


class _Herald(QObject):
    """A change may end after its screen has gone, so the window itself tells of it."""

    def __init__(self, shell: Shell, keeper: Keeper) -> None:
        super().__init__(shell)
        self._shell = shell
        keeper.refused.connect(self._explain)
        keeper.remarked.connect(self._remark)

    def _explain(self, why: str) -> None:
        inform(self._shell, tr("The deck was not changed"), why, "warning")

    def _remark(self, said: str) -> None:
        tell(self._shell, said)


def keeper_of(shell: Shell) -> Keeper:
    keeper = shell.household.findChild(Keeper)
    if keeper is None:
        _Herald(shell, keeper := Keeper(shell.household))
    return keeper


class DecksPage(Page):
    """Follows the decks as they change, and has Undo and Redo: for one deck, or for all."""

    def __init__(self, shell: Shell, title: str, deck_id: str | None = None) -> None:
        super().__init__(shell, title)
        self.keeper = keeper = keeper_of(shell)
        self._scope = deck_id
        self._undo = Button("undo", tr("Undo"), "undo", lambda: keeper.undo(deck_id), Kind.QUIET)
        self._redo = Button("redo", tr("Redo"), "redo", lambda: keeper.redo(deck_id), Kind.BARE)
        self.bar.add(self._undo, self._redo)
        keeper.changed.connect(self._follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def watched(self, watched: bool) -> None:
        if watched:
            self._follow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self._undo.click()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self._redo.click()
        else:
            event.ignore()

    def _follow(self) -> None:
        can_undo, can_redo = self.keeper.can_undo(self._scope), self.keeper.can_redo(self._scope)
        self._undo.refuse(None if can_undo else tr("There is nothing to undo."))
        self._redo.refuse(None if can_redo else tr("There is nothing to redo."))
        self.refresh()


def deck_name_sheet(shell: Shell, title: str, name: str, then: Callable[[str], object]) -> Sheet:
    def objection(name: str) -> str | None:
        return None if name else tr("A deck needs a name.")

    field = partial(Field, "deck-name", tr("The deck's name"), name, longest=limits.LETTERS)
    return NameSheet(shell, title, "pen", field, objection, then)
