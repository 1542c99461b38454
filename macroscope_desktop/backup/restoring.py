"""Adds a backup's contents to a data folder.

Each file, and each deck, arrives whole or not at all. So a restore can be stopped at any moment,
and the next one adds the rest.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from macroscope_desktop.backup import index
from macroscope_desktop.backup.index import Progress, Summary
from macroscope_desktop.backup.merging import MERGED_FILES, PROFILES, Drawing
from macroscope_desktop.backup.reading import Backup
from macroscope_desktop.backup.restoring_decks import DeckRestorer
from macroscope_desktop.backup.restoring_games import GameRestorer
from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.storage import files, saves
from macroscope_desktop.storage.profiles import Profiles
from macroscope_desktop.storage.recovery import recover_players
from macroscope_desktop.storage.settings import SetUps
from macroscope_desktop.storage.store import SET_ASIDE, Store, StoredValue
from macroscope_desktop.storage.writer import Writer
from macroscope_desktop.words import Refusal, tr


def restore(backup: Backup, folder: Path, progress: Progress = lambda *_: None) -> Summary:
    """Merge a checked backup into a data folder, and say what was added. Nothing is removed."""
    try:
        _check_room(backup, folder)
        _check_own_files(backup, folder)
        return _Restore(backup, folder, progress).run()
    except OSError as error:
        raise Refusal(files.explain(error)) from None


class _Restore:
    def __init__(self, backup: Backup, folder: Path, progress: Progress) -> None:
        self._backup, self._folder, self._progress = backup, folder, progress
        self._done, self._total = 0, backup.size
        self._players = 0
        self._notes: list[str] = []

    def run(self) -> Summary:
        """Restore everything, and the games after the players and pictures that they need."""
        for name in filter(self._backup.items.__contains__, MERGED_FILES):
            self._merge(name)
        if index.DRAWING in self._backup.items:
            self._restore_drawing()
        deck_restorer = DeckRestorer(self._folder, self._backup.items, self._read)
        decks = sum(deck_restorer.restore(path) for path in self._deck_folders())
        for path in self._under(index.PICTURES):
            self._restore_picture(path)
        game_restorer = GameRestorer(self._folder)
        paths = [path for kind in saves.FOLDERS for path in self._under(kind)]
        games = sum(game_restorer.restore(path, self._read(path)) for path in paths)
        for path in self._under(SET_ASIDE):
            self._set_aside(path.partition("/")[2], self._read(path))
        self._progress(self._total, self._total)
        return Summary(self._players, decks, games, tuple(self._notes))

    def _read(self, path: str) -> bytes:
        """Read a file of the backup, and count it as progress."""
        self._progress(min(self._done, self._total), self._total)
        self._done += self._backup.items[path].size
        return self._backup.read(path)

    def _under(self, folder: str) -> list[str]:
        return [path for path in self._backup.items if path.startswith(f"{folder}/")]

    def _deck_folders(self) -> Iterator[str]:
        paths = (*self._under(index.DECKS), *self._under(index.DECK_BIN))
        yield from (path.rpartition("/")[0] for path in paths if path.endswith(manifest.NAME))

    def _merge(self, name: str) -> None:
        """Merge one of the folder's own files. If ours is damaged, it is set aside first."""
        file, path = MERGED_FILES[name], self._folder / name
        theirs, ours = file.decode(self._read(name)), None
        try:
            ours = file.decode(files.read_bytes(path))
        except files.Missing:
            pass
        except files.Damaged:
            files.set_aside(path, self._folder / SET_ASIDE)
        if name == PROFILES and not ours:
            theirs = file.merge(theirs, self._recover_profiles())
        merged = file.merge(ours, theirs) if ours else theirs
        if merged != ours:
            files.write_atomically(path, files.encode(merged))
        if name == PROFILES:
            self._players = len(merged.players) - len(ours.players if ours else ())

    def _recover_profiles(self) -> Profiles:
        """Find our players, whose profiles are lost. Later the backup's would hide that loss."""
        store = Store(self._folder, Writer(self._notes.append), self._notes.append)
        set_ups = StoredValue(store, "set-ups.json", SetUps).value
        return Profiles(players=recover_players(store, saves.Saves(store), set_ups))

    def _restore_drawing(self) -> None:
        """Restore the unfinished drawing, unless there is one here: then theirs is set aside."""
        path, data = self._folder / index.DRAWING, self._read(index.DRAWING)
        if not os.path.lexists(path) or (_is_blank(path) and _has_strokes(data)):
            files.write_atomically(path, data)
        elif _has_strokes(data) and not _holds(path, data) and self._set_aside(path.name, data):
            self._notes.append(
                tr("A drawing is under way here, so the backup's is in the folder “set-aside”.")
            )

    def _restore_picture(self, name: str) -> None:
        """Restore a game's copy of a picture, if ours is missing or damaged."""
        path, data = self._folder / name, self._read(name)
        if not _holds(path, data):
            if os.path.lexists(path):
                files.set_aside(path, self._folder / SET_ASIDE)
            files.write_atomically(path, data)

    def _set_aside(self, name: str, data: bytes) -> bool:
        """Write a file into the set-aside folder, and return False if it was there already."""
        path = self._folder / SET_ASIDE / name
        if os.path.lexists(path) and not _holds(path, data):
            path = path.with_name(f"{index.checksum(data)[:8]}-{name}")
        if os.path.lexists(path):
            return False
        files.write_atomically(path, data)
        return True


def _holds(path: Path, data: bytes) -> bool:
    """Tell whether a file has exactly these bytes."""
    with suppress(Refusal):
        return files.read_bytes(path, len(data)) == data
    return False


def _has_strokes(drawing: bytes) -> bool:
    return bool(files.decode(drawing, Drawing, Drawing().format).strokes)


def _is_blank(drawing: Path) -> bool:
    with suppress(Refusal):
        return not _has_strokes(files.read_bytes(drawing))
    return False


def _check_room(backup: Backup, folder: Path) -> None:
    """Refuse a backup whose new files would not fit on the disk."""
    if why := files.why_unreachable(folder, is_folder=True):
        raise Refusal(why)
    new = (item for path, item in backup.items.items() if not os.path.lexists(folder / path))
    needed = sum(item.size for item in new)
    free = shutil.disk_usage(next(filter(Path.exists, (folder, *folder.parents)))).free
    if needed > free:
        megabytes = {"needed": needed // limits.MEGABYTE + 1, "free": free // limits.MEGABYTE}
        raise Refusal(tr("It needs {needed} MB, and the disk has {free} MB free.", **megabytes))


def _check_own_files(backup: Backup, folder: Path) -> None:
    """Refuse to begin if a file that is to be merged may be sound, but cannot be read."""
    for name in filter(backup.items.__contains__, MERGED_FILES):
        try:
            MERGED_FILES[name].decode(files.read_bytes(folder / name))
        except (files.Missing, files.Damaged):
            pass
        except Refusal as why:
            path = manifest.one_line(str(folder / name))
            raise Refusal(
                tr("“{name}” has been left as it is. {why}", name=path, why=why)
            ) from None
