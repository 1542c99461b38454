"""The data folder, and what happens to a file in it that cannot be used."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from macroscope_desktop.storage import files
from macroscope_desktop.storage.writer import Writer
from macroscope_desktop.words import Refusal, tr

SET_ASIDE = "set-aside"


class Stored(Struct, frozen=True, kw_only=True):
    """A file's contents. Its fields have defaults, and `format` is the newest that we read."""

    format: int = 1

    @classmethod
    def decode(cls, data: bytes) -> Self:
        """Parse the file, or raise a Refusal."""
        return files.decode(data, cls, cls().format)


T = TypeVar("T", bound=Stored)


def read_or_empty(path: Path, kind: type[T], *excuses: type[Refusal]) -> T:
    """Read a file. It counts as empty after one of these refusals or, with none given, any."""
    with suppress(*excuses or [Refusal]):
        return kind.decode(files.read_bytes(path))
    return kind()


class Store:
    """The data folder, its writer, and the ways to tell the family about a file in it.

    `notify` shows a message once. `warn` shows one that stays.
    """

    def __init__(
        self,
        folder: Path,
        writer: Writer,
        notify: Callable[[str], None],
        warn: Callable[[str], None] = lambda _warning: None,
    ) -> None:
        self.folder = folder
        self.writer = writer
        self.notify = notify
        self.warn = warn
        self._reported: set[Path] = set()

    def reject(self, path: Path, why: Refusal) -> bool:
        """Report a file that cannot be used, and set it aside if it is damaged.

        Return whether its place is now free.
        """
        if not isinstance(why, files.TooNew | files.Unreadable):
            with suppress(OSError):
                kept = files.set_aside(path, self.folder / SET_ASIDE)
                said = tr("“{name}” could not be opened. {why}", name=path.name, why=why)
                self.notify(said + "\n" + tr("It has been set aside as {path}", path=kept))
                return True
        if files.why_unreachable(self.folder, is_folder=True):  # one cause for every file
            path = self.folder
        if path not in self._reported:
            self._reported.add(path)
            self.notify(tr("“{name}” has been left as it is. {why}", name=path.name, why=why))
        return False


class StoredValue(Generic[T]):
    """One value that is read from a file, and written back at every change.

    A file that is too new, cannot be read, or turns up later with its drive is never overwritten:
    `may_write` is then false.
    """

    def __init__(self, store: Store, name: str, kind: type[T]) -> None:
        self._store = store
        self._path = store.folder / name
        self._refusal = ""
        self.may_write = True
        self.was_read = self._was_written = False
        self.value = kind()
        try:
            self.value = kind.decode(files.read_bytes(self._path))
            self.was_read = True
        except files.Missing:
            pass
        except Refusal as why:
            self._refusal = str(why)
            self.may_write = store.reject(self._path, why)

    def update(self, **changes: Any) -> None:
        """Change fields of the value, and store it."""
        self.store(replace(self.value, **changes))

    def store(self, value: T) -> None:
        """Take a new value, and queue it for writing or warn that it cannot be stored."""
        self.value = value
        if self.may_write:
            self._store.writer.do(self._path, partial(self._write, files.encode(self.value)))
        else:
            name, why = self._path.name, self._refusal
            self._store.warn(
                tr("Changes to “{name}” are not being saved. {why}", name=name, why=why)
            )

    def _write(self, data: bytes) -> None:
        """Write the file, unless one that was never read has taken its place."""
        if self.was_read or self._was_written or not os.path.lexists(self._path):
            files.write_atomically(self._path, data)
            self._was_written = True
        else:
            self._refusal, self.may_write = tr("It was not there when the app started."), False
            self._store.reject(self._path, files.Unreadable(self._refusal))
