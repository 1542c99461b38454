"""From the set-up's choices to a save, and what a save keeps beside the moves."""

from collections.abc import Sequence
from enum import Enum

import msgspec

from macroscope_desktop.decks.cards import Look
from macroscope_desktop.rules.macroscope import GAME, Options
from macroscope_desktop.sessions.dealing import PictureExtras
from macroscope_desktop.sessions.offers import OFFER_SIZES, OfferSize
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.recorder import new_save
from macroscope_desktop.sessions.seating import stand_in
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
    """How far the call for challengers has got, after a guess or a pass."""

    PEOPLE = "people"  # the active player may still be saying their guess aloud
    COMPUTERS = "computers"  # the computers are deciding whether to raise a hand
    CLOSED = "closed"  # the raised hands are being heard


class Extras(PictureExtras, frozen=True):
    """What a Macroscope save keeps beside its moves."""

    typed: bool = False
    call: Call = Call.PEOPLE
    hands: tuple[int, ...] = ()  # who wants to guess, and has not yet
    picked: int | None = None  # by the active player, among equals
    lifted: bool = False
    ticks: tuple[int, ...] = ()  # who is right, so far as the table has decided
    roll_by_hand: bool = True  # as in every save from before dice could roll by themselves


def new_game(
    seats: Sequence[Player], choices: Choices, *, first: int | None = None, seed: int | None = None
) -> Save:
    """Return the save of a game that has not begun.

    The players of a junior game start the cards in turn, a little one first. If the player after
    the winner started, a child who won every card would never start one.
    """
    if choices.junior and first is None:
        ranks = [(seat.age != "little", seat.is_computer) for seat in seats]
        first = ranks.index(min(ranks))
    chosen = msgspec.structs.replace(choices, starter=first if choices.junior else None)
    options = msgspec.convert(msgspec.to_builtins(chosen), Options)
    offer_size = offer_size_of(choices)
    extras = Extras(
        choices.selection,
        look=choices.look,
        offer_size=offer_size,
        typed=choices.typed and not offer_size,
        roll_by_hand=choices.roll_by_hand,
    )
    return new_save(GAME.name, seats, options=options, extras=extras, first=first, seed=seed)


def offer_size_of(choices: Choices) -> OfferSize:
    """Return how many pictures to offer. The app must judge a junior guess, so none is spoken."""
    if not choices.offers and (choices.typed or not choices.junior):
        return 0
    return 12 if choices.offers > min(OFFER_SIZES) else 6


def lesson_game(*, junior: bool = False) -> Save:
    """Return the save of a lesson's single round: alone if junior, else against a computer."""
    variant = Choices("junior" if junior else "standard", rounds=1, roll_by_hand=True)
    choices = msgspec.structs.replace(variant, selection=Selection(levels=(1,)))
    seats = (stand_in(0),) if junior else (stand_in(0), stand_in(1, level=1))
    return new_game(seats, choices, first=0)
