"""The data folder, and what happens to a file in it that cannot be used."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from macroscope_desktop.storage import files
from macroscope_desktop.storage.writer import Writer
from macroscope_desktop.words import Refusal, tr


class Stored(Struct, frozen=True, kw_only=True):
    """A file's contents. Its fields have defaults, and `format` is the newest that we read."""

    format: int = 1


T = TypeVar("T", bound=Stored)


class Shelf:
    def __init__(self, folder: Path, writer: Writer, notify: Callable[[str], None]) -> None:
        self.folder = folder
        self.writer = writer
        self._notify = notify
        self._named: set[Path] = set()

    def reject(self, path: Path, why: Refusal) -> bool:
        """Sets a damaged file aside and leaves any other alone. True if its place is now free."""
        if not isinstance(why, files.TooNew | files.Unreadable):
            try:
                kept = files.set_aside(path, self.folder / "set-aside")
            except OSError:
                pass
            else:
                said = tr("“{name}” could not be opened. {why}", name=path.name, why=why)
                self._notify(said + "\n" + tr("It has been set aside as {path}", path=kept))
                return True
        if path not in self._named:
            self._named.add(path)
            self._notify(tr("“{name}” has been left as it is. {why}", name=path.name, why=why))
        return False


class Kept(Generic[T]):
    """One value that lives in one file."""

    def __init__(self, shelf: Shelf, name: str, kind: type[T]) -> None:
        self._shelf = shelf
        self._path = shelf.folder / name
        self.may_write = True
        self.value = kind()
        try:
            self.value = files.read(self._path, kind, self.value.format)
        except files.Missing:
            pass
        except Refusal as why:
            self.may_write = shelf.reject(self._path, why)

    def update(self, **changes: Any) -> None:
        self.value = replace(self.value, **changes)
        if self.may_write:
            self._shelf.writer.write(self._path, files.encode(self.value))
