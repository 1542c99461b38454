"""The family's decks: one folder each, changed whole or not at all.

Any thread or process may call. A method that cannot do its work raises a `Refusal`, and has
then changed nothing. Changes wait for the disk, so a screen makes them in the background.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from macroscope_desktop.decks import limits, manifest, sweeping
from macroscope_desktop.decks.cards import BUILTIN, Card, Deck, is_same_crop, turned_crop
from macroscope_desktop.decks.manifest import Entry, Manifest
from macroscope_desktop.storage import clock, disk, files
from macroscope_desktop.words import Refusal, tr, trn

_LOCK_TIMEOUT = 20  # seconds to wait for somebody else's change


Removed = tuple[tuple[int, Entry], ...]  # cards, each with the place that it had in its deck


class Deleted(NamedTuple):
    """Something in the bin: a whole deck, or the cards that were deleted from one."""

    deck: Deck
    pictures: int
    is_whole: bool


class _Reading(NamedTuple):
    """A deck as it was last read, with the state of its files at that time."""

    stamp: object
    deck: Deck
    lost: int  # cards whose picture has gone
    removed: int  # cards that wait in the bin


class Library:
    """Reads and changes the decks in one data folder."""

    def __init__(self, data_folder: Path) -> None:
        self.data_folder = data_folder.absolute()
        self._decks = data_folder.absolute() / sweeping.DECKS
        self._drafts = data_folder.absolute() / "deck-drafts"
        self._bin = data_folder.absolute() / sweeping.DECK_BIN
        self._readings: dict[str, _Reading] = {}

    def decks(self) -> list[Deck]:
        """Return the readable decks, sorted by name. An unchanged deck is the same object."""
        return self._read_all()[0]

    def problems(self) -> list[str]:
        """Describe each folder that `decks` skips, and each deck that has lost pictures."""
        return self._read_all()[1]

    def deck(self, deck_id: str) -> Deck:
        return self._read_if_changed(self._folder(deck_id)).deck

    def create(self, name: str) -> Deck:
        """Make an empty deck. Its name is trimmed to one line, and need not be unique."""
        with self.draft() as draft:
            return self.publish(draft, Manifest(manifest.FORMAT, manifest.clean_name(name), ()))

    def rename(self, deck_id: str, name: str) -> Deck:
        name = manifest.clean_name(name)
        return self._change(deck_id, lambda m: replace(m, name=name, edited=clock.after(m.edited)))

    def update_card(self, deck_id: str, card: Card, *, before: Card | None = None) -> Deck:
        """Store the answers, crop and turns of `card`. To undo, pass it as it was.

        With `before`, the card that the edit began from, a crop that the edit has not moved stays
        as it is stored, since framing may have changed it meanwhile.
        """

        def update(old: Manifest) -> Manifest:
            if all(entry.id != card.id for entry in old.cards):
                raise Refusal(tr("That card is no longer in the deck."))
            cards = (_edited(e, card, before) if e.id == card.id else e for e in old.cards)
            return replace(old, cards=tuple(cards))

        return self._change(deck_id, update)

    def entries(self, deck_id: str) -> tuple[Entry, ...]:
        """Read the deck's cards as they are stored, those that have lost their picture too."""
        return manifest.read(self._folder(deck_id)).cards

    def update_entries(self, deck_id: str, update: Callable[[Entry], Entry]) -> Deck:
        """Pass every stored card through `update`, as one change."""

        def update_all(old: Manifest) -> Manifest:
            return replace(old, cards=tuple(update(entry).dated(entry) for entry in old.cards))

        return self._change(deck_id, update_all)

    def name_cards(self, deck_id: str, answers: Mapping[str, tuple[str, ...]]) -> Deck:
        """Give the cards with these ids the answers that an import has brought."""
        return self.update_entries(
            deck_id, lambda entry: replace(entry, answers=answers.get(entry.id, entry.answers))
        )

    def queue_framing(self, deck_id: str, queued: bool = True) -> Deck:
        """Mark every card that can be framed as waiting for it, or end the wait of all."""

        return self.update_entries(
            deck_id, lambda entry: replace(entry, queued=queued and entry.card("").can_be_framed)
        )

    def remove_cards(self, deck_id: str, card_ids: Iterable[str]) -> Removed:
        """Take cards out of the deck. They wait in the bin, for `restore_cards`."""
        doomed = set(card_ids)
        with self._holding_lock():
            folder = self._folder(deck_id)
            old = manifest.read(folder)
            places = tuple((at, entry) for at, entry in enumerate(old.cards) if entry.id in doomed)
            for _, entry in places:
                _touch(folder / entry.picture)
            kept = tuple(entry for entry in old.cards if entry.id not in doomed)
            removed = (*old.removed, *(entry for _, entry in places))
            self._write_manifest(folder, replace(old, cards=kept, removed=removed))
        return places

    def removed_cards(self, deck_id: str) -> Removed:
        """Return all of a deck's cards that wait in the bin, with places at its end."""
        stored = manifest.read(self._folder(deck_id))
        return tuple(enumerate(stored.removed, len(stored.cards)))

    def restore_cards(self, deck_id: str, removed: Removed) -> Deck:
        """Put removed cards back in the places that they had."""

        def restore(old: Manifest) -> Manifest:
            cards, present = list(old.cards), {entry.id for entry in old.cards}
            for place, entry in removed:
                if entry.id not in present:
                    cards.insert(place, entry)
            return replace(old, cards=tuple(cards))

        return self._change(deck_id, restore)

    def delete(self, deck_id: str) -> None:
        """Move the deck to the bin, from where `restore` fetches it."""
        with self._holding_lock():
            folder = self._folder(deck_id)
            _touch(folder)
            _move(folder, self._bin)
            self._readings.pop(deck_id, None)

    def deleted(self) -> list[Deleted]:
        """List what the bin holds: whole decks, and the deleted cards of the others."""
        found = []
        for folder in (*filter(_is_deck_folder, sweeping.children(self._bin)), *self._folders()):
            with suppress(Refusal):
                is_whole = folder.parent == self._bin
                deck, _, removed = (
                    _read_deck(folder) if is_whole else self._read_if_changed(folder)[1:]
                )
                if count := removed + is_whole * len(deck.cards):
                    found.append(Deleted(deck, count, is_whole))
        return sorted(found, key=lambda each: each.deck.name.casefold())

    def erase(self, deleted: Deleted) -> None:
        """Delete something in the bin for good, with every copy of its pictures."""
        with self._holding_lock():
            folder = _child(self._bin if deleted.is_whole else self._decks, deleted.deck.id)
            sweeping.sweep_drafts(self._drafts)
            sweeping.erase(self.data_folder, folder)

    def restore(self, deck_id: str) -> Deck:
        """Move a deck back out of the bin."""
        with self._holding_lock():
            _move(_child(self._bin, deck_id), self._decks)
            return self.deck(deck_id)

    def export(self, deck_id: str, path: Path) -> list[Card]:
        """Write a deck, the built-in one too, as one .macrodeck file.

        Return the cards that were left out because their picture is missing or damaged.
        """
        from macroscope_desktop.decks import exporting

        if deck_id == BUILTIN:
            exporting.export_builtin(path)
            return []
        return exporting.export_folder(self._folder(deck_id), path)

    def sweep(self) -> None:
        """Remove what crashes left, and what has expired. Every launch and import calls it."""
        with suppress(Refusal), self._holding_lock():
            sweeping.sweep_drafts(self._drafts)
            sweeping.sweep(self.data_folder)

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """Make a temporary folder in which an import's pictures wait for `publish` or `extend`."""
        draft = self._drafts / os.urandom(6).hex()
        with _errors_as_refusals(), ExitStack() as stack:
            stack.callback(sweeping.discard_draft, draft)
            with self._holding_lock():
                sweeping.sweep_drafts(self._drafts)  # which a crash has left
                draft.mkdir(parents=True)
                stack.enter_context(sweeping.locked(draft.with_suffix(".lock")))
            yield draft

    def publish(self, draft: Path, contents: Manifest) -> Deck:
        """Turn a draft folder into a new deck."""
        self.adopt(draft.name, draft, replace(contents, joined=(), removed=()), deleted=False)
        return self.deck(draft.name)

    def adopt(self, deck_id: str, draft: Path, contents: Manifest, *, deleted: bool) -> None:
        """Turn a draft folder into the deck with this id, which is free, or into a deleted one."""
        with self._holding_lock():
            manifest.write(draft, contents)
            _move(draft, self._bin if deleted else self._decks, deck_id)

    def extend(self, deck_id: str, draft: Path, entries: Sequence[Entry], credit: str) -> Deck:
        """Add as many of a draft's cards as fit. A card already listed only regains its picture."""

        def add(old: Manifest) -> Manifest:
            cards = {entry.id: entry for entry in old.cards}
            for entry in entries:
                if entry.id in cards or len(cards) < limits.CARDS:
                    cards[entry.id] = replace(cards.get(entry.id, entry), picture=entry.picture)
            return replace(old, cards=tuple(cards.values()), credit=old.credit or credit)

        return self.take_in(deck_id, draft, add)

    def take_in(self, deck_id: str, draft: Path, change: Callable[[Manifest], Manifest]) -> Deck:
        """Change a deck's manifest, and move in those of a draft's pictures that it then lists."""
        with self._holding_lock():
            folder = self._folder(deck_id)
            new = change(manifest.read(folder))
            arriving = {path.name for path in draft.iterdir()} & {e.picture for e in new.cards}
            with _moved_in(arriving, draft, folder):
                self._write_manifest(folder, new)
            return self.deck(deck_id)

    def _read_all(self) -> tuple[list[Deck], list[str]]:
        """Read every deck folder, and return the decks and the problems."""
        decks, problems = [], []
        for folder in self._folders():
            try:
                _, deck, lost, _ = self._read_if_changed(folder)
            except Refusal as why:
                if os.path.lexists(folder):  # or it was deleted just now
                    cause = tr("It has no deck.json.") if isinstance(why, files.Missing) else why
                    fields = {"path": manifest.one_line(str(folder)), "why": cause}
                    problems.append(tr("The deck folder {path} was skipped. {why}", **fields))
                continue
            decks.append(deck)
            if lost:
                problems.append(_lost_pictures_sentence(deck, lost))
        return sorted(decks, key=lambda deck: (deck.name.casefold(), deck.id)), problems

    def _folders(self) -> list[Path]:
        return [path for path in sweeping.children(self._decks) if _is_deck_folder(path)]

    def _folder(self, deck_id: str) -> Path:
        return _child(self._decks, deck_id)

    def _read_if_changed(self, folder: Path) -> _Reading:
        """Read a deck, unless its files are unchanged since the last time."""
        stamp = _stamp(folder), _stamp(folder / manifest.NAME)
        reading = self._readings.get(folder.name)
        if reading is None or reading.stamp != stamp:
            reading = self._readings[folder.name] = _Reading(stamp, *_read_deck(folder))
        return reading

    def _change(self, deck_id: str, change: Callable[[Manifest], Manifest]) -> Deck:
        """Read, change and write a deck's manifest under the lock."""
        with self._holding_lock():
            folder = self._folder(deck_id)
            self._write_manifest(folder, change(manifest.read(folder)))
            return self.deck(deck_id)

    def _write_manifest(self, folder: Path, contents: Manifest) -> None:
        present = {entry.id for entry in contents.cards}
        removed = tuple(entry for entry in contents.removed if entry.id not in present)
        manifest.write(folder, replace(contents, removed=removed))
        self._readings.pop(folder.name, None)  # some disks keep time in steps of two seconds

    @contextmanager
    def _holding_lock(self) -> Iterator[None]:
        with _errors_as_refusals():
            self._drafts.parent.mkdir(parents=True, exist_ok=True)
            with sweeping.locked(self._decks.with_suffix(".lock"), _LOCK_TIMEOUT):
                yield


