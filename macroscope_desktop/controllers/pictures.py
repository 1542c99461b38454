"""Which pictures a game is played with, and dealing them."""

import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from macroscope_desktop.controllers.household import Household
from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import BUILTIN, Card, Deck
from macroscope_desktop.storage import files
from macroscope_desktop.words import language


class Selection(Struct, frozen=True):
    decks: tuple[str, ...] = (BUILTIN,)
    themes: tuple[str, ...] = ()  # these two narrow the built-in deck; empty is all
    levels: tuple[int, ...] = ()
    top_up: bool = False  # built-in cards make up a shortfall


def all_decks(household: Household) -> list[Deck]:
    return [builtin_deck(language()), *household.library.decks()]


def chosen_cards(decks: list[Deck], selection: Selection) -> list[Card]:
    def wanted(card: Card) -> bool:
        themes, levels = selection.themes or [card.theme], selection.levels or [card.level]
        return card.theme in themes and card.level in levels

    cards = {
        card.id: card
        for deck in decks
        if deck.id in selection.decks
        for card in deck.cards
        if not deck.builtin or wanted(card)
    }
    return list(cards.values())


class Dealer:
    """With `named`, cards that have no answer are left out."""

    def __init__(self, household: Household, selection: Selection, *, named: bool) -> None:
        self._household = household
        self._selection = selection
        self._named = named

    @cached_property
    def cards(self) -> list[Card]:
        only_builtin = self._selection.decks == (BUILTIN,)
        decks = [builtin_deck(language())] if only_builtin else all_decks(self._household)
        chosen = chosen_cards(decks, self._selection)
        return [card for card in chosen if card.answers or not self._named]

    @cached_property
    def with_top_up(self) -> list[Card]:
        """Every card that may be dealt."""
        spare = builtin_deck(language()).cards if self._tops_up else ()
        return list({card.id: card for card in (*self.cards, *spare)}.values())

    @property
    def _tops_up(self) -> bool:
        return self._selection.top_up or len(self.cards) < 2

    def deal(self, dealt: Mapping[str, Card], chance: Random) -> Card:
        """`dealt` is this game's cards so far. None of them returns while another is left."""
        deck = self.cards
        unused = [card for card in deck if card.id not in dealt]
        if not unused and self._tops_up:
            deck = list(builtin_deck(language()).cards)
            unused = [card for card in deck if card.id not in dealt]
        by_id = {card.id: card for card in unused or deck}
        return self._pinned(by_id[self._household.discards.draw(list(by_id), chance)])

    def recall(self, dealt: Mapping[str, Card], card_id: str) -> Card:
        """A card of this game as it was dealt, whatever has become of its deck since."""
        builtin = next((c for c in builtin_deck(language()).cards if c.id == card_id), None)
        card = dealt.get(card_id) or builtin or Card(card_id)
        if card.emoji:  # a save may come from anywhere, so its words never name a file
            return builtin or Card(card_id, card.answers)
        if not card.image:
            return card
        pin = self._pin(card)
        twin = (
            next((c.image for c in self.cards if c.id == card_id), "") if not pin.exists() else ""
        )
        return replace(card, image=twin or str(pin))

    def _pin(self, card: Card) -> Path:
        name = card.image.replace("\\", "/").rpartition("/")[2]
        safe = "".join(letter for letter in name if letter.isalnum() or letter in ".-")
        return self._household.folder / "pictures" / (safe[-100:].strip(".") or "none")

    def _pinned(self, card: Card) -> Card:
        """Keeps the picture beside the saves, ahead of the save that needs it."""
        if not card.image:
            return card
        source, pin = Path(card.image), self._pin(card)
        self._household.writer.do(pin, lambda: _link_or_copy(source, pin))
        return replace(card, image=pin.name)


def _link_or_copy(source: Path, pin: Path) -> None:
    if pin.exists() or not source.exists():
        return
    pin.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(source, pin)
    except OSError:
        files.write_atomically(pin, source.read_bytes())
