"""A card and a deck, as the games see them."""

from enum import StrEnum

from msgspec import Struct

BUILTIN = "builtin"  # the id of the built-in deck
PAPER = (255, 250, 238)  # behind every picture


class Look(StrEnum):
    """How a game shows its cards through the windows. The reveal is always in colour."""

    COLOUR = "colour"
    SHADED = "shaded"  # the colour picture in greys
    LINES = "lines"  # the outline alone


class Crop(Struct, frozen=True):
    """The square that the card shows, on the picture after it has been turned."""

    x: float  # of its centre, as a share of the width
    y: float  # of its centre, as a share of the height
    side: float  # as a share of the shorter edge; past the picture there is paper


class Placement(Struct, frozen=True, omit_defaults=True):
    """How a built-in drawing lies on its card. It is turned, cropped to its ink, then moved."""

    scale: float = 1.0  # 1 fills `lid.PICTURE_FILL` of the card
    x: float = 0.0  # shift to the right, with the card's side as 1
    y: float = 0.0  # shift downwards
    turn: int = 0  # degrees, clockwise


CENTRED = Placement()


class Card(Struct, frozen=True, omit_defaults=True):
    """Enough to draw and judge a card, so that a save can keep a copy."""

    id: str  # the same in every language, deck and computer
    answers: tuple[str, ...] = ()  # the first is its name
    emoji: str = ""  # a built-in card's OpenMoji code
    image: str = ""  # a family card's picture, as an absolute path
    crop: Crop | None = None
    turns: int = 0  # quarter turns, clockwise
    outline: bool = False  # a photo shows as a line drawing through the windows
    theme: str = ""
    level: int = 0  # 1 to 3 on built-in cards
    needs_colour: bool = False  # its outline is not recognised, so the lines look leaves it out
    placement: Placement = CENTRED  # of a built-in card's drawing

    @property
    def name(self) -> str:
        return self.answers[0] if self.answers else ""

    @property
    def builtin(self) -> bool:
        """Whether the card came with the app, and is not one of the family's."""
        return bool(self.emoji)


class Deck(Struct, frozen=True):
    id: str
    name: str
    cards: tuple[Card, ...]
    builtin: bool = False
    outline: bool = False  # of all its cards, and of those added later
