"""Merges each of the data folder's own files with the one in a backup.

Every merge keeps all of ours, and changes nothing when it is done a second time.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, TypeVar

from msgspec.structs import asdict, replace

from macroscope_desktop.storage import files, puzzles, saves
from macroscope_desktop.storage.discards import Pile
from macroscope_desktop.storage.own_edition import OwnEdition
from macroscope_desktop.storage.profiles import LONGEST_NAME, Profiles
from macroscope_desktop.storage.settings import Settings, SetUps
from macroscope_desktop.storage.store import Stored

T = TypeVar("T", bound=Stored)

PROFILES = "profiles.json"


@dataclass(frozen=True)
class MergedFile(Generic[T]):
    """The type of a file's contents, and the function that merges ours with theirs."""

    kind: type[T]
    merge: Callable[[T, T], T]

    def decode(self, data: bytes) -> T:
        """Parse the file, or raise a Refusal."""
        return files.decode(data, self.kind, self.kind().format)


class Drawing(Stored, frozen=True):
    """As much of `drawing.json` as says whether anything has been drawn. Two cannot be merged."""

    strokes: tuple[Any, ...] = ()


def _merge_settings(ours: Settings, theirs: Settings) -> Settings:
    """Take their choice wherever we have made none."""
    default = asdict(Settings())
    unchosen = [name for name, value in asdict(ours).items() if value == default[name]]
    return replace(ours, **{name: getattr(theirs, name) for name in unchosen})


def _merge_profiles(ours: Profiles, theirs: Profiles) -> Profiles:
    """Add the people whom we lack. One whose name is taken here gets a number after it."""
    players = {player.id: player for player in ours.players}
    new = [player for player in theirs.players if player.id not in players]
    our_names = {player.name.casefold() for player in ours.players}
    taken = our_names | {player.name.casefold() for player in new}
    for player in new:
        is_taken = player.name.casefold() in our_names
        name = _numbered_name(player.name, taken) if is_taken else player.name
        players[player.id] = replace(player, name=name)
        taken.add(name.casefold())
    return replace(ours, players=tuple(players.values()))


def _numbered_name(name: str, taken: set[str]) -> str:
    """Put the lowest number after a name with which it is not `taken`."""
    numbered = (f"{name[: LONGEST_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return next(each for each in numbered if each.casefold() not in taken)


def _merge_set_ups(ours: SetUps, theirs: SetUps) -> SetUps:
    """Add the games that we have never set up, before ours, which stay the latest."""
    seats = {game: who for game, who in theirs.seats.items() if game not in ours.seats}
    return replace(ours, seats=seats | ours.seats, choices=theirs.choices | ours.choices)


def _merge_discards(ours: Pile, theirs: Pile) -> Pile:
    """Put the cards that only they have seen under our pile."""
    known = set(ours.seen)
    seen = tuple(card for card in theirs.seen if card not in known)
    back = set(theirs.back).intersection(seen).difference(ours.back)
    return replace(ours, seen=seen + ours.seen, back=ours.back + tuple(sorted(back)))


def _merge_questions(ours: OwnEdition, theirs: OwnEdition) -> OwnEdition:
    known = {question.id for question in ours.questions}
    added = tuple(question for question in theirs.questions if question.id not in known)
    return replace(ours, questions=ours.questions + added)


def _merge_recency(ours: saves.LatestRecency, theirs: saves.LatestRecency) -> saves.LatestRecency:
    return replace(ours, latest=max(ours.latest, theirs.latest))


MERGED_FILES: dict[str, MergedFile[Any]] = {
    PROFILES: MergedFile(Profiles, _merge_profiles),
    "settings.json": MergedFile(Settings, _merge_settings),
    "set-ups.json": MergedFile(SetUps, _merge_set_ups),
    "discards.json": MergedFile(Pile, _merge_discards),
    "own-edition.json": MergedFile(OwnEdition, _merge_questions),
    puzzles.FILE_NAME: MergedFile(puzzles.PuzzleBook, puzzles.merge),
    saves.RECENCY_FILE: MergedFile(saves.LatestRecency, _merge_recency),
}
