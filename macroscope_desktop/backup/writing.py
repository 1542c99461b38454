"""Writes a backup, one file at a time."""

import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from macroscope_desktop.backup import index, replacing
from macroscope_desktop.backup.index import Index, Item, Progress, portable_name
from macroscope_desktop.backup.merging import MERGED_FILES
from macroscope_desktop.backup.summary import Summary
from macroscope_desktop.decks import manifest, sweeping
from macroscope_desktop.decks.sweeping import DECKS, PICTURES
from macroscope_desktop.storage import files, profiles, saves
from macroscope_desktop.storage.archives import writing_archive, zip_member
from macroscope_desktop.storage.store import SET_ASIDE
from macroscope_desktop.words import Refusal, tr


@files.errors_as_refusals()
def write_backup(folder: Path, path: Path, progress: Progress = lambda *_: None) -> Summary:
    """Write what a data folder holds and has not deleted into a file, whole or not at all.

    It replaces only an earlier backup of the same data, and raises `Taken` for any other file. A
    damaged file goes in as one that is set aside.
    """
    if why := files.why_unreachable(folder, is_folder=True):
        raise Refusal(why)
    replaced = replacing.replaced_paths(path, folder)
    total, done = sum(_file_size_or_zero(source) for _, source in _stored_files(folder)), 0
    with writing_archive(path) as archive:
        packer = _Packer(archive)
        for name, source in _stored_files(folder):
            progress(min(done, total), total)
            packer.add(name, source)
            done += _file_size_or_zero(source)
        progress(total, total)
        if packer.unusable & replaced:  # the earlier backup can mend them
            raise replacing.holds_more(path)
        checksum = packer.finish()
    replacing.remember(folder, checksum)
    return packer.summary


def write_backup_beside(folder: Path, path: Path, progress: Progress) -> tuple[Path, Summary]:
    """Write a backup to `path` or, if that is taken, to "NAME (2)" and so on. Return where."""
    place, numbers = path, count(2)
    while True:
        try:
            return place, write_backup(folder, place, progress)
        except replacing.Taken:
            place = path.with_stem(f"{path.stem} ({next(numbers)})")


class _Packer:
    """Puts files into the archive, and then their index."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._items: dict[str, Item] = {}
        self._pictures: set[str] = set()
        self.summary = Summary()
        self.unusable: set[str] = set()  # the paths of the files that are damaged or lost

    def add(self, name: str, source: Path) -> None:
        """Pack a file under the path `name` if a restore would accept it there."""
        try:
            data = files.read_bytes(source, index.most_bytes(SET_ASIDE))
        except files.Missing:  # a running app has moved it, to a folder that is packed later
            if name.startswith(DECKS) and source.parent.exists():
                self.unusable.add(name)
                if source.name == manifest.NAME:
                    self._note_unusable(name.rpartition("/")[0], tr("It has no deck.json."))
            return
        except Refusal as why:
            self.unusable.add(name)
            self.summary.notes.append(tr("“{name}” was left out. {why}", name=name, why=why))
            return
        try:
            files.check_size(len(data), index.most_bytes(name))
            index.checker_for(name)(data)
        except Refusal as why:
            self._note_unusable(name, str(why))
            name = f"{SET_ASIDE}/{portable_name(index.checksum(data)[:8] + '-' + source.name)}"
        if name == profiles.FILE_NAME:
            self.summary.added["players"] = len(profiles.Profiles.decode(data).players)
        if name.endswith(f"/{manifest.NAME}") and name.startswith(DECKS):
            data = manifest.encode(replace(manifest.decode(data), removed=()))
        if name not in self._items:
            self._list_and_write(Item(name, len(data), index.checksum(data)), data)

    def finish(self) -> str:
        """Pack the index, count what the backup holds, and return the index's checksum."""
        listing = files.encode(Index(index.FORMAT, tuple(self._items.values())))
        files.check_size(len(listing), index.MOST_INDEX_BYTES)
        self._write(index.NAME, listing)
        self.summary.added["decks"] = len(index.decks_among(self._items))
        self.summary.added["games"] = sum(n.partition("/")[0] in saves.FOLDERS for n in self._items)
        return index.checksum(listing)

    def _note_unusable(self, name: str, why: str) -> None:
        self.unusable.add(name)
        note = tr("“{name}” is in the backup, but cannot be used. {why}", name=name, why=why)
        self.summary.notes.append(note)

    def _list_and_write(self, item: Item, data: bytes) -> None:
        if len(self._items) == index.MOST_FILES:
            raise Refusal(tr("A backup holds at most {limit} files.", limit=index.MOST_FILES))
        self._items[item.path] = item
        if not index.is_picture(item.path):
            self._write(item.path, data)
        elif item.sha256 not in self._pictures:
            self._pictures.add(item.sha256)
            self._archive.writestr(zip_member(item.path), data)

    def _write(self, name: str, data: bytes) -> None:
        """Add a member, deflated unless it would shrink so much that a restore would balk."""
        is_usual = len(zlib.compress(data, 3)) * (index.MOST_PACKING // 2) > len(data)
        method = zipfile.ZIP_DEFLATED if is_usual else zipfile.ZIP_STORED
        self._archive.writestr(zip_member(name), data, method, 3)


def _stored_files(folder: Path) -> Iterator[tuple[str, Path]]:
    """Yield each file to back up, with its path in the backup.

    A folder is listed only when its turn comes, and after those from which files move to it.
    """
    for name in (*MERGED_FILES, index.DRAWING):
        yield name, folder / name
    for kind in saves.FOLDERS:
        for save in _children(folder / kind):
            if save.suffix == saves.SUFFIX:
                yield f"{kind}/{portable_name(save.stem, saves.SUFFIX)}", save
    in_use: set[str] = set()
    for deck in filter(os.path.isdir, _children(folder / DECKS)):
        in_use |= (pictures := sweeping.pictures_in_use(deck))
        yield from _deck_files(deck, pictures)
    for name in sorted(in_use.intersection(path.name for path in _children(folder / PICTURES))):
        yield f"{PICTURES}/{name}", folder / PICTURES / name
    deleted = sweeping.deleted_pictures(folder)
    for file in _children(folder / SET_ASIDE):
        if not sweeping.is_copy(file.name, deleted):
            yield f"{SET_ASIDE}/{portable_name(file.name)}", file


def _deck_files(deck: Path, pictures: set[str]) -> Iterator[tuple[str, Path]]:
    """Yield a deck's manifest and its cards' pictures, or set aside those of an unusable deck."""
    name = f"{DECKS}/{portable_name(deck.name)}"
    yield f"{name}/{manifest.NAME}", deck / manifest.NAME
    try:
        manifest.read(deck)
    except Refusal:
        name = SET_ASIDE
    for picture in sorted(pictures):
        yield f"{name}/{picture}", deck / picture


def _children(folder: Path) -> list[Path]:
    """List a folder without its hidden files. One that is there and cannot be listed raises."""
    if why := files.why_unreachable(folder, is_folder=True):
        raise Refusal(why)
    found = folder.iterdir() if folder.exists() else ()
    return sorted(path for path in found if not path.name.startswith("."))


def _file_size_or_zero(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0
