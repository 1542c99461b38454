"""The sheet on which a guess is laid out before the pad is finished."""

from functools import partial

from macroscope_desktop.sessions.break_the_code.draft import Draft
from macroscope_desktop.sessions.break_the_code.puzzles.solving import SOLVER, Solving
from macroscope_desktop.ui.kit.buttons import Action, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.panels import Panel, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.screens.break_the_code.builder import Builder
from macroscope_desktop.words import tr


class GuessSheet(Sheet):
    """Shows a puzzle's draft, and calls `then` when the player guesses it."""

    def __init__(self, shell: Shell, solving: Solving, draft: Draft, then: Action) -> None:
        super().__init__(shell, tr("Press or drag tiles to build your guess."), "guess", width=960)
        self._solving = solving
        self._builder = Builder(draft.slots, partial(solving.act, SOLVER))
        self._done = self.closing("done", tr("Guess"), "tick", then, Kind.MAIN)
        tray = Panel(Row(Picture(None, 0.1, 300), (self._builder, 1), gap=0), sunk=True, margin=12)
        self.body.add(tray, Row(self.closing("cancel", tr("Cancel"), "cross"), STRETCH, self._done))
        solving.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if draft := self._solving.sight().draft:
            self._builder.show_slots(draft.slots)
            unfinished = tr("Choose a tile for every place first.")
            self._done.refuse(None if draft.guess else unfinished)
