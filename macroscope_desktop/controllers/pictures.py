"""Which pictures a game is played with, and dealing them."""

import os
from collections.abc import Collection, Iterable, Mapping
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
        """All that the players may expect to see, at the start of the game."""
        return self._topped_up if self._selection.top_up or not self._chosen else self._chosen

    def expected(self, seen: Collection[str]) -> list[Card]:
        """Once the table has `seen` these cards. Built-in ones follow the last chosen one."""
        return self.cards if _unused(self._chosen, seen) else self._topped_up

    @cached_property
    def _topped_up(self) -> list[Card]:
        spare = builtin_deck(language()).cards
        return list({card.id: card for card in (*self._chosen, *spare)}.values())

    @cached_property
    def _chosen(self) -> list[Card]:
        only_builtin = self._selection.decks == (BUILTIN,)
        decks = [builtin_deck(language())] if only_builtin else all_decks(self._household)
        chosen = chosen_cards(decks, self._selection)
        return [card for card in chosen if card.answers or not self._named]

    def deal(self, dealt: Mapping[str, Card], chance: Random) -> Card:
        """`dealt` is this game's cards so far. None of them returns while another is left.

        Built-in cards follow when the chosen ones run out, as they do if their deck has shrunk.
        """
        spare = builtin_deck(language()).cards
        left = _unused(self._chosen, dealt) or _unused(spare, dealt) or _unused(spare, {})
        card = left[self._household.discards.draw(list(left), chance)]
        if not has_picture(card):  # deleted since the game was opened
            self._chosen = [other for other in self._chosen if has_picture(other)]
            return self.deal(dealt, chance)
        return self._pinned(card)

    def recall(self, dealt: Mapping[str, Card], card_id: str) -> Card:
        """A card of this game as it was dealt, whatever has become of its deck since."""
        builtin = next((c for c in builtin_deck(language()).cards if c.id == card_id), None)
        card = dealt.get(card_id) or builtin or Card(card_id)
        if card.builtin:  # a save may come from anywhere, so its words never name a file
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


def _unused(cards: Iterable[Card], dealt: Collection[str]) -> dict[str, Card]:
    return {card.id: card for card in cards if card.id not in dealt}


def has_picture(card: Card) -> bool:
    return not card.image or os.path.exists(card.image)  # noqa: PTH110 (never raises)


def _link_or_copy(source: Path, pin: Path) -> None:
    if pin.exists() or not source.exists():
        return
    pin.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(source, pin)
    except OSError:
        files.write_atomically(pin, source.read_bytes())
