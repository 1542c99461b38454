"""Everything that the family keeps. Each part is opened when it is first needed."""

import os
from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from PySide6.QtCore import QObject, Qt, Signal

from macroscope_desktop.storage import album, files, people, profiles, puzzles
from macroscope_desktop.storage.discards import Discards
from macroscope_desktop.storage.own_edition import OwnEdition
from macroscope_desktop.storage.profiles import Player, Profiles
from macroscope_desktop.storage.puzzles import PuzzleBook
from macroscope_desktop.storage.recovery import recover_profiles
from macroscope_desktop.storage.saves import Saves
from macroscope_desktop.storage.settings import Settings, SetUps
from macroscope_desktop.storage.store import Store, StoredValue
from macroscope_desktop.storage.writer import Writer
from macroscope_desktop.words import tr

if TYPE_CHECKING:  # the first frame needs nothing of the decks' package
    from macroscope_desktop.decks.library import Library
    from macroscope_desktop.family.decks.changes import DeckChanges
    from macroscope_desktop.family.sketch import Sketch

T = TypeVar("T", bound=msgspec.Struct)


class Household(QObject):
    """The family's settings, profiles, decks and saves, in one data folder."""

    trouble = Signal(str)  # why nothing can be saved; "" once it can again
    warned = Signal(str)  # that changes to one file are not being saved; "" once they are again
    noticed = Signal()  # `take_notices` has something
    settings_changed = Signal()
    deck_change_refused = Signal(str)  # why
    deck_change_reported = Signal(str)  # a sentence on what has been done or undone
    _writer_reported = Signal(str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._notices: list[str] = []
        self._writer_reported.connect(self.trouble, Qt.ConnectionType.QueuedConnection)
        self.folder = folder
        self.writer = Writer(self._writer_reported.emit)
        self._open()

    def _open(self) -> None:
        self._store = Store(self.folder, self.writer, self.notify, self.warned.emit)
        self.saves = Saves(self._store)
        self._settings = StoredValue(self._store, "settings.json", Settings)

    def reload(self) -> None:
        """Forget all that has been read, because the folder's contents have changed."""
        self.stop_framing()
        self.writer.flush()  # or what is read now would lack the changes that are waiting
        for name, member in vars(Household).items():
            if isinstance(member, cached_property):
                vars(self).pop(name, None)
        self.warned.emit("")
        self._open()
        self.settings_changed.emit()
        self.resume_framing()

    def resume_framing(self) -> None:
        """Sweep the decks, and go on framing the photos that waited when the app last ended."""
        if any(os.path.lexists(self.folder / name) for name in ("decks", "deck-bin")):
            self.deck_changes.sweep()

    def stop_framing(self) -> None:
        """End the framing's process. Its photos go on waiting."""
        if "deck_changes" in vars(self):
            self.deck_changes.framer.shut_down()

    def notify(self, notice: str) -> None:
        """Queue a message about a file that could not be used, for the window to show."""
        self._notices.append(notice)
        self.noticed.emit()

    def take_notices(self) -> list[str]:
        """Return the queued messages, and forget them."""
        taken, self._notices = self._notices, []
        return taken

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, **changes: Any) -> None:
        """Change and store some settings, and signal that they have changed."""
        self._settings.update(**changes)
        self.settings_changed.emit()

    @cached_property
    def library(self) -> "Library":
        from macroscope_desktop.decks.library import Library

        return Library(self.folder)

    @cached_property
    def deck_changes(self) -> "DeckChanges":
        """The one way to change decks, so that Undo outlasts the screen of the mistake."""
        from macroscope_desktop.family.decks.changes import DeckChanges

        changes = DeckChanges(self.library, self)
        changes.refused.connect(self.deck_change_refused)
        changes.remarked.connect(self.deck_change_reported)
        return changes

    @cached_property
    def sketch(self) -> "Sketch":
        """The drawing that has not been made a card yet."""
        from macroscope_desktop.family.sketch import Sketch

        return Sketch(self._store, self)

    @cached_property
    def discards(self) -> Discards:
        return Discards(self._store)

    @cached_property
    def own_edition(self) -> StoredValue[OwnEdition]:
        return StoredValue(self._store, "own-edition.json", OwnEdition)

    @cached_property
    def puzzles(self) -> StoredValue[PuzzleBook]:
        return StoredValue(self._store, puzzles.FILE_NAME, PuzzleBook)

    @cached_property
    def album_file(self) -> StoredValue[album.AlbumFile]:
        return StoredValue(self._store, album.FILE_NAME, album.AlbumFile)

    @cached_property
    def _profiles(self) -> StoredValue[Profiles]:
        kept = StoredValue(self._store, profiles.FILE_NAME, Profiles)
        if kept.may_write and not kept.was_read:
            found = recover_profiles(self._store, self.saves, self._set_ups.value)
            if found.owners():
                kept.store(found)
                names = ", ".join(player.name for player in (*found.players, *found.removed)[:12])
                self.notify(tr("These players were recovered from the games: {names}", names=names))
        return kept

    @cached_property
    def _set_ups(self) -> StoredValue[SetUps]:
        return StoredValue(self._store, "set-ups.json", SetUps)

    @property
    def profiles(self) -> Profiles:
        return self._profiles.value

    @property
    def family(self) -> tuple[Player, ...]:
        """Everybody who has a profile, and has not been removed."""
        return self.profiles.players

    def enrol(self, players: Iterable[Player]) -> None:
        """Add people to the family, or update their profiles. Computers have no profile."""
        self._store_profiles(people.enrol(self.profiles, (p for p in players if not p.is_computer)))

    def forget(self, player: Player) -> None:
        """Remove a person from the family, until `bring_back`. Their games stay."""
        self._store_profiles(people.remove(self.profiles, player))

    def join(self, kept: Player, other: Player) -> None:
        """Count all the games and puzzles of `other` for `kept`, until `bring_back`."""
        self._store_profiles(people.join(self.profiles, kept, other))

    def bring_back(self, player: Player) -> None:
        """Make a removed or joined profile a member of the family again."""
        self._store_profiles(people.bring_back(self.profiles, player))

    def _store_profiles(self, changed: Profiles) -> None:
        if changed != self.profiles:
            self._profiles.store(changed)
            self.writer.do(profiles.SPARE_FILE, partial(self._write_spare, self._profiles))

    def _write_spare(self, kept: StoredValue[Profiles]) -> None:
        if kept.may_write:  # by now it is known whether the first could be written
            files.write_atomically(self.folder / profiles.SPARE_FILE, files.encode(kept.value))

    def ids_of(self, player: Player) -> list[str]:
        """Return a person's id, and then those of the profiles that were joined with theirs."""
        return [each.id for each in (player, *self.profiles.joined.get(player.id, ()))]

    def as_now(self, seats: Iterable[Player]) -> tuple[Player, ...]:
        """Return a stored game's seats with the profiles that those people have today.

        Two seats stay two players, even if their profiles have been joined since.
        """
        owners, now = self.profiles.owners(), list(seats)
        for at, seat in enumerate(now):
            owner = owners.get(seat.id, seat)
            if owner.id == seat.id or all(other.id != owner.id for other in now):
                now[at] = owner
        return tuple(now)

    def last_seats(self, game: str) -> tuple[Player, ...]:
        """Return who last played this game or, failing that, any game."""
        by_game = self._set_ups.value.seats
        seats = by_game.get(game) or next(reversed(by_game.values()), ())
        return tuple(s for s in self.as_now(seats) if s.is_computer or s in self.family)

    def last_choices(self, game: str, kind: type[T]) -> T:
        """Return the options last chosen for a game, or the defaults."""
        stored = self._set_ups.value.choices.get(game, {})
        try:
            return msgspec.convert({name: self._by_owner(v) for name, v in stored.items()}, kind)
        except msgspec.ValidationError:
            return kind()

    def _by_owner(self, choice: object) -> object:
        """Let a choice that is kept by players' ids hold for whoever they were joined with."""
        if not isinstance(choice, dict):
            return choice
        owners = self.profiles.owners()
        return {owners[key].id: each for key, each in choice.items() if key in owners} | choice

    def has_choices(self, game: str) -> bool:
        """Tell whether options have ever been chosen for a game."""
        return game in self._set_ups.value.choices

    def remember_set_up(self, game: str, seats: Sequence[Player], choices: msgspec.Struct) -> None:
        """Store a game's players and options for next time, and enrol any newcomers."""
        self.enrol(seats)
        before = self._set_ups.value
        others = {name: who for name, who in before.seats.items() if name != game}
        chosen = before.choices | {game: msgspec.to_builtins(choices)}
        self._set_ups.update(seats=others | {game: tuple(seats)}, choices=chosen)
