"""A deck file: a zip archive of deck.json and the pictures that it lists."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from macroscope_desktop.decks import manifest
from macroscope_desktop.decks.cards import Card, Crop
from macroscope_desktop.decks.manifest import Entry, Manifest
from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal, language, tr

SUFFIX = ".macrodeck"

_BUILTIN_SIDE = 720
_BUILTIN_CREDIT = "Pictures by OpenMoji (openmoji.org), cropped. Licence: CC BY-SA 4.0."


def export_folder(folder: Path, path: Path) -> list[Card]:
    """Returns the cards whose picture is missing or damaged."""
    stored, left_out = manifest.read(folder), []

    def pictures() -> Iterator[tuple[Entry, bytes]]:
        for entry in stored.cards:
            if data := _sound_picture(folder / entry.picture):
                yield entry, data
            else:
                left_out.append(Card(entry.id, entry.answers))

    _write(path, stored, pictures())
    return left_out


def export_builtin(path: Path) -> None:
    """As pictures, so that the file imports as a deck that the family can edit."""
    from macroscope_desktop.decks.builtin import builtin_deck

    deck = builtin_deck(language())
    heading = Manifest(manifest.FORMAT, deck.name, (), outline=True, credit=_BUILTIN_CREDIT)
    _write(path, heading, map(_as_picture, deck.cards))


def _as_picture(card: Card) -> tuple[Entry, bytes]:
    from PIL import Image

    from macroscope_desktop.decks.faces import face

    drawn = face(card, _BUILTIN_SIDE, colour=True)
    size, pixels = (drawn.width(), drawn.height()), bytes(drawn.constBits())
    png = io.BytesIO()
    Image.frombytes("RGB", size, pixels, "raw", "BGRX").save(png, "PNG", compress_level=3)
    data = png.getvalue()
    card_id, answers = manifest.content_hash(card.id.encode()), manifest.clean_answers(card.answers)
    return Entry(card_id, manifest.picture_name(data), answers, Crop(0.5, 0.5, 1.0)), data


def _sound_picture(path: Path) -> bytes | None:
    try:
        data = files.read_bytes(path)
    except Refusal:
        return None
    return data if manifest.picture_name(data) == path.name else None


def _write(path: Path, heading: Manifest, pictures: Iterable[tuple[Entry, bytes]]) -> None:
    if path.name in ("", "..") or path.is_dir():
        raise Refusal(tr("This is a folder, not a file."))
    try:
        with files.replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
            entries = _pack(archive, pictures)
            contents = manifest.encode(replace(heading, cards=entries))
            archive.writestr(_member(manifest.NAME), contents, zipfile.ZIP_DEFLATED)
    except OSError as error:
        why = files.explain(error)
        raise Refusal(tr("The deck could not be exported. {why}", why=why)) from None


def _pack(archive: zipfile.ZipFile, pictures: Iterable[tuple[Entry, bytes]]) -> tuple[Entry, ...]:
    entries, packed = [], set()
    for entry, data in pictures:
        entries.append(entry)
        if entry.picture not in packed:
            packed.add(entry.picture)
            archive.writestr(_member(entry.picture), data)
    if not entries:
        raise Refusal(tr("The deck has no cards to export."))
    return tuple(entries)


def _member(name: str) -> zipfile.ZipInfo:
    """With no date, so that the same deck always gives the same file."""
    member = zipfile.ZipInfo(name)
    member.external_attr = 0o644 << 16
    return member
