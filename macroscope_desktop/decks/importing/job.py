"""Runs one import, from what was dropped to a finished deck. See docs/importing.md."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path
from threading import Event

from msgspec.structs import replace

from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.importing import naming, sources
from macroscope_desktop.decks.importing.archives import Archives
from macroscope_desktop.decks.importing.listing import Listing
from macroscope_desktop.decks.importing.making import Known, Maker, Outcome
from macroscope_desktop.decks.importing.planning import Plan, Task
from macroscope_desktop.decks.importing.results import Added, Cancelled, Imported, Pasted, Skipped
from macroscope_desktop.decks.importing.suffixes import SUFFIXES
from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.manifest import Entry, Manifest
from macroscope_desktop.storage import disk
from macroscope_desktop.words import tr

_THREADS = min(8, (os.cpu_count() or 1) + 1)  # one waits for the disk; more would wait for memory
_POLL_SECONDS = 0.1  # on Windows, a wait with no end cannot be interrupted


def import_pictures(
    library: Library,
    items: Sequence[Path | Pasted],
    *,
    into: str | None = None,
    name: str = "",
    progress: Callable[[int, int], object] = lambda done, total: None,
    cancel: Event | None = None,
) -> Imported:
    """Add `items` to the deck with the id `into`, or else to a new deck, if there is a card for it.

    The new deck is called `name`, or after what was dropped. `progress(done, total)` counts files,
    on the calling thread; `total` is 0 while they are still being listed.

    A bad file is only skipped. Setting `cancel` raises `Cancelled`, and a full disk or an import
    past the limits raises another `Refusal`: in both cases the library is as it was.
    """
    job = _Job(library, into, progress, cancel or Event())
    progress(0, 0)
    library.sweep()
    with library.draft() as draft:
        plan = job.make_cards(items, draft)
        return job.finish(draft, _empty_manifest(items, plan, name), plan.notes)


class _Job:
    """The cards that one import has made, named and skipped so far."""

    def __init__(
        self,
        library: Library,
        into: str | None,
        progress: Callable[[int, int], object],
        cancel: Event,
    ) -> None:
        self._library, self._into = library, into
        self._progress, self._cancel, self._ended = progress, cancel, False
        shown = {card.id for card in library.deck(into).cards} if into else set()
        self._old = {e.id: e for e in library.entries(into) if e.id in shown} if into else {}
        self._new: dict[str, tuple[Task, Entry]] = {}
        self._renamed: dict[str, tuple[str, ...]] = {}  # new answers for cards in `_old`
        self._skipped: list[Skipped] = []

    def make_cards(self, items: Sequence[Path | Pasted], draft: Path) -> Plan:
        """List the files, and store their pictures in the folder `draft`."""
        (scratch := draft / "scratch").mkdir()
        with closing(Archives()) as zips:
            paths = [item for item in items if isinstance(item, Path)]
            found = Listing(scratch, zips, self._check).files(paths)
            plan = Plan(found, list(self._old.values()), self._check)
            pasted = [_pasted_task(item) for item in items if isinstance(item, Pasted)]
            self._make_all(plan.tasks + pasted, Maker(draft, scratch, self._old, self._check))
        for card_id, answers in plan.renamed.items():
            self._rename(self._old[card_id], answers, may_replace=True)
        with suppress(OSError):
            disk.delete_tree(scratch)
        self._check()
        return plan

    def finish(self, draft: Path, heading: Manifest, notes: list[str]) -> Imported:
        """Store the cards and names. Cards that another import has left no room for are skipped."""
        entries = tuple(entry for _, entry in self._new.values())
        if not self._into:
            heading = replace(heading, cards=entries)
            deck = self._library.publish(draft, heading) if entries else None
        elif entries:
            deck = self._library.extend(self._into, draft, entries, heading.credit)
        else:
            deck = self._library.deck(self._into)
        if deck and self._renamed:
            deck = self._library.name_cards(deck.id, self._renamed)
        cards = {card.id: card for card in deck.cards} if deck else {}
        made = [(task.source.name, cards.get(entry.id)) for task, entry in self._new.values()]
        added = tuple(Added(source, card) for source, card in made if card)
        late = [Skipped(source, manifest.too_many_cards()) for source, card in made if not card]
        before = {card_id: self._old[card_id].answers for card_id in self._renamed}
        return Imported(deck, added, (*self._skipped, *late), tuple(notes), before)

    def _check(self) -> None:
        """Raise `Cancelled` if the import was cancelled, or has failed on another thread."""
        if self._ended or self._cancel.is_set():
            raise Cancelled(tr("The import was cancelled."))

    def _make_all(self, tasks: list[Task], maker: Maker) -> None:
        """Make every file's cards on a pool of threads, and report the progress."""
        self._progress(0, len(tasks))
        with closing(maker), ThreadPoolExecutor(_THREADS, thread_name_prefix="import") as pool:
            try:
                futures = [pool.submit(maker.make, task) for task in tasks]
                for done, (task, future) in enumerate(zip(tasks, futures, strict=True), 1):
                    while not wait([future], _POLL_SECONDS).done:
                        self._check()
                    self._record(task, future.result())
                    self._progress(done, len(tasks))
            except BaseException:
                self._ended = True
                raise

    def _record(self, task: Task, pages: list[Outcome]) -> None:
        """Add a file's cards to the result, and list whatever was skipped."""
        reasons = [self._add_card(task, page) for page in pages]
        if len(set(reasons)) > 1:
            reasons = [
                reason and tr("Page {number}: {reason}", number=number, reason=reason)
                for number, reason in enumerate(reasons, 1)
            ]
        self._skipped += [Skipped(task.source.name, why) for why in dict.fromkeys(reasons) if why]

    def _add_card(self, task: Task, outcome: Outcome) -> str:
        """Add or name one card and return "", or return the reason for skipping it."""
        if isinstance(outcome, str):
            return outcome
        if isinstance(outcome, Known):
            old, task = self._old[outcome.id], outcome.task
            may_replace = bool(task.sheet) or set(old.answers) < set(task.answers)
            self._rename(old, task.answers, may_replace=may_replace, file=task.source.base)
            return "" if old.id in self._renamed else tr("This picture is already in the deck.")
        if outcome.id in self._new:
            first, entry = self._new[outcome.id]
            if not entry.answers or (task.sheet and not first.sheet):
                self._new[entry.id] = first, replace(entry, answers=outcome.answers)
            return tr("This is the same picture as {other}.", other=first.source.name)
        if len(self._old) + len(self._new) >= limits.CARDS:
            return manifest.too_many_cards()
        self._new[outcome.id] = task, outcome
        return ""

    def _rename(
        self, old: Entry, answers: tuple[str, ...], *, may_replace: bool, file: str = ""
    ) -> None:
        """Give new answers to a card that has none, or whose answers no person has changed."""
        # Of a card without a key, only the file's name can show that nobody has renamed it.
        is_as_imported = bool(old.file_key) or old.answers == naming.answers_in(file)
        is_free = not old.answers or (may_replace and is_as_imported and not old.named_by_hand)
        if is_free and answers and answers != old.answers:
            self._renamed[old.id] = answers


