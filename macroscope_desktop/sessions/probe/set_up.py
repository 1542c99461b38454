"""From the set-up's choices to a save, and what a save keeps beside the moves."""

from collections.abc import Sequence

from msgspec.structs import replace

from macroscope_desktop.decks.cards import Card, Look
from macroscope_desktop.rules.probe import GAME, Options
from macroscope_desktop.sessions.dealing import PictureExtras
from macroscope_desktop.sessions.offers import OfferSize
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.recorder import new_save
from macroscope_desktop.sessions.seating import stand_in
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save


class Choices(Options, frozen=True):
    """All that the set-up asks for, but the players."""

    typed: bool = False  # or else by picture
    selection: Selection = Selection()
    look: Look = Look.COLOUR
    offer_size: OfferSize = 12  # unless guesses are typed


def proposed(choices: Choices, before: Sequence[Player], seats: Sequence[Player]) -> Choices:
    """Return the choices for these players, where they were made for those `before`.

    The first little one to sit down brings six easy pictures, and the last to leave takes them.
    """
    had, has = (any(seat.age == "little" for seat in each) for each in (before, seats))
    if had == has:
        return choices
    selection = replace(choices.selection, levels=(1,) if has else ())
    return replace(choices, typed=False, selection=selection, offer_size=6 if has else 12)


class Extras(PictureExtras, frozen=True):
    """What a save of Probe keeps beside its moves."""

    typed: bool = True
    twelve: tuple[Card, ...] = ()  # an old save's `offers`, left as they were when it was opened


def new_game(
    seats: Sequence[Player], choices: Choices, *, first: int | None = None, seed: int | None = None
) -> Save:
    """Return the save of a game that has not begun."""
    size: OfferSize = 0 if choices.typed else choices.offer_size or 12
    extras = Extras(choices.selection, look=choices.look, offer_size=size, typed=choices.typed)
    options = Options(choices.pictures)
    return new_save(GAME.name, seats, options=options, extras=extras, first=first, seed=seed)


def lesson_game() -> Save:
    """Return the lesson's game: one picture, chosen among six."""
    return new_game([stand_in(0)], Choices(1, offer_size=6))
