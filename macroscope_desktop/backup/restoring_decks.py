"""Adds a backup's decks and cards to those that are here."""

import os
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from macroscope_desktop.backup import index
from macroscope_desktop.backup.merging_decks import merged_deck, same_deck
from macroscope_desktop.backup.summary import Summary
from macroscope_desktop.decks import limits, manifest, sweeping
from macroscope_desktop.decks.cards import BUILTIN
from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.manifest import Entry, Manifest
from macroscope_desktop.decks.sweeping import DECK_BIN, DECKS
from macroscope_desktop.storage import files
from macroscope_desktop.storage.store import SET_ASIDE
from macroscope_desktop.words import Refusal

_LOOKS = attrgetter("answers", "crop", "turns")  # what a family can see of a card


def decks_in(folder: Path) -> dict[str, Manifest]:
    """Read the decks in the decks' folder or the bin, by id."""
    decks = {}
    for deck in sweeping.children(folder):
        with suppress(Refusal):
            decks[deck.name] = manifest.read(deck)
    return decks


class DeckRestorer:
    """Restores deck folders. `paths` are the backup's files, and `read` reads one of them."""

    def __init__(
        self, folder: Path, paths: Collection[str], read: Callable[[str], bytes], summary: Summary
    ) -> None:
        self._folder, self._paths, self._read, self._summary = folder, paths, read, summary
        self._library = Library(folder)
        self._ours, self._deleted = decks_in(folder / DECKS), decks_in(folder / DECK_BIN)
        self._our_ids: dict[str, str] = {}  # by the id in the backup

    def restore_all(self) -> None:
        """Restore each deck of the backup, and the bin that a backup of format 1 holds."""
        decks = index.decks_among(self._paths)
        their_ids = {deck_id for _, deck_id in decks}
        for kind, deck_id in decks:
            source = f"{kind}/{deck_id}"
            stored = manifest.decode(self._read(f"{source}/{manifest.NAME}"))
            theirs = replace(stored, removed=())
            same = (same_deck(deck_id, stored, d, their_ids) for d in (self._ours, self._deleted))
            our_id = next(filter(None, same), deck_id)
            if kind == DECKS:
                self._our_ids[deck_id] = self._add_or_merge(source, our_id, theirs)
            elif not (self._has(DECKS, our_id) or self._has(DECK_BIN, our_id)):
                self._add(source, our_id, theirs, deleted=True)

    def with_our_ids(self, choices: dict[str, Any]) -> dict[str, Any]:
        """Return a game's choices or extras, with the chosen decks under their ids here."""
        match choices:
            case {"selection": {"decks": [*decks]} as selection}:
                ours = [self._our_ids.get(str(deck), deck) for deck in decks]
                return choices | {"selection": selection | {"decks": ours}}
        return choices

    def _has(self, kind: str, deck_id: str) -> bool:
        return os.path.lexists(self._folder / kind / deck_id)

    def _add_or_merge(self, source: str, deck_id: str, theirs: Manifest) -> str:
        """Merge into our deck of this id or, if that cannot take the cards, into one beside it.

        Return the id of the deck that has them now.
        """
        folder = self._folder / DECKS / deck_id
        if self._has(DECK_BIN, deck_id) and not self._has(DECKS, deck_id):
            self._deleted.pop(deck_id, None)
            with suppress(files.Missing, files.Damaged, files.TooNew):  # it has moved all the same
                self._library.restore(deck_id)
            self._summary.added["decks"] += 1
        if deck_id != BUILTIN and not os.path.lexists(folder):
            self._add(source, deck_id, theirs)
            self._summary.added["decks"] += 1
            return deck_id
        ours = self._read_or_repair(folder, theirs)
        if ours and len({entry.id for entry in (*ours.cards, *theirs.cards)}) <= limits.CARDS:
            self._merge(source, folder, ours, theirs)
            return deck_id
        return self._add_or_merge(source, index.checksum(deck_id.encode())[:12], theirs)

    def _read_or_repair(self, folder: Path, theirs: Manifest) -> Manifest | None:
        """Read our manifest. Theirs takes the place of a missing or damaged one."""
        try:
            return manifest.read(folder)
        except files.Damaged:
            files.set_aside(folder / manifest.NAME, self._folder / SET_ASIDE)
        except Refusal as why:
            if not (isinstance(why, files.Missing) and folder.is_dir()):
                return None
        listed = {entry.picture for entry in theirs.cards}
        for path in sorted(folder.iterdir()):  # a sweep would delete the photos added since
            if manifest.is_picture_name(path.name) and path.name not in listed:
                files.set_aside(path, self._folder / SET_ASIDE)
        manifest.write(folder, theirs)
        self._summary.added["decks"] += 1
        return theirs

    def _add(self, source: str, deck_id: str, theirs: Manifest, *, deleted: bool = False) -> None:
        with self._library.draft() as draft:
            self._unpack(source, theirs.cards, draft)
            self._library.adopt(deck_id, draft, theirs, deleted=deleted)

    def _merge(self, source: str, folder: Path, ours: Manifest, theirs: Manifest) -> None:
        """Add the cards, pictures and later edits that our deck lacks."""
        backed_up = {e.id: e for e in theirs.cards if f"{source}/{e.picture}" in self._paths}
        shared = {e.picture for e in (*ours.cards, *ours.removed) if e.id in backed_up}
        lost = {name for name in shared if not self._keep_if_sound(folder / name)}
        ids = (*ours.joined, source.partition("/")[2], *theirs.joined)
        joined = tuple(dict.fromkeys(key for key in ids if key != folder.name))
        theirs = replace(theirs, cards=tuple(backed_up.values()))

        def merge(old: Manifest) -> Manifest:
            return replace(merged_deck(old, theirs, lost), joined=joined)

        merged = merge(ours)
        arriving = [e for e in merged.cards if not (folder / e.picture).exists()]
        if merged != ours or lost:
            with self._library.draft() as draft:
                self._unpack(source, arriving, draft)
                self._library.take_in(folder.name, draft, merge)
            self._count(ours, merged, lost)
        self._ours[folder.name] = merged

    def _count(self, before: Manifest, after: Manifest, lost: Collection[str]) -> None:
        """Add what a merge has changed to the summary."""
        sound = {entry.id: entry for entry in before.cards if entry.picture not in lost}
        self._summary.added["cards"] += len(after.cards) - len(sound)
        self._summary.updated["cards"] += sum(
            _LOOKS(sound.get(entry.id, entry)) != _LOOKS(entry) for entry in after.cards
        )
        self._summary.updated["decks"] += after.edited != before.edited
        if after.joined != before.joined:
            self._summary.joined.append(after.name)

    def _keep_if_sound(self, picture: Path) -> bool:
        """Tell whether one of our pictures may be sound. One that is damaged is set aside."""
        try:
            return bool(manifest.read_picture(picture))
        except files.Unreadable as why:
            return not isinstance(why, files.Missing)
        except files.Damaged:
            files.set_aside(picture, self._folder / SET_ASIDE)
            return False

    def _unpack(self, source: str, entries: Iterable[Entry], draft: Path) -> None:
        """Write the cards' pictures into a draft. Those that the deck had lost stay lost."""
        for name in dict.fromkeys(entry.picture for entry in entries):
            if f"{source}/{name}" in self._paths:
                manifest.store_picture(draft, self._read(f"{source}/{name}"))
