"""Guessing by picture: the pictures on offer, and the cards that they may be picked from.

The group of pictures is picked first, and the hidden card is then drawn from it with equal chances.
So nothing about the group, or about earlier games, can tell which one it is. Every picture on
offer must therefore be one that the discard pile allows to be dealt. The one exception is a deck's
last card, which a played one joins, and which is always the hidden one.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from macroscope_desktop.decks.cards import Card
from macroscope_desktop.rules.game import plain
from macroscope_desktop.sessions.commands import not_now
from macroscope_desktop.storage.discards import Discards

OfferSize = Literal[0, 6, 12]  # 0 unless guesses are by picture
OFFER_SIZES = (6, 12)

_FEWEST = 2  # a picture that is offered alone gives itself away
_EARLY_REFRESH = 5  # a deck is refreshed with less than one card in this many still to come
_PHOTO_ID = re.compile("[0-9a-f]{32}")

Cards = Sequence[Card]


class Offer(Struct, frozen=True):
    """One of the pictures to choose from, as everybody may see it."""

    key: str  # by which `HiddenPicture.offered` finds its picture
    name: str  # empty for a picture that has none
    taken_by: int | None = None  # the player who guessed it
    right: bool | None = None  # None until it has been judged, or the card is revealed


class Offers:
    """The pictures to choose from for one card, in their places. It is not told which is hidden."""

    def __init__(self, cards: list[Card]) -> None:
        self.cards, self.texts = cards, guess_texts(cards)

    def text_at(self, place: int) -> str:
        """Return what a guess of the picture in this place is recorded as, or raise a Refusal."""
        if place not in range(len(self.cards)):
            raise not_now()
        return self.texts[place]

    def guessed_card(self, text: str) -> Card | None:
        """Return the picture that a recorded guess stands for, if any."""
        return self.cards[self.texts.index(text)] if text in self.texts else None

    def guess_name(self, text: str) -> str:
        """Return a recorded guess as people read it, which is nothing for an unnamed picture."""
        if card := self.guessed_card(text):
            return card.name
        return "" if _PHOTO_ID.fullmatch(text) else text

    def marked(
        self, guesses: Iterable[tuple[int, str | None]], *, judged: bool, shown: Card | None
    ) -> tuple[Offer, ...]:
        """Return the pictures for a sight, marked with this card's guesses as (player, text).

        `shown` is the card once it is revealed. With `judged`, a guess that has not revealed it
        is known to be wrong.
        """
        takers = {text: player for player, text in guesses}
        marked = []
        for card, text in zip(self.cards, self.texts, strict=True):
            is_wrong = text in takers and (judged or shown)
            right = True if shown and card.id == shown.id else False if is_wrong else None
            marked.append(Offer(key_of(card), card.name, takers.get(text), right))
        return tuple(marked)


def key_of(card: Card) -> str:
    """Return what stands for a picture on offer in a sight, in place of its id and its path."""
    return hashlib.blake2s(ascii(card.id).encode(), digest_size=8).hexdigest()


def guess_texts(cards: Cards) -> list[str]:
    """Return what a guess of each picture is recorded as: its name or, failing that, its id.

    A name fails if another of the pictures has it too, as its name or as its id.
    """
    owners = Counter(text for card in cards for text in {plain(card.name), plain(card.id)})
    return [
        card.name if (name := plain(card.name)) and owners[name] == 1 else card.id for card in cards
    ]


def is_valid_group(cards: Cards, hidden: str) -> bool:
    """Tell whether the pictures that a save holds can be chosen from."""
    ids = [card.id for card in cards]
    return hidden in ids and len({plain(i) for i in ids} - {""}) == len(ids) <= max(OFFER_SIZES)


def next_pools(
    decks: Sequence[Mapping[str, Card]], played: Collection[str], size: int, discards: Discards
) -> list[list[Card]]:
    """Return, for each deck that may come next, the cards that its group may be picked from.

    `played` holds this game's cards in order. There are no pools once all have been played. The
    decks are refreshed when none has enough cards left for a group.
    """
    unplayed = [_without(deck, played) for deck in decks]
    fewest = [_smallest_group(len(deck), size) for deck in decks]

    def pools(found: list[list[str]]) -> list[list[Card]]:
        by_deck = zip(unplayed, found, fewest, strict=True)
        return [[cards[i] for i in ids] for cards, ids, least in by_deck if len(ids) >= least]

    def returning() -> list[list[Card]]:
        return pools([_older_half(discards.waiting(cards), size) for cards in unplayed])

    if ready := pools([discards.unseen(cards) for cards in unplayed]) or returning():
        return ready
    discards.refresh([card_id for cards in unplayed for card_id in cards])
    return returning() or [
        _with_played([*cards.values()], deck, played)
        for cards, deck in zip(unplayed, decks, strict=True)
        if cards
    ]


def _without(deck: Mapping[str, Card], played: Collection[str]) -> dict[str, Card]:
    """Return a copy of the deck without the played cards."""
    unplayed = dict(deck)
    for card_id in played:
        unplayed.pop(card_id, None)
    return unplayed


def _smallest_group(deck_size: int, size: int) -> int:
    """Return the smallest group that a deck offers before it is refreshed."""
    return max(1, min(max(deck_size // _EARLY_REFRESH, _FEWEST), size, deck_size))


def _older_half(waiting: list[str], size: int) -> list[str]:
    """Return the older half of the waiting cards, or the oldest `size` if that is more."""
    return waiting[: max((len(waiting) + 1) // 2, size)]


def _with_played(
    unplayed: list[Card], deck: Mapping[str, Card], played: Collection[str]
) -> list[Card]:
    """Return the unplayed cards. A lone one is joined by the game's earliest card."""
    earlier = [deck[card_id] for card_id in played if card_id in deck]
    return unplayed + earlier[: max(0, _FEWEST - len(unplayed))]
