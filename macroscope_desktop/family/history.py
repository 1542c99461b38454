"""Reads the finished games."""

import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from operator import attrgetter
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from macroscope_desktop.family.household import Household
from macroscope_desktop.family.outcomes import (
    INDEX_FILE,
    HistoryIndex,
    Outcome,
    outcome_of,
)
from macroscope_desktop.storage import files
from macroscope_desktop.storage.saves import Save, Saves
from macroscope_desktop.system.background import LatestTask
from macroscope_desktop.words import Refusal, language


class History(QObject):
    """The outcomes of all finished games. Only those that the index lacks are replayed.

    That is done in short slices between frames. On a thread it would hold Python's lock, and
    every event of the window would queue for it.
    """

    changed = Signal()
    slice = 0.005  # seconds

    def __init__(self, household: Household, parent: QObject) -> None:
        super().__init__(parent)
        self._outcomes: list[Outcome] = []
        self.is_read = False
        self._household, self._saves = household, household.saves
        self._index_path = household.folder / INDEX_FILE
        self._indexed: list[Outcome] = []
        self._replayed: list[Outcome] = []
        self._unread: Iterator[str] = iter(())
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._replay_some)
        self._reading = LatestTask()
        read = partial(_read_index, self._index_path, self._saves, language())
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
        if self._timer.isActive():
            self._timer.stop()
            self._store_index()

    def open(self, outcome: Outcome) -> Save | None:
        """Read a game's save. If it cannot be used any more, take the game off the list."""
        save = self._saves.read_finished(outcome.id)
        if save is None:
            self._remove(outcome.id)
        return save

    def reject(self, save: Save, why: Refusal) -> None:
        """Set an unsound game aside, and take it off the list."""
        self._saves.reject(save, why)
        self._remove(save.id)

    def _remove(self, save_id: str) -> None:
        """Take a game off the list of outcomes."""
        self._outcomes = [outcome for outcome in self._outcomes if outcome.id != save_id]
        self.changed.emit()

    def _start_replaying(self, found: tuple[list[Outcome], list[str]]) -> None:
        """Take the outcomes that the index has, and the ids of the games that it lacks."""
        self._indexed, self._unread = found[0], iter(found[1])
        self._timer.start()

    def _replay_some(self) -> None:
        """Replay games for the length of one slice. After the last, publish the outcomes."""
        until = time.monotonic() + self.slice
        for save_id in self._unread:
            self._replay(save_id)
            if time.monotonic() >= until:
                return
        self.stop()
        found = self._indexed + self._replayed
        self._outcomes = sorted(found, key=attrgetter("order", "id"), reverse=True)
        self.is_read = True
        self.changed.emit()

    def _replay(self, save_id: str) -> None:
        """Add a game's outcome to the replayed ones, or set the game aside if it is unsound."""
        if save := self._saves.read_finished(save_id):
            try:
                self._replayed.append(outcome_of(save))
            except Refusal as why:
                self._saves.reject(save, why)

    def _store_index(self) -> None:
        """Queue the index for writing, if any game has been replayed."""
        if self._replayed:
            index = HistoryIndex(language(), (*self._indexed, *self._replayed))
            self._household.writer.write(self._index_path, files.encode(index))


def outcomes_now(household: Household) -> list[Outcome]:
    """Read the history at once, in no order. It is quick while a `History` keeps the index."""
    outcomes, unread = _read_index(household.folder / INDEX_FILE, household.saves, language())
    for save in filter(None, map(household.saves.read_finished, unread)):
        with suppress(Refusal):  # a `History` sets it aside
            outcomes.append(outcome_of(save))
    return outcomes


def _read_index(path: Path, saves: Saves, spoken: str) -> tuple[list[Outcome], list[str]]:
    """Return the index's outcomes that still hold, and the ids of the other finished games."""
    try:
        index = files.read(path, HistoryIndex, HistoryIndex().format)
    except Refusal:  # nothing is lost with it, so nobody is told
        index = HistoryIndex()
    ids, same_words = saves.finished_ids(), index.language == spoken
    known = {
        outcome.id: outcome
        for outcome in index.outcomes
        if outcome.id in ids and outcome.is_sound and (same_words or not outcome.conditions)
    }
    return list(known.values()), sorted(ids - known.keys())
