"""The fields for a card's name and other answers, with names to pick from."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QKeySequence

from macroscope_desktop.decks import limits
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.buttons import Action, Button
from macroscope_desktop.ui.kit.inputs import Field, TextArea
from macroscope_desktop.ui.kit.layouts import Column, Grid
from macroscope_desktop.ui.kit.panels import Box, Label, Policy
from macroscope_desktop.words import tr

OFFERED_NAMES = 4
_OFFER_WIDTH = 110  # of the text on an offered name's button


class _NameField(Field):
    """A field that leaves Undo and Redo to the screen."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = QKeySequence.StandardKey
        if event.matches(keys.Undo) or event.matches(keys.Redo):
            event.ignore()
        else:
            super().keyPressEvent(event)


class AnswersForm(Box):
    """Enter in the name, or a press on an offered name, calls `go_on`.

    `names_for` gives the names to offer for what has been typed.
    """

    edited = Signal()

    def __init__(self, names_for: Callable[[str], Sequence[str]], go_on: Action) -> None:
        self.name = _NameField("answer", tr("Name"), longest=limits.LETTERS, entered=go_on)
        self._others = TextArea("others", tr("One on each line"))
        self._others.setAccessibleName(tr("Also right"))
        self._others.setAcceptDrops(False)
        self._others.viewport().setAcceptDrops(False)
        self._others.setSizePolicy(Policy.Expanding, Policy.Ignored)
        self._offers = [
            Button(f"offer-{at}", "", None, partial(self._use_offered_name, at))
            for at in range(OFFERED_NAMES)
        ]
        naming = Label(tr("What is this?"), bold=True), self.name, Grid(self._offers, 2, 4)
        super().__init__(
            Column(*naming, Label(tr("Also right"), bold=True), (self._others, 1), gap=6)
        )
        self._names_for, self._go_on = names_for, go_on
        self._offered: Sequence[str] = ()
        self.name.textEdited.connect(self._name_typed)
        self._others.textChanged.connect(self.edited)

    @property
    def answers(self) -> tuple[str, ...]:
        """The name and the other answers, as they have been typed."""
        return self.name.value, *self._others.toPlainText().splitlines()

    def show_answers(self, answers: Sequence[str]) -> None:
        """Fill the fields, with the name selected so that typing replaces it."""
        self.blockSignals(True)
        self.name.setText(answers[0] if answers else "")
        self.name.selectAll()
        self._others.setPlainText("\n".join(answers[1:]))
        self.blockSignals(False)
        self._show_offered_names([name for name in self._names_for("") if name != self.name.value])

    def _name_typed(self) -> None:
        self._show_offered_names(self._names_for(self.name.value))
        self.edited.emit()

    def _show_offered_names(self, names: Sequence[str]) -> None:
        self._offered = names
        for at, button in enumerate(self._offers):
            button.setVisible(at < len(names))
        for button, name in zip(self._offers, names, strict=False):
            button.relabel(_fitted(name), None)
            button.setAccessibleName(name)

    def _use_offered_name(self, at: int) -> None:
        self.name.setText(self._offered[at])
        self.edited.emit()
        self._go_on()


def _fitted(name: str) -> str:
    """Cut a name to what a button has room for."""
    metrics = QFontMetricsF(theme.font(theme.TINY, theme.BOLD))
    return metrics.elidedText(name, Qt.TextElideMode.ElideRight, _OFFER_WIDTH)
