"""One import, from what was dropped to a finished deck."""

import os
import shutil
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path
from threading import Event

from msgspec.structs import replace

from macroscope_desktop import heap
from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.cards import Deck
from macroscope_desktop.decks.importing import PICTURE_SUFFIXES, SUFFIXES, naming
from macroscope_desktop.decks.importing.archives import Archives
from macroscope_desktop.decks.importing.listing import Listing, Task, label
from macroscope_desktop.decks.importing.making import Known, Maker, NeedsApplication, Outcome
from macroscope_desktop.decks.importing.results import Added, Cancelled, Imported, Pasted, Skipped
from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.manifest import Entry, Manifest
from macroscope_desktop.words import Refusal, tr

_MOST_THREADS = 16  # more would only wait for memory
_LOOKAHEAD = 64  # files that may be started past one that is slow
_HEARTBEAT = 0.1  # on Windows, a wait with no end cannot be interrupted


class Job:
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
        self._progress(0, 0)
        self._library.sweep()
        with self._library.draft() as draft:
            (scratch := draft / "archives").mkdir()
            with closing(Archives()) as archives:
                listing = Listing(scratch, archives, self._check)
                listing.add(items)
                self._make_all(listing.tasks, draft)
            shutil.rmtree(scratch, ignore_errors=True)
            self._check()
            deck = self._finish(draft, _heading(items, listing.manifests))
        return self._report(deck, listing.notes)

    def _check(self) -> None:
        if self._ended or self._cancel.is_set():
            raise Cancelled(tr("The import was cancelled."))

    def _make_all(self, tasks: list[Task], draft: Path) -> None:
        if (
            sum(task.source.name.lower().endswith(PICTURE_SUFFIXES) for task in tasks)
            > limits.CARDS
        ):
            raise Refusal(
                tr("A deck holds at most {limit} cards. Add fewer pictures.", limit=limits.CARDS)
            )
        self._progress(0, len(tasks))
        maker = Maker(draft, self._sources, self._check)
        with heap.hoarding(), ThreadPoolExecutor(_threads(), thread_name_prefix="import") as pool:
            try:
                for done, (task, future) in enumerate(_started(tasks, maker, pool), 1):
                    self._take(task, self._outcome(task, future, maker))
                    self._progress(done, len(tasks))
            except BaseException:
                self._ended = True
                raise

    def _outcome(self, task: Task, future: Future[Outcome], maker: Maker) -> Outcome:
        while not wait([future], _HEARTBEAT).done:
            self._check()
        if not isinstance(future.exception(), NeedsApplication):
            return future.result()
        from macroscope_desktop.decks.importing import svg

        return maker.make(task) if svg.start_offscreen() else tr("The drawing cannot be shown.")

    def _take(self, task: Task, outcome: Outcome) -> None:
        if isinstance(outcome, str):
            reason = outcome
        elif isinstance(outcome, Known) or outcome.id in self._sources:
            reason = self._duplicate(outcome.id, task)
        elif len(self._sources) >= limits.CARDS:
            reason = manifest.too_many_cards()
        else:
            self._entries[outcome.id], self._sources[outcome.id] = outcome, task.source.name
            return
        self._skipped.append(Skipped(task.source.name, reason))

    def _duplicate(self, card_id: str, task: Task) -> str:
        """A copy with a real name lends it to a card that has only a camera's."""
        first = self._entries.get(card_id)
        if first is None:
            return tr("This picture is already in the deck.")
        self._entries[card_id] = replace(first, answers=first.answers or task.answers)
        return tr("This is the same picture as {other}.", other=self._sources[card_id])

    def _finish(self, draft: Path, heading: Manifest) -> Deck | None:
        entries = tuple(self._entries.values())
        if self._into and entries:
            return self._library.extend(self._into, draft, entries, heading.credit)
        if not entries:
            return self._library.deck(self._into) if self._into else None
        contents = replace(heading, name=self._name or heading.name, cards=entries)
        return self._library.publish(draft, contents)

    def _report(self, deck: Deck | None, notes: list[str]) -> Imported:
        """Another import may have filled the deck meanwhile."""
        cards = {card.id: card for card in deck.cards} if deck else {}
        added = [Added(self._sources[key], cards[key]) for key in self._entries if key in cards]
        late = (self._sources[key] for key in self._entries if key not in cards)
        skipped = (*self._skipped, *(Skipped(name, manifest.too_many_cards()) for name in late))
        return Imported(deck, tuple(added), skipped, tuple(notes))


def _threads() -> int:
    """One more than the cores, for the one that is waiting for the disk."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(_MOST_THREADS, (cores or 1) + 1)


def _started(
    tasks: list[Task], maker: Maker, pool: ThreadPoolExecutor
) -> Iterator[tuple[Task, Future[Outcome]]]:
    """In their own order, so that the result never depends on which thread was quicker."""
    running: deque[tuple[Task, Future[Outcome]]] = deque()
    for task in tasks:
        running.append((task, pool.submit(maker.make, task)))
        if len(running) > _LOOKAHEAD:
            yield running.popleft()
    yield from running


def _heading(items: Sequence[Path | Pasted], found: list[Manifest]) -> Manifest:
    """A new deck without its cards. One deck file on its own keeps its name and its look."""
    paths = [item for item in items if isinstance(item, Path)]
    if len(found) == 1 and len(paths) == 1:
        return replace(found[0], name=manifest.clean_text(found[0].name) or _title(paths), cards=())
    credit = next((each.credit for each in found if each.credit), "")
    return Manifest(manifest.FORMAT, _title(paths), (), credit=credit)


def _title(paths: list[Path]) -> str:
    name = label(paths[0] if len(paths) == 1 else paths[0].absolute().parent) if paths else ""
    title = naming.stem(name) if name.lower().endswith(SUFFIXES) else name
    return manifest.clean_text(title) or tr("My pictures")
