"""From the set-up's choices to a save, and what a save keeps beside the moves."""

from collections.abc import Sequence
from enum import Enum

import msgspec
from msgspec.structs import replace

from macroscope_desktop.controllers.picture_session import PictureExtras
from macroscope_desktop.controllers.pictures import Selection
from macroscope_desktop.controllers.seating import stand_in
from macroscope_desktop.controllers.session import new_save
from macroscope_desktop.decks.cards import Look
from macroscope_desktop.rules.macroscope import GAME, Options
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save


class Choices(Options, frozen=True):
    """Everything that the set-up chooses: the rules' options, and how the table plays them."""

    typed: bool = False
    selection: Selection = Selection()
    offers: int = 0  # pictures to guess by: 6 or 12. With 0, guesses are spoken or typed
    look: Look = Look.COLOUR
    roll_by_hand: bool = False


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


def lesson_game(*, junior: bool = False) -> Save:
    """Return the save of a one-round game against a computer, for the lesson."""
    choices = Choices(rounds=1, selection=Selection(levels=(1,)), roll_by_hand=True)
    if junior:
        choices = replace(choices, variant="junior", offers=6)
    return new_game((stand_in(0), stand_in(1, level=1)), choices, first=0)
