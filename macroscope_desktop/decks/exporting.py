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
_BUILTIN_CREDIT = "Pictures: Noto Emoji by Google, cropped and outlined. Apache License 2.0."


def export_folder(folder: Path, path: Path) -> list[Card]:
    """Write a deck folder as a deck file. Return the cards whose picture is missing or damaged."""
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
    """Write the built-in deck as pictures, which import as a deck that can be edited."""
    from macroscope_desktop.decks.builtin import builtin_deck

    deck = builtin_deck(language())
    heading = Manifest(manifest.FORMAT, deck.name, (), outline=True, credit=_BUILTIN_CREDIT)
    _write(path, heading, map(_as_picture, deck.cards))


def _as_picture(card: Card) -> tuple[Entry, bytes]:
    """Draw a built-in card, and return it as a stored card with its PNG."""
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
    """Read a stored picture, or return None if it is missing or does not match its name."""
    try:
        data = files.read_bytes(path)
    except Refusal:
        return None
    return data if manifest.picture_name(data) == path.name else None


def _write(path: Path, heading: Manifest, pictures: Iterable[tuple[Entry, bytes]]) -> None:
    """Write the deck file whole or not at all, and never over another kind of file."""
    if path.name in ("", "..") or path.is_dir():
        raise Refusal(tr("This is a folder, not a file."))
    try:
        if not _may_replace(path):
            raise Refusal(
                tr(
                    "“{name}” is already there, and is not a deck file. Choose another name.",
                    name=manifest.one_line(path.name),
                )
            )
        files.delete_abandoned_drafts(path.parent)
        with files.replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
            entries = _pack(archive, pictures)
            contents = manifest.encode(replace(heading, cards=entries))
            archive.writestr(zip_member(manifest.NAME), contents, zipfile.ZIP_DEFLATED)
    except OSError as error:
        why = files.explain(error)
        raise Refusal(tr("The deck could not be exported. {why}", why=why)) from None


def _may_replace(path: Path) -> bool:
    """Tell whether nothing is at `path` but an empty file or an earlier export."""
    if not path.exists():
        return True
    if not path.is_file():
        return False
    try:
        with zipfile.ZipFile(path) as archive:
            names = set(archive.namelist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return path.stat().st_size == 0
    return {name for name in names if not manifest.is_picture_name(name)} == {manifest.NAME}


def _pack(archive: zipfile.ZipFile, pictures: Iterable[tuple[Entry, bytes]]) -> tuple[Entry, ...]:
    """Add the pictures to the archive, and return their cards."""
    entries, packed = [], set()
    for entry, data in pictures:
        entries.append(replace(entry, taken="", file_key="", named_by_hand=False))
        if entry.picture not in packed:
            packed.add(entry.picture)
            archive.writestr(zip_member(entry.picture), data)
    if not entries:
        raise Refusal(tr("The deck has no cards to export."))
    return tuple(entries)


def zip_member(name: str) -> zipfile.ZipInfo:
    """Describe a file of the archive with no date, so that a deck always gives the same bytes."""
    member = zipfile.ZipInfo(name)
    member.external_attr = 0o644 << 16
    return member
