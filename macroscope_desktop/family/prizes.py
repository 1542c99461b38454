"""Gives stickers for what names no picture: a puzzle, a broken code, a game played for a set."""

from collections.abc import Collection
from random import Random

from macroscope_desktop.decks.builtin import builtin_card
from macroscope_desktop.decks.sets import card_sets
from macroscope_desktop.family.albums import cards_owned, store_album, stored_album
from macroscope_desktop.family.household import Household
from macroscope_desktop.family.outcomes import measure_of
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.storage import clock
from macroscope_desktop.storage.album import Album, Prize
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import language


def award(
    household: Household,
    player: Player,
    occasion: str,
    *,
    shiny: bool = False,
    among: Collection[str] = (),
) -> None:
    """Give a member of the family a built-in sticker, unless this occasion has earned them one.

    It is one that they lack: of the card ids `among`, or else of the set nearest to being full.
    """
    is_family = any(player.id == member.id for member in household.family)
    if is_family and not prizes_for(household, player, occasion):
        card = _choose(cards_owned(household, player), among, Random(f"{player.id} {occasion}"))
        prize = Prize(clock.after(0), occasion, card, shiny)
        store_album(household, player, Album((prize,)))


def award_drawing(household: Household, artist: Player, card_id: str) -> None:
    """Put a player's own drawing, which has been made a card, into their album."""
    store_album(household, artist, Album((Prize(clock.after(0), f"drawing/{card_id}", card_id),)))


def award_players(household: Household, save: Save, table: object) -> None:
    """Give the prizes that a game's `MEASURE` has for its end. The save's id is the occasion."""
    prize = measure_of(save.shown_game).prize
    for seat, player in enumerate(household.as_now(save.seats)):
        if prize and (gift := prize(save, table, seat)):
            award(household, player, save.id, shiny=gift.shiny, among=gift.among)


def prizes_for(household: Household, player: Player, occasion: str) -> list[Sticker]:
    """Return the sticker that a player was given on an occasion, if any, for a screen to show."""
    given = (each for each in stored_album(household, player).prizes if each.occasion == occasion)
    found = ((builtin_card(prize.card, language()), prize.shiny) for prize in given)
    return [Sticker.prize(card, shiny=shiny) for card, shiny in found if card][:1]


def _choose(owned: Collection[str], among: Collection[str], chance: Random) -> str:
    """Choose a prize's card. Whoever has them all gets any again, which may turn it shiny."""
    sets = [each.cards for each in card_sets().values()]
    # Sets that have been begun come first, and the others in the album's order.
    begun = [cards for cards in sets if any(card in owned for card in cards)]
    begun.sort(key=lambda cards: sum(card not in owned for card in cards))
    lacking = ([card for card in cards if card not in owned] for cards in (among, *begun, *sets))
    return chance.choice(next(filter(None, lacking), chance.choice(sets)))
