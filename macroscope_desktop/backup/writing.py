"""Writes a backup, one file at a time."""

import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from macroscope_desktop.backup import index
from macroscope_desktop.backup.index import Index, Item, Progress, Summary, portable_name
from macroscope_desktop.backup.merging import MERGED_FILES, PROFILES
from macroscope_desktop.decks import manifest
from macroscope_desktop.decks.exporting import zip_member
from macroscope_desktop.storage import files, saves
from macroscope_desktop.storage.store import SET_ASIDE
from macroscope_desktop.words import Refusal, tr


def write_backup(folder: Path, path: Path, progress: Progress = lambda *_: None) -> Summary:
    """Write all of a data folder into the file at `path`, whole or not at all.

    It replaces no file but an earlier backup, and a family's never by an empty one. A damaged
    file goes in as one that is set aside.
    """
    try:
        if why := files.why_unreachable(folder, is_folder=True):
            raise Refusal(why)
        replaced = _paths_in_target(path)
        if _has_family(replaced) and not _has_family(_existing_paths(folder)):
            why = tr(
                "“{name}” holds a family's things, and there are none here to replace them. "
                "Restore it, or choose another name.",
                name=manifest.one_line(path.name),
            )
            raise Refusal(why)
        files.delete_abandoned_drafts(path.parent)
        total, done = sum(_size(source) for _, source in _stored_files(folder)), 0
        with files.replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
            packer = _Packer(archive)
            for name, source in _stored_files(folder):
                progress(min(done, total), total)
                packer.add(name, source)
                done += _size(source)
            progress(total, total)
            return packer.finish()
    except OSError as error:
        raise Refusal(files.explain(error)) from None


class _Packer:
    """Puts files into the archive, and then their index."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._items: dict[str, Item] = {}
        self._pictures: set[str] = set()
        self._notes: list[str] = []
        self._players = 0

    def add(self, name: str, source: Path) -> None:
        """Pack a file under the path `name` if a restore would accept it there."""
        try:
            data = files.read_bytes(source, index.most_bytes(SET_ASIDE))
        except files.Missing:  # a running app has moved it, to a folder that is packed later
            if source.name == manifest.NAME and source.parent.exists():
                self._note_unusable(name.rpartition("/")[0], tr("It has no deck.json."))
            return
        except Refusal as why:
            self._notes.append(tr("“{name}” was left out. {why}", name=name, why=why))
            return
        try:
            files.check_size(len(data), index.most_bytes(name))
            index.checker_for(name)(data)
        except Refusal as why:
            self._note_unusable(name, str(why))
            name = f"{SET_ASIDE}/{portable_name(index.checksum(data)[:8] + '-' + source.name)}"
        if name == PROFILES:
            self._players = len(MERGED_FILES[name].decode(data).players)
        if name not in self._items:
            self._pack(Item(name, len(data), index.checksum(data)), data)

    def finish(self) -> Summary:
        """Pack the index, and say what the backup holds."""
        listing = files.encode(Index(index.FORMAT, tuple(self._items.values())))
        files.check_size(len(listing), index.MOST_INDEX_BYTES)
        self._write(index.NAME, listing)
        paths = [name.split("/") for name in self._items]
        decks = sum(path[0] == index.DECKS and path[-1] == manifest.NAME for path in paths)
        games = sum(path[0] in saves.FOLDERS for path in paths)
        return Summary(self._players, decks, games, tuple(self._notes))

    def _note_unusable(self, name: str, why: str) -> None:
        note = tr("“{name}” is in the backup, but cannot be used. {why}", name=name, why=why)
        self._notes.append(note)

    def _pack(self, item: Item, data: bytes) -> None:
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
    for kind in (index.DECKS, index.DECK_BIN):
        for deck in filter(os.path.isdir, _children(folder / kind)):
            yield from _deck_files(deck, f"{kind}/{portable_name(deck.name)}")
    for kind in (index.PICTURES, SET_ASIDE):
        for file in _children(folder / kind):
            yield f"{kind}/{portable_name(file.name)}", file


def _deck_files(deck: Path, name: str) -> Iterator[tuple[str, Path]]:
    """Yield a deck's manifest and its cards' pictures, or set aside those of an unusable deck."""
    yield f"{name}/{manifest.NAME}", deck / manifest.NAME
    pictures = {path.name for path in _children(deck) if manifest.is_picture_name(path.name)}
    try:
        pictures &= {entry.picture for entry in manifest.read(deck).cards}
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


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _existing_paths(folder: Path) -> Iterator[str]:
    """Yield the paths that a backup of this folder would hold."""
    return (name for name, source in _stored_files(folder) if _size(source))


def _has_family(paths: Iterable[str]) -> bool:
    """Tell whether any of a backup's paths is that of the players, a deck or a game."""
    return any(path.split("/")[0] in (PROFILES, index.DECKS, *saves.FOLDERS) for path in paths)


def _paths_in_target(path: Path) -> list[str]:
    """List the earlier backup at `path`, if any. Any other file but an empty one is refused."""
    if path.name in ("", "..") or path.is_dir():
        raise Refusal(tr("This is a folder, not a file."))
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return []
    with suppress(zipfile.BadZipFile, NotImplementedError, ValueError):
        if path.is_file():
            with zipfile.ZipFile(path) as archive:
                if index.NAME in archive.namelist():
                    return archive.namelist()
    name = manifest.one_line(path.name)
    raise Refusal(
        tr("“{name}” is already there, and is not a backup. Choose another name.", name=name)
    )
