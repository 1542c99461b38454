"""The sheet on which a guess is laid out before the pad is finished."""

from collections.abc import Callable, Sequence

from macroscope_desktop.rules.break_the_code.tiles import Rack, Tile
from macroscope_desktop.ui.kit.buttons import Button, Kind
from macroscope_desktop.ui.kit.layouts import STRETCH, Row
from macroscope_desktop.ui.kit.panels import Panel, Picture
from macroscope_desktop.ui.kit.screen import Sheet, Shell
from macroscope_desktop.ui.screens.break_the_code.builder import Builder
from macroscope_desktop.words import tr


class GuessSheet(Sheet):
    """Starts from the pad's `draft`, and passes the finished guess to `then`."""

    def __init__(
        self, shell: Shell, draft: Sequence[Tile | None], then: Callable[[Rack], object]
    ) -> None:
        super().__init__(shell, tr("Tap or drag tiles to build your guess."), "guess", width=960)
        self._then = then
        self._builder = Builder(draft)
        self._builder.edited.connect(self._changed)
        self._done = Button("done", tr("Guess"), "tick", self._finish, Kind.MAIN)
        tray = Panel(Row(Picture(None, 0.1, 300), (self._builder, 1), gap=0), sunk=True, margin=12)
        self.body.add(tray, Row(self.closing("cancel", tr("Cancel"), "cross"), STRETCH, self._done))
        self._changed()

    def _changed(self) -> None:
        unfinished = self._builder.guess is None
        self._done.refuse(tr("Choose a tile for every position first.") if unfinished else None)

    def _finish(self) -> None:
        if guess := self._builder.guess:
            self.dismiss()
            self._then(guess)
