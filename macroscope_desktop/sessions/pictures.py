"""Which pictures a game is played with, and dealing them."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random

from msgspec import Struct, convert
from msgspec.structs import replace

from macroscope_desktop.decks.builtin import builtin_card, builtin_deck, set_id_of
from macroscope_desktop.decks.cards import BUILTIN, Card, Deck, Look
from macroscope_desktop.decks.sets import card_sets
from macroscope_desktop.family.albums import cards_owned
from macroscope_desktop.family.household import Household
from macroscope_desktop.family.measure import Gift
from macroscope_desktop.sessions import likeness, offers
from macroscope_desktop.storage import files
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import language

_FAVOURED = 6  # a collector's card is one of this many, when no pictures are offered


class Selection(Struct, frozen=True):
    """The decks that a game is played with."""

    decks: tuple[str, ...] = (BUILTIN,)
    themes: tuple[str, ...] = ()  # these two narrow the built-in deck; empty is all
    levels: tuple[int, ...] = ()
    top_up: bool = False  # built-in cards make up a shortfall
    sets: tuple[str, ...] = ()  # these narrow the built-in deck too
    collector: str = ""  # the id of a player; what they lack of the first set is favoured

    @property
    def goal(self) -> tuple[str, ...]:
        """The ids of the first set's cards, if the game is played for a set."""
        found = card_sets().get(self.sets[0]) if self.sets else None
        return found.cards if found else ()


def set_prize(save: Save, _table: object, _seat: int) -> Gift | None:
    """Give everybody a sticker of the set that a picture game was played for, if it was."""
    goal = convert(save.extras.get("selection", {}), Selection).goal
    return Gift(among=goal) if goal else None


def all_decks(household: Household) -> list[Deck]:
    """Return the built-in deck, and then the family's."""
    return [builtin_deck(language()), *household.library.decks()]


def chosen_cards(decks: list[Deck], selection: Selection) -> list[Card]:
    """Return each selected card once. A photo that is in several decks has all its names."""
    cards: dict[str, Card] = {}
    for deck in decks:
        for card in deck.cards if deck.id in selection.decks else ():
            if not deck.builtin or _is_selected(card, selection):
                cards[card.id] = _merged(cards[card.id], card) if card.id in cards else card
    return list(cards.values())


def playable_cards(
    decks: list[Deck], selection: Selection, *, look: Look, named: bool
) -> list[Card]:
    """Return the selected cards that suit the look and, with `named`, have an answer."""
    cards = chosen_cards(decks, selection)
    return [card for card in cards if suits_look(card, look) and (card.answers or not named)]


def look_of(card: Card, look: Look, plain_photos: bool) -> Look:
    """Return a card's look in a game. With `plain_photos`, the family's cards stay in colour."""
    return Look.COLOUR if plain_photos and not card.builtin else look


