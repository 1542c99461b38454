"""The inputs and results of an import."""

from msgspec import Struct, field

from macroscope_desktop.decks.cards import Card, Deck
from macroscope_desktop.words import Refusal, trn


class Cancelled(Refusal):
    """The import was stopped, and has changed nothing."""


class Pasted(Struct, frozen=True):
    """A picture with no file: from the clipboard, or drawn in the app."""

    data: bytes  # in any format that is read, such as PNG
    answers: tuple[str, ...] = ()


class Added(Struct, frozen=True):
    """A card that an import made, and the file that it came from."""

    source: str  # the file's path inside what was imported
    card: Card


class Skipped(Struct, frozen=True):
    """A file that did not become a card, and why."""

    source: str
    reason: str  # a sentence


class Imported(Struct, frozen=True):
    """The result of an import."""

    deck: Deck | None  # as it is now; None if there was no card for a new deck
    cards: tuple[Added, ...]
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...] = ()  # sentences, such as on rows of a sheet that fit no picture
    renamed: dict[str, tuple[str, ...]] = field(default_factory=dict)  # earlier answers, by id
    refusal: str = ""  # why the app's import could not run at all

    def why_no_card(self) -> str:
        """Say why an import of a few pictures has added none."""
        return self.refusal or (self.skipped[0].reason if self.skipped else self.about_names())

    def about_names(self) -> str:
        """Word how many cards that were in the deck already have got new answers."""
        return trn(
            "{n} picture has a new name.", "{n} pictures have a new name.", len(self.renamed)
        )
