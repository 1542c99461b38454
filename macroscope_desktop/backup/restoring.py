"""Adds a backup's contents to a data folder.

Each file, and each deck, arrives whole or not at all. So a restore can be stopped at any moment,
and the next one adds the rest.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from macroscope_desktop.backup import index, replacing
from macroscope_desktop.backup.index import Progress
from macroscope_desktop.backup.merging import MERGED_FILES, SET_UPS, has_strokes
from macroscope_desktop.backup.reading import Backup
from macroscope_desktop.backup.restoring_decks import DeckRestorer
from macroscope_desktop.backup.restoring_games import RESTORING_ORDER, Games
from macroscope_desktop.backup.summary import Summary
from macroscope_desktop.decks import limits, manifest, sweeping
from macroscope_desktop.storage import album, files, people, profiles, puzzles, saves
from macroscope_desktop.storage.profiles import Profiles
from macroscope_desktop.storage.recovery import recover_profiles
from macroscope_desktop.storage.settings import SetUps
from macroscope_desktop.storage.store import SET_ASIDE, Store, StoredValue, read_or_empty
from macroscope_desktop.storage.writer import Writer
from macroscope_desktop.words import Refusal, tr


@files.errors_as_refusals()
def restore(backup: Backup, folder: Path, progress: Progress = lambda *_: None) -> Summary:
    """Merge a checked backup into a data folder, and say what has changed. Nothing is lost."""
    _check_room(backup, folder)
    _check_own_files(backup, folder)
    return _Restore(backup, folder, progress).run()


class _Restore:
    def __init__(self, backup: Backup, folder: Path, progress: Progress) -> None:
        self._backup, self._folder, self._progress = backup, folder, progress
        self._done, self._total = 0, backup.size
        self._summary = Summary()
        self._decks = DeckRestorer(folder, backup.items, self._read, self._summary)

    def run(self) -> Summary:
        """Restore everything, and each thing after the players and decks that it names."""
        backup = self._backup
        self._merge_profiles()
        self._decks.restore_all()
        for name in filter(backup.items.__contains__, MERGED_FILES):
            if name != profiles.FILE_NAME:
                self._merge(name)
        if index.DRAWING in backup.items:
            self._restore_drawing()
        for path in backup.under(sweeping.PICTURES):
            self._restore_picture(path)
        games = Games(self._folder)
        for path in (path for kind in RESTORING_ORDER for path in backup.under(kind)):
            games.restore(path, self._read(path), self._decks.with_our_ids, self._summary)
        for path in backup.under(SET_ASIDE):
            self._set_aside(path.partition("/")[2], self._read(path))
        replacing.remember(self._folder, backup.checksum)
        self._progress(self._total, self._total)
        return self._summary

    def _read(self, path: str) -> bytes:
        """Read a file of the backup, and count it as progress."""
        self._progress(min(self._done, self._total), self._total)
        self._done += self._backup.items[path].size
        return self._backup.read(path)

    def _ours(self, name: str) -> Any:
        """Read one of the folder's own files. If it is damaged, set it aside and return None."""
        try:
            return MERGED_FILES[name].kind.decode(files.read_bytes(self._folder / name))
        except files.Damaged:
            files.set_aside(self._folder / name, self._folder / SET_ASIDE)
        except files.Missing:
            pass
        return None

    def _merge(self, name: str) -> None:
        """Merge one of the folder's own files with the backup's."""
        file = MERGED_FILES[name]
        theirs, ours = file.kind.decode(self._read(name)), self._ours(name)
        if name == SET_UPS:
            choices = {game: self._decks.with_our_ids(c) for game, c in theirs.choices.items()}
            theirs = replace(theirs, choices=choices)
        if (merged := file.merge(ours, theirs) if ours else theirs) != ours:
            files.write_atomically(self._folder / name, files.encode(merged))
            self._summary.has_keepsakes |= name in (album.FILE_NAME, puzzles.FILE_NAME)

    def _merge_profiles(self) -> None:
        """Merge the profiles. If ours are lost, recover them before theirs hide the loss."""
        name = profiles.FILE_NAME
        if name not in self._backup.items:
            return
        theirs, stored = Profiles.decode(self._read(name)), self._ours(name)
        ours = stored or self._recover_profiles()
        if (merged := people.merge(ours, theirs)) != stored:
            for copy in (name, profiles.SPARE_FILE):
                files.write_atomically(self._folder / copy, files.encode(merged))
        before = {player.id: player for player in (stored.players if stored else ())}
        for player in merged.players:
            self._summary.added["players"] += player.id not in before
            self._summary.updated["players"] += player != before.get(player.id, player)
            if player.id in before and merged.joined.get(player.id) != ours.joined.get(player.id):
                self._summary.joined.append(player.name)

    def _recover_profiles(self) -> Profiles:
        notes = self._summary.notes
        store = Store(self._folder, Writer(notes.append), notes.append)
        return recover_profiles(
            store, saves.Saves(store), StoredValue(store, SET_UPS, SetUps).value
        )

    def _restore_drawing(self) -> None:
        """Restore the unfinished drawing, unless there is one here: then theirs is set aside."""
        path, data = self._folder / index.DRAWING, self._read(index.DRAWING)
        is_other = has_strokes(data) and not files.holds(path, data)
        if not os.path.lexists(path) or (_is_blank(path) and has_strokes(data)):
            files.write_atomically(path, data)
        elif is_other and self._set_aside(path.name, data):
            self._summary.notes.append(
                tr("A drawing is under way here, so the backup's is in the folder “set-aside”.")
            )

    def _restore_picture(self, name: str) -> None:
        """Restore a game's copy of a picture, if ours is missing or damaged."""
        path, data = self._folder / name, self._read(name)
        if not files.holds(path, data):
            if os.path.lexists(path):
                files.set_aside(path, self._folder / SET_ASIDE)
            files.write_atomically(path, data)

    def _set_aside(self, name: str, data: bytes) -> bool:
        """Write a file into the set-aside folder, and return False if it was there already."""
        path = self._folder / SET_ASIDE / name
        if os.path.lexists(path) and not files.holds(path, data):
            path = path.with_name(f"{index.checksum(data)[:8]}-{name}")
        if os.path.lexists(path):
            return False
        files.write_atomically(path, data)
        return True


def _is_blank(drawing: Path) -> bool:
    with suppress(Refusal):
        return not has_strokes(files.read_bytes(drawing))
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
            read_or_empty(folder / name, MERGED_FILES[name].kind, files.Missing, files.Damaged)
        except Refusal as why:
            path = manifest.one_line(str(folder / name))
            raise Refusal(
                tr("“{name}” has been left as it is. {why}", name=path, why=why)
            ) from None
