"""Runs one import, from what was dropped to a finished deck."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from pathlib import Path
from threading import Event

from msgspec.structs import replace

from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.cards import Deck
from macroscope_desktop.decks.exporting import SUFFIX
from macroscope_desktop.decks.importing import failures, naming
from macroscope_desktop.decks.importing.archives import Archives
from macroscope_desktop.decks.importing.listing import Listing, Task, label
from macroscope_desktop.decks.importing.making import Known, Maker, Outcome, Pages
from macroscope_desktop.decks.importing.results import Added, Cancelled, Imported, Pasted, Skipped
from macroscope_desktop.decks.importing.suffixes import PICTURE_SUFFIXES, SUFFIXES
from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.manifest import Entry, Manifest
from macroscope_desktop.storage import disk
from macroscope_desktop.words import Refusal, tr

_MOST_THREADS = 16  # more would only wait for memory
_LOOKAHEAD = 64  # files that may be started past one that is slow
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
    """Add `items` to the deck with the id `into`, or else to a new deck."""
    return Job(library, into, name, progress, cancel or Event()).run(items)


class Job:
    """One call of `import_pictures`, with the cards that it has made and skipped so far."""

    def __init__(
        self,
        library: Library,
        into: str | None,
        name: str,
        progress: Callable[[int, int], object],
        cancel: Event,
    ) -> None:
        self._library, self._into, self._name = library, into, manifest.clean_text(name)
        self._progress, self._cancel, self._ended = progress, cancel, False
        self._entries: dict[str, Entry] = {}
        self._skipped: list[Skipped] = []
        # The source of every card so far, by id. Those already in the deck have none.
        self._sources = {card.id: "" for card in library.deck(into).cards} if into else {}

    def run(self, items: Sequence[Path | Pasted]) -> Imported:
        """List the files, make their cards, and publish or extend the deck."""
        try:
            return self._run(items)
        except (MemoryError, RuntimeError) as error:  # the latter if no thread can be started
            if failures.is_lack_of_memory(error):
                raise failures.out_of_memory() from None
            raise

    def _run(self, items: Sequence[Path | Pasted]) -> Imported:
        """Build the deck in a draft folder, and then move it into the library."""
        self._progress(0, 0)
        self._library.sweep()
        with self._library.draft() as draft:
            (scratch := draft / "archives").mkdir()
            with closing(Archives()) as archives:
                listing = Listing(scratch, archives, self._check)
                listing.add(items)
                self._make_all(listing.tasks, draft)
            with suppress(OSError):
                disk.delete_tree(scratch)
            self._check()
            is_one_deck = self._is_one_deck(items, listing)
            deck = self._finish(draft, _empty_manifest(items, listing.manifests, is_one_deck))
        return self._report(deck, listing.notes)

    def _check(self) -> None:
        """Raise `Cancelled` if the import was cancelled, or has failed on another thread."""
        if self._ended or self._cancel.is_set():
            raise Cancelled(tr("The import was cancelled."))

    def _make_all(self, tasks: list[Task], draft: Path) -> None:
        """Make every file's card on a pool of threads, and report the progress."""
        if (
            sum(task.source.name.lower().endswith(PICTURE_SUFFIXES) for task in tasks)
            > limits.CARDS
        ):
            raise Refusal(
                tr("A deck holds at most {limit} cards. Add fewer pictures.", limit=limits.CARDS)
            )
        self._progress(0, len(tasks))
        maker = Maker(draft, self._sources, self._check)
        pool = ThreadPoolExecutor(_threads(), thread_name_prefix="import")
        with closing(maker), pool:
            try:
                for done, (task, future) in enumerate(_submitted(tasks, maker, pool), 1):
                    self._record(task, self._wait_for(future))
                    self._progress(done, len(tasks))
            except BaseException:
                self._ended = True
                raise

    def _wait_for(self, future: Future[Outcome]) -> Outcome:
        """Return a file's outcome once it is ready, checking for a cancel meanwhile."""
        while not wait([future], _POLL_SECONDS).done:
            self._check()
        return future.result()

    def _record(self, task: Task, outcome: Outcome) -> None:
        """Add a file's cards to the result, and list whatever was skipped."""
        if not isinstance(outcome, Pages):
            if reason := self._add_card(task, outcome):
                self._skipped.append(Skipped(task.source.name, reason))
            return
        reasons = [self._add_card(task, page) for page in outcome.outcomes]
        if len(set(reasons)) > 1:
            reasons = [
                reason and tr("Page {number}: {reason}", number=number, reason=reason)
                for number, reason in enumerate(reasons, 1)
            ]
        self._skipped += [Skipped(task.source.name, why) for why in dict.fromkeys(reasons) if why]

    def _add_card(self, task: Task, outcome: Entry | Known | str) -> str:
        """Add one card and return "", or return the reason for skipping it."""
        if isinstance(outcome, str):
            return outcome
        if isinstance(outcome, Known) or outcome.id in self._sources:
            return self._duplicate(outcome.id, task)
        if len(self._sources) >= limits.CARDS:
            return manifest.too_many_cards()
        self._entries[outcome.id], self._sources[outcome.id] = outcome, task.source.name
        return ""

    def _is_one_deck(self, items: Sequence[Path | Pasted], listing: Listing) -> bool:
        """Return whether what was dropped is one deck, with no loose pictures beside it."""
        if len(items) != 1 or len(listing.manifests) != 1:
            return False
        if isinstance(items[0], Path) and items[0].suffix.lower() == SUFFIX:
            return True
        made = set(self._sources.values())
        loose = (task.source.name for task in listing.tasks if not task.entry)
        return not any(name in made or name.lower().endswith(PICTURE_SUFFIXES) for name in loose)

    def _duplicate(self, card_id: str, task: Task) -> str:
        """Return the reason for skipping a copy, and give its name to the card if that has none."""
        first = self._entries.get(card_id)
        if first is None:
            return tr("This picture is already in the deck.")
        self._entries[card_id] = replace(first, answers=first.answers or task.answers)
        return tr("This is the same picture as {other}.", other=self._sources[card_id])

    def _finish(self, draft: Path, heading: Manifest) -> Deck | None:
        """Move the draft's cards into the library, and return their deck if there is one."""
        entries = tuple(self._entries.values())
        if self._into and entries:
            return self._library.extend(self._into, draft, entries, heading.credit)
        if not entries:
            return self._library.deck(self._into) if self._into else None
        contents = replace(heading, name=self._name or heading.name, cards=entries)
        return self._library.publish(draft, contents)

    def _report(self, deck: Deck | None, notes: list[str]) -> Imported:
        """Build the result. Cards that no longer fitted, after another import, count as skipped."""
        cards = {card.id: card for card in deck.cards} if deck else {}
        added = [Added(self._sources[key], cards[key]) for key in self._entries if key in cards]
        late = (self._sources[key] for key in self._entries if key not in cards)
        skipped = (*self._skipped, *(Skipped(name, manifest.too_many_cards()) for name in late))
        return Imported(deck, tuple(added), skipped, tuple(notes))


