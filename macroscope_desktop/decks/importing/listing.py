"""Turns what was dropped into a list of files, each with the card that it is to become."""

import os
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.exporting import SUFFIX
from macroscope_desktop.decks.importing import naming, sheet, sources, tars
from macroscope_desktop.decks.importing.archives import Archives, too_large, too_many_files
from macroscope_desktop.decks.importing.exports import Export
from macroscope_desktop.decks.importing.results import Cancelled, Pasted
from macroscope_desktop.decks.importing.sources import Source
from macroscope_desktop.decks.importing.suffixes import ARCHIVE_SUFFIXES
from macroscope_desktop.decks.manifest import Entry, Manifest
from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal, tr

_MOST_NOTES = 50
_BATCH = 3  # so many files of one name were renamed together: "Holiday (1)", "Holiday (2)"…
_ARCHIVE_START = re.compile(rb"PK|\x1f\x8b|BZh|\xfd7zXZ|.{257}ustar", re.DOTALL)


class Task(NamedTuple):
    """A file to make a card from, and the answers that are known before it is read."""

    source: Source
    answers: tuple[str, ...] = ()
    entry: Entry | None = None  # a deck file's card, which is taken as it is
    needs_title: bool = False  # it has no name of its own, so a title inside the picture is used
    in_sheet: bool = False  # answers.csv has a row for it


class _TooManyFiles(Refusal):
    """Ends the whole import, where any other refusal skips one file."""


class Listing:
    """Collects the tasks of one import, with the decks that it found and notes for the user."""

    def __init__(self, scratch: Path, archives: Archives, check: Callable[[], None]) -> None:
        self.tasks: list[Task] = []
        self.notes: list[str] = []
        self.manifests: list[Manifest] = []
        self._scratch, self._archives, self._check = scratch, archives, check
        self._seen = 0
        self._unpacked = 0  # bytes in the outermost archive being listed

    def add(self, items: Sequence[Path | Pasted]) -> None:
        """List the files of these paths and pasted pictures."""
        paths = [item for item in items if isinstance(item, Path)]
        found = [source for path in paths for source in self._files_at(path, alone=len(paths) == 1)]
        self.tasks += self._planned(found)
        self.tasks += [_pasted_task(item) for item in items if isinstance(item, Pasted)]

    def _files_at(self, path: Path, *, alone: bool) -> Iterator[Source]:
        """Yield the files that a dropped path stands for. If it came `alone`, it is no prefix."""
        name = label(path)
        if os.path.isdir(path):  # noqa: PTH112 (never raises)
            for source in self._counted(sources.of_folder(path, "" if alone else f"{name}/")):
                yield from self._expanded(source, 0)
        elif alone or not sources.is_litter(name):
            source = sources.of_file(path, name)
            if source.path and _is_archive(source):
                yield from self._archive(source, "" if alone else f"{name}/", 0)
            else:
                yield source

    def _counted(self, found: Iterable[Source]) -> Iterator[Source]:
        """Pass the files on, and end the import once there are too many."""
        for source in self._checked(found):
            self._seen += 1
            if self._seen > limits.FILES:
                raise _TooManyFiles(too_many_files())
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
        path, before = source.path or self._copied(source), self._unpacked if depth else 0
        if tars.is_tar(path):
            room = limits.ARCHIVE_BYTES - before
            entries = tars.entries(path, prefix, self._scratch_file(), room, self._check)
        else:
            entries = self._archives.entries(path, prefix)
        unpacked = before + sum(entry.size for entry in entries)
        if unpacked > limits.ARCHIVE_BYTES:
            raise too_large()
        self._unpacked = unpacked
        if not entries:
            raise Refusal(tr("The archive is empty."))
        return entries

    def _scratch_file(self) -> Path:
        """Return an unused path in the scratch folder."""
        return self._scratch / os.urandom(8).hex()

    def _copied(self, source: Source) -> Path:
        """Copy an archive out of another, since it has to lie on the disk to be read."""
        sources.check_size(source.size, limits.INNER_ARCHIVE_BYTES)
        path = self._scratch_file()
        with path.open("wb") as file:
            for chunk in source.chunks():
                self._check()
                if not file.tell() and not _ARCHIVE_START.match(chunk):
                    break
                file.write(chunk)
        return path

    def _planned(self, found: list[Source]) -> list[Task]:
        """Return a task for each card of a deck and each loose file, with its answers."""
        cards, loose = self._decks_among(sources.with_placeholders_refused(found))
        export = Export(loose)
        loose = sorted(export.files, key=sources.in_order)
        sheets = [source for source in loose if source.base.lower() in sheet.NAMES]
        tasks = self._named(
            [each for each in loose if each.base.lower() not in sheet.NAMES], export
        )
        return cards + _without_originals(
            self._with_sheets(tasks, sheets), export.edited_versions()
        )

    def _named(self, found: list[Source], export: Export) -> list[Task]:
        """Return the files' tasks, with answers from their names or else from their sidecars."""
        names = [naming.answers_in(source.base) for source in self._checked(found)]
        uses, tasks = Counter(names), []
        for source, name in zip(self._checked(found), names, strict=True):
            is_own = bool(name) and uses[name] < _BATCH
            title = "" if is_own else export.title(source.name)
            answers = manifest.clean_answers([title, *name])
            tasks.append(Task(source, answers, needs_title=not (is_own or title)))
        return tasks

    def _checked(self, found: Iterable[Source]) -> Iterator[Source]:
        """Pass the files on, and stop if the import is cancelled."""
        for source in found:
            self._check()
            yield source

    def _decks_among(self, found: list[Source]) -> tuple[list[Task], list[Source]]:
        """Separate the cards that a deck.json lists from the loose files."""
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
            cards += [_card_task(entry, source.folder, by_name) for entry in listed.cards]
            claimed |= _stored_pictures(source.folder, by_name)  # those of removed cards too
            if len(cards) > limits.FILES:
                raise _TooManyFiles(too_many_files())
        return cards, [source for source in found if source.name not in claimed]

    def _with_sheets(self, tasks: list[Task], sheets: list[Source]) -> list[Task]:
        """Apply each answers.csv to its folder and those below. A nearer sheet overrules it."""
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
                needs_title = task.needs_title and not any(row.answer for row in own)
                answered[at] = Task(
                    task.source, manifest.clean_answers(answers), None, needs_title, True
                )
            self.notes += [
                _note_on_unmatched(source, row) for row in strays[: _MOST_NOTES - len(self.notes)]
            ]
        return answered


