"""From the set-up's choices to a save, and what a save keeps beside the moves."""

from collections.abc import Sequence

from macroscope_desktop.controllers.picture_session import PictureExtras
from macroscope_desktop.controllers.pictures import Selection
from macroscope_desktop.controllers.seating import stand_in
from macroscope_desktop.controllers.session import new_save
from macroscope_desktop.decks.cards import Card
from macroscope_desktop.rules.probe import GAME, Options
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save


class Choices(Options, frozen=True):
    typed: bool = True  # or else chosen among twelve pictures
    selection: Selection = Selection()


class Extras(PictureExtras, frozen=True):
    typed: bool = True
    twelve: tuple[Card, ...] = ()  # offered for the picture dealt last, as they lie


def new_game(
    seats: Sequence[Player], choices: Choices, *, first: int | None = None, seed: int | None = None
) -> Save:
    options, extras = Options(choices.pictures), Extras(choices.selection, typed=choices.typed)
    return new_save(GAME.name, seats, options=options, extras=extras, first=first, seed=seed)


def lesson_game() -> Save:
    return new_game([stand_in(0)], Choices(1, typed=False, selection=Selection(levels=(1,))))
