"""Unfinished games, and the history of finished ones."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from macroscope_desktop.rules import record as records
from macroscope_desktop.storage import files
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.shelf import Shelf
from macroscope_desktop.words import Refusal, tr

SUFFIX = ".macrogame"

Moment = Annotated[float, Meta(ge=0, le=3e10)]  # seconds since 1970, as far as calendars go


class Save(records.Record, frozen=True, kw_only=True):
    """A record, and what else it takes to sit down at the same table again."""

    id: str = ""  # the file's name, whatever the file says
    seats: tuple[Player, ...] = ()
    seed: int = 0
    played: Moment = 0  # when the last move was made
    round: int = 0  # for the home screen, which replays nothing; 0 if the game has no rounds
    extras: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies it); the game's controller's own


def new_id() -> str:
    return os.urandom(8).hex()


def read_save(path: Path) -> Save:
    """A bare record is a save too: its players get seats."""
    save = files.read(path, Save, records.FORMAT)
    if save.game not in records.GAMES:
        raise files.TooNew(tr("There is no game called “{name}”.", name=save.game[:40]))
    records.start(records.game_named(save.game), save)  # refuses a table that cannot be laid
    if len(save.seats) != len(save.players):
        seats = tuple(Player(f"guest-{n}", name, n, n) for n, name in enumerate(save.players))
        save = replace(save, seats=seats)
    return replace(save, id=path.stem)


def _files_in(folder: Path) -> set[Path]:
    try:
        return set(folder.glob(f"[!.]*{SUFFIX}"))
    except OSError:  # the first write will say what is wrong with the folder
        return set()


class Saves:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        # What this run has written wins over the disk, which may be behind, or full.
        self._written: dict[Path, Save | None] = {}

    def unfinished(self) -> list[Save]:
        return self._list("saves")

    def finished(self) -> list[Save]:
        return self._list("history")

    def each_finished(self) -> Iterator[Save]:
        """In no order. A file is read only when its turn comes."""
        return self._each("history")

    def finished_ids(self) -> set[str]:
        """Return the ids of the finished games, without reading any file."""
        folder, written = self._shelf.folder / "history", dict(self._written)
        pending = {path for path, save in written.items() if save and path.parent == folder}
        return {path.stem for path in _files_in(folder).difference(written) | pending}

    def read_finished(self, save_id: str) -> Save | None:
        """Read one finished game. If its file cannot be used, say so and return None."""
        path = self._shelf.folder / "history" / f"{save_id}{SUFFIX}"
        try:
            return self._written.get(path) or read_save(path)
        except Refusal as why:
            self._shelf.reject(path, why)
            return None

    def keep(self, save: Save) -> None:
        path = self._path("saves", save)
        self._written[path] = save
        self._shelf.writer.do(save.id, lambda: files.write_atomically(path, files.encode(save)))

    def finish(self, save: Save) -> None:
        self._move(save, "history")

    def put_away(self, save: Save) -> None:
        """Takes an unfinished game off the list. Its file stays, in another folder."""
        self._move(save, "put-away")

    def reject(self, save: Save, why: Refusal) -> None:
        """For a save that reads well, and turns out to break the rules."""
        self._shelf.writer.flush()
        for folder in ("saves", "history"):
            path = self._path(folder, save)
            self._written[path] = None
            if os.path.lexists(path):
                self._shelf.reject(path, why)

    def _move(self, save: Save, folder: str) -> None:
        old, new = self._path("saves", save), self._path(folder, save)
        self._written |= {old: None, new: save}

        def move() -> None:
            files.write_atomically(old, files.encode(save))
            new.parent.mkdir(exist_ok=True)
            old.replace(new)
            files.sync_folder(new.parent)
            if self._written.get(new) is save:  # the disk has it now, and a history grows long
                del self._written[new]

        self._shelf.writer.do(save.id, move)

    def _path(self, folder: str, save: Save) -> Path:
        return self._shelf.folder / folder / f"{save.id}{SUFFIX}"

    def _list(self, name: str) -> list[Save]:
        """The latest first."""
        return sorted(self._each(name), key=lambda save: -save.played)

    def _each(self, name: str) -> Iterator[Save]:
        folder, written = self._shelf.folder / name, dict(self._written)
        yield from (save for path, save in written.items() if save and path.parent == folder)
        for path in sorted(_files_in(folder).difference(written)):
            try:
                yield read_save(path)
            except Refusal as why:
                self._shelf.reject(path, why)
