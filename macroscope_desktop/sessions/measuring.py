"""Measures a game's cards for likeness in the background, ahead of each deal by picture."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.sessions import likeness
from macroscope_desktop.system.background import LatestTask

if TYPE_CHECKING:
    from macroscope_desktop.bots.pictures.eye import Floats

_TASK_SECONDS = 0.35
_MOST_TASKS = 3  # that a deal waits for, on a slow computer
_CARDS_PER_PLACE = 8  # measured for each place on offer, at which a deal stops waiting


class Measuring(QObject):
    """Runs `likeness.measure` in short tasks, and holds a deal back until it has some choice."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task = LatestTask()
        self._enough = 0
        self._waiting: Callable[[], object] | None = None

    def start(self, cards: Sequence[Card], places: int, chance: Random) -> None:
        """Measure a sample of the cards, from which a group of `places` will be picked."""
        self._enough = _CARDS_PER_PLACE * places
        if due := likeness.unmeasured(cards, chance):
            self._start_task(due)

    def when_enough(self, deal: Callable[[], object]) -> None:
        """Call `deal` once enough cards have been measured, or now if none is being measured."""
        self._waiting = deal
        if not self._task.is_pending:
            self._call_waiting()

    def drop_waiting(self) -> None:
        """Forget the deal that was given to `when_enough`."""
        self._waiting = None

    def _start_task(self, due: list[Card], tasks: int = 1, done: int = 0) -> None:
        """Start the next task on the `due` cards, `done` others having been measured before."""

        def take(measured: dict[Card, "Floats"]) -> None:
            likeness.remember(measured)
            rest, total = due[len(measured) :], done + len(measured)
            if rest:
                self._start_task(rest, tasks + 1, total)
            if not rest or tasks >= _MOST_TASKS or total >= self._enough:
                self._call_waiting()

        work = partial(likeness.measure, due, _TASK_SECONDS)
        self._task.start(self, work, take, failed=lambda _: self._call_waiting())

    def _call_waiting(self) -> None:
        """Make the deal that was put off, if there is one."""
        deal, self._waiting = self._waiting, None
        if deal:
            deal()
