"""Renames, deletes and syncs files in the way that each system needs.

On Windows a virus scanner or an indexer holds a new file for a moment, during which the file and
its folder can be neither renamed nor deleted. So nothing else in the app does either directly.
"""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7, 1.0, 1.5)  # seconds

# Access denied, sharing violation, lock violation, and a folder whose last file is still held.
_WINDOWS_BUSY = (5, 32, 33, 145)


def rename(old: Path, new: Path) -> Path:
    """Move a file or a folder, replacing any file called `new`, and return `new`."""
    _retry_while_held(lambda: old.replace(new), old, new)
    return new


def delete(path: Path) -> None:
    """Delete a file, if it is there."""
    _retry_while_held(lambda: path.unlink(missing_ok=True), path)


def delete_tree(folder: Path) -> None:
    """Delete a folder and all that it holds, if it is there."""
    with suppress(FileNotFoundError):
        _retry_while_held(lambda: shutil.rmtree(folder), folder)


def sync_file(handle: int) -> None:
    """Wait until an open file's bytes would survive a power cut."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # some network disks have no such command
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)  # fsync stops at the drive's cache
            return
    os.fsync(handle)


def sync_folder(folder: Path) -> None:
    """Make a rename in a folder survive a power cut. Windows cannot, and need not."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            sync_file(handle)
        finally:
            os.close(handle)


def _retry_while_held(action: Callable[[], object], *paths: Path) -> None:
    """Call `action` until it works, for as long as its error may come from another program."""
    for pause in (*RETRY_PAUSES, None):
        try:
            action()
            return
        except OSError as error:
            if pause is None or not _may_be_held(error, paths):
                raise
            time.sleep(pause)


def _may_be_held(error: OSError, paths: tuple[Path, ...]) -> bool:
    """Tell whether an error could mean that another program holds one of these paths."""
    if getattr(error, "winerror", None) in _WINDOWS_BUSY or error.errno == errno.EBUSY:
        return True
    # Network disks report a held file like this too. In a read-only folder, waiting is no use.
    return isinstance(error, PermissionError) and all(os.access(p.parent, os.W_OK) for p in paths)