class Dealer:
    """Deals one game's cards. Built-in cards follow when the chosen ones run out.

    With `named`, cards that have no answer are left out.
    """

    def __init__(
        self, household: Household, selection: Selection, *, named: bool, look: Look = Look.COLOUR
    ) -> None:
        self._household = household
        self._selection = selection
        self._named = named
        self._look = look
        self._originals: dict[str, Card | None] = {}  # of photos that are drawn from their decks

    @cached_property
    def cards(self) -> list[Card]:
        """All the cards that the players may expect to see, at the start of the game."""
        return self._topped_up if self._selection.top_up or not self._chosen else self._chosen

    def expected(self, played: Collection[str]) -> list[Card]:
        """Return the cards that the players may expect, once these have been played."""
        return self.cards if _unused(self._chosen, played) else self._topped_up

    def deal(self, dealt: Mapping[str, Card], chance: Random) -> Card:
        """Draw the next card. None of `dealt`, the game's so far, returns while another is left."""
        spare = self._spare_cards
        unused = _unused(self._chosen, dealt) or _unused(spare, dealt) or _unused(spare, {})
        if favoured := self._favoured(dealt, _FAVOURED, chance):
            unused = _unused([chance.choice(favoured)], ())
        card = unused[self._household.discards.draw(list(unused), chance)]
        if not card.has_picture:
            self._drop_deleted()
            return self.deal(dealt, chance)
        return self._keep_picture(card)

    def deal_group(
        self, dealt: Collection[str], size: int, chance: Random
    ) -> tuple[Card, tuple[Card, ...]]:
        """Pick up to `size` look-alikes of one deck. Return the card drawn, and the group."""
        favoured = self._favoured(dealt, size, chance)
        pools = [favoured] if favoured else self._pools(dealt, size)
        [pool] = chance.choices(pools, [len(pool) for pool in pools])
        group = likeness.look_alikes(pool, size, chance)
        if not all(card.has_picture for card in group):
            self._drop_deleted()
            return self.deal_group(dealt, size, chance)
        offered = tuple(map(self._keep_picture, group))
        # A played card only keeps the deck's last one company.
        card = chance.choice([each for each in offered if each.id not in dealt] or offered)
        self._household.discards.discard(card.id)
        return card, offered

    def candidates(self, dealt: Collection[str], size: int) -> list[Card]:
        """Return the cards that the next group may be picked from."""
        return [card for pool in self._pools(dealt, size) for card in pool]

    def _favoured(self, dealt: Collection[str], size: int, chance: Random) -> list[Card]:
        """Return `size` cards with as many as fit of those that a collector lacks, if any.

        The hidden card is any of them with equal chances, so her album does not tell which.
        """
        unused = list(_unused(self._chosen, dealt).values()) if self._wanted else []
        chance.shuffle(unused)
        unused.sort(key=lambda card: card.id not in self._wanted)
        return likeness.first_distinct(unused, size) if len(unused) >= size else []

    @cached_property
    def _wanted(self) -> set[str]:
        """The ids of the cards that the collector lacks of the selection's first set."""
        household, selection = self._household, self._selection
        player = household.profiles.owners().get(selection.collector)
        return set(selection.goal) - cards_owned(household, player) if player else set()

    def _pools(self, dealt: Collection[str], size: int) -> list[list[Card]]:
        """Return, deck by deck, the cards that the next group may be picked from."""
        discards = self._household.discards
        if pools := offers.next_pools(self._by_deck, dealt, size, discards):
            return pools
        spare = [_unused(self._spare_cards, ())]
        return offers.next_pools(spare, dealt, size, discards) or offers.next_pools(
            spare, (), size, discards
        )

    def leave_out(self, card_ids: Collection[str]) -> None:
        """Never deal or offer these cards of the chosen decks."""
        self._by_deck = [_unused(deck.values(), card_ids) for deck in self._by_deck]
        self._by_id = _unused(self._chosen, card_ids)

    def recall(self, dealt: Mapping[str, Card], card_id: str) -> Card:
        """Return a card of this game as it was dealt, whatever has become of its deck since."""
        builtin = builtin_card(card_id, language())
        card = dealt.get(card_id) or builtin or Card(card_id)
        if card.builtin:  # a save may come from anywhere, so its words never name a file
            return builtin or Card(card_id, card.answers)
        if not card.image:
            return card
        return replace(card, image=self._image_of(card))

    def _image_of(self, card: Card) -> str:
        """Return the file to draw a dealt photo from: a deck's while it lasts, or else the copy.

        The answer does not change once the copy is written, or the card would be drawn anew.
        """
        copy = self._copy_path(card)
        if card.id not in self._originals and not copy.exists():
            self._originals[card.id] = self._by_id.get(card.id) or self._family_cards.get(card.id)
        original = self._originals.get(card.id)
        return original.image if original and original.has_picture else str(copy)

    @cached_property
    def _family_cards(self) -> dict[str, Card]:
        """The cards of all the family's decks, chosen or not, by id."""
        return {card.id: card for deck in self._household.library.decks() for card in deck.cards}

    @cached_property
    def _decks(self) -> list[Deck]:
        """The chosen decks."""
        only_builtin = self._selection.decks == (BUILTIN,)
        decks = [builtin_deck(language())] if only_builtin else all_decks(self._household)
        return [deck for deck in decks if deck.id in self._selection.decks]

    @cached_property
    def _by_id(self) -> dict[str, Card]:
        """The playable cards of the chosen decks, by id."""
        cards = playable_cards(self._decks, self._selection, look=self._look, named=self._named)
        return {card.id: card for card in cards}

    @property
    def _chosen(self) -> list[Card]:
        """The playable cards of the chosen decks."""
        return list(self._by_id.values())

    @cached_property
    def _by_deck(self) -> list[dict[str, Card]]:
        """For each chosen deck, its playable cards by id."""
        by_id = self._by_id
        return [{c.id: by_id[c.id] for c in deck.cards if c.id in by_id} for deck in self._decks]

    @cached_property
    def _spare_cards(self) -> list[Card]:
        """The built-in cards that follow, of the chosen levels unless those are what ran out."""
        only_family = BUILTIN not in self._selection.decks
        narrowed = Selection(levels=self._selection.levels if only_family else ())
        decks = [builtin_deck(language())]
        cards = playable_cards(decks, narrowed, look=self._look, named=True)
        return cards or playable_cards(decks, Selection(), look=self._look, named=True)

    @cached_property
    def _topped_up(self) -> list[Card]:
        """The chosen cards, followed by the spare built-in ones."""
        return list({card.id: card for card in (*self._chosen, *self._spare_cards)}.values())

    def _drop_deleted(self) -> None:
        """Leave out the cards whose pictures have been deleted since the game was opened."""
        self.leave_out({card.id for card in self._chosen if not card.has_picture})

    def _copy_path(self, card: Card) -> Path:
        """Return where the card's picture is kept beside the saves."""
        name = card.image.replace("\\", "/").rpartition("/")[2]
        safe = "".join(letter for letter in name if letter.isalnum() or letter in ".-")
        return self._household.folder / "pictures" / (safe[-100:].strip(".") or "none")

    def _keep_picture(self, card: Card) -> Card:
        """Copy the card's picture beside the saves, and return the card as a save holds it."""
        if not card.image:
            return card
        source, copy = Path(card.image), self._copy_path(card)
        self._household.writer.do(copy, lambda: _link_or_copy(source, copy))
        return replace(card, image=copy.name)


def _is_selected(card: Card, selection: Selection) -> bool:
    """Tell whether a built-in card has one of the chosen themes, levels and sets."""
    if selection.sets and set_id_of(card.id) not in selection.sets:
        return False
    themes, levels = selection.themes or [card.theme], selection.levels or [card.level]
    return card.theme in themes and card.level in levels


def suits_look(card: Card, look: Look) -> bool:
    """Tell whether a card may be dealt in a game of this look."""
    return look is not Look.LINES or not card.needs_colour


def _merged(first: Card, second: Card) -> Card:
    """Join two decks' cards of one photo. The crop is that of the first deck that names it."""
    answers: Sequence[str] = (*first.answers, *second.answers)
    return replace(first if first.answers else second, answers=tuple(dict.fromkeys(answers)))


def _unused(cards: Iterable[Card], dealt: Collection[str]) -> dict[str, Card]:
    """Return the cards that have not been dealt, by id."""
    return {card.id: card for card in cards if card.id not in dealt}


def _link_or_copy(source: Path, copy: Path) -> None:
    """Hard-link a file, or copy it where links fail. An existing copy is kept."""
    if copy.exists() or not source.exists():
        return
    copy.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(source, copy)
    except OSError:
        files.write_atomically(copy, source.read_bytes())
