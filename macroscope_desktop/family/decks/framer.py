"""Frames the decks' waiting photos in a process of its own, one deck after another."""

import sys
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Signal

import macroscope_desktop
from macroscope_desktop.decks.cards import Deck
from macroscope_desktop.decks.subjects import model, worker
from macroscope_desktop.words import tr


class Framer(QObject):
    """Starts and ends the worker. The decks hold the queue, so it outlasts a quit or a crash."""

    stored = Signal()  # the worker has changed a deck, or has ended

    def __init__(self, data_folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._data_folder = data_folder
        self._process: QProcess | None = None
        self._deck_id = ""  # that the worker has
        self._failures: dict[str, str] = {}  # by deck: why it is not tried again unasked
        self._has_shut_down = False

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def obstacle(self, deck_id: str) -> str:
        """Say why a deck's photos are not being framed, or return "" if nothing is in the way."""
        return self._failures.get(deck_id, "") if model.find() else model.how_to_get()

    def forget_failure(self, deck_id: str) -> None:
        """Let `work_on` try this deck again."""
        self._failures.pop(deck_id, None)

    def work_on(self, decks: list[Deck]) -> None:
        """Start on the first deck with waiting cards, or end a worker whose deck has none left."""
        waiting = [deck.id for deck in decks if deck.queued and not self.obstacle(deck.id)]
        if self._process and self._deck_id not in waiting:
            self._deck_id = ""
            self._process.kill()  # safe at any moment: a deck changes whole or not at all
        elif waiting and not (self._process or self._has_shut_down):
            self._start(waiting[0])

    def shut_down(self) -> None:
        """End the worker for good. Its cards go on waiting."""
        self._has_shut_down = True
        if process := self._process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)

    def _start(self, deck_id: str) -> None:
        process = self._process = QProcess(self)
        self._deck_id = deck_id
        process.setStandardErrorFile(QProcess.nullDevice())
        process.setWorkingDirectory(str(Path(macroscope_desktop.__file__).parent.parent))
        process.readyReadStandardOutput.connect(self.stored)
        process.finished.connect(self._worker_ended)
        process.errorOccurred.connect(self._end_if_not_started)
        process.start(sys.executable, [*worker_arguments(), str(self._data_folder), deck_id])

    def _end_if_not_started(self, error: QProcess.ProcessError) -> None:
        if error is QProcess.ProcessError.FailedToStart:
            self._worker_ended(1)

    def _worker_ended(self, code: int) -> None:
        process, self._process = self._process, None
        if process is None:
            return
        if self._deck_id and (code or process.exitStatus() is QProcess.ExitStatus.CrashExit):
            self._failures[self._deck_id] = _explain_exit(code)
        process.deleteLater()
        self.stored.emit()


def worker_arguments() -> list[str]:
    """Return the arguments with which this program runs as the worker."""
    is_frozen = getattr(sys, "frozen", False)
    return [worker.FLAG] if is_frozen else ["-m", macroscope_desktop.__name__, worker.FLAG]


def _explain_exit(code: int) -> str:
    if code == worker.NO_MODEL:
        return model.how_to_repair()
    return tr("Finding the subjects has stopped. The disk or the memory may be full.")
