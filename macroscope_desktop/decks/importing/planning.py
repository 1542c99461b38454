"""Decides which of the files that were found become cards, and with which answers."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.importing import naming, sheet, sources
from macroscope_desktop.decks.importing.exports import Export
from macroscope_desktop.decks.importing.sources import Source
from macroscope_desktop.decks.importing.suffixes import PICTURE_SUFFIXES
from macroscope_desktop.decks.manifest import Entry, Manifest, clean_answers
from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal, tr

_MOST_NOTES = 50
_BATCH = 3  # so many files of one name were renamed together: "Holiday (1)", "Holiday (2)"…


class Task(NamedTuple):
    """A file to make a card from, and what is known about it before it is read."""

    source: Source
    answers: tuple[str, ...] = ()
    entry: Entry | None = None  # a deck file's card, which is taken as it is
    needs_title: bool = False  # it has no name of its own, so a title inside the picture is used
    sheet: Source | None = None  # the one that has a row for it
    taken: str = ""  # its year and month, from a sidecar


class Plan:
    """The tasks of one import, with the decks that it found and notes for the user.

    If sheets come with no pictures, their rows name the cards of `deck`, in `renamed`.
    """

    def __init__(self, found: list[Source], deck: list[Entry], check: Callable[[], None]) -> None:
        self.notes: list[str] = []
        self.manifests: list[Manifest] = []
        self.renamed: dict[str, tuple[str, ...]] = {}
        self._check = check
        self.tasks, loose = self._decks_among(found)
        export = Export(loose)
        loose, edited = sorted(export.files, key=sources.in_order), export.edited_versions()
        count = sum(each.name.lower().endswith(PICTURE_SUFFIXES) for each in loose) - len(edited)
        if count + len(self.tasks) > limits.CARDS:
            raise Refusal(
                tr("A deck holds at most {limit} cards. Add fewer pictures.", limit=limits.CARDS)
            )
        self.has_loose_pictures = count > 0
        pictures = self._named([each for each in loose if not sheet.is_sheet(each.name)], export)
        for source in sorted((each for each in loose if sheet.is_sheet(each.name)), key=_weight):
            check()
            try:
                self._apply(source, pictures) if pictures else self._rename(source, deck)
            except Refusal as why:
                self.tasks.append(Task(sources.refused(source.name, str(why))))
        self.tasks += _without_originals(pictures, edited)

    def _decks_among(self, found: list[Source]) -> tuple[list[Task], list[Source]]:
        """Separate the cards that a deck.json lists from the loose files."""
        by_name = {source.name: source for source in found}
        cards: list[Task] = []
        folders = set()  # whose stored pictures are no loose ones, even those of removed cards
        for source in (source for source in found if source.base == manifest.NAME):
            self._check()
            try:
                listed = manifest.decode(source.read(files.MOST_BYTES))
            except Refusal as why:
                cards.append(Task(sources.refused(source.name, str(why))))
                if isinstance(why, files.TooNew):
                    folders.add(source.folder)
                continue
            self.manifests.append(listed)
            folders.add(source.folder)
            cards += [_card_task(entry, source.folder, by_name) for entry in listed.cards]
            if len(cards) > limits.FILES:
                raise Refusal(sources.too_many_files())
        return cards, [
            each
            for each in found
            if each.base != manifest.NAME
            and not (each.folder in folders and manifest.is_picture_name(each.base))
        ]

    def _named(self, found: list[Source], export: Export) -> list[Task]:
        """Return the files' tasks, with answers from their names or else from their sidecars."""
        names = [naming.answers_in(source.base) for source in found]
        uses, tasks = Counter(names), []
        for source, name in zip(found, names, strict=True):
            self._check()
            title, taken = export.facts(source.name)
            is_own = bool(name) and uses[name] < _BATCH
            answers = name if is_own else clean_answers([title, *name])
            tasks.append(Task(source, answers, needs_title=not (is_own or title), taken=taken))
        return tasks

    def _apply(self, source: Source, tasks: list[Task]) -> None:
        """Give a sheet's answers to the tasks in its folder and in those below."""
        folder = source.folder
        if not any(task.source.name.startswith(folder) for task in tasks):
            folder = ""  # it was saved into a folder of its own, as Numbers does
        below = [at for at, task in enumerate(tasks) if task.source.name.startswith(folder)]
        paths = sheet.Paths([tasks[at].source.name.removeprefix(folder) for at in below])
        for place, rows in self._matched(source, paths.find).items():
            task = tasks[below[place]]
            answers = _answers(rows, task.answers)
            if task.sheet and task.sheet.folder == source.folder and answers != task.answers:
                self._note(_disagreement(task.sheet, source))
            needs_title = task.needs_title and not any(row.names for row in rows)
            tasks[below[place]] = task._replace(
                answers=answers, needs_title=needs_title, sheet=source
            )

    def _rename(self, source: Source, deck: list[Entry]) -> None:
        """Give a sheet's answers to the cards that were made from the files that it names."""
        places = defaultdict(list)
        for at, entry in enumerate(deck):
            places[entry.file_key].append(at)

        def find(cell: str) -> list[int]:
            fits = places[sheet.file_key(cell)]
            return fits if len(fits) == 1 else []

        for at, rows in self._matched(source, find).items():
            self.renamed[deck[at].id] = _answers(rows, deck[at].answers[:1])

    def _matched(
        self, source: Source, find: Callable[[str], list[int]]
    ) -> dict[int, list[sheet.Row]]:
        """Read a sheet, and return its rows for each place that `find` gives. Note the others."""
        rows = sheet.read(source.name, source.read(limits.TEXT_BYTES), find)
        if rows and not any(find(row.file) for row in rows):
            raise Refusal(tr("The sheet names none of the pictures. Add it with their folder."))
        matched: dict[int, list[sheet.Row]] = defaultdict(list)
        for row in rows:
            if not (fits := find(row.file)):
                self._note(_unmatched(source, row))
            for at in fits:
                matched[at] += [row][: limits.ANSWERS - len(matched[at])]
        return matched

    def _note(self, sentence: str) -> None:
        if len(self.notes) < _MOST_NOTES and sentence not in self.notes:
            self.notes.append(sentence)


