"""Turns what was dropped into a list of files, each with the card that it is to become."""

import os
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.exporting import SUFFIX
from macroscope_desktop.decks.importing import ARCHIVE_SUFFIXES, naming, sheet, sources
from macroscope_desktop.decks.importing.archives import Archives, too_many_files
from macroscope_desktop.decks.importing.results import Cancelled, Pasted
from macroscope_desktop.decks.importing.sources import Source
from macroscope_desktop.decks.manifest import Entry, Manifest
from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal, tr

_MOST_NOTES = 50


class Task(NamedTuple):
    source: Source
    answers: tuple[str, ...] = ()
    entry: Entry | None = None  # a deck file's card, which is taken as it is


class _TooMuch(Refusal):
    """Ends the whole import, where any other refusal skips one file."""


class Listing:
    def __init__(self, scratch: Path, archives: Archives, check: Callable[[], None]) -> None:
        self.tasks: list[Task] = []
        self.notes: list[str] = []
        self.manifests: list[Manifest] = []
        self._scratch, self._archives, self._check = scratch, archives, check
        self._seen = 0
        self._unpacked = 0  # bytes in the outermost archive being listed

    def add(self, items: Sequence[Path | Pasted]) -> None:
        paths = [item for item in items if isinstance(item, Path)]
        found = [source for path in paths for source in self._given(path, alone=len(paths) == 1)]
        self.tasks += self._planned(found)
        self.tasks += [_pasted(item) for item in items if isinstance(item, Pasted)]

    def _given(self, path: Path, *, alone: bool) -> Iterator[Source]:
        name = label(path)
        if os.path.isdir(path):  # noqa: PTH112 (never raises)
            for source in self._counted(sources.of_folder(path, "" if alone else f"{name}/")):
                yield from self._opened(source, 0)
        elif alone or not sources.is_litter(name):
            source = sources.of_file(path, name)
            if source.path and _is_archive(source):
                yield from self._archive(source, "" if alone else f"{name}/", 0)
            else:
                yield source

    def _counted(self, found: Iterable[Source]) -> Iterator[Source]:
        for source in found:
            self._check()
            self._seen += 1
            if self._seen > limits.FILES:
                raise _TooMuch(too_many_files())
            yield source

    def _opened(self, source: Source, depth: int) -> list[Source]:
        is_archive = source.size and source.name.lower().endswith(ARCHIVE_SUFFIXES)
        return self._archive(source, f"{source.name}/", depth) if is_archive else [source]

    def _archive(self, source: Source, prefix: str, depth: int) -> list[Source]:
        try:
            entries = list(self._counted(self._entries(source, prefix, depth)))
            if source.name.lower().endswith(SUFFIX):
                _check_deck_file(entries)
            return [inner for entry in entries for inner in self._opened(entry, depth + 1)]
        except (Cancelled, _TooMuch):
            raise
        except Refusal as why:
            return [sources.refused(source.name, str(why))]

    def _entries(self, source: Source, prefix: str, depth: int) -> list[Source]:
        if depth >= limits.ARCHIVE_DEPTH:
            raise Refusal(tr("Archives are opened only {limit} deep.", limit=limits.ARCHIVE_DEPTH))
        entries = self._archives.entries(source.path or self._copied(source), prefix)
        unpacked = sum(entry.size for entry in entries) + (self._unpacked if depth else 0)
        if unpacked > limits.ARCHIVE_BYTES:
            limit = limits.ARCHIVE_BYTES // 2**30
            raise Refusal(tr("Unpacked, the archive is larger than {limit} GB.", limit=limit))
        self._unpacked = unpacked
        if not entries:
            raise Refusal(tr("The archive is empty."))
        return entries

    def _copied(self, source: Source) -> Path:
        """An archive inside an archive has to lie on the disk to be read."""
        sources.check_size(source.size, limits.INNER_ARCHIVE_BYTES)
        path = self._scratch / f"{os.urandom(8).hex()}.zip"
        with path.open("wb") as file:
            for chunk in source.chunks():
                self._check()
                if not file.tell() and not chunk.startswith(b"PK"):
                    break
                file.write(chunk)
        return path

    def _planned(self, found: list[Source]) -> list[Task]:
        cards, loose = self._decks_among(found)
        loose.sort(key=sources.in_order)
        sheets = [source for source in loose if source.base.lower() in sheet.NAMES]
        tasks = [
            Task(source, naming.answers_in(source.base))
            for source in loose
            if source.base.lower() not in sheet.NAMES
        ]
        return cards + self._with_sheets(tasks, sheets)

    def _decks_among(self, found: list[Source]) -> tuple[list[Task], list[Source]]:
        """A deck.json claims the stored pictures beside it, in a deck file or a deck folder."""
        by_name = {source.name: source for source in found}
        cards: list[Task] = []
        claimed = set()
        for source in (source for source in found if source.base == manifest.NAME):
            self._check()
            claimed.add(source.name)
            try:
                listed = _read_manifest(source)
            except Refusal as why:
                cards.append(Task(sources.refused(source.name, str(why))))
                if isinstance(why, files.TooNew):
                    claimed |= _stored_pictures(source.folder, by_name)
                continue
            self.manifests.append(listed)
            cards += [_listed(entry, source.folder, by_name) for entry in listed.cards]
            claimed |= _stored_pictures(source.folder, by_name)  # those of removed cards too
            if len(cards) > limits.FILES:
                raise _TooMuch(too_many_files())
        return cards, [source for source in found if source.name not in claimed]

    def _with_sheets(self, tasks: list[Task], sheets: list[Source]) -> list[Task]:
        """A sheet speaks for its folder and those below, where a nearer sheet overrules it."""
        names = sorted((task.source.name, at) for at, task in enumerate(tasks))
        answered = list(tasks)
        for source in sorted(sheets, key=lambda source: source.name.count("/")):
            self._check()
            try:
                rows = sheet.read(source.read(limits.TEXT_BYTES))
            except Refusal as why:
                answered.append(Task(sources.refused(source.name, str(why))))
                continue
            below = _starting_with(source.folder, names)
            matched, strays = sheet.match(rows, [name[len(source.folder) :] for name, _ in below])
            for place, own in matched.items():
                task = tasks[at := below[place][1]]
                answers = (answer for row in own for answer in row.answers(task.answers))
                answered[at] = task._replace(answers=manifest.clean_answers(answers))
            self.notes += [_stray(source, row) for row in strays[: _MOST_NOTES - len(self.notes)]]
        return answered


