"""Lists the files in what was dropped: in folders, in archives, and in archives inside those."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.exporting import SUFFIX
from macroscope_desktop.decks.importing import archives, sheet, sources
from macroscope_desktop.decks.importing.results import Cancelled
from macroscope_desktop.decks.importing.sources import Source
from macroscope_desktop.decks.importing.suffixes import ARCHIVE_SUFFIXES
from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal, tr


class _TooManyFiles(Refusal):
    """Ends the whole import, where any other refusal skips one file."""


class Listing:
    """Finds the files of one import. What has to be unpacked first goes into `scratch`."""

    def __init__(self, scratch: Path, zips: archives.Archives, check: Callable[[], None]) -> None:
        self._scratch, self._zips, self._check = scratch, zips, check
        self._seen = 0
        self._unpacked = 0  # bytes in the outermost archive being listed

    def files(self, paths: Sequence[Path]) -> list[Source]:
        """Return the files that these paths stand for."""
        found = (each for path in paths for each in self._files_at(path, alone=len(paths) == 1))
        return sources.screened(found)

    def _files_at(self, path: Path, *, alone: bool) -> Iterator[Source]:
        """Yield the files that a dropped path stands for. If it came `alone`, it is no prefix."""
        name, is_folder = sources.label(path), os.path.isdir(path)  # noqa: PTH112 (never raises)
        prefix = "" if alone else f"{name}/"
        if not alone and sources.is_litter(name, folder=is_folder):
            return
        if is_folder:
            for source in self._counted(sources.of_folder(path, prefix, [path.resolve()])):
                yield from self._expanded(source, 0)
        else:
            source = sources.of_file(path, name)
            yield from self._archive(source, prefix, 0) if _is_archive(source) else [source]

    def _counted(self, found: Iterable[Source]) -> Iterator[Source]:
        """Pass the files on, and end the import once it is cancelled or there are too many."""
        for source in found:
            self._check()
            self._seen += 1
            if self._seen > limits.FILES:
                raise _TooManyFiles(sources.too_many_files())
            yield source

    def _expanded(self, source: Source, depth: int) -> list[Source]:
        """Return the files inside the source if it is named as an archive, or else itself."""
        is_archive = source.size and source.name.lower().endswith(ARCHIVE_SUFFIXES)
        return self._archive(source, f"{source.name}/", depth) if is_archive else [source]

    def _archive(self, source: Source, prefix: str, depth: int) -> list[Source]:
        """Return the files in an archive and in those inside it, or one refusal for it all."""
        try:
            entries = list(self._counted(self._entries(source, prefix, depth)))
            if source.name.lower().endswith(SUFFIX):
                _check_deck_file(entries)
            return [inner for entry in entries for inner in self._expanded(entry, depth + 1)]
        except (Cancelled, _TooManyFiles):
            raise
        except Refusal as why:
            return [sources.refused(source.name, str(why))]

    def _entries(self, source: Source, prefix: str, depth: int) -> list[Source]:
        """Return the files directly in a zip or tar archive, or refuse one past the limits."""
        if depth >= limits.ARCHIVE_DEPTH:
            raise Refusal(tr("Archives are opened only {limit} deep.", limit=limits.ARCHIVE_DEPTH))
        before = self._unpacked if depth else 0
        room = limits.ARCHIVE_BYTES - before
        if not source.path:  # it has to lie on the disk to be read
            files.check_size(source.size, limits.INNER_ARCHIVE_BYTES)
        path = source.path or self._copied(source.chunks())
        if archives.is_tar(path):
            entries = list(archives.tar_entries(path, prefix, room, self._copied))
        else:
            entries = self._zips.entries(path, prefix)
        if (unpacked := sum(entry.size for entry in entries)) > room:
            raise archives.too_large()
        self._unpacked = before + unpacked
        if not entries:
            raise Refusal(tr("The archive is empty."))
        return entries

    def _copied(self, chunks: Iterable[bytes]) -> Path:
        """Write a file into the scratch folder, and return its path."""
        path = self._scratch / os.urandom(8).hex()
        with path.open("wb") as file:
            for chunk in chunks:
                self._check()
                file.write(chunk)
        return path


def _is_archive(source: Source) -> bool:
    """Return whether a file that was dropped by itself is an archive, by content or by name."""
    if not (source.path and source.size) or sheet.is_sheet(source.name):
        return False
    with suppress(Refusal):
        if next(source.chunks(), b"").startswith(b"PK\3\4") or archives.is_tar(source.path):
            return True
    return source.name.lower().endswith(ARCHIVE_SUFFIXES)


def _check_deck_file(entries: list[Source]) -> None:
    """Refuse a deck file without a sound deck.json, so that it never imports as loose pictures."""
    listed = next((entry for entry in entries if entry.base == manifest.NAME), None)
    if listed is None:
        raise Refusal(tr("This deck file has no list of cards."))
    manifest.decode(listed.read(files.MOST_BYTES))
