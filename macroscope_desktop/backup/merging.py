"""Merges each of the data folder's own files with the one in a backup.

To have one more file backed up and restored, add it to `MERGED_FILES`. A merge removes nothing of
ours, and changes nothing when it is done a second time.
"""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import asdict, replace

from macroscope_desktop.rules.game import plain
from macroscope_desktop.storage import album, people, profiles, puzzles, saves
from macroscope_desktop.storage.discards import Pile
from macroscope_desktop.storage.own_edition import OwnEdition
from macroscope_desktop.storage.settings import Settings, SetUps
from macroscope_desktop.storage.store import Stored

T = TypeVar("T", bound=Stored)

SET_UPS = "set-ups.json"


class MergedFile(NamedTuple, Generic[T]):
    """The type of a file's contents, and the function that merges ours with theirs."""

    kind: type[T]
    merge: Callable[[T, T], T]
    is_precious: bool = True  # a backup that has more of it than we do is never replaced


class Drawing(Stored, frozen=True):
    """As much of `drawing.json` as says whether anything has been drawn. Two cannot be merged."""

    format: int = 2
    strokes: tuple[Any, ...] = ()


def has_strokes(drawing: bytes) -> bool:
    """Tell whether anything is drawn in the bytes of `drawing.json`, or raise a Refusal."""
    return bool(Drawing.decode(drawing).strokes)


def _merge_settings(ours: Settings, theirs: Settings) -> Settings:
    """Take their choice wherever we have made none. Their games ask for no phones here."""
    default, theirs = asdict(Settings()), replace(theirs, games_on_phones=())
    unchosen = [name for name, value in asdict(ours).items() if value == default[name]]
    return replace(ours, **{name: getattr(theirs, name) for name in unchosen})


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
    """Add the questions that we lack, and take the later wording of the others."""
    questions = {question.id: question for question in ours.questions}
    for other in theirs.questions:
        own = questions.get(other.id)
        texts = {plain(each.text) for each in questions.values() if each is not own}
        if plain(other.text) not in texts and (own is None or other.edited > own.edited):
            questions[other.id] = other
    return replace(ours, questions=tuple(questions.values()))


MERGED_FILES: dict[str, MergedFile[Any]] = {
    profiles.FILE_NAME: MergedFile(profiles.Profiles, people.merge),
    "settings.json": MergedFile(Settings, _merge_settings, is_precious=False),
    SET_UPS: MergedFile(SetUps, _merge_set_ups, is_precious=False),
    "discards.json": MergedFile(Pile, _merge_discards, is_precious=False),
    "own-edition.json": MergedFile(OwnEdition, _merge_questions),
    puzzles.FILE_NAME: MergedFile(puzzles.PuzzleBook, puzzles.merge),
    album.FILE_NAME: MergedFile(album.AlbumFile, album.merge),
    saves.RECENCY_FILE: MergedFile(saves.LatestRecency, max, is_precious=False),
}
