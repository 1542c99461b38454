"""Uses the moments when the window is at rest to get ready for the next press."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPoint, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent

from macroscope_desktop.ui.kit.buttons import PRESS_KEYS, Pressable
from macroscope_desktop.ui.kit.preparation import Preparation, advance
from macroscope_desktop.ui.kit.screen import Shell
from macroscope_desktop.ui.theme import display

_PAUSE = 150  # milliseconds before the first step, and before asking again whether all is still
_DWELL = 40  # on a button, so that one which the pointer only crosses is not prepared


class Preparer(QTimer):
    """A timer that prepares for the next press, one short step in each turn of the event loop.

    It runs the top screen's `prepare` and `likely_next`, and the preparation of the button that
    the pointer or the keyboard's focus rests on. After the last step it costs nothing.
    """

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self._pointer: QPoint | None = None  # None once a key has been used since it moved
        self._likely: Preparation | None = None
        self._aimed_at: Preparation | None = None
        self._screen_steps: Iterator[None] = iter(())
        self._button_steps: Iterator[None] = iter(())
        self.setSingleShot(True)
        self.timeout.connect(self._take_step)

    def restart(self) -> None:
        """Forget all that has been built ahead, and begin anew after a pause."""
        self.cancel()
        self._screen_steps = self._prepare_screen()
        self.start(_PAUSE)

    def cancel(self) -> None:
        """Drop the steps that are left, and all that has been built ahead."""
        self.stop()
        self._screen_steps = iter(())
        self._aim_at(None)
        if self._likely:
            self._likely.forget()
            self._likely = None

    def follow(self, event: QEvent) -> None:
        """Note a mouse or key event before it is handled. Only a button's own press spares what
        has been built for it, since any other may change what it opens.
        """
        if isinstance(event, QMouseEvent):
            self._pointer = event.position().toPoint()
            if self._aim() is not self._aimed_at:
                self.reconsider()
        elif isinstance(event, QKeyEvent):
            self._pointer = None
            if event.key() not in PRESS_KEYS or self._aim() is not self._aimed_at:
                self.reconsider()

    def reconsider(self) -> None:
        """Forget what has been built for a button, and soon look which one is aimed at."""
        self._aim_at(None)
        if not self.isActive():
            self.start(_DWELL)

    def _aim(self) -> Preparation | None:
        """Return the preparation of the button under the pointer, or else of the focused one."""
        if self._pointer is not None:
            control = self._shell.childAt(self._pointer)
        else:
            control = self._shell.focusWidget() if display.keyboard else None
        if isinstance(control, Pressable) and not control.objection:
            return control.preparation
        return None

    def _aim_at(self, preparation: Preparation | None) -> None:
        """Queue this preparation's steps, in place of those of the button before."""
        if self._aimed_at and self._aimed_at is not self._likely:
            self._aimed_at.forget()
        self._aimed_at = preparation
        is_due = preparation and preparation is not self._likely
        self._button_steps = preparation.steps() if preparation and is_due else iter(())

    def _prepare_screen(self) -> Iterator[None]:
        screen = self._shell.screens[-1]
        yield from screen.warm()
        yield from screen.prepare()
        self._likely = screen.likely_next()
        if self._likely:
            yield from self._likely.steps()

    def _take_step(self) -> None:
        """Do one step and schedule the next, or wait while anything is moving."""
        from macroscope_desktop.system import background
        from macroscope_desktop.ui.kit.motion import motions

        if motions(self._shell):
            self.start(_PAUSE)
        elif advance(self._screen_steps):
            self.start(0)
        else:
            if (aim := self._aim()) is not self._aimed_at:
                self._aim_at(aim)
            if aim and background.is_busy():  # it may be reading what the new layer shows
                self.start(_DWELL)
            elif advance(self._button_steps):
                self.start(0)
