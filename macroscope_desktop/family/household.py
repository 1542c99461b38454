"""Everything that the family keeps. Each part is opened when it is first needed."""

import os
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from PySide6.QtCore import QObject, Qt, Signal

from macroscope_desktop.storage.profiles import Player, Profiles
from macroscope_desktop.storage.saves import Saves
from macroscope_desktop.storage.settings import Settings, SetUps
from macroscope_desktop.storage.store import Store, StoredValue
from macroscope_desktop.storage.writer import Writer
from macroscope_desktop.words import tr

if TYPE_CHECKING:
    from macroscope_desktop.decks.library import Library
    from macroscope_desktop.family.decks.changes import DeckChanges
    from macroscope_desktop.family.sketch import Sketch
    from macroscope_desktop.storage.discards import Discards
    from macroscope_desktop.storage.own_edition import OwnEdition
    from macroscope_desktop.storage.puzzles import PuzzleBook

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
        """Go on framing the photos that were waiting when the app last ended."""
        if os.path.isdir(self.folder / "decks"):  # noqa: PTH112 (never raises)
            self.deck_changes.reload()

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
    def discards(self) -> "Discards":
        from macroscope_desktop.storage.discards import Discards

        return Discards(self._store, "discards.json")

    @cached_property
    def own_edition(self) -> "StoredValue[OwnEdition]":
        from macroscope_desktop.storage.own_edition import OwnEdition

        return StoredValue(self._store, "own-edition.json", OwnEdition)

    @cached_property
    def puzzles(self) -> "StoredValue[PuzzleBook]":
        from macroscope_desktop.storage.puzzles import FILE_NAME, PuzzleBook

        return StoredValue(self._store, FILE_NAME, PuzzleBook)

    @cached_property
    def _profiles(self) -> StoredValue[Profiles]:
        profiles = StoredValue(self._store, "profiles.json", Profiles)
        if profiles.may_write and not profiles.was_read:
            from macroscope_desktop.storage.recovery import recover_players

            if players := recover_players(self._store, self.saves, self._set_ups.value):
                profiles.update(players=players)
                names = ", ".join(player.name for player in players[:12])
                self.notify(tr("These players were recovered from the games: {names}", names=names))
        return profiles

    @cached_property
    def _set_ups(self) -> StoredValue[SetUps]:
        return StoredValue(self._store, "set-ups.json", SetUps)

    @property
    def family(self) -> tuple[Player, ...]:
        """Everybody who has a profile."""
        return self._profiles.value.players

    def enrol(self, players: Iterable[Player]) -> None:
        """Add people to the family, or update their profiles. Computers have no profile."""
        people = {p.id: p for p in (*self.family, *players) if not p.is_computer}
        if tuple(people.values()) != self.family:
            self._profiles.update(players=tuple(people.values()))

    def forget(self, player: Player) -> None:
        """Remove a person's profile. Their games stay."""
        self._profiles.update(players=tuple(p for p in self.family if p.id != player.id))

    def as_now(self, seats: Iterable[Player]) -> tuple[Player, ...]:
        """Return a stored game's seats with the names, colours and animals that they have today."""
        known = {player.id: player for player in self.family}
        return tuple(known.get(seat.id, seat) for seat in seats)

    def last_seats(self, game: str) -> tuple[Player, ...]:
        """Return who last played this game or, failing that, any game."""
        by_game = self._set_ups.value.seats
        seats = by_game.get(game) or next(reversed(by_game.values()), ())
        return tuple(s for s in self.as_now(seats) if s.is_computer or s in self.family)

    def last_choices(self, game: str, kind: type[T]) -> T:
        """Return the options last chosen for a game, or the defaults."""
        try:
            return msgspec.convert(self._set_ups.value.choices.get(game, {}), kind)
        except msgspec.ValidationError:
            return kind()

    def has_choices(self, game: str) -> bool:
        """Tell whether options have ever been chosen for a game."""
        return game in self._set_ups.value.choices

    def remember_set_up(self, game: str, seats: Sequence[Player], choices: msgspec.Struct) -> None:
        """Store a game's players and options for next time, and enrol any newcomers."""
        self.enrol(seats)
        before = self._set_ups.value
        others = {name: who for name, who in before.seats.items() if name != game}
        self._set_ups.update(seats=others | {game: tuple(seats)})
        self.remember_choices(game, choices)

    def remember_choices(self, game: str, choices: msgspec.Struct) -> None:
        """Store a game's options for next time."""
        before = self._set_ups.value.choices
        self._set_ups.update(choices=before | {game: msgspec.to_builtins(choices)})