def label(path: Path) -> str:
    """Its name, even for "." or a drive."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own name)
    return sources.readable_names([whole.name or str(whole)])[0]


def _is_archive(source: Source) -> bool:
    with suppress(Refusal):
        if next(source.chunks(), b"").startswith((b"PK\3\4", b"PK\5\6")):
            return source.base.lower() not in sheet.NAMES
    return bool(source.size) and source.name.lower().endswith(ARCHIVE_SUFFIXES)


def _read_manifest(source: Source) -> Manifest:
    return manifest.decode(source.read(files.MOST_BYTES))


def _check_deck_file(entries: list[Source]) -> None:
    """A deck file imports as its deck or not at all, never as loose pictures."""
    listed = next((entry for entry in entries if entry.base == manifest.NAME), None)
    if listed is None:
        raise Refusal(tr("This deck file has no list of cards."))
    _read_manifest(listed)


def _listed(entry: Entry, folder: str, by_name: dict[str, Source]) -> Task:
    name = folder + entry.picture
    source = by_name.get(name) or sources.refused(name, tr("This card's picture is missing."))
    return Task(source, entry.answers, entry)


def _stored_pictures(folder: str, by_name: dict[str, Source]) -> set[str]:
    return {
        name
        for name in by_name
        if name.startswith(folder) and manifest.is_picture_name(name[len(folder) :])
    }


def _starting_with(prefix: str, names: list[tuple[str, int]]) -> list[tuple[str, int]]:
    return names[bisect_left(names, (prefix, 0)) : bisect_left(names, (prefix + "\U0010ffff", 0))]


def _stray(source: Source, row: sheet.Row) -> str:
    if not row.file:
        return tr("Line {line} of {sheet} names no file.", line=row.line, sheet=source.name)
    return tr(
        "Line {line} of {sheet} names “{file}”, but there is no such picture.",
        line=row.line,
        sheet=source.name,
        file=manifest.clean_text(row.file),
    )


def _pasted(picture: Pasted) -> Task:
    answers = manifest.clean_answers(picture.answers)
    name = answers[0] if answers else tr("Pasted picture")
    return Task(Source(name, len(picture.data), lambda: iter([picture.data])), answers)
