"""Keeps to one running app for each data folder. A second copy hands its file to the first."""

import os
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDir, QLockFile, QObject, Signal

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

_ANY_PROCESS = -1  # ASFW_ANY
_ANSWER_TIME = 10_000  # milliseconds for the running copy to take a request
_REQUEST_TIME = 1000
_TOKEN = "XDG_ACTIVATION_TOKEN"  # Wayland's permission to come forward, which Qt reads from here


class SingleInstance(QObject):
    """Holds a lock in the data folder, and one outside that outlasts the folder's replacement."""

    open_requested = Signal(object)  # the Path that a second copy was to open, or None
    folder_replaced = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        name = f"macroscope-{zlib.crc32(os.fsencode(os.path.realpath(folder))):08x}"
        outside = f"{os.environ.get('XDG_RUNTIME_DIR') or QDir.tempPath()}/{name}"
        self._address = name if sys.platform == "win32" else outside
        self._inner, self._outer = QLockFile(str(folder / "app.lock")), QLockFile(f"{outside}.lock")
        self._identity: object = None
        self._server: QLocalServer | None = None

    def claim(self) -> bool:
        """Take the locks, and return False if another copy or a restore holds them."""
        self._make_folder()
        if _acquire(self._outer) and _acquire(self._inner):
            self._identity = self._identify()
            return True
        self.release()
        return False

    def release(self) -> None:
        """Stop listening, and give the locks up."""
        if self._server:
            self._server.close()
        self._inner.unlock()
        self._outer.unlock()

    def forward(self, path: Path | None) -> bool:
        """Ask the running copy to come forward and open any path. Return whether it has heard."""
        from PySide6.QtNetwork import QLocalSocket

        if sys.platform == "win32":  # only the program that was started last may allow that
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket = QLocalSocket()
        socket.connectToServer(self._address)
        if not socket.waitForConnected(_ANSWER_TIME):
            return False
        fields = (path.absolute() if path else "", os.environ.get(_TOKEN, ""))
        socket.write(b" ".join(os.fsencode(field).hex().encode() for field in fields) + b"\n")
        return socket.waitForReadyRead(_ANSWER_TIME)

    def listen(self) -> None:
        """Start to signal the requests of later copies."""
        from PySide6.QtNetwork import QLocalServer

        server = self._server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(self._accept_connections)
        server.listen(self._address)  # with that option, it replaces a socket that a crash has left

    def check_folder(self) -> None:
        """If the data folder has been replaced, lock the new one and signal it.

        While its drive is away nothing is signalled, so that the game on the table goes on.
        """
        if self._identify() != self._identity and self._make_folder():
            self._inner.unlock()
            _acquire(self._inner)
            self._identity = self._identify()
            self.folder_replaced.emit()

    def _accept_connections(self) -> None:
        while self._server and self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            self._take_request(socket)
            socket.deleteLater()

    def _take_request(self, socket: "QLocalSocket") -> None:
        """Read, confirm and signal a request. Its sender writes it as soon as it has connected."""
        while not socket.canReadLine():
            if not socket.waitForReadyRead(_REQUEST_TIME):
                return
        fields = bytes(socket.readLine().data()).decode().split(" ")
        path, token = (os.fsdecode(bytes.fromhex(field)) for field in fields)
        socket.write(b"\n")
        socket.flush()
        if token:
            os.environ[_TOKEN] = token
        self.check_folder()
        self.open_requested.emit(Path(path) if path else None)

    def _make_folder(self) -> bool:
        """Make the data folder unless it is there, and return False if it cannot be reached."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        return os.path.isdir(self._folder)  # noqa: PTH112 (never raises)

    def _identify(self) -> object:
        """Return a value that differs for any other data folder, even a copy of this one."""
        with suppress(OSError):
            status = (self._folder / "app.lock").stat()
            return status.st_ino, status.st_mtime_ns  # a backup program may change its ctime
        return os.path.isdir(self._folder)  # noqa: PTH112 (never raises)


def _acquire(lock: QLockFile) -> bool:
    """Take a lock, and return False if another holds it. Where nothing can be written, none can."""
    lock.setStaleLockTime(0)  # stale only once its process has gone
    if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
        return True
    # Qt trusts a lock that a power cut left empty. The system, which frees the lock of a process
    # that has gone, knows better.
    if lock.removeStaleLockFile():
        return lock.tryLock(0)
    return not os.access(Path(lock.fileName()).parent, os.W_OK)