def label(path: Path) -> str:
    """Return the name to show for a path, even for "." or a drive."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own name)
    return sources.readable_names([whole.name or str(whole)])[0]


def _without_originals(tasks: list[Task], edited: dict[str, str]) -> list[Task]:
    """Drop the originals of edited pictures, whose answers pass to the edited versions."""
    originals = {edited[task.source.name]: task for task in tasks if task.source.name in edited}

    def with_answers(task: Task) -> Task:
        original = originals.get(task.source.name)
        if original and not task.in_sheet and (original.in_sheet or not task.answers):
            return original._replace(source=task.source)
        return task

    return [with_answers(task) for task in tasks if task.source.name not in edited]


def _is_archive(source: Source) -> bool:
    """Return whether a file that was dropped by itself is an archive, by content or by name."""
    with suppress(Refusal):
        if next(source.chunks(), b"").startswith((b"PK\3\4", b"PK\5\6")):
            return source.base.lower() not in sheet.NAMES
    if source.path and tars.is_tar(source.path):
        return True
    return bool(source.size) and source.name.lower().endswith(ARCHIVE_SUFFIXES)


def _read_manifest(source: Source) -> Manifest:
    return manifest.decode(source.read(files.MOST_BYTES))


def _check_deck_file(entries: list[Source]) -> None:
    """Refuse a deck file without a sound deck.json, so that it never imports as loose pictures."""
    listed = next((entry for entry in entries if entry.base == manifest.NAME), None)
    if listed is None:
        raise Refusal(tr("This deck file has no list of cards."))
    _read_manifest(listed)


def _card_task(entry: Entry, folder: str, by_name: dict[str, Source]) -> Task:
    """Return the task for a deck's card, which is a refusal if its picture is missing."""
    name = folder + entry.picture
    source = by_name.get(name) or sources.refused(name, tr("This card's picture is missing."))
    return Task(source, entry.answers, entry)


def _stored_pictures(folder: str, by_name: dict[str, Source]) -> set[str]:
    """Return the names in a folder that have the form of a deck's stored pictures."""
    return {
        name
        for name in by_name
        if name.startswith(folder) and manifest.is_picture_name(name[len(folder) :])
    }


def _starting_with(prefix: str, names: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Return the part of a sorted list whose names start with `prefix`."""
    return names[bisect_left(names, (prefix, 0)) : bisect_left(names, (prefix + "\U0010ffff", 0))]


def _note_on_unmatched(source: Source, row: sheet.Row) -> str:
    """Return the sentence that reports a sheet's row that fits no picture."""
    if not row.file:
        return tr("Line {line} of {sheet} names no file.", line=row.line, sheet=source.name)
    return tr(
        "Line {line} of {sheet} names “{file}”, but there is no such picture.",
        line=row.line,
        sheet=source.name,
        file=manifest.clean_text(row.file),
    )


def _pasted_task(picture: Pasted) -> Task:
    answers = manifest.clean_answers(picture.answers)
    name = answers[0] if answers else tr("Pasted picture")
    return Task(Source(name, len(picture.data), lambda: iter([picture.data])), answers)
