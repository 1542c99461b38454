"""The faces of the family's cards. Safe to call from any thread."""

import io
import math
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PIL import Image

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.cards import PAPER, Card, Crop, turned_crop
from macroscope_desktop.decks.manifest import is_sound
from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal

if TYPE_CHECKING:  # framing runs without Qt
    from PySide6.QtGui import QImage

Box = tuple[int, int, int, int]

WHOLE = Crop(0.5, 0.5, 1.0)  # the largest square in the middle


def photo_face(card: Card, side: int) -> "QImage":
    """Draw the card's square. A missing or damaged picture gives a placeholder."""
    from macroscope_desktop.decks.placeholder import placeholder_face

    square = _square(card, side)
    return as_qimage(square) if square else placeholder_face(side)


def whole_picture(card: Card) -> "QImage":
    """Return the picture turned but not cropped, for an editor to draw the crop on."""
    return as_qimage(read_picture(card) or _paper(limits.STORED_SIDE))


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
    return picture.rotate(-90 * quarters, expand=True) if quarters % 4 else picture


def plain_square(card: Card, side: int) -> Image.Image:
    """Cut the card's square out of its picture, or return paper if that cannot be read."""
    return _square(card, side) or _paper(side)


def read_picture(card: Card, short_edge: float = limits.STORED_SIDE) -> Image.Image | None:
    """Read and turn a card's picture, or return None if it is missing or damaged."""
    with suppress(Refusal, ValueError):  # the latter for a path that no system has
        if picture := decoded(files.read_bytes(Path(card.image)), short_edge):
            return turned_picture(picture, card.turns)
    return None


def decoded(data: bytes, short_edge: float = limits.STORED_SIDE) -> Image.Image | None:
    """Decode a stored picture, a JPEG only as finely as `short_edge` needs. None if damaged."""
    try:
        opened = Image.open(io.BytesIO(data), formats=("JPEG", "PNG"))
        if max(opened.size) > limits.STORED_SIDE:
            return None
        opened.draft("RGB", (math.ceil(min(short_edge, limits.STORED_SIDE)),) * 2)
        opened.load()
        return opened if opened.mode == "RGB" else opened.convert("RGB")
    except MemoryError:  # the picture is not at fault
        raise
    except Exception:  # a decoder can raise nearly anything
        return None


def crop_area(card: Card, size: tuple[int, int]) -> tuple[float, float, float, float]:
    """Return the left, top, width and height of the card's square, on a picture of this size."""
    crop = _crop_of(card)
    span = crop.side * min(size)
    return crop.x * size[0] - span / 2, crop.y * size[1] - span / 2, span, span


def _crop_of(card: Card) -> Crop:
    return card.crop if card.crop and is_sound(card.crop) else WHOLE


def _square(card: Card, side: int) -> Image.Image | None:
    """Scale the card's crop onto paper, or return None if its picture cannot be read."""
    crop = _crop_of(card)
    if (picture := read_picture(card, side / crop.side)) is None:
        return None
    span, square = crop.side * min(picture.size), _paper(side)
    left, right, x0, x1 = _overlap(crop.x, span, picture.width, side)
    top, bottom, y0, y1 = _overlap(crop.y, span, picture.height, side)
    if x1 > x0 and y1 > y0:
        part = (left, top, right, bottom)
        square.paste(picture.resize((x1 - x0, y1 - y0), Image.Resampling.BICUBIC, part), (x0, y0))
    return square


def _overlap(centre: float, span: float, length: int, side: int) -> tuple[float, float, int, int]:
    """Find where a crop and its picture overlap along one axis: on the picture, and on the card."""
    start = centre * length - span / 2
    low, high = max(start, 0), min(start + span, length)
    if high <= low:
        return 0, 0, 0, 0
    return low, high, round((low - start) / span * side), round((high - start) / span * side)


def _paper(side: int) -> Image.Image:
    return Image.new("RGB", (side, side), PAPER)


def as_qimage(picture: Image.Image) -> "QImage":
    from PySide6.QtGui import QImage

    pixels, (width, height) = picture.tobytes(), picture.size
    borrowed = QImage(pixels, width, height, 3 * width, QImage.Format.Format_RGB888)
    return borrowed.convertToFormat(QImage.Format.Format_RGB32)
