"""The photos that phones have sent, until they are imported."""

import errno
import os
import re
import shutil
import tempfile
import time
from collections.abc import AsyncIterable
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from threading import Lock

from macroscope_desktop.decks import limits
from macroscope_desktop.storage import disk, files
from macroscope_desktop.words import Refusal, tr

_NEXT_SECONDS = 20  # for which a phone that has more to send is waited for
_NOT_IN_NAMES = re.compile(r'[\x00-\x1f\ud800-\udfff<>:"/\\|?*]')


def file_name(sent: str) -> str:
    """Make a phone's name for a file one that any system takes. The import names cards by it."""
    name = _NOT_IN_NAMES.sub(" ", sent).encode()[-200:].decode(errors="ignore").strip(". ")
    return f"_{name}" if PureWindowsPath(name).is_reserved() else name or "IMG"


class Inbox:
    """Takes files on the server's thread, while the UI thread counts them and closes it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = Lock()
        self._is_open = True
        self._arrived: dict[str, Path] = {}  # by the phone's id for each
        self._bytes = 0  # that have arrived or been announced
        self._more_until: dict[str, float] = {}  # by page
        self.arriving = 0

    @property
    def count(self) -> int:
        """How many files have arrived whole."""
        return len(self._arrived)

    @property
    def is_busy(self) -> bool:
        """Whether a file is arriving, or a phone is between two of them."""
        return bool(self.arriving) or max(self._more_until.values(), default=0) > time.monotonic()

    def expect(self, page: str, *, more: bool) -> None:
        """Note whether a page is about to send another file."""
        self._more_until = self._more_until | {page: more * (time.monotonic() + _NEXT_SECONDS)}

    async def receive(self, sent_id: str, name: str, size: int, data: AsyncIterable[bytes]) -> None:
        """Stream `size` bytes to disk. One that breaks off or is refused leaves nothing behind.

        A file that has arrived before under this id is kept once.
        """
        self._reserve(size)
        folder, kept = None, False
        try:
            with self._lock:
                self._require_open()
                self._folder.mkdir(parents=True, exist_ok=True)
                folder = Path(tempfile.mkdtemp(dir=self._folder))
            if shutil.disk_usage(folder).free < 2 * size:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            with (path := folder / file_name(name)).open("wb") as file:
                async for chunk in data:
                    self._require_open()
                    file.write(chunk)
            with self._lock:
                self._require_open()
                kept = self._arrived.setdefault(sent_id, path) == path
        except (ConnectionError, TimeoutError):
            raise
        except OSError as error:
            raise Refusal(files.explain(error)) from None
        finally:
            if folder and not kept:
                with suppress(OSError):  # it then goes with the inbox
                    disk.delete_tree(folder)
            self._bytes -= 0 if kept else size
            self.arriving -= 1

    def close(self) -> list[Path]:
        """Take no more files, and list those that have arrived. They stay until `discard`."""
        with self._lock:
            self._is_open = False
            return list(self._arrived.values())

    def discard(self) -> None:
        """Take no more files, and delete all."""
        self.close()
        with suppress(OSError):  # the next launch tries again
            disk.delete_tree(self._folder)

    def _require_open(self) -> None:
        if not self._is_open:
            raise not_open()

    def _reserve(self, size: int) -> None:
        """Count a file that is on its way, or raise a Refusal if it is past the import's limits."""
        if size > limits.FILE_BYTES:
            raise Refusal(too_large())
        if self.count + self.arriving >= limits.CARDS or self._bytes + size > limits.ARCHIVE_BYTES:
            raise Refusal(tr("That is more than one deck can take."))
        self.arriving += 1
        self._bytes += size


def too_large() -> str:
    """Word the refusal of a file past the limit."""
    return tr("A photo may have {n} MB at most.", n=limits.FILE_BYTES // limits.MEGABYTE)


def not_open() -> Refusal:
    """Return the refusal of a photo that nobody has asked for."""
    return Refusal(tr("First press “Send photos” on the computer."))
