"""The faces of the family's cards. Safe to call from any thread."""

import io
import math
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PIL import Image, ImageEnhance, ImageFilter, ImageOps, ImageStat

from macroscope_desktop.decks import limits, masks
from macroscope_desktop.decks.cards import PAPER, Card, Crop, CropBy, Look, Subject, turned_crop
from macroscope_desktop.decks.manifest import is_sound
from macroscope_desktop.storage import files

if TYPE_CHECKING:  # framing runs without Qt
    from PySide6.QtGui import QImage

Box = tuple[int, int, int, int]

WHOLE = Crop(0.5, 0.5, 1.0)  # the largest square in the middle

_TURNS = {
    1: Image.Transpose.ROTATE_270,
    2: Image.Transpose.ROTATE_180,
    3: Image.Transpose.ROTATE_90,
}
_JUDGING_SIDE = 160
_MASK_SIDE = 192  # the spotlight's soft edge needs no more
_FADE = 0.7  # how much plain ground is mixed into what lies outside the spotlight
_PALE = 160  # of 255: a lighter subject would be lost on paper, and gets a dark ground
_DUSK = (44, 62, 74)
_LEAST_IN_MIDDLE = 0.3  # of a card's middle: with less subject, its crop is of something else


def photo_face(card: Card, side: int, *, colour: bool) -> "QImage":
    """Draw the card's square, in lines if `colour` is off and its `outline` is on.

    A missing or damaged picture gives a placeholder with `colour`, and blank paper without.
    """
    from macroscope_desktop.decks.placeholder import placeholder_face

    if card.outline and not colour:
        return _as_qimage(_in_lines(card, side, None))
    square, box = _square(card, side)
    if colour and box is None and read_picture(card, 1) is None:
        return placeholder_face(side)
    return _as_qimage(_with_spotlight(card, square, box))


def photo_in_look(card: Card, side: int, look: Look) -> "QImage":
    """Draw the card in a game's look. A photo that makes no good line drawing is shaded."""
    if look is Look.LINES and _has_good_lines(card):
        return _as_qimage(_in_lines(card, side, _subject_mask(card)))
    face = colour_square(card, side)
    return _as_qimage(face if look is Look.COLOUR else _shaded(face))


def whole_picture(card: Card) -> "QImage":
    """Return the picture turned but not cropped, for an editor to draw the crop on."""
    return _as_qimage(read_picture(card) or _paper(limits.STORED_SIDE))


def auto_crop(card: Card) -> Crop:
    """Return the crop that framing has found, or else the one that an import would choose."""
    from macroscope_desktop.decks.cropping import subject_crop

    if found := card.subject and turned_crop(card.subject.crop, card.turns):
        return found
    picture = read_picture(card)
    return subject_crop(picture) if picture else WHOLE


def turned(card: Card, quarters: int) -> Card:
    """Return the card after further clockwise quarter turns, with its crop on the same spot."""
    return replace(card, crop=turned_crop(card.crop, quarters), turns=(card.turns + quarters) % 4)


def turned_picture(picture: Image.Image, quarters: int) -> Image.Image:
    """Return a picture after clockwise quarter turns."""
    return picture.transpose(_TURNS[quarters % 4]) if quarters % 4 else picture


def turned_subject(subject: Subject, quarters: int) -> Subject:
    """Return a subject as it lies on its picture after clockwise quarter turns."""
    mask = masks.decode(subject.mask)
    text = masks.encode(turned_picture(mask, quarters)) if mask else ""
    return replace(subject, crop=turned_crop(subject.crop, quarters), mask=text)


def windows_showing(card: Card) -> int:
    """Count the lid's windows that show more than bare ground. See `lid.FIT_WINDOWS`."""
    from macroscope_desktop.decks.cropping import inked_windows

    return inked_windows(plain_square(card, _JUDGING_SIDE))


def plain_square(card: Card, side: int) -> Image.Image:
    """Cut the card's square out of its picture, with no look and no spotlight."""
    return _square(card, side)[0]


def has_spotlight(card: Card) -> bool:
    """Tell whether the card's square holds a subject that a spotlight could pick out."""
    return _subject_mask(card) is not None


def read_picture(card: Card, short_edge: float = limits.STORED_SIDE) -> Image.Image | None:
    """Read and turn a card's picture, or return None if it is missing or damaged.

    A JPEG is decoded only as finely as `short_edge` needs.
    """
    try:
        opened = Image.open(io.BytesIO(files.read_bytes(Path(card.image))), formats=("JPEG", "PNG"))
        if max(opened.size) > limits.STORED_SIDE:
            return None
        opened.draft("RGB", (math.ceil(min(short_edge, limits.STORED_SIDE)),) * 2)
        opened.load()
        picture = opened if opened.mode == "RGB" else opened.convert("RGB")
    except MemoryError:  # the picture is not at fault
        raise
    except Exception:  # a decoder can raise nearly anything
        return None
    return turned_picture(picture, card.turns)


