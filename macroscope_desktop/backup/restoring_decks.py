"""Adds a backup's decks and cards to those that are here."""

import os
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from macroscope_desktop.backup import index
from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.cards import BUILTIN
from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.manifest import Entry, Manifest
from macroscope_desktop.storage import disk, files
from macroscope_desktop.storage.store import SET_ASIDE
from macroscope_desktop.words import Refusal


class DeckRestorer:
    """Restores deck folders. `paths` are the backup's files, and `read` reads one of them."""

    def __init__(self, folder: Path, paths: Container[str], read: Callable[[str], bytes]) -> None:
        self._folder, self._paths, self._read = folder, paths, read
        self._library = Library(folder)
        if os.path.lexists(folder / "deck-drafts"):
            self._library.sweep_drafts()  # of a restore that was killed

    def restore(self, source: str) -> bool:
        """Add the deck folder with this path in the backup, and tell whether anything was new."""
        theirs = manifest.decode(self._read(f"{source}/{manifest.NAME}"))
        kind, deck_id = source.split("/")
        is_here, is_in_bin = (self._exists(f"{k}/{deck_id}") for k in (index.DECKS, index.DECK_BIN))
        if kind == index.DECK_BIN:
            if not is_here and not is_in_bin:
                self._add(source, deck_id, theirs, deleted=True)
            return False
        if is_in_bin and not is_here:
            self._undelete(deck_id)
        return self._add_or_merge(source, deck_id, theirs) or (is_in_bin and not is_here)

    def _exists(self, path: str) -> bool:
        return os.path.lexists(self._folder / path)

    def _undelete(self, deck_id: str) -> None:
        with suppress(files.Missing, files.Damaged, files.TooNew):  # it has moved all the same
            self._library.restore(deck_id)

    def _add_or_merge(self, source: str, deck_id: str, theirs: Manifest) -> bool:
        """Merge into our deck of this id or, if that cannot take the cards, into one beside it."""
        folder = self._folder / index.DECKS / deck_id
        if deck_id != BUILTIN and not os.path.lexists(folder):
            self._add(source, deck_id, theirs)
            return True
        was_damaged = self._repair_manifest(folder, theirs)
        try:
            ours = manifest.read(folder)
        except Refusal:
            ours = None
        if ours and len({entry.id for entry in (*ours.cards, *theirs.cards)}) <= limits.CARDS:
            return self._merge(source, folder, ours, theirs) or was_damaged
        return self._add_or_merge(source, index.checksum(deck_id.encode())[:12], theirs)

    def _repair_manifest(self, folder: Path, theirs: Manifest) -> bool:
        """Put their manifest in place of a missing or damaged one, and tell whether it was so."""
        if not os.path.isdir(folder):  # noqa: PTH112 (never raises)
            return False
        try:
            manifest.read(folder)
            return False
        except files.Damaged:
            files.set_aside(folder / manifest.NAME, self._folder / SET_ASIDE)
        except files.Missing:
            pass
        except Refusal:
            return False
        listed = {entry.picture for entry in theirs.cards}
        for path in sorted(folder.iterdir()):  # a sweep would delete the photos added since
            if manifest.is_picture_name(path.name) and path.name not in listed:
                files.set_aside(path, self._folder / SET_ASIDE)
        manifest.write(folder, theirs)
        return True

    def _add(self, source: str, deck_id: str, theirs: Manifest, *, deleted: bool = False) -> None:
        with self._library.draft() as draft:
            self._unpack(source, theirs.cards, draft)
            self._library.adopt(deck_id, draft, theirs, deleted=deleted)

    def _merge(self, source: str, folder: Path, ours: Manifest, theirs: Manifest) -> bool:
        """Add the cards, pictures and first names that our deck lacks. Our edits stay."""
        known = {entry.id: entry for entry in ours.cards}
        backed_up = [entry for entry in theirs.cards if f"{source}/{entry.picture}" in self._paths]
        wanted = [
            entry
            for entry in backed_up
            if entry.id not in known or not self._keep_if_sound(folder / known[entry.id].picture)
        ]
        if wanted:
            with self._library.draft() as draft:
                self._unpack(source, wanted, draft)
                self._library.extend(folder.name, draft, wanted, theirs.credit)
        unnamed = {entry.id for entry in ours.cards if not entry.answers}
        names = {e.id: e.answers for e in theirs.cards if e.answers and e.id in unnamed}
        if names:
            self._library.update_entries(
                folder.name,
                lambda entry: replace(entry, answers=names.get(entry.id, entry.answers)),
            )
        return bool(wanted or names)

    def _keep_if_sound(self, picture: Path) -> bool:
        """Tell whether one of our pictures matches its name. One that does not is set aside."""
        try:
            if manifest.picture_name(files.read_bytes(picture)) == picture.name:
                return True
        except files.Missing:
            return False
        except files.Unreadable:  # and so perhaps sound
            return True
        except files.Damaged:
            pass
        files.set_aside(picture, self._folder / SET_ASIDE)
        return False

    def _unpack(self, source: str, entries: Iterable[Entry], draft: Path) -> None:
        """Write the cards' pictures into a draft. Those that the deck had lost stay lost."""
        for name in dict.fromkeys(entry.picture for entry in entries):
            if f"{source}/{name}" in self._paths:
                with (draft / name).open("wb") as file:
                    file.write(self._read(f"{source}/{name}"))
                    file.flush()
                    disk.sync_file(file.fileno())
