"""The faces of the family's cards. Safe to call from any thread."""

import io
import math
from pathlib import Path

from msgspec.structs import replace
from PIL import Image
from PySide6.QtGui import QImage

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.cards import PAPER, Card, Crop
from macroscope_desktop.decks.manifest import is_sound
from macroscope_desktop.storage import files

WHOLE = Crop(0.5, 0.5, 1.0)  # the largest square in the middle

_TURNS = {
    1: Image.Transpose.ROTATE_270,
    2: Image.Transpose.ROTATE_180,
    3: Image.Transpose.ROTATE_90,
}
_JUDGING_SIDE = 160


def photo_face(card: Card, side: int, *, colour: bool) -> QImage:
    """The card's square. A missing or damaged picture gives blank paper."""
    return _as_qimage(_face(card, side, colour=colour))


def whole_picture(card: Card) -> QImage:
    """Turned but not cropped, for an editor to draw the crop on."""
    return _as_qimage(_turned_picture(card) or _paper(limits.STORED_SIDE))


def auto_crop(card: Card) -> Crop:
    """The crop that an import would choose, for the card as it is turned."""
    from macroscope_desktop.decks.cropping import subject_crop

    picture = _turned_picture(card)
    return subject_crop(picture) if picture else WHOLE


def turned(card: Card, quarters: int) -> Card:
    """The card after further clockwise quarter turns, with its crop on the same spot."""
    crop = card.crop
    for _ in range(quarters % 4):
        crop = crop and Crop(1 - crop.y, crop.x, crop.side)
    return replace(card, crop=crop, turns=(card.turns + quarters) % 4)


def windows_showing(card: Card) -> int:
    """In how many of the 12 windows there is more than bare ground. See `lid.FIT_WINDOWS`."""
    from macroscope_desktop.decks.cropping import inked_windows

    return inked_windows(_face(card, _JUDGING_SIDE, colour=False))


def _face(card: Card, side: int, *, colour: bool) -> Image.Image:
    if colour or not card.outline:
        return _square(card, side)[0]
    from macroscope_desktop.decks import outlines

    square, box = _square(card, outlines.source_side(side))
    return outlines.line_drawing(square, side, box) if box else _paper(side)


def _square(card: Card, side: int) -> tuple[Image.Image, tuple[int, int, int, int] | None]:
    """The crop on paper, and the part of it that the picture covers."""
    crop = card.crop if card.crop and is_sound(card.crop) else WHOLE
    square = _paper(side)
    picture = _turned_picture(card, side / crop.side)
    if picture is None:
        return square, None
    span = crop.side * min(picture.size)
    left, right, x0, x1 = _overlap(crop.x, span, picture.width, side)
    top, bottom, y0, y1 = _overlap(crop.y, span, picture.height, side)
    if x1 <= x0 or y1 <= y0:
        return square, None
    part = picture.resize((x1 - x0, y1 - y0), Image.Resampling.BICUBIC, (left, top, right, bottom))
    square.paste(part, (x0, y0))
    return square, (x0, y0, x1, y1)


def _overlap(centre: float, span: float, length: int, side: int) -> tuple[float, float, int, int]:
    """Along one axis, the stretch that the crop shares with the picture: on each of the two."""
    start = centre * length - span / 2
    low, high = max(start, 0), min(start + span, length)
    if high <= low:
        return 0, 0, 0, 0
    return low, high, round((low - start) / span * side), round((high - start) / span * side)


def _turned_picture(card: Card, short_edge: float = limits.STORED_SIDE) -> Image.Image | None:
    """A JPEG is decoded only as finely as `short_edge` needs."""
    try:
        opened = Image.open(io.BytesIO(files.read_bytes(Path(card.image))), formats=("JPEG", "PNG"))
        if max(opened.size) > limits.STORED_SIDE:
            return None
        opened.draft("RGB", (math.ceil(min(short_edge, limits.STORED_SIDE)),) * 2)
        opened.load()
        picture = opened if opened.mode == "RGB" else opened.convert("RGB")
    except Exception:  # decoders fail in ways without number
        return None
    return picture.transpose(_TURNS[card.turns % 4]) if card.turns % 4 else picture


def _paper(side: int) -> Image.Image:
    return Image.new("RGB", (side, side), PAPER)


def _as_qimage(picture: Image.Image) -> QImage:
    pixels, (width, height) = picture.tobytes(), picture.size
    borrowed = QImage(pixels, width, height, 3 * width, QImage.Format.Format_RGB888)
    return borrowed.convertToFormat(QImage.Format.Format_RGB32)