def colour_square(card: Card, side: int) -> Image.Image:
    """Cut the card's square out of its picture, with its spotlight if that is on."""
    return _with_spotlight(card, *_square(card, side))


def _with_spotlight(card: Card, square: Image.Image, box: Box | None) -> Image.Image:
    """Fade the square around the card's subject, if its spotlight is on."""
    mask = _subject_mask(card) if card.spotlight else None
    return _spotlit(_without_paper(square, box), mask) if mask and box else square


def _without_paper(square: Image.Image, box: Box) -> Image.Image:
    """Fill the square outside `box` with the picture's mean colour, which fades without a seam."""
    part = square.crop(box)
    filled = part.resize((1, 1), Image.Resampling.BOX).resize(square.size, Image.Resampling.NEAREST)
    filled.paste(part, box)
    return filled


def _spotlit(square: Image.Image, mask: Image.Image) -> Image.Image:
    """Blur and fade everything outside the mask. Its soft edge lies just outside the subject."""
    small = square.resize(mask.size, Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(1.2))
    is_pale = mask.getbbox() and ImageStat.Stat(small.convert("L"), mask).mean[0] > _PALE
    ground = Image.new("RGB", small.size, _DUSK if is_pale else PAPER)
    faded = Image.blend(ImageEnhance.Color(small).enhance(0.6), ground, _FADE)
    soft = mask.filter(ImageFilter.GaussianBlur(1.8)).point(lambda level: min(255, 1.3 * level))
    smooth = Image.Resampling.BILINEAR
    return Image.composite(
        square, faded.resize(square.size, smooth), soft.resize(square.size, smooth)
    )


def _shaded(face: Image.Image) -> Image.Image:
    return ImageOps.grayscale(face).convert("RGB")


def _has_good_lines(card: Card) -> bool:
    from macroscope_desktop.decks.outlines import JUDGING_SIDE, is_flat_drawing

    if card.subject and card.subject.lines:
        return has_spotlight(card)
    picture = read_picture(card, JUDGING_SIDE)
    return picture is not None and is_flat_drawing(picture)


def _in_lines(card: Card, side: int, mask: Image.Image | None) -> Image.Image:
    """Draw the subject under `mask` in lines, or without a mask the whole square."""
    from macroscope_desktop.decks import outlines

    square, box = _square(card, outlines.source_side(side))
    if box is None:
        return _paper(side)
    if mask is None:
        return outlines.line_drawing(square, side, box)
    return outlines.subject_drawing(square, side, box, mask)


def _subject_mask(card: Card) -> Image.Image | None:
    """Cut the card's square out of its subject's mask, unless it is cropped to something else."""
    stored = masks.decode(card.subject.mask) if card.subject and card.subject.mask else None
    if stored is None:
        return None
    mask = Image.new("L", (_MASK_SIDE, _MASK_SIDE))
    _paste_crop(turned_picture(stored, card.turns), _crop_of(card), mask)
    middle = ImageStat.Stat(ImageOps.crop(mask, _MASK_SIDE // 4)).mean[0] / 255
    return None if card.crop_by == CropBy.HAND and middle < _LEAST_IN_MIDDLE else mask


def _crop_of(card: Card) -> Crop:
    return card.crop if card.crop and is_sound(card.crop) else WHOLE


def _square(card: Card, side: int) -> tuple[Image.Image, Box | None]:
    """Return the crop on paper, and the part of it that the picture covers."""
    crop, square = _crop_of(card), _paper(side)
    picture = read_picture(card, side / crop.side)
    return square, _paste_crop(picture, crop, square) if picture else None


def _paste_crop(picture: Image.Image, crop: Crop, square: Image.Image) -> Box | None:
    """Scale a crop of `picture` onto `square`, and return the part that it covers."""
    span = crop.side * min(picture.size)
    left, right, x0, x1 = _overlap(crop.x, span, picture.width, square.width)
    top, bottom, y0, y1 = _overlap(crop.y, span, picture.height, square.width)
    if x1 <= x0 or y1 <= y0:
        return None
    part = picture.resize((x1 - x0, y1 - y0), Image.Resampling.BICUBIC, (left, top, right, bottom))
    square.paste(part, (x0, y0))
    return x0, y0, x1, y1


def _overlap(centre: float, span: float, length: int, side: int) -> tuple[float, float, int, int]:
    """Find where a crop and its picture overlap along one axis: on the picture, and on the card."""
    start = centre * length - span / 2
    low, high = max(start, 0), min(start + span, length)
    if high <= low:
        return 0, 0, 0, 0
    return low, high, round((low - start) / span * side), round((high - start) / span * side)


def _paper(side: int) -> Image.Image:
    return Image.new("RGB", (side, side), PAPER)


def _as_qimage(picture: Image.Image) -> "QImage":
    from PySide6.QtGui import QImage

    pixels, (width, height) = picture.tobytes(), picture.size
    borrowed = QImage(pixels, width, height, 3 * width, QImage.Format.Format_RGB888)
    return borrowed.convertToFormat(QImage.Format.Format_RGB32)
