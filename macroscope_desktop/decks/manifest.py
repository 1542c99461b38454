"""deck.json, which lists the cards of a deck folder and of a deck file alike."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.cards import Card, Crop
from macroscope_desktop.storage import files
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

    def card(self, prefix: str, outline: bool) -> Card:
        """`prefix` is the deck's folder, with a separator at its end."""
        image = prefix + self.picture
        return Card(self.id, self.answers, "", image, self.crop, self.turns, outline)

    def edited(self, card: Card) -> "Entry":
        if not is_sound(card.crop):
            raise Refusal(tr("The crop lies outside the picture."))
        answers = clean_answers(card.answers)
        return replace(self, answers=answers, crop=card.crop, turns=card.turns % 4)


class Manifest(Struct, frozen=True):
    format: int
    name: Text
    cards: Annotated[tuple[Entry, ...], Meta(max_length=limits.CARDS)]
    outline: bool = False
    credit: Annotated[str, Meta(max_length=1000)] = ""  # for pictures that are not the family's


def decode(data: bytes) -> Manifest:
    manifest = files.decode(data, Manifest, FORMAT)
    if len({entry.id for entry in manifest.cards}) < len(manifest.cards):
        raise files.Damaged(tr("The deck lists a card twice."))
    if not all(is_sound(entry.crop) for entry in manifest.cards):
        raise files.Damaged(tr("The crop lies outside the picture."))
    return manifest


def read(folder: Path) -> Manifest:
    return decode(files.read_bytes(folder / NAME))


def encode(manifest: Manifest) -> bytes:
    """Refuses what `decode` would, so that no change can make a deck unreadable."""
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
    return crop is None or (-1 <= crop.x <= 2 and -1 <= crop.y <= 2 and 0 < crop.side <= 2000)


def content_hash(data: bytes) -> str:
    import hashlib  # it brings OpenSSL, which merely listing the decks can do without

    return hashlib.sha256(data).hexdigest()[:HASH_DIGITS]


def picture_name(data: bytes) -> str:
    return content_hash(data) + (".png" if data.startswith(b"\x89PNG") else ".jpg")


def is_picture_name(name: str) -> bool:
    return bool(re.match(_PICTURE_NAME, name))


def one_line(text: str) -> str:
    """Composed, with single spaces, and without what a screen or a file cannot hold."""
    kept = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text)
    joined = "".join(kept).replace("\u200b", "").replace("\ufeff", "")
    return unicodedata.normalize("NFC", " ".join(joined.split()))


def clean_text(text: str) -> str:
    return one_line(text[: 10 * limits.LETTERS])[: limits.LETTERS].rstrip()


def clean_name(name: str) -> str:
    if not (cleaned := clean_text(name)):
        raise Refusal(tr("A deck needs a name."))
    return cleaned


def clean_answers(answers: Iterable[str]) -> tuple[str, ...]:
    distinct: dict[str, str] = {}
    for answer in filter(None, map(clean_text, answers)):
        distinct.setdefault(answer.casefold(), answer)
    return tuple(distinct.values())[: limits.ANSWERS]
