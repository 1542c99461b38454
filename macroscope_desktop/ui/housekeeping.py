"""Gives the memory of screens that have gone back to the system."""

import gc
import sys
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer

from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art

_ARENA_MAX = -8


class Housekeeping(QTimer):
    def __init__(self, window: QObject) -> None:
        super().__init__(window, singleShot=True, interval=theme.SLOW + 100)
        self._window = window
        self.timeout.connect(self._tidy_if_still)

    def scene_changed(self) -> None:
        """A new screen, or a new card."""
        _glibc("mallopt", _ARENA_MAX, 1)  # or each worker keeps the room of its largest picture
        art.new_scene()
        self.start()

    def _tidy_if_still(self) -> None:
        from macroscope_desktop.ui.kit.motion import motions

        if motions(self._window):
            self.start()
        else:
            tidy()


def tidy() -> None:
    art.forget_old_sprites()
    gc.collect()  # a screen's pictures hang in cycles, and Python cannot see how large they are
    _glibc("malloc_trim", 0)


def _glibc(function: str, *arguments: int) -> None:
    """No other C library has these calls, or needs them."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)