@contextmanager
def _errors_as_refusals() -> Iterator[None]:
    """Turn a busy lock or an error of the disk into a `Refusal`."""
    try:
        yield
    except TimeoutError:
        raise Refusal(tr("Another program is changing the decks. Try again soon.")) from None
    except OSError as error:
        raise Refusal(tr("The deck could not be saved. {why}", why=files.explain(error))) from None


@contextmanager
def _moved_in(pictures: Iterable[str], draft: Path, folder: Path) -> Iterator[None]:
    """Move pictures from a draft into a deck, and delete them again if the block fails."""
    moved = []
    try:
        for name in pictures:
            if not (folder / name).exists():
                moved.append(disk.rename(draft / name, folder / name))
        disk.sync_folder(folder)
        yield
    except (OSError, Refusal):
        for path in moved:
            disk.delete(path)
        raise


def _edited(entry: Entry, card: Card, before: Card | None) -> Entry:
    """Apply `Library.update_card` to one entry."""
    if before and is_same_crop(card.crop, turned_crop(before.crop, card.turns - before.turns)):
        card = replace(card, crop=turned_crop(entry.crop, card.turns - entry.turns))
    return entry.edited(card).dated(entry)


def _read_deck(folder: Path) -> tuple[Deck, int, int]:
    """Read a deck folder, and count the cards whose picture has gone, and the deleted ones."""
    if folder.name == BUILTIN or folder.name != folder.name.encode(errors="replace").decode():
        raise Refusal(tr("Give the folder another name."))
    stored, prefix = manifest.read(folder), f"{folder}{os.sep}"
    try:
        present = set(os.listdir(folder))  # noqa: PTH208 (a Path for each of thousands is slow)
    except OSError as error:
        raise files.Unreadable(files.explain(error)) from None
    entries = [entry for entry in stored.cards if entry.picture in present]
    cards = tuple(entry.card(prefix) for entry in entries)
    queued = sum(entry.queued for entry in entries)
    deck = Deck(folder.name, stored.name, cards, queued=queued)
    return deck, len(stored.cards) - len(cards), len(stored.removed)


def _lost_pictures_sentence(deck: Deck, lost: int) -> str:
    return trn(
        "The deck “{name}” has lost {n} picture. Add it again to get its card back.",
        "The deck “{name}” has lost {n} pictures. Add them again to get their cards back.",
        lost,
        name=deck.name,
    )


def _is_deck_folder(path: Path) -> bool:
    return not path.name.startswith(".") and os.path.isdir(path)  # noqa: PTH112 (never raises)


def _child(parent: Path, deck_id: str) -> Path:
    """Return a deck's folder, and refuse an id that names none."""
    folder = parent / deck_id
    if folder.name != deck_id or not deck_id or not _is_deck_folder(folder):
        raise Refusal(tr("That deck is no longer there."))
    return folder


def _stamp(path: Path) -> object:
    """Return a value that changes whenever the file does."""
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return None


def _touch(path: Path) -> None:
    """Set a file's time to now, so that a sweep counts its days in the bin afresh."""
    with suppress(FileNotFoundError):
        os.utime(path)


def _move(folder: Path, parent: Path, name: str = "") -> None:
    parent.mkdir(exist_ok=True)
    disk.rename(folder, parent / (name or folder.name))
    disk.sync_folder(parent)
