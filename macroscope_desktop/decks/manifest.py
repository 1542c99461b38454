"""deck.json, which lists the cards of a deck folder and of a deck file alike."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.cards import Card, Crop, CropBy, Subject, is_same_crop, turned_crop
from macroscope_desktop.storage import clock, disk, files
from macroscope_desktop.storage.clock import Moment
from macroscope_desktop.words import Refusal, tr

FORMAT = 1
NAME = "deck.json"
HASH_DIGITS = 32

_PICTURE_NAME = r"\A[0-9a-f]{32}\.(jpg|png)\Z"

Text = Annotated[str, Meta(min_length=1, max_length=limits.LETTERS)]


class Entry(Struct, frozen=True, omit_defaults=True):
    """A card as it is stored."""

    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    picture: Annotated[str, Meta(pattern=_PICTURE_NAME)]
    answers: Annotated[tuple[Text, ...], Meta(max_length=limits.ANSWERS)] = ()
    crop: Crop | None = None
    turns: Annotated[int, Meta(ge=0, le=3)] = 0
    crop_by: CropBy = CropBy.UNKNOWN
    queued: bool = False  # it waits to be framed
    taken: Annotated[str, Meta(pattern=r"\A([0-9]{4}-(0[1-9]|1[0-2]))?\Z")] = ""
    file_key: Annotated[str, Meta(max_length=HASH_DIGITS)] = ""  # a hash of its file's name
    named_by_hand: bool = False  # so that no later import renames it
    subject: Subject | None = None
    named: Moment = 0  # when its answers were last changed
    cropped: Moment = 0  # when its crop or turns were, other than by framing
    cut: bool = False  # an export has cut its picture down to the crop

    def card(self, prefix: str) -> Card:
        """Make the card. `prefix` is the deck's folder with a separator."""
        return Card(
            self.id,
            self.answers,
            image=prefix + self.picture,
            crop=self.crop,
            turns=self.turns,
            subject=self.subject,
            crop_by=self.crop_by,
            taken=self.taken,
        )

    def edited(self, card: Card) -> "Entry":
        """Take over the answers, crop and turns of `card`, and note who chose the crop."""
        if not is_sound(card.crop):
            raise Refusal(tr("The crop lies outside the picture."))
        answers = clean_answers(card.answers)
        entry = replace(self, answers=answers, crop=card.crop, turns=card.turns % 4)
        entry = replace(entry, named_by_hand=self.named_by_hand or answers != self.answers)
        if is_same_crop(card.crop, turned_crop(self.crop, card.turns - self.turns)):
            return entry
        was_hand = self.crop_by == CropBy.HAND  # then the edit may be an undo, or "Automatic"
        found = turned_crop(self.subject.crop, card.turns) if self.subject else None
        if was_hand or (found and is_same_crop(card.crop, found)):
            return replace(entry, crop_by=card.crop_by)
        return replace(entry, crop_by=CropBy.HAND)

    def dated(self, before: "Entry") -> "Entry":
        """Note the time of what has been changed since `before`, so that the later edit can win."""
        named = self.named if self.answers == before.answers else clock.after(before.named)
        by_hand = CropBy.HAND in (self.crop_by, before.crop_by) and self.crop != before.crop
        is_changed = by_hand or self.turns != before.turns
        cropped = clock.after(before.cropped) if is_changed else self.cropped
        return replace(self, named=named, cropped=cropped)

    def framed(self, subject: Subject | None) -> "Entry":
        """Take what framing has found. A crop set by hand stays as it is."""
        if subject is None or self.crop_by == CropBy.HAND:
            return replace(self, subject=subject or self.subject, queued=False)
        crop = turned_crop(subject.crop, self.turns) or self.crop
        return replace(self, crop=crop, crop_by=CropBy.APP, subject=subject, queued=False)


