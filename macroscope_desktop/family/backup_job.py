"""One backup or restore in the background, with its progress and a way to stop it."""

from collections.abc import Callable
from pathlib import Path
from threading import Event

from macroscope_desktop.backup.reading import open_backup
from macroscope_desktop.backup.restoring import restore
from macroscope_desktop.backup.summary import Summary
from macroscope_desktop.backup.writing import write_backup_beside
from macroscope_desktop.family.household import Household
from macroscope_desktop.system.background import Cancelled, Queue, in_background
from macroscope_desktop.words import Refusal, tr

Outcome = Summary | Refusal | None  # None if it was stopped


class BackupJob:
    """Writes or restores the backup at `path`."""

    def __init__(self, household: Household, path: Path) -> None:
        self.path = path
        self.progress = (0, 0)  # bytes done in this phase, and in all
        self.has_begun_to_merge = False  # so the household must be read anew, however it ends
        self._household = household
        self._stopped = Event()

    def stop(self) -> None:
        """Make the work end at its next file. `then` is called once it has."""
        self._stopped.set()

    def start(self, work: Callable[[], Summary], then: Callable[[Outcome], object]) -> None:
        """Run `write` or `restore` after any waiting writes, and pass its outcome to `then`."""

        def run() -> Outcome:
            self._household.writer.flush()
            try:
                return work()
            except Refusal as why:
                return why
            except Cancelled:
                return None

        in_background(self._household, run, then, Queue.DECKS, failed=lambda _: then(None))

    def write(self) -> Summary:
        """Write the backup, and set `path` to where it went. A note names unsaved changes."""
        trouble = self._household.writer.trouble
        self.path, summary = write_backup_beside(
            self._household.folder, self.path, self._note_progress
        )
        if trouble:
            note = tr("It lacks the latest changes, which could not be saved. {why}", why=trouble)
            summary.notes.insert(0, note)
        return summary

    def restore(self) -> Summary:
        """Check the backup, and then merge it."""
        if trouble := self._household.writer.trouble:  # a late write would undo the merge
            raise Refusal(trouble)
        with open_backup(self.path) as backup:
            backup.check(self._note_progress)
            self.has_begun_to_merge = True
            return restore(backup, self._household.folder, self._note_progress)

    def _note_progress(self, done: int, total: int) -> None:
        """Keep how far the work is, or end it if it has been stopped."""
        if self._stopped.is_set():
            raise Cancelled
        self.progress = (done, total)
