"""Finds what a game needs and this computer lacks: pictures of its cards, and whole decks."""

from collections.abc import Iterable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import BUILTIN, Card, Deck
from macroscope_desktop.sessions.commands import Command, not_now
from macroscope_desktop.sessions.dealing import Dealing
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.system.background import LatestTask
from macroscope_desktop.words import language

_TRIAL_SIDE = 16  # a picture is decoded as coarsely as possible, only to see that it can be


class UseOtherCards(Command, frozen=True, tag="use-other-cards"):
    """The table goes on without the pictures or decks that are missing."""


class Missing(Struct, frozen=True):
    """What a game lacks. It names no card of the game, so the shared screen may have it."""

    pictures: bool  # the card in play or a picture on offer; in a review, any card
    decks: bool  # a deck that the game is played with
    other_decks: tuple[Deck, ...]  # what the game can go on with


class PictureCheck(QObject):
    """Looks for a game's decks as it opens, and for its pictures then and after every deal.

    A deck that goes later is not reported: the cards that were dealt have their copies, and the
    dealer goes on with others.
    """

    done = Signal()

    def __init__(self, dealing: Dealing) -> None:
        super().__init__(dealing)
        self.missing: Missing | None = None
        self._dealing, self._record = dealing, dealing.record
        self._unreadable: set[str] = set()  # the ids of all the cards that have failed so far
        self._task = LatestTask()
        is_live = self._record.mode is Mode.PLAY and not self._record.over
        has_own = dealing.extras.selection.decks != (BUILTIN,)
        self._lacks_deck = is_live and has_own and self._is_deck_gone(self._usable_decks())
        dealing.dealt.connect(self._start)
        self._start()

    @property
    def has_passed(self) -> bool:
        """Whether the latest check is done, and has found nothing missing."""
        return not (self._task.is_pending or self.missing)

    def use_other_cards(self) -> bool:
        """Go on with the decks that `missing` offers. Tell whether the hidden card was replaced."""
        missing, dealing = self.missing, self._dealing
        if missing is None:
            raise not_now()
        self.missing, self._lacks_deck = None, False
        dealing.change_decks(tuple(deck.id for deck in missing.other_decks), self._unreadable)
        if replaced := missing.pictures and bool(self._needed_cards()):
            dealing.replace_card()
        return replaced

    def _start(self) -> None:
        """Try to read the pictures that are needed now, in the background."""
        cards = self._needed_cards()
        if self._lacks_deck or not all(card.builtin for card in cards):
            work, then = partial(_unreadable, cards), partial(self._take_result, cards)
            self._task.start(self, work, then, failed=lambda _: self.done.emit())

    def _take_result(self, cards: list[Card], unreadable: set[str]) -> None:
        """Set `missing` if the check of these cards has found anything, and signal `done`."""
        needed = self._needed_cards()
        if any(card.id in unreadable and card not in cards for card in needed):
            self._start()  # its deck went during the check, so its copy is drawn from now
            return
        self._unreadable |= unreadable
        if unreadable or self._lacks_deck:
            decks = self._usable_decks()
            self.missing = Missing(bool(unreadable), self._is_deck_gone(decks), tuple(decks))
        self.done.emit()

    def _needed_cards(self) -> list[Card]:
        """Return the hidden card and the pictures on offer or, in a review, every card."""
        dealing = self._dealing
        if self._record.mode is Mode.REVIEW:
            return [dealing.recall(card) for card in dealing.card_ids]
        card = None if dealing.is_revealed() else dealing.card
        return (dealing.offers.cards or [card]) if card else []

    def _is_deck_gone(self, usable: Iterable[Deck]) -> bool:
        """Tell whether one of the game's chosen decks is not among the usable ones."""
        return not {deck.id for deck in usable}.issuperset(self._dealing.extras.selection.decks)

    def _usable_decks(self) -> list[Deck]:
        """Return the decks that the game can be played with.

        A chosen deck that has gone or is empty is replaced by one that holds a photo of the game,
        since a deck gets a new id when it is imported. Failing all, it is the built-in deck.
        """
        extras, builtin = self._dealing.extras, builtin_deck(language())
        chosen = set(extras.selection.decks)
        decks = [builtin, *(self._record.household.library.decks() if chosen - {BUILTIN} else ())]
        found = [deck for deck in decks if deck.id in chosen and deck.cards]
        if len(found) < len(chosen):
            dealt = {*self._dealing.card_ids, *(card.id for card in extras.offers)}
            elsewhere = dealt - {card.id for deck in (builtin, *found) for card in deck.cards}
            found += [deck for deck in decks if any(card.id in elsewhere for card in deck.cards)]
        return found or [builtin]


def _unreadable(cards: Iterable[Card]) -> set[str]:
    """Return the ids of the cards that cannot be drawn. It reads their files, so it is slow."""
    family = [card for card in cards if not card.builtin]
    if not family:
        return set()
    from macroscope_desktop.decks.photos import read_picture

    return {card.id for card in family if not (card.image and read_picture(card, _TRIAL_SIDE))}
