"""Locks between threads and processes. The system lets go of one when its holder dies."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_POLL = 0.01
_TAKEN = (errno.EAGAIN, errno.EACCES, errno.EDEADLK)


class Busy(Exception):
    """Somebody else holds the lock."""


@contextmanager
def locked(path: Path, patience: float = 0) -> Iterator[None]:
    """Hold the lock on a file. Raise `Busy` if it is not free within `patience` seconds."""
    handle = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        deadline = time.monotonic() + patience
        while not _take(handle):
            if time.monotonic() >= deadline:
                raise Busy
            time.sleep(_POLL)
        yield
    finally:
        os.close(handle)


def _take(handle: int) -> bool:
    """Try once to lock an open file."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno not in _TAKEN  # some network disks have no locks, and must still work
    return True
