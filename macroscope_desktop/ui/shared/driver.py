"""Drives the window as a person would, with events that enter where the system's do."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListView, QWidget

from macroscope_desktop.system import background
from macroscope_desktop.ui.kit import focus, motion
from macroscope_desktop.ui.kit.buttons import Pressable
from macroscope_desktop.ui.kit.screen import Shell

T = TypeVar("T")

_BETWEEN_CLICKS = 1000  # milliseconds on the events' clock, with no wait: none is a repeat
_PNG_QUALITY = 80  # packs it quickly, and loses nothing


class Failed(Exception):
    """The window did not do what it should."""


class Driver:
    """Finds controls by their object names. With `keyboard` it never uses the mouse."""

    patience = 90  # seconds

    def __init__(
        self, shell: Shell, *, keyboard: bool = False, screenshots: Path | None = None
    ) -> None:
        self.shell = shell
        self.keyboard = keyboard
        self._screenshots = screenshots
        shell.activateWindow()
        self.process_events()

    def screen(self, kind: type[T]) -> T:
        """Return the top screen, which must be of this kind."""
        screen = self.shell.screens[-1]
        if not isinstance(screen, kind):
            raise Failed(f"Expected {kind.__name__}, and found {type(screen).__name__}.")
        return screen

    def controls(self) -> dict[str, QWidget]:
        """Return the top layer's focusable controls, by name."""
        return {control.objectName(): control for control in focus.controls(self.shell.layer)}

    def find(self, name: str) -> QWidget:
        """Return the control with this name, waiting for it to appear."""
        self.wait_for(lambda: name in self.controls(), f"there is a control “{name}”")
        return self.controls()[name]

    def can_press(self, name: str) -> bool:
        """Tell whether this button is there, and would do something."""
        control = self.controls().get(name)
        return isinstance(control, Pressable) and not control.objection

    def pressable(self, prefix: str = "") -> list[str]:
        """List the buttons with this prefix that would do something now."""
        return [
            name
            for name, control in self.controls().items()
            if name.startswith(prefix) and isinstance(control, Pressable) and not control.objection
        ]

    def press(self, *names: str) -> None:
        """Press buttons one after the other, by mouse or by keyboard."""
        for name in names:
            control = self.find(name)
            if self.keyboard:
                self.tab_to(control)
                self.key(Qt.Key.Key_Space)
            else:
                self.click(self.centre(name))

    def pick(self, name: str, row: int) -> None:
        """Choose an item of a list."""
        view = self.find(name)
        if not isinstance(view, QListView):
            raise Failed(f"“{name}” is not a list.")
        if self.keyboard:
            self.tab_to(view)
            onward = Qt.Key.Key_Right if view.isWrapping() else Qt.Key.Key_Down
            self.key(Qt.Key.Key_Home, *[onward] * row, Qt.Key.Key_Space)
        else:
            view.scrollTo(index := view.model().index(row, 0))
            self.click(view.viewport().mapTo(self.shell, view.visualRect(index).center()))

    def type(self, name: str, text: str) -> None:
        """Replace what a field holds, by typing."""
        field = self.find(name)
        if self.keyboard:
            self.tab_to(field)
        else:
            self.click(self.centre(name))
        self.retype(text)

    def retype(self, text: str) -> None:
        """Select all in the focused field, and type this over it."""
        QTest.keyClick(self.shell.windowHandle(), Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        self.key(Qt.Key.Key_Backspace)
        for letter in text:  # QTest types ASCII alone
            stroke = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(self.shell.windowHandle(), stroke)
        self.process_events()

    def centre(self, name: str) -> QPoint:
        control = self.find(name)
        return control.mapTo(self.shell, control.rect().center())

    def point_at(self, point: QPoint) -> None:
        """Move the pointer to a place in the window."""
        QTest.mouseMove(self.shell.windowHandle(), point)
        self.process_events()

    def click(self, point: QPoint) -> None:
        window = self.shell.windowHandle()
        QTest.mouseClick(window, Qt.MouseButton.LeftButton, pos=point, delay=_BETWEEN_CLICKS)
        self.process_events()

    def key(self, *keys: Qt.Key) -> None:
        for key in keys:
            QTest.keyClick(self.shell.windowHandle(), key)
        self.process_events()

    def process_events(self) -> None:
        """Process the events that are waiting."""
        for _ in range(2):  # a layout's change asks for another round
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_for(self, condition: Callable[[], object], what: str) -> None:
        """Process events until `condition` holds. `what` words the failure if it never does."""
        deadline = time.monotonic() + self.patience
        while not condition():
            self.expect(time.monotonic() < deadline, what)
            time.sleep(0.002)
            self.process_events()

    def settle(self) -> None:
        """Wait until nothing moves and no background work is left."""
        self.process_events()
        self.wait_for(
            lambda: not (motion.motions(self.shell) or background.is_busy()), "the table is still"
        )

    def skip_to_rest(self) -> None:
        """Settle, with the animations sent to their end."""
        for moving in motion.motions(self.shell):
            moving.finish()
        self.settle()

    def expect(self, holds: object, what: str) -> None:
        """Fail with `what` unless `holds` is true."""
        if not holds:
            offered = ", ".join(self.controls())
            raise Failed(f"Expected that {what}. {type(self.shell.layer).__name__} has: {offered}")

    def look(self, name: str) -> None:
        """Mark a screen as worth seeing, and keep its picture if that was asked for."""
        if self._screenshots:
            self.skip_to_rest()
            path = self._screenshots / f"{name}.png"
            self.expect(
                self.shell.grab().save(str(path), None, _PNG_QUALITY), f"{path} can be written"
            )

    def tab_to(self, control: QWidget) -> None:
        """Move the focus to a control with Tab and the arrow keys."""
        QTest.keyClick(self.shell.windowHandle(), Qt.Key.Key_Shift)  # so the next key is no repeat
        for _ in range(len(list(focus.controls(self.shell.layer))) + 1):
            if self.shell.focusWidget() is control:
                return
            QTest.keyClick(self.shell.windowHandle(), self._key_towards(control))
        self.expect(False, f"Tab reaches “{control.objectName()}”")

    def _key_towards(self, control: QWidget) -> Qt.Key:
        """Choose the key that brings the focus nearer to a control."""
        focused = self.shell.focusWidget()
        if not focused or not focus.together(focused, control):
            return Qt.Key.Key_Tab
        way = control.pos() - focused.pos()
        if abs(way.x()) > abs(way.y()):
            return Qt.Key.Key_Right if way.x() > 0 else Qt.Key.Key_Left
        return Qt.Key.Key_Down if way.y() > 0 else Qt.Key.Key_Up
