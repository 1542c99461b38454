"""Unfinished games, and the history of finished ones."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from macroscope_desktop import games
from macroscope_desktop.rules import record as records
from macroscope_desktop.storage import clock, disk, files
from macroscope_desktop.storage.clock import Moment
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.store import Store, Stored, StoredValue
from macroscope_desktop.words import Refusal, tr

SUFFIX = ".macrogame"
FOLDERS = ("saves", "history", "put-away")
RECENCY_FILE = "recency.json"
GUEST = "guest-"  # starts the ids of a bare record's players, who have no profiles


class Save(records.Record, frozen=True, kw_only=True):
    """A game's record, with all else that it takes to go on with the game."""

    id: str = ""  # the file's name, whatever the file says
    played_as: str = ""  # one of `games.RULES_OF`, if the rules are only borrowed
    seats: tuple[Player, ...] = ()
    seed: int = 0
    played: Moment = 0  # when the last move was made
    recency: Moment = 0  # like `played`, but it grows even when the clock is set back
    round: int = 0  # for the home screen, which replays nothing; 0 if the game has no rounds
    extras: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies it); the game's controller's own
    stopped: bool | UnsetType = UNSET  # the players ended it early

    @property
    def shown_game(self) -> str:
        """The game whose title, screens and statistics it has."""
        return self.played_as or self.game

    @property
    def is_daily(self) -> bool:
        """Whether its cards are those of a date."""
        return bool(self.extras.get("day"))

    @property
    def order(self) -> float:
        """A key that sorts games as they were last played, whatever the clock said."""
        return self.recency or self.played


class LatestRecency(Stored, frozen=True):
    """The contents of `recency.json`, which spares a new game reading the whole history."""

    latest: Moment = 0  # of all the games that are finished or put away


def new_id() -> str:
    """Make a random id for a save or a player."""
    return os.urandom(8).hex()


def read_save(path: Path) -> Save:
    """Read and check a save. The players of a bare record are seated as guests."""
    return decode_save(files.read_bytes(path), path.stem)


def decode_save(data: bytes, save_id: str) -> Save:
    """Parse and check the bytes of a save, as `read_save` does, and give it this id."""
    save = files.decode(data, Save, records.FORMAT)
    is_known = not save.played_as or games.RULES_OF.get(save.played_as) == save.game
    if save.game not in records.GAMES or not is_known:
        raise files.TooNew(tr("There is no game called “{name}”.", name=save.shown_game[:40]))
    records.start(records.game_named(save.game), save)  # refuses a table that cannot be laid
    if len(save.seats) != len(save.players):
        seats = tuple(Player(f"{GUEST}{n}", name, n, n) for n, name in enumerate(save.players))
        save = replace(save, seats=seats)
    return replace(save, id=save_id)


def states_of(save: Save) -> list[Any]:
    """Replay a save: the state before its first move, and after each. Raises a Refusal.

    A game that was stopped is over before the card that was in play, whose moves have no states.
    """
    states, stop = list(records.states(save)), records.game_named(save.game).stop
    if save.stopped is True and stop and not states[-1].over:
        while getattr(states[-1], "card", None) is not None:
            states.pop()
        states[-1] = stop(states[-1])
    return states


def stopped_early(save: Save) -> Save | None:
    """Return a game ended as it stands, or None if no more than its deal would be left of it."""
    stopped = replace(save, stopped=True)
    states = states_of(stopped)
    return stopped if states[-1].over and len(states) > 2 else None


def _save_files_in(folder: Path) -> set[Path]:
    try:
        return set(folder.glob(f"[!.]*{SUFFIX}"))
    except OSError:  # the first write will say what is wrong with the folder
        return set()


