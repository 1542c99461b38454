"""Reads the finished games."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from macroscope_desktop.family.household import Household
from macroscope_desktop.family.outcomes import INDEX_FILE, HistoryIndex, Outcome, outcome_of
from macroscope_desktop.storage import files
from macroscope_desktop.storage.saves import Save, Saves
from macroscope_desktop.storage.store import read_or_empty
from macroscope_desktop.system.background import LatestTask
from macroscope_desktop.words import Refusal, language

_SLICE = 0.005  # seconds


class History(QObject):
    """The outcomes of all finished games. Only those that the index lacks are replayed.

    That is done in short slices between frames. On a thread it would hold Python's lock, and
    every event of the window would queue for it.
    """

    changed = Signal()

    def __init__(self, household: Household, parent: QObject) -> None:
        super().__init__(parent)
        self._outcomes: list[Outcome] = []
        self.is_read = False
        self._household, self._saves = household, household.saves
        self._indexed: list[Outcome] = []
        self._replayed: list[Outcome] = []
        self._unread: Iterator[str] = iter(())
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._replay_some)
        self._reading = LatestTask()
        read = partial(_read_index, household)
        self._reading.start(self, read, self._start_replaying)

    @property
    def outcomes(self) -> list[Outcome]:
        """The newest first, once `is_read`. Joined players sit under the profile that stayed."""
        if not self._household.profiles.joined:
            return self._outcomes
        return [replace(each, seats=self._household.as_now(each.seats)) for each in self._outcomes]

    def stop(self) -> None:
        """Stop reading, and keep what has been replayed so far for next time."""
        self._reading.cancel()
        if self._timer.isActive() and self._replayed:
            index = HistoryIndex(language(), (*self._indexed, *self._replayed))
            self._household.writer.write(self._household.folder / INDEX_FILE, files.encode(index))
        self._timer.stop()

    def open(self, outcome: Outcome, show: Callable[[Save], object]) -> None:
        """Pass a game's save to `show`. One that proves unsound is set aside, off the list."""
        if save := self._saves.read_finished(outcome.id):
            try:
                show(save)
                return
            except Refusal as why:
                self._saves.reject(save, why)
        self._outcomes = [other for other in self._outcomes if other.id != outcome.id]
        self.changed.emit()

    def _start_replaying(self, found: tuple[list[Outcome], list[str]]) -> None:
        """Take the outcomes that the index has, and the ids of the games that it lacks."""
        self._indexed, self._unread = found[0], iter(found[1])
        self._timer.start()

    def _replay_some(self) -> None:
        """Replay games for the length of one slice. After the last, publish the outcomes."""
        until = time.monotonic() + _SLICE
        for save_id in self._unread:
            self._replayed += _replay(self._saves, save_id)
            if time.monotonic() >= until:
                return
        self.stop()
        found = self._indexed + self._replayed
        self._outcomes = sorted(found, key=attrgetter("order", "id"), reverse=True)
        self.is_read = True
        self.changed.emit()


def outcomes_now(household: Household) -> list[Outcome]:
    """Read the history at once, in no order. It is quick while a `History` keeps the index."""
    outcomes, unread = _read_index(household)
    return outcomes + [each for key in unread for each in _replay(household.saves, key)]


def _replay(saves: Saves, save_id: str) -> Iterator[Outcome]:
    """Yield a finished game's outcome, or set the game aside if it is unsound."""
    if save := saves.read_finished(save_id):
        try:
            yield outcome_of(save)
        except Refusal as why:
            saves.reject(save, why)


def _read_index(household: Household) -> tuple[list[Outcome], list[str]]:
    """Return the index's outcomes that still hold, and the ids of the other finished games."""
    index = read_or_empty(household.folder / INDEX_FILE, HistoryIndex)
    ids, same_words = household.saves.finished_ids(), index.language == language()
    known = {
        outcome.id: outcome
        for outcome in index.outcomes
        if outcome.id in ids and outcome.is_sound and (same_words or not outcome.conditions)
    }
    return list(known.values()), sorted(ids - known.keys())
