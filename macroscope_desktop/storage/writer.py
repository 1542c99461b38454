"""The one thread that writes, in order, so that a click never waits for the disk."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path

from macroscope_desktop.storage import files

Job = Callable[[], object]


class Writer:
    """Runs jobs that write, one after another on a thread of its own.

    A job that fails is kept, and tried again with the next write and on every flush.
    """

    def __init__(self, on_trouble: Callable[[str], None]) -> None:
        """Make a writer. Its thread tells `on_trouble` why writing fails, and "" once it works."""
        self._on_trouble = on_trouble
        self._waiting: dict[Hashable, Job] = {}
        self._failed: dict[Hashable, Job] = {}
        self._lock = threading.Lock()
        self._idle = threading.Event()
        self._idle.set()
        self.trouble = ""

    def write(self, path: Path, data: bytes) -> None:
        """Queue a file for writing."""
        self.do(path, lambda: files.write_atomically(path, data))

    def do(self, key: Hashable, job: Job) -> None:
        """Queue a job, in place of any with the same key that has not been done yet."""
        with self._lock:
            self._waiting.pop(key, None)  # so that it follows the jobs that it may rely on
            self._waiting[key] = job
            self._retry_and_start()

    def flush(self) -> bool:
        """Wait for every job, and tell whether all of them are on disk."""
        with self._lock:
            self._retry_and_start()
        self._idle.wait()
        return not self._failed

    def _retry_and_start(self) -> None:
        """Queue the failed jobs again, and start the thread unless it is running."""
        self._waiting, self._failed = self._failed | self._waiting, {}
        if self._waiting and self._idle.is_set():
            self._idle.clear()
            threading.Thread(target=self._work, name="writer").start()

    def _work(self) -> None:
        """Run jobs until none is waiting."""
        while taken := self._take():
            key, job = taken
            try:
                job()
            except Exception as error:  # whatever it was, the thread must live and the job be kept
                with self._lock:
                    if key not in self._waiting:
                        self._failed[key] = job
                self._report(files.explain(error) if isinstance(error, OSError) else repr(error))
            else:
                with self._lock:
                    self._failed.pop(key, None)

    def _take(self) -> tuple[Hashable, Job] | None:
        """Remove and return the next job or, if there is none, mark the writer idle."""
        with self._lock:
            if self._waiting:
                key = next(iter(self._waiting))
                return key, self._waiting.pop(key)
            if not self._failed:
                self._report("")
            self._idle.set()
            return None

    def _report(self, trouble: str) -> None:
        """Tell the listener why writing fails, if that has changed."""
        if trouble != self.trouble:
            self.trouble = trouble
            with suppress(Exception):  # a listener that is gone must not stop the writing
                self._on_trouble(trouble)
