"""Uses the moments when the window is at rest to get ready for the next click."""

from collections.abc import Iterator

from PySide6.QtCore import QTimer

from macroscope_desktop.ui.kit.motion import motions
from macroscope_desktop.ui.kit.screen import Shell

_PAUSE = 150  # milliseconds before the first step, and before asking again whether all is still


class Preparer(QTimer):
    """A timer that runs the top screen's `prepare`, one step for each turn of the event loop.

    It is active until the last step is done, and then costs nothing.
    """

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self._steps: Iterator[None] | None = None
        self.setSingleShot(True)
        self.timeout.connect(self._take_step)

    def restart(self) -> None:
        """Begin anew after a pause."""
        self.cancel()
        self.start(_PAUSE)

    def cancel(self) -> None:
        """Drop the steps that are left."""
        self._steps = None
        self.stop()

    def _take_step(self) -> None:
        """Do one step and schedule the next, or wait while anything is moving."""
        if motions(self._shell):
            self.start(_PAUSE)
            return
        self._steps = self._steps or self._shell.screens[-1].prepare()
        for _ in self._steps:
            self.start(0)
            return
