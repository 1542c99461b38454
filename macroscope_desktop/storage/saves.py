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


class LatestRecency(Stored, frozen=True, order=True):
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

    def each_put_away(self) -> Iterator[Save]:
        """Yield the games that were put away, in no order, reading each when its turn comes."""
        return self._each("put-away")

    def finished_ids(self) -> set[str]:
        """Return the ids of the finished games, without reading any file."""
        return set(self._listed("history"))

    def read_finished(self, save_id: str) -> Save | None:
        """Read one finished game. If its file cannot be used, say so and return None."""
        return self._read(self._path("history", save_id))

    def keep(self, save: Save) -> None:
        """Queue an unfinished game for writing."""
        path = self._path("saves", save.id)
        self._written[path] = save
        self._store.writer.do(save.id, lambda: files.write_atomically(path, files.encode(save)))

    def finish(self, save: Save) -> Save:
        """Move a game to the history, and return it with the id that it has there."""
        return self._move(save, "history")

    def put_away(self, save: Save) -> None:
        """Take an unfinished game off the list. Its file stays, in another folder."""
        self._move(save, "put-away")

    def bring_back(self, save: Save) -> Save:
        """Make a game that was put away an unfinished one, and return it with its id there."""
        old, save = self._path("put-away", save.id), self._with_free_id(save, "saves")
        new = self._path("saves", save.id)

        def move() -> None:
            if new.exists():  # and so is the same, or has gone further
                disk.delete(old)
            elif old.exists():
                new.parent.mkdir(exist_ok=True)
                disk.rename(old, new)

        self._written[old] = None
        self._store.writer.do(old, move)  # in place of putting it away, if that is waiting
        self.keep(save)
        return save

    def reject(self, save: Save, why: Refusal) -> None:
        """Set aside a save that could be read, but whose moves break the rules."""
        self._store.writer.flush()
        for folder in ("saves", "history"):
            path = self._path(folder, save.id)
            self._written[path] = None
            if os.path.lexists(path):
                self._store.reject(path, why)

    @cached_property
    def _latest_recency(self) -> StoredValue[LatestRecency]:
        return StoredValue(self._store, RECENCY_FILE, LatestRecency)

    def _move(self, save: Save, folder: str) -> Save:
        """Move an unfinished game to a folder, under a new id if another game there has its own."""
        old, save = self._path("saves", save.id), self._with_free_id(save, folder)
        new = self._path(folder, save.id)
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

    def _with_free_id(self, save: Save, folder: str) -> Save:
        """Give a save a new id if anything else has, or is about to have, its place in a folder."""
        path = self._path(folder, save.id)
        there, is_leaving = self._written.get(path), path in self._written and folder != "history"
        if there is None and (is_leaving or not os.path.lexists(path)):
            return save
        with suppress(Refusal):
            data = files.encode(there) if there else files.read_bytes(path)
            if decode_save(data, save.id) == decode_save(files.encode(save), save.id):
                return save
        return replace(save, id=new_id())

    def _path(self, folder: str, save_id: str) -> Path:
        return self._store.folder / folder / f"{save_id}{SUFFIX}"

    def _listed(self, name: str) -> list[str]:
        """Return the ids of one folder's saves in order, with the changes that the disk lacks."""
        folder, written, names = self._store.folder / name, dict(self._written), []
        with suppress(OSError):  # the first write will say what is wrong with the folder
            names = os.listdir(folder)  # noqa: PTH208 (thousands of paths are slow to make)
        on_disk = {n.removesuffix(SUFFIX) for n in names if n.endswith(SUFFIX) and n[0] != "."}
        own = {path.stem: save for path, save in written.items() if path.parent == folder}
        return sorted(on_disk.difference(own) | {key for key, save in own.items() if save})

    def _read(self, path: Path) -> Save | None:
        """Read a save, or report its file if that cannot be used."""
        try:
            return self._written.get(path) or read_save(path)
        except Refusal as why:
            self._store.reject(path, why)
            return None

    def _each(self, folder: str) -> Iterator[Save]:
        """Yield the saves of one folder that can be used."""
        for save_id in self._listed(folder):
            if save := self._read(self._path(folder, save_id)):
                yield save
