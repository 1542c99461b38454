"""Gives the memory of screens that have gone back to the system."""

import gc

from PySide6.QtCore import QObject, QTimer

from macroscope_desktop import heap
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art


class MemoryTrimmer(QTimer):
    """A timer that frees unused memory once the window has come to rest after a change."""

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self.setSingleShot(True)
        self.setInterval(theme.SLOW + 100)
        self._window = window
        self.timeout.connect(self._trim_if_still)

    def scene_changed(self) -> None:
        """Schedule the clean-up, after a new screen or a new card."""
        art.new_scene()
        self.start()

    def _trim_if_still(self) -> None:
        """Free memory now, or wait again if anything is still moving."""
        from macroscope_desktop.ui.kit.motion import motions

        if motions(self._window):
            self.start()
        else:
            trim()


def trim() -> None:
    """Drop unused cached art, collect garbage, and return free memory to the system."""
    art.forget_old_sprites()
    gc.collect()  # a screen's pictures hang in cycles, and Python cannot see how large they are
    heap.give_back()
