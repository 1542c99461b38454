"""A card and a deck, as the games see them."""

import os
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

BUILTIN = "builtin"  # the id of the built-in deck
PAPER = (255, 250, 238)  # behind every picture
# Every name that the app has given to a deck of drawings, in any language.
_FOR_DRAWINGS = (
    *("Our drawings", "Unsere Zeichnungen", "Nos dessins", "Nuestros dibujos"),
    *("My drawings", "Meine Zeichnungen", "Mes dessins", "Mis dibujos"),
)


class Look(StrEnum):
    """How a game shows its cards through the windows. The reveal is always in colour."""

    COLOUR = "colour"
    SHADED = "shaded"  # the colour picture in greys
    CLOSE_UP = "close-up"  # enlarged, and mirrored or tilted by chance
    LINES = "lines"  # the outline alone


class Crop(Struct, frozen=True, gc=False):
    """The square that the card shows, on the picture after it has been turned."""

    x: float  # of its centre, as a share of the width
    y: float  # of its centre, as a share of the height
    side: float  # as a share of the shorter edge; past the picture there is paper


class Kind(StrEnum):
    """What the picture model has found on a family card's picture."""

    PERSON = "person"
    THING = "thing"  # or an animal
    SCENE = "scene"  # a photo with no clear subject
    DRAWING = "drawing"


class Subject(Struct, frozen=True, omit_defaults=True):
    """What framing has found. Its crop lies on the picture as stored, before any turn."""

    kind: Kind
    crop: Crop | None = None  # None leaves the import's crop
    # Photos of one moment differ in few bits.
    fingerprint: Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,96}\Z")] = ""
    with_body: bool = False  # release 1.1 cropped a person to the head


class CropBy(StrEnum):
    """Who chose a card's crop."""

    UNKNOWN = ""  # release 1.0 did not record it
    APP = "app"
    HAND = "hand"


def turned_crop(crop: Crop | None, quarters: int) -> Crop | None:
    """Return the crop that shows the same spot after clockwise quarter turns of the picture."""
    for _ in range(quarters % 4):
        crop = crop and Crop(1 - crop.y, crop.x, crop.side)
    return crop


def is_same_crop(one: Crop | None, other: Crop | None, tolerance: float = 1e-6) -> bool:
    """Tell whether no number of two crops differs by more than `tolerance`."""
    if one is None or other is None:
        return one is other
    return max(abs(one.x - other.x), abs(one.y - other.y), abs(one.side - other.side)) <= tolerance


class Placement(Struct, frozen=True, omit_defaults=True):
    """How a line drawing lies on its card. It is turned, cropped to its ink, then moved."""

    scale: float = 1.0  # 1 fills `lid.PICTURE_FILL` of the card
    x: float = 0.0  # shift to the right, with the card's side as 1
    y: float = 0.0  # shift downwards
    turn: int = 0  # degrees, clockwise


CENTRED = Placement()


class Card(Struct, frozen=True, omit_defaults=True, gc=False):
    """Enough to draw and judge a card, so that a save can keep a copy."""

    id: str  # the same in every language, deck and computer
    answers: tuple[str, ...] = ()  # the first is its name
    emoji: str = ""  # a built-in card's drawing, by its emoji code
    image: str = ""  # a family card's picture, as an absolute path
    crop: Crop | None = None
    turns: int = 0  # quarter turns, clockwise
    theme: str = ""
    level: int = 0  # 1 to 3 on built-in cards
    needs_colour: bool = False  # its outline is not recognised, so the lines look leaves it out
    placement: Placement = CENTRED  # of a built-in card's line drawing
    lines: str = ""  # the code of that line drawing, if it is not `emoji`
    subject: Subject | None = None  # None until the picture has been framed
    crop_by: CropBy = CropBy.UNKNOWN
    taken: str = ""  # a photo's year and month, as "2024-07", if they are known

    @property
    def can_be_framed(self) -> bool:
        """Whether it is a family card, not cropped by hand, and unframed or cut to a head."""
        found = self.subject
        is_framed = found is not None and (found.with_body or found.kind is not Kind.PERSON)
        return bool(self.image) and not is_framed and self.crop_by != CropBy.HAND

    @property
    def has_picture(self) -> bool:
        """Whether it is a drawing that came with the app, or its file is there."""
        return self.builtin or os.path.exists(self.image)  # noqa: PTH110 (never raises)

    @property
    def name(self) -> str:
        return self.answers[0] if self.answers else ""

    @property
    def builtin(self) -> bool:
        """Whether the card came with the app, and is not one of the family's."""
        return bool(self.emoji)


class Deck(Struct, frozen=True):
    """A named set of cards: the built-in one, or one of the family's."""

    id: str
    name: str
    cards: tuple[Card, ...]
    builtin: bool = False
    queued: int = 0  # how many cards wait to be framed

    @property
    def is_for_drawings(self) -> bool:
        """Whether new drawings may go into it. Under another name it is a deck like any other."""
        return self.name in _FOR_DRAWINGS
