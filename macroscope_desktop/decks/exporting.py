"""A deck file: a zip archive of deck.json and the pictures that it lists."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from macroscope_desktop.decks import cropping, manifest, photos
from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import Card, Crop, CropBy, Subject, turned_crop
from macroscope_desktop.decks.manifest import Entry, Manifest
from macroscope_desktop.storage import files
from macroscope_desktop.storage.archives import names_in, writing_archive, zip_member
from macroscope_desktop.words import Refusal, language, tr

SUFFIX = ".macrodeck"

_BUILTIN_SIDE = 720
_BUILTIN_CREDIT = "Pictures: Noto Emoji by Google, cropped and outlined. Apache License 2.0."


def export_folder(folder: Path, path: Path) -> list[Card]:
    """Write a deck folder as a deck file. Return the cards whose picture is missing or damaged."""
    stored, left_out = manifest.read(folder), []

    def pictures() -> Iterator[tuple[Entry, bytes]]:
        for entry in stored.cards:
            try:
                yield _cut_to_hand_crop(entry, manifest.read_picture(folder / entry.picture))
            except Refusal:
                left_out.append(Card(entry.id, entry.answers))

    _write(path, replace(stored, edited=0, joined=(), removed=()), pictures())
    return left_out


def export_builtin(path: Path) -> None:
    """Write the built-in deck as pictures, which import as a deck that can be edited."""
    deck = builtin_deck(language())
    heading = Manifest(manifest.FORMAT, deck.name, (), credit=_BUILTIN_CREDIT)
    _write(path, heading, map(_as_picture, deck.cards))


def _as_picture(card: Card) -> tuple[Entry, bytes]:
    """Draw a built-in card, and return it as a stored card with its PNG."""
    from macroscope_desktop.decks.faces import face, png_of

    data = png_of(face(card, _BUILTIN_SIDE, colour=True))
    card_id, answers = manifest.content_hash(card.id.encode()), manifest.clean_answers(card.answers)
    return Entry(card_id, manifest.picture_name(data), answers, Crop(0.5, 0.5, 1.0)), data


def _cut_to_hand_crop(entry: Entry, data: bytes) -> tuple[Entry, bytes]:
    """Return a card and its picture, cut down to any crop by hand."""
    if entry.crop is None or entry.crop_by == CropBy.APP:
        return entry, data
    if (picture := photos.decoded(data)) is None:
        raise files.Damaged(tr("The picture is damaged."))
    crop = turned_crop(entry.crop, -entry.turns) or photos.WHOLE
    box = _pixels_inside(crop, picture.size)
    is_automatic = entry.crop_by == CropBy.UNKNOWN and cropping.is_import_crop(picture, crop)
    if is_automatic or box == (0, 0, *picture.size):
        return entry, data
    kind = "PNG" if entry.picture.endswith(".png") else "JPEG"
    picture.crop(box).save(file := io.BytesIO(), kind, quality=92)
    return _cut(entry, crop, picture.size, box, file.getvalue()), file.getvalue()


def _pixels_inside(crop: Crop, size: tuple[int, int]) -> photos.Box:
    """Find the pixels that a crop shows. They are at least one."""
    half = crop.side * min(size) / 2

    def along(centre: float, length: int) -> tuple[int, int]:
        low = min(max(0, round(centre * length - half)), length - 1)
        return low, min(max(low + 1, round(centre * length + half)), length)

    (left, right), (top, bottom) = along(crop.x, size[0]), along(crop.y, size[1])
    return left, top, right, bottom


def _cut(entry: Entry, crop: Crop, size: tuple[int, int], box: photos.Box, data: bytes) -> Entry:
    """Return the card that looks the same, once its picture is only `box` of what it was."""
    (left, top, right, bottom), (width, height) = box, size
    x, y = (crop.x * width - left) / (right - left), (crop.y * height - top) / (bottom - top)
    moved = Crop(x, y, crop.side * min(size) / min(right - left, bottom - top))
    subject = entry.subject and Subject(entry.subject.kind)
    shown = turned_crop(moved, entry.turns) if manifest.is_sound(moved) else None
    name = manifest.picture_name(data)
    return replace(entry, picture=name, crop=shown, crop_by=CropBy.HAND, subject=subject, cut=True)


def _write(path: Path, heading: Manifest, pictures: Iterable[tuple[Entry, bytes]]) -> None:
    """Write the deck file whole or not at all, and never over another kind of file."""
    try:
        names = names_in(path)
        others = {name for name in names or () if not manifest.is_picture_name(name)}
        if names is not None and others != {manifest.NAME}:
            why = tr(
                "“{name}” is already there, and is not a deck file. Choose another name.",
                name=manifest.one_line(path.name),
            )
            raise Refusal(why)
        with writing_archive(path) as archive:
            entries = _pack(archive, pictures)
            contents = manifest.encode(replace(heading, cards=entries))
            archive.writestr(zip_member(manifest.NAME), contents, zipfile.ZIP_DEFLATED)
    except OSError as error:
        why = files.explain(error)
        raise Refusal(tr("The deck could not be exported. {why}", why=why)) from None


def _pack(archive: zipfile.ZipFile, pictures: Iterable[tuple[Entry, bytes]]) -> tuple[Entry, ...]:
    """Add the pictures to the archive, and return their cards."""
    entries, packed = [], set()
    for entry, data in pictures:
        entries.append(
            replace(entry, taken="", file_key="", named_by_hand=False, named=0, cropped=0)
        )
        if entry.picture not in packed:
            packed.add(entry.picture)
            archive.writestr(zip_member(entry.picture), data)
    if not entries:
        raise Refusal(tr("The deck has no cards to export."))
    return tuple(entries)
