"""One app to a data folder. A second copy knocks, and the first one answers."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal

from macroscope_desktop.storage import files


class SingleInstance(QObject):
    knocked = Signal(object)  # the Path that the second copy was to open, or None

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._door = folder / "knocks"
        self._lock = QLockFile(str(folder / "app.lock"))
        self._lock.setStaleLockTime(0)  # stale only once its process has gone

    def claim(self) -> bool:
        """False if another copy runs. Where nothing can be written, there is nothing to share."""
        with suppress(OSError):
            self._door.mkdir(parents=True, exist_ok=True)
        if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return True
        # Qt trusts a lock that a power cut left empty. The system, which frees the lock of a
        # process that has gone, knows better.
        if self._lock.removeStaleLockFile():
            return self._lock.tryLock(0)
        return not os.access(self._door, os.W_OK)

    def release(self) -> None:
        self._lock.unlock()

    def knock(self, path: Path | None) -> None:
        with suppress(OSError):
            wish = os.fsencode(path.absolute()) if path else b""
            files.write_atomically(self._door / f"{os.getpid()}.knock", wish)

    def listen(self) -> None:
        if self._door.is_dir():
            QFileSystemWatcher([str(self._door)], self).directoryChanged.connect(self._answer)
            self._answer()

    def _answer(self) -> None:
        for knock in self._door.glob("*.knock"):
            try:
                wish = knock.read_bytes()
                knock.unlink()
            except OSError:
                continue
            self.knocked.emit(Path(os.fsdecode(wish)) if wish else None)
