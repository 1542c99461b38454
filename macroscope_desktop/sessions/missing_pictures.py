"""Finds what a game needs and this computer lacks: pictures of its cards, and whole decks."""

from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import BUILTIN, Card, Deck
from macroscope_desktop.decks.library import Library
from macroscope_desktop.family.household import Household
from macroscope_desktop.system.background import LatestTask
from macroscope_desktop.words import language

_TRIAL_SIDE = 16  # a picture is decoded as coarsely as possible, only to see that it can be


class Missing(Struct, frozen=True):
    """What a game lacks. It names no card, so a screen may have it."""

    pictures: bool  # the card in play or a picture on offer; in a review, any card
    decks: bool  # a deck that the game is played with
    other_decks: tuple[Deck, ...]  # what the game can go on with


class PictureCheck(QObject):
    """Looks for one game's pictures and decks in the background."""

    done = Signal()

    def __init__(self, parent: QObject, household: Household) -> None:
        super().__init__(parent)
        self.missing: Missing | None = None
        self.unreadable: set[str] = set()  # the ids of all the cards that have failed so far
        self._household = household
        self._task = LatestTask()

    @property
    def is_pending(self) -> bool:
        """Whether a check has been started, and is not `done`."""
        return self._task.is_pending

    def start(
        self,
        cards: Sequence[Card],
        chosen: Collection[str],
        dealt: Collection[str],
        *,
        with_decks: bool,
    ) -> None:
        """Set `missing` if a card cannot be drawn or, `with_decks`, a `chosen` deck has gone.

        `dealt` has the ids of the game's cards, by which a deck under another id is recognised.
        """
        library = self._household.library

        def look() -> tuple[set[str], list[Deck]]:
            return _unreadable(cards), _usable_decks(library, chosen, dealt)

        def take(found: tuple[set[str], list[Deck]]) -> None:
            unreadable, decks = found
            gone = not {deck.id for deck in decks}.issuperset(chosen)
            self.unreadable |= unreadable
            if unreadable or (gone and with_decks):
                self.missing = Missing(bool(unreadable), gone, tuple(decks))
            self.done.emit()

        self._task.start(self, look, take, failed=lambda _: self.done.emit())


def _unreadable(cards: Iterable[Card]) -> set[str]:
    """Return the ids of the cards that cannot be drawn. It reads their files, so it is slow."""
    family = [card for card in cards if not card.builtin]
    if not family:
        return set()
    from macroscope_desktop.decks.photos import read_picture

    return {card.id for card in family if not (card.image and read_picture(card, _TRIAL_SIDE))}


def _usable_decks(library: Library, chosen: Collection[str], dealt: Collection[str]) -> list[Deck]:
    """Return the decks that a game can be played with, given the ids of its decks and its cards.

    A chosen deck that has gone or is empty is replaced by one that holds a photo of the game,
    since a deck gets a new id when it is imported. Failing all, it is the built-in deck.
    """
    builtin = builtin_deck(language())
    decks = [builtin, *(library.decks() if set(chosen) - {BUILTIN} else ())]
    found = [deck for deck in decks if deck.id in chosen and deck.cards]
    if len(found) < len(set(chosen)):
        elsewhere = set(dealt).difference(
            card.id for deck in (builtin, *found) for card in deck.cards
        )
        found += [deck for deck in decks if any(card.id in elsewhere for card in deck.cards)]
    return found or [builtin]