class Manifest(Struct, frozen=True):
    """The contents of deck.json."""

    format: int
    name: Text
    cards: Annotated[tuple[Entry, ...], Meta(max_length=limits.CARDS)]
    credit: Annotated[str, Meta(max_length=1000)] = ""  # for pictures that are not the family's
    edited: Moment = 0  # when its name was last changed
    joined: tuple[str, ...] = ()  # the ids that this deck has on other computers
    removed: tuple[Entry, ...] = ()  # deleted cards, which can be brought back


def decode(data: bytes) -> Manifest:
    """Parse deck.json, or raise a `Refusal` that names what is wrong with it."""
    manifest = files.decode(data, Manifest, FORMAT)
    if len({entry.id for entry in manifest.cards}) < len(manifest.cards):
        raise files.Damaged(tr("The deck lists a card twice."))
    entries = (*manifest.cards, *manifest.removed)
    found = (entry.subject.crop for entry in entries if entry.subject)
    if not all(map(is_sound, (*found, *(entry.crop for entry in entries)))):
        raise files.Damaged(tr("The crop lies outside the picture."))
    return manifest


def read(folder: Path) -> Manifest:
    return decode(files.read_bytes(folder / NAME))


def encode(manifest: Manifest) -> bytes:
    """Make deck.json's bytes. A deck too large for `decode` to read back is refused."""
    if len(manifest.cards) > limits.CARDS:
        raise Refusal(too_many_cards())
    data = files.encode(manifest)
    if len(data) > files.MOST_BYTES:
        raise Refusal(tr("The deck's answers are too long to store."))
    return data


def write(folder: Path, manifest: Manifest) -> None:
    files.write_atomically(folder / NAME, encode(manifest))


def too_many_cards() -> str:
    return tr("A deck holds at most {limit} cards.", limit=limits.CARDS)


def is_sound(crop: Crop | None) -> bool:
    """Tell whether a crop's numbers are within what can be drawn."""
    return crop is None or (-1 <= crop.x <= 2 and -1 <= crop.y <= 2 and 0 < crop.side <= 2000)


def content_hash(data: bytes) -> str:
    """Return the first digits of the SHA-256 of `data`, as used in ids and file names."""
    return hashlib.sha256(data).hexdigest()[:HASH_DIGITS]


def picture_name(data: bytes) -> str:
    """Return the file name under which an encoded picture is stored."""
    return content_hash(data) + (".png" if data.startswith(b"\x89PNG") else ".jpg")


def store_picture(draft: Path, data: bytes) -> str:
    """Write a picture into a draft folder, which is nobody's deck yet, and return its name."""
    name = picture_name(data)
    with suppress(FileExistsError), (draft / name).open("xb") as file:
        file.write(data)
        file.flush()
        disk.sync_file(file.fileno())
    return name


def read_picture(path: Path) -> bytes:
    """Read a stored picture. One that does not match its name is `Damaged`."""
    if picture_name(data := files.read_bytes(path)) != path.name:
        raise files.Damaged(tr("The picture is damaged."))
    return data


def is_picture_name(name: str) -> bool:
    return bool(re.match(_PICTURE_NAME, name))


def one_line(text: str) -> str:
    """Normalise text to one line with single spaces, without control characters."""
    kept = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text)
    joined = "".join(kept).replace("\u200b", "").replace("\ufeff", "")
    return unicodedata.normalize("NFC", " ".join(joined.split()))


def clean_text(text: str) -> str:
    """Make an answer or a name one line, and cut it to the longest that is stored."""
    return one_line(text[: 10 * limits.LETTERS])[: limits.LETTERS].rstrip()


def clean_name(name: str) -> str:
    """Clean a deck's name, and refuse an empty one."""
    if not (cleaned := clean_text(name)):
        raise Refusal(tr("A deck needs a name."))
    return cleaned


def clean_answers(answers: Iterable[str]) -> tuple[str, ...]:
    """Clean each answer, and drop empty ones, repeats and those past the limit."""
    distinct: dict[str, str] = {}
    for answer in filter(None, map(clean_text, answers)):
        distinct.setdefault(answer.casefold(), answer)
    return tuple(distinct.values())[: limits.ANSWERS]