class Saves:
    """Lists, writes and moves the saves in the data folder."""

    def __init__(self, store: Store) -> None:
        self._store = store
        # What this run has written wins over the disk, which may be behind, or full.
        self._written: dict[Path, Save | None] = {}
        self._latest: float | None = None

    def unfinished(self) -> list[Save]:
        """Return the games that can be continued, the one played last first."""
        saves = sorted(self._each("saves"), key=attrgetter("order"), reverse=True)
        self._latest = max([self._latest or 0, *(save.order for save in saves)])
        return saves

    def next_recency(self) -> float:
        """Return a `recency` that puts a game before every other."""
        if self._latest is None:
            self.unfinished()
        self._latest = clock.after(max(self._latest or 0, self._latest_recency.value.latest))
        return self._latest

    def finished(self) -> list[Save]:
        """Read the whole history, the latest game first."""
        return sorted(self._each("history"), key=attrgetter("order"), reverse=True)

    def each_finished(self) -> Iterator[Save]:
        """Yield the finished games in no order, reading each file when its turn comes."""
        return self._each("history")

    def each_put_away(self) -> Iterator[Save]:
        """Yield the games that were taken off the list unfinished, as `each_finished` does."""
        return self._each("put-away")

    def finished_ids(self) -> set[str]:
        """Return the ids of the finished games, without reading any file."""
        folder, written = self._store.folder / "history", dict(self._written)
        own = {path.stem: save for path, save in written.items() if path.parent == folder}
        names = []
        with suppress(OSError):
            names = os.listdir(folder)  # noqa: PTH208 (thousands of paths are slow to make)
        on_disk = {n.removesuffix(SUFFIX) for n in names if n.endswith(SUFFIX) and n[0] != "."}
        return on_disk.difference(own) | {save_id for save_id, save in own.items() if save}

    def read_finished(self, save_id: str) -> Save | None:
        """Read one finished game. If its file cannot be used, say so and return None."""
        path = self._store.folder / "history" / f"{save_id}{SUFFIX}"
        try:
            return self._written.get(path) or read_save(path)
        except Refusal as why:
            self._store.reject(path, why)
            return None

    def keep(self, save: Save) -> None:
        """Queue an unfinished game for writing."""
        path = self._path("saves", save)
        self._written[path] = save
        self._store.writer.do(save.id, lambda: files.write_atomically(path, files.encode(save)))

    def finish(self, save: Save) -> Save:
        """Move a game to the history, and return it with the id that it has there."""
        return self._move(save, "history")

    def put_away(self, save: Save) -> None:
        """Take an unfinished game off the list. Its file stays, in another folder."""
        self._move(save, "put-away")

    def reject(self, save: Save, why: Refusal) -> None:
        """Set aside a save that could be read, but whose moves break the rules."""
        self._store.writer.flush()
        for folder in ("saves", "history"):
            path = self._path(folder, save)
            self._written[path] = None
            if os.path.lexists(path):
                self._store.reject(path, why)

    @cached_property
    def _latest_recency(self) -> StoredValue[LatestRecency]:
        return StoredValue(self._store, RECENCY_FILE, LatestRecency)

    def _move(self, save: Save, folder: str) -> Save:
        """Move an unfinished game to a folder, under a new id if another game there has its own."""
        old = self._path("saves", save)
        if self._holds_another(self._path(folder, save), save):
            save = replace(save, id=new_id())
        new = self._path(folder, save)
        self._written |= {old: None, new: save}

        def move() -> None:
            files.write_atomically(old, files.encode(save))
            new.parent.mkdir(exist_ok=True)
            disk.rename(old, new)
            disk.sync_folder(new.parent)
            if self._written.get(new) is save:  # the disk has it now, and a history grows long
                del self._written[new]

        self._store.writer.do(old.stem, lambda: None)  # in place of any write that is waiting
        self._store.writer.do(new, move)
        if save.recency > self._latest_recency.value.latest:
            self._latest_recency.update(latest=save.recency)
        return save

    def _holds_another(self, path: Path, save: Save) -> bool:
        """Tell whether a path is, or is about to be, taken by anything but this very save."""
        there = self._written.get(path)
        if there is None and not os.path.lexists(path):
            return False
        with suppress(Refusal):
            data = files.encode(there) if there else files.read_bytes(path)
            return decode_save(data, save.id) != decode_save(files.encode(save), save.id)
        return True

    def _path(self, folder: str, save: Save) -> Path:
        return self._store.folder / folder / f"{save.id}{SUFFIX}"

    def _each(self, name: str) -> Iterator[Save]:
        """Yield the saves of one folder, and report the files that cannot be used."""
        folder, written = self._store.folder / name, dict(self._written)
        yield from (save for path, save in written.items() if save and path.parent == folder)
        for path in sorted(_save_files_in(folder).difference(written)):
            try:
                yield read_save(path)
            except Refusal as why:
                self._store.reject(path, why)
