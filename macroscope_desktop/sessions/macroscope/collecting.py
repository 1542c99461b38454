"""The game that a set's page in the album starts."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import ValidationError, convert
from msgspec.structs import replace

from macroscope_desktop.decks.builtin import builtin_card
from macroscope_desktop.decks.sets import CardSet, card_sets
from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.macroscope.ways import WAYS, SetUpChoices, game_for
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save

_SETS = 3  # in one game


def game_for_set(seats: Sequence[Player], goal: CardSet) -> Save:
    """Make a game on a set and a few like it. The first seat is the collector's.

    Alone it is the junior game. In company it is All at once, where all can win the same card.
    """
    choices = WAYS["little" if len(seats) == 1 else "at-once"].apply(SetUpChoices(), seats)
    alike = sorted(card_sets().values(), key=lambda other: _distance(goal, other))[:_SETS]
    selection = Selection(sets=tuple(each.id for each in alike), collector=seats[0].id)
    return game_for(seats, replace(choices, selection=selection))


def unfinished_for_set(household: Household, collector: Player, goal: CardSet) -> Save | None:
    """Return the latest unfinished game that a player began for a set, if there is one."""
    for save in household.saves.unfinished():
        with suppress(ValidationError):  # it is set aside when somebody opens it
            chosen = convert(save.extras.get("selection", {}), Selection)
            if chosen.collector in household.ids_of(collector) and chosen.sets[:1] == (goal.id,):
                return save
    return None


def _distance(goal: CardSet, other: CardSet) -> tuple[bool, ...]:
    """Return a key that sorts a set itself first, and then those of its level, theme and place."""
    themes = {card.theme for each in (goal, other) if (card := builtin_card(each.cover, "en"))}
    return (
        other != goal,
        other.level != goal.level,
        len(themes) > 1,
        other.backdrop != goal.backdrop,
    )
