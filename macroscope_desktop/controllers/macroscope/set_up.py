"""From the set-up's choices to a save, and what a save keeps beside the moves."""

from collections.abc import Sequence
from enum import Enum

import msgspec

from macroscope_desktop.controllers.picture_session import PictureExtras
from macroscope_desktop.controllers.pictures import Selection
from macroscope_desktop.controllers.seating import stand_in
from macroscope_desktop.controllers.session import new_save
from macroscope_desktop.rules.macroscope import GAME, Options
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save


class Choices(Options, frozen=True):
    typed: bool = False
    selection: Selection = Selection()


class Call(Enum):
    """How far the question "who else wants to guess?" has got."""

    PEOPLE = "people"
    COMPUTERS = "computers"
    CLOSED = "closed"


class Extras(PictureExtras, frozen=True):
    typed: bool = False
    call: Call = Call.PEOPLE
    hands: tuple[int, ...] = ()  # who wants to guess, and has not yet
    picked: int | None = None  # by the active player, among equals
    lifted: bool = False
    ticks: tuple[int, ...] = ()  # who is right, so far as the table has decided


def new_game(
    seats: Sequence[Player], choices: Choices, *, first: int | None = None, seed: int | None = None
) -> Save:
    options = msgspec.convert(msgspec.to_builtins(choices), Options)
    extras = Extras(choices.selection, typed=choices.typed)
    return new_save(GAME.name, seats, options=options, extras=extras, first=first, seed=seed)


def lesson_game() -> Save:
    choices = Choices(rounds=1, selection=Selection(levels=(1,)))
    return new_game((stand_in(0), stand_in(1, level=1)), choices, first=0)
