"""Locks between threads and processes. The system lets go of one when its holder dies."""

from contextlib import AbstractContextManager
from pathlib import Path


def locked(path: Path, patience: float = 0) -> AbstractContextManager[object]:
    """Hold the lock on a file. Raise `TimeoutError` if it is not free within `patience` seconds."""
    from filelock import FileLock  # too slow for the launch

    return FileLock(path, timeout=patience)
