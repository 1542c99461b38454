"""Runs the computer players' thinking in the background, and paces their moves."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject

from macroscope_desktop.sessions.recorder import Mode, Recorder
from macroscope_desktop.system.background import LatestTask, Queue
from macroscope_desktop.system.timers import one_shot

T = TypeVar("T")


class Computers(QObject):
    """Calls `play` after every change to the table, unless it is paused or being reviewed."""

    pace = 1.0  # multiplies the pauses that let people follow a computer's moves

    def __init__(
        self, parent: QObject, record: Recorder[Any, Any, Any], play: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._record, self._play = record, play
        self._paused, self._narrating = True, False
        self._thought = LatestTask(Queue.COMPUTERS)
        self._move: Callable[[], object] | None = None
        self._pause = one_shot(self, self._make_move)  # between a thought and its move

    def set_paused(self, paused: bool) -> None:
        """Stop or resume the computers, which move only while the table is in front."""
        if paused != self._paused:
            self._paused = paused
            self.restart()

    def set_narrating(self, narrating: bool) -> None:
        """Hold back the next move while the voice speaks, which it would cut off."""
        self._narrating = narrating
        if self._move and not narrating and not self._pause.isActive():
            self._pause.start(0)

    def restart(self) -> None:
        """Cancel what the computers were about to do, and let them look at the table again."""
        self._thought.cancel()
        self._pause.stop()
        self._move = None
        if not self._paused and self._record.mode is not Mode.REVIEW:
            self._play()

    def think(
        self,
        work: Callable[[], T],
        then: Callable[[T], object],
        pause: int = 900,
        fallback: T | None = None,
    ) -> None:
        """Run `work` in the background, and `then` no sooner than `pause` milliseconds from now.

        Any change to the table cancels both, and so does the next call. If `work` fails, `then`
        gets the `fallback`, if there is one, so that the game goes on.
        """
        due = time.monotonic() + pause * self.pace / 1000

        def wait(result: T) -> None:
            self._move = partial(then, result)
            self._pause.start(max(0, round((due - time.monotonic()) * 1000)))

        def fall_back(_error: BaseException) -> None:
            if fallback is not None:
                wait(fallback)

        self._move = None
        self._thought.start(self, work, wait, failed=fall_back)

    def _make_move(self) -> None:
        """Make the move that is due, unless the voice is still reading out the one before."""
        if self._move and not self._narrating:
            move, self._move = self._move, None
            move()
