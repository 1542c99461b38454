"""Today's pictures: five cards for each date, played alone, and the same on every computer."""

from collections.abc import Collection, Mapping
from datetime import date
from random import Random
from typing import Any

from macroscope_desktop import resources
from macroscope_desktop.decks.builtin import builtin_card
from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.family.household import Household
from macroscope_desktop.rules.all_at_once import GAME, Options
from macroscope_desktop.sessions import every_day, likeness
from macroscope_desktop.sessions.all_at_once.set_up import PICTURES_AT_FOR_LITTLE_ONES, Extras
from macroscope_desktop.sessions.pictures import Dealer
from macroscope_desktop.sessions.recorder import Recorder, new_save
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import language

LOOKS = (Look.COLOUR, Look.COLOUR, Look.SHADED, Look.CLOSE_UP, Look.CLOSE_UP)
_STARS_AT = (0, 22, 36)  # crystals; finishing earns the first star


def ids_for(place: int) -> list[str]:
    """Return the ids of the cards that take turns in one of a day's five places."""
    return resources.read_asset("daily-cards.txt").decode().splitlines()[place].split()


def card_of(day: date, place: int) -> Card:
    """Return one of a date's cards. It must be the same in every later release."""
    ids = ids_for(place)
    return _card(ids[day.toordinal() % len(ids)])


def _card(card_id: str) -> Card:
    return builtin_card(card_id, language()) or Card(card_id)


def unfinished(household: Household, player: Player, day: date) -> Save | None:
    """Return the game in which a player has begun a date's pictures, if there is one."""
    games = (s for s in household.saves.unfinished() if s.extras.get("day") == day.isoformat())
    return next((s for s in games if s.seats[0].id in household.ids_of(player)), None)


def game_for(household: Household, player: Player, day: date) -> Save:
    """Return a player's game of a date's pictures: the unfinished one, or else a new one.

    Only a little one, who cannot type, is offered pictures to choose from.
    """
    every_day.Book(household, player).remember_player()
    extras = Extras(
        look=LOOKS[0],
        looks=LOOKS,
        offer_size=6 if player.age == "little" else 0,
        pictures_at=PICTURES_AT_FOR_LITTLE_ONES,
        jar_goals=_STARS_AT,
        day=day,
        begun_on=every_day.today(),
    )
    options, seed = Options(len(LOOKS)), day.toordinal()
    return unfinished(household, player, day) or new_save(
        GAME.name, [player], options=options, extras=extras, seed=seed
    )


def store_stars(record: Recorder[Any, Any, Extras], day: date) -> None:
    """Enter a finished game of a date's pictures in its player's calendar."""
    stars = sum(record.view().scores[0] >= goal for goal in _STARS_AT)
    own = every_day.Book(record.household, record.household.as_now(record.seats)[0])
    own.finish_pictures(day, stars, record.extras.begun_on)


class DailyDealer(Dealer):
    """Deals one date's cards in order."""

    def __init__(self, day: date, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._day = day

    def deal(self, dealt: Mapping[str, Card], chance: Random) -> Card:
        return card_of(self._day, len(dealt))

    def deal_group(
        self, dealt: Collection[str], size: int, chance: Random
    ) -> tuple[Card, tuple[Card, ...]]:
        card, ids = card_of(self._day, len(dealt)), ids_for(len(dealt))
        group = likeness.first_distinct([card, *map(_card, chance.sample(ids, len(ids)))], size)
        return card, tuple(chance.sample(group, len(group)))

    def candidates(self, dealt: Collection[str], size: int) -> list[Card]:
        return []