def _threads() -> int:
    """Return how many threads to use: one more than the cores, as one waits for the disk."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(_MOST_THREADS, (cores or 1) + 1)


def _submitted(
    tasks: list[Task], maker: Maker, pool: ThreadPoolExecutor
) -> Iterator[tuple[Task, Future[Outcome]]]:
    """Submit the tasks a few ahead, and yield them in order, whichever thread is quicker."""
    running: deque[tuple[Task, Future[Outcome]]] = deque()
    for task in tasks:
        running.append((task, pool.submit(maker.make, task)))
        if len(running) > _LOOKAHEAD:
            yield running.popleft()
    yield from running


def _empty_manifest(
    items: Sequence[Path | Pasted], found: list[Manifest], is_one_deck: bool
) -> Manifest:
    """Return a new deck's manifest without its cards. One deck alone keeps its name and look."""
    name = _deck_name([item for item in items if isinstance(item, Path)])
    if is_one_deck:
        return replace(found[0], name=manifest.clean_text(found[0].name) or name, cards=())
    credit = next((each.credit for each in found if each.credit), "")
    return Manifest(manifest.FORMAT, name, (), credit=credit)


def _deck_name(paths: list[Path]) -> str:
    """Return a name for a new deck, after the folder or archive that was dropped."""
    name = label(paths[0] if len(paths) == 1 else paths[0].absolute().parent) if paths else ""
    title = naming.stem(name) if name.lower().endswith(SUFFIXES) else name
    title = title.removesuffix(".photoslibrary")
    return manifest.clean_text(title) or tr("My pictures")