def _weight(source: Source) -> tuple[int, bool, bool]:
    """Return a key that sorts a sheet after those that it overrules."""
    is_exact = source.base.lower() == "answers.csv"
    return source.name.count("/"), sheet.is_called_answers(source.base), is_exact


def _answers(rows: list[sheet.Row], own: tuple[str, ...]) -> tuple[str, ...]:
    """Return the answers in a picture's rows. `own` stands in for an empty answer cell."""
    return clean_answers(name for row in rows for name in (*(row.names or own), *row.also))


def _without_originals(tasks: list[Task], edited: dict[str, str]) -> list[Task]:
    """Drop the originals of edited pictures, whose answers and month pass to the edits."""
    originals = {edited[task.source.name]: task for task in tasks if task.source.name in edited}

    def completed(task: Task) -> Task:
        original = originals.get(task.source.name, task)
        named = original if not task.sheet and (original.sheet or not task.answers) else task
        return named._replace(source=task.source, taken=task.taken or original.taken)

    return [completed(task) for task in tasks if task.source.name not in edited]


def _card_task(entry: Entry, folder: str, by_name: dict[str, Source]) -> Task:
    """Return the task for a deck's card, which is a refusal if its picture is missing."""
    name = folder + entry.picture
    source = by_name.get(name) or sources.refused(name, tr("This card's picture is missing."))
    return Task(source, clean_answers(entry.answers), entry)


def _disagreement(loser: Source, winner: Source) -> str:
    """Return the sentence that reports two sheets with different answers for one picture."""
    return tr(
        "{loser} and {winner} give different answers. Those in {winner} were taken.",
        loser=loser.name,
        winner=winner.name,
    )


def _unmatched(source: Source, row: sheet.Row) -> str:
    """Return the sentence that reports a sheet's row that fits no picture."""
    if not row.file:
        return tr("Line {line} of {sheet} names no file.", line=row.line, sheet=source.name)
    return tr(
        "Line {line} of {sheet} names “{file}”, but there is no such picture.",
        line=row.line,
        sheet=source.name,
        file=manifest.clean_text(row.file),
    )
