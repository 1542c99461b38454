"""Deals a picture game's cards into its record, and judges guesses at them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property, partial
from itertools import takewhile
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from macroscope_desktop.decks import is_match, matching
from macroscope_desktop.decks.builtin import builtin_card
from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.rules.game import Illegal, Move
from macroscope_desktop.sessions.measuring import Measuring
from macroscope_desktop.sessions.offers import Offers, OfferSize, is_valid_group, key_of
from macroscope_desktop.sessions.pictures import Dealer, Selection
from macroscope_desktop.sessions.recorder import Mode, Recorder
from macroscope_desktop.system.background import in_background
from macroscope_desktop.words import language, tr


class PictureExtras(Struct, frozen=True):
    """What the save of any picture game keeps beside its moves."""

    selection: Selection = Selection()
    cards: dict[str, Card] = {}  # those dealt so far, by id
    look: Look | None = None  # None in a save from before each game had its own
    looks: tuple[Look, ...] = ()  # card by card, in place of `look`
    plain_photos: bool = False  # as in such a save: photos are in colour
    offer_size: OfferSize = 0
    offers: tuple[Card, ...] = ()  # for the card dealt last, as they lie


class Dealing(QObject):
    """The cards of one game, whose extras are `PictureExtras`.

    The game's move that deals has the card's id as `card`, and its guesses have a `text`.
    `is_revealed` tells whether the card dealt last lies open. With `named`, only cards that have
    an answer are dealt.
    """

    dealt = Signal()

    def __init__(
        self,
        parent: QObject,
        record: Recorder[Any, Any, Any],
        is_revealed: Callable[[], bool],
        *,
        named: bool,
        new_dealer: Callable[..., Dealer] = Dealer,
    ) -> None:
        super().__init__(parent)
        self.record, self.is_revealed = record, is_revealed
        self._named, self._new_dealer = named, new_dealer
        if self.extras.look is None:  # an old save's look followed the family's setting
            colour = record.household.settings.colour_windows or record.mode is Mode.LESSON
            record.update_extras(
                look=Look.COLOUR if colour else Look.LINES, plain_photos=not colour
            )
        self.measuring = Measuring(self)
        self._measure_look_alikes()

    @property
    def extras(self) -> PictureExtras:
        """The part of the game's extras that is about its cards."""
        extras: PictureExtras = self.record.extras
        return extras

    @property
    def look(self) -> Look:
        """How the windows show the card dealt last."""
        own = self.extras.looks[: len(self.card_ids)]
        return own[-1] if own else self.extras.look or Look.COLOUR

    @property
    def card_ids(self) -> list[str]:
        """The ids of the cards dealt so far, in order."""
        return [move.card for move in self.record.moves if hasattr(move, "card")]

    @property
    def card(self) -> Card | None:
        """The card dealt last, even if it has been put away since."""
        ids = self.card_ids
        return self.recall(ids[-1]) if ids else None

    @property
    def offers(self) -> Offers:
        """The pictures on offer for the card dealt last. A review has none."""
        return Offers([self._dealer.recall({card.id: card}, card.id) for card in self._on_offer])

    @property
    def by_picture(self) -> bool:
        """Whether pictures are offered. They are not in a review, or if a save has lost them."""
        if self.record.mode is Mode.REVIEW:
            return False
        ids = self.card_ids
        return is_valid_group(self.extras.offers, ids[-1]) if ids else bool(self.extras.offer_size)

    @property
    def known_cards(self) -> Sequence[Card]:
        """The cards that the game is played with. It says nothing of which one is hidden."""
        return self._dealer.expected(set(self.card_ids[:-1]))

    def offered(self, key: str) -> Card | None:
        """Return the one picture on offer that has this key, without recalling the others."""
        card = next((card for card in self._on_offer if key_of(card) == key), None)
        return card and self._dealer.recall({card.id: card}, card.id)

    def recall(self, card_id: str) -> Card:
        """Return a card of this game as it was dealt, ready to draw."""
        return self._dealer.recall(self.extras.cards, card_id)

    def played_cards(self) -> list[Card]:
        """Return the game's cards in order, or none until it is over."""
        return [self.recall(card) for card in self.card_ids] if self.record.over else []

    def preload(self) -> Iterator[None]:
        """Read the lists of cards in short steps, and the word lists if guesses need them."""
        builtin_card("", language())
        yield
        self._dealer.expected(())
        yield
        if self._named and self.record.mode is Mode.PLAY:
            in_background(self, partial(matching.warm_up_in_child, language()))

    def deal(self, move: Callable[[str], Move]) -> None:
        """Draw the next card, with the pictures on offer if any, and play `move` with its id."""
        if self.record.over:
            raise Illegal(tr("The game is over."))
        earlier, size, chance = (
            self.extras.cards,
            self.extras.offer_size,
            self.record.chance("card"),
        )
        if size:
            card, group = self._dealer.deal_group(self._played(), size, chance)
        else:
            card, group = self._dealer.deal(earlier, chance), ()
        if not card.answers and card.id in earlier:  # it may have been named at this table
            card = replace(card, answers=earlier[card.id].answers)
        self.record.play(move(card.id))
        self.record.update_extras(cards=earlier | {card.id: card}, offers=group)
        self.measuring.drop_waiting()
        self.dealt.emit()
        self._measure_look_alikes()

    def replace_card(self) -> None:
        """Deal another card in place of the hidden one. The moves before its first guess stand."""
        record = self.record
        position = max(at for at, move in enumerate(record.moves) if hasattr(move, "card"))
        deal, *since = record.moves[position:]
        record.rewind(position)
        earlier = set(self.card_ids)
        record.update_extras(cards={i: c for i, c in self.extras.cards.items() if i in earlier})
        self.deal(lambda card: replace(deal, card=card))
        for move in takewhile(lambda move: not hasattr(move, "text"), since):
            record.play(move)

    def change_decks(self, decks: tuple[str, ...], without: Collection[str]) -> None:
        """Deal from these decks from now on, but none of the cards `without`. Both are ids."""
        self.record.update_extras(selection=replace(self.extras.selection, decks=decks))
        self.__dict__.pop("_dealer", None)
        self._dealer.leave_out(without)
        self._measure_look_alikes()

    def is_right(self, text: str) -> bool:
        """Judge a guess: by which picture it is if there are offers, and otherwise by its words."""
        card = self.card
        if card and self.by_picture:
            guessed = self.offers.guessed_card(text)
            return guessed is not None and guessed.id == card.id
        return is_match(text, card.answers if card else (), language())

    @property
    def _on_offer(self) -> tuple[Card, ...]:
        return self.extras.offers if self.by_picture and self.card_ids else ()

    @cached_property
    def _dealer(self) -> Dealer:
        """This game's dealer, made when it is first needed."""
        household, selection = self.record.household, self.extras.selection
        return self._new_dealer(household, selection, named=self._named, look=self.look)

    def _played(self) -> dict[str, None]:
        """Return this game's card ids as an ordered set, the one dealt longest ago first."""
        return dict.fromkeys(reversed(dict.fromkeys(reversed(self.card_ids))))

    def _measure_look_alikes(self) -> None:
        """Measure the cards that may be offered next, in short background tasks."""
        size = self.extras.offer_size
        if size and self.record.mode is not Mode.REVIEW and not self.record.over:
            cards = self._dealer.candidates(self._played(), size)
            self.measuring.start(cards, size, self.record.chance("measure"))


def check_typed(text: str, earlier: Sequence[str]) -> None:
    """Refuse an empty or repeated guess, without looking at the card's answers."""
    if not matching.is_guess(text, language()):
        raise Illegal(tr("Type your guess first."))
    if is_match(text, earlier, language()):
        raise Illegal(tr("That guess has been made already."))
