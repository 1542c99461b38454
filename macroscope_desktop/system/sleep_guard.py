"""Keeps the screen from going to sleep while a family thinks about a game."""

from contextlib import ExitStack

from PySide6.QtCore import QObject

from macroscope_desktop.system.background import Queue, in_background
from macroscope_desktop.system.timers import one_shot

# Milliseconds without input. No system sleeps in under a minute; a forgotten game may.
HOLD_AFTER = 40_000
RELEASE_AFTER = 30 * 60_000


class SleepGuard(QObject):
    """Asks the system to stay awake once a game has had no input for a while."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._in_game = False
        self._is_holding = False
        self._request = ExitStack()  # used on one worker only, as Windows requires
        self._idle = one_shot(self, self._toggle_keeping_awake)

    def set_in_game(self, in_game: bool) -> None:
        """Start or stop guarding."""
        self._in_game = in_game
        if in_game:
            self.note_input()
        else:
            self._idle.stop()
            self._allow_sleep()

    def note_input(self) -> None:
        """Start the wait again, because somebody is at the computer."""
        if self._in_game:
            self._idle.start(RELEASE_AFTER if self._is_holding else HOLD_AFTER)

    def _toggle_keeping_awake(self) -> None:
        if self._is_holding:
            self._allow_sleep()
        else:
            self._is_holding = True
            in_background(self, self._ask_to_stay_awake, queue=Queue.SYSTEM)
            self.note_input()

    def _ask_to_stay_awake(self) -> None:
        from wakepy import keep

        self._request.enter_context(keep.presenting(on_fail="pass"))

    def _allow_sleep(self) -> None:
        if self._is_holding:
            self._is_holding = False
            in_background(self, self._request.close, queue=Queue.SYSTEM)