def _pasted_task(picture: Pasted) -> Task:
    answers = manifest.clean_answers(picture.answers)
    name = answers[0] if answers else tr("Pasted picture")
    return Task(sources.Source(name, len(picture.data), lambda: iter([picture.data])), answers)


def _empty_manifest(items: Sequence[Path | Pasted], plan: Plan, name: str) -> Manifest:
    """Return a new deck's manifest without its cards. One deck alone keeps its name and look."""
    name, decks = manifest.clean_text(name), plan.manifests
    if len(items) == len(decks) == 1 and not plan.has_loose_pictures:
        return replace(decks[0], name=name or manifest.clean_text(decks[0].name) or _name(items))
    credit = next((each.credit for each in decks if each.credit), "")
    return Manifest(manifest.FORMAT, name or _name(items), (), credit=credit)


def _name(items: Sequence[Path | Pasted]) -> str:
    """Return a name for a new deck, after the folder or archive that was dropped."""
    paths = [item.absolute() for item in items if isinstance(item, Path)]
    name = sources.label(paths[0] if len(paths) == 1 else paths[0].parent) if paths else ""
    title = naming.stem(name) if name.lower().endswith(SUFFIXES) else name
    return manifest.clean_text(title.removesuffix(".photoslibrary")) or tr("My pictures")
