"""Frames the decks' waiting photos in a process of its own, one deck after another."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from macroscope_desktop.decks.cards import Deck
from macroscope_desktop.decks.subjects import model, worker
from macroscope_desktop.system.watched_child import WatchedChild
from macroscope_desktop.words import tr


class Framer(QObject):
    """Starts and ends the worker. The decks hold the queue, so it outlasts a quit or a crash."""

    stored = Signal()  # the worker has changed a deck, or has ended

    def __init__(self, data_folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._data_folder = data_folder
        self._process: WatchedChild | None = None
        self._deck_id = ""  # that the worker has
        self.failures: dict[str, str] = {}  # by deck: why it is not tried again unasked
        self._has_shut_down = False

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def obstacle(self, deck_id: str) -> str:
        """Say why a deck's photos are not being framed, or return "" if nothing is in the way."""
        return self.failures.get(deck_id, "") if model.find() else model.how_to_get()

    def work_on(self, decks: list[Deck]) -> None:
        """Start on the first deck with waiting cards, or end a worker whose deck has none left."""
        waiting = [deck.id for deck in decks if deck.queued and not self.obstacle(deck.id)]
        if self._process and self._deck_id not in waiting:
            self._end_worker()
        elif waiting and not (self._process or self._has_shut_down):
            self._start_worker(waiting[0])

    def shut_down(self) -> None:
        """End the worker for good. Its cards go on waiting."""
        self._has_shut_down = True
        self._close_worker()

    def _start_worker(self, deck_id: str) -> None:
        self._deck_id = deck_id
        self._process = WatchedChild(self, worker.main, self._data_folder, deck_id)
        self._process.received.connect(self._handle_worker_report)
        crash = tr("Finding the subjects has stopped. The disk or the memory may be full.")
        self._process.ended.connect(partial(self._end_worker, crash))

    def _handle_worker_report(self, report: worker.Report) -> None:
        if report is worker.Report.STORED:
            self.stored.emit()
        else:
            self._end_worker(model.how_to_repair() if report is worker.Report.NO_MODEL else "")

    def _end_worker(self, failure: str = "") -> None:
        """End the worker, and note any reason not to start it on this deck again."""
        self._close_worker()
        self.failures[self._deck_id] = failure
        self.stored.emit()

    def _close_worker(self) -> None:
        if self._process:  # safe at any moment: a deck changes whole or not at all
            self._process.close()
        self._process = None
