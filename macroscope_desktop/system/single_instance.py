"""Keeps to one running app for each data folder. A second copy hands its file to the first."""

import os
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDir, QFileSystemWatcher, QLockFile, QObject, Signal

from macroscope_desktop.storage import disk, files

_ANY_PROCESS = -1  # ASFW_ANY
_ANSWER_SECONDS = 5  # for the other copy to read a request, or to finish quitting


class _Lock:
    """A lock file, and beside it a folder in which later copies leave their requests."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.requests = folder / "knocks"
        self._file = QLockFile(str(folder / "app.lock"))
        self._file.setStaleLockTime(0)  # stale only once its process has gone
        self._identity: object = None

    def make_folder(self) -> bool:
        """Make the folder unless it is there, and return False if it cannot be reached."""
        with suppress(OSError):
            self.requests.mkdir(parents=True, exist_ok=True)
        return os.path.isdir(self.folder)  # noqa: PTH112 (never raises)

    def acquire(self) -> bool:
        """Return False if another copy holds it. Where nothing can be written, none can."""
        self.make_folder()
        if self._file.tryLock(0) or self._file.error() != QLockFile.LockError.LockFailedError:
            is_ours = True
        elif self._file.removeStaleLockFile():
            # Qt trusts a lock that a power cut left empty. The system, which frees the lock of a
            # process that has gone, knows better.
            is_ours = self._file.tryLock(0)
        else:
            is_ours = not os.access(self.requests, os.W_OK)
        self._identity = self._identify()
        return is_ours

    def release(self) -> None:
        self._file.unlock()

    @property
    def was_replaced(self) -> bool:
        """Whether the folder is another than it was, or has come or gone."""
        return self._identify() != self._identity

    def _identify(self) -> object:
        """Return a value that differs for any other lock file, even a copy of this one."""
        with suppress(OSError):
            status = (self.folder / "app.lock").stat()
            return status.st_ino, status.st_mtime_ns  # a backup program may change its ctime
        return os.path.isdir(self.folder)  # noqa: PTH112 (never raises)


class SingleInstance(QObject):
    """Holds a lock in the data folder, and one outside that outlasts the folder's replacement."""

    open_requested = Signal(object)  # the Path that a second copy was to open, or None
    folder_replaced = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._inner = _Lock(folder)
        self._outer = [_Lock(outside) for outside in _private_folder_for(folder)]
        self._held_by_other = self._inner
        self._watcher: QFileSystemWatcher | None = None

    def claim(self) -> bool:
        """Take the locks, and return False if another copy is running."""
        for lock in (*self._outer, self._inner):
            if not lock.acquire():
                self._held_by_other = lock
                self.release()
                return False
        self._held_by_other = self._inner
        return True

    def claim_or_forward(self, path: Path | None) -> bool:
        """Take the locks or else `forward` the path, and return whether this copy is to run.

        It is to run if the other copy turns out to be quitting.
        """
        if self.claim():
            return True
        request, deadline = self.forward(path), time.monotonic() + _ANSWER_SECONDS
        is_waiting = True
        while is_waiting:
            time.sleep(0.05)
            is_waiting = os.path.lexists(request) and time.monotonic() < deadline
            if self.claim():
                with suppress(OSError):
                    disk.delete(request)
                return True
        return False

    def release(self) -> None:
        """Give the locks up."""
        self._inner.release()
        for lock in self._outer:
            lock.release()
            if lock is not self._held_by_other:
                with suppress(OSError):
                    disk.delete_tree(lock.folder)

    def forward(self, path: Path | None) -> Path:
        """Ask the running copy to come forward and open any path. Return the request's file."""
        if sys.platform == "win32":  # only the program that was started last may allow that
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        request = self._held_by_other.requests / f"{os.getpid()}.knock"
        with suppress(OSError):
            files.write_atomically(request, os.fsencode(path.absolute()) if path else b"")
        return request

    def listen(self) -> None:
        """Start to signal the requests of later copies."""
        if self._watcher:
            self._watcher.deleteLater()
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._read_requests)
        for lock in (*self._outer, self._inner):
            if os.path.isdir(lock.requests):  # noqa: PTH112
                self._watcher.addPath(str(lock.requests))
        self._read_requests()

    def check_folder(self) -> None:
        """If the data folder has been replaced, lock the new one and signal it.

        While its drive is away nothing is signalled, so that the game on the table goes on.
        """
        if self._inner.was_replaced and self._inner.make_folder():
            self._inner.release()
            self._inner.acquire()
            self.folder_replaced.emit()
            self.listen()

    def _read_requests(self) -> None:
        """Signal and delete the requests that later copies have left."""
        for lock in (*self._outer, self._inner):
            for request in lock.requests.glob("*.knock"):
                try:
                    path = request.read_bytes()
                    disk.delete(request)
                except OSError:
                    continue
                self.check_folder()
                self.open_requested.emit(Path(os.fsdecode(path)) if path else None)


def _private_folder_for(data_folder: Path) -> list[Path]:
    """Make a temporary folder, named for the data folder, that only this user can write to.

    The list is empty if there can be none.
    """
    name = zlib.crc32(os.fsencode(data_folder)), zlib.adler32(os.fsencode(data_folder))
    folder = Path(QDir.tempPath(), "macroscope-{:08x}{:08x}".format(*name))
    with suppress(OSError):
        folder.mkdir(mode=0o700, exist_ok=True)
        if sys.platform == "win32" or folder.lstat().st_uid == os.getuid():
            return [folder]
    return []
