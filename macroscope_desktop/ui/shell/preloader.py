"""Loads code, caches art and frees closed tables while the window is at rest."""

import gc
from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QTimer

from macroscope_desktop.ui.kit.screen import Shell

_PAUSE = 150  # milliseconds before the first step, and before asking again whether all is still


class Preloader(QTimer):
    """A timer that runs the top screen's `preload`, one step in each turn of the event loop."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.has_garbage = False  # a closed table, whose pictures only a full collection frees
        self._shell = shell
        self._steps: Iterator[None] | None = None
        self.setSingleShot(True)
        self.timeout.connect(self._take_step)

    def restart(self) -> None:
        """Drop the steps that are left, and begin the top screen's anew after a pause."""
        self._steps = None
        self.start(_PAUSE)

    def _take_step(self) -> None:
        """Do one step and schedule the next, or wait while anything is moving."""
        from macroscope_desktop.ui.kit.motion import motions  # too slow for the launch

        if motions(self._shell):
            self.start(_PAUSE)
            return
        if self.has_garbage:
            self.has_garbage = False
            gc.collect()
        self._steps = self._steps or self._shell.screens[-1].preload()
        with suppress(StopIteration):
            next(self._steps)
            self.start(0)
