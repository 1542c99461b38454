"""From the set-up's choices to a save, and what a save keeps beside the moves."""

from collections.abc import Sequence
from datetime import date

from msgspec import Struct

from macroscope_desktop.decks.cards import Look
from macroscope_desktop.rules.all_at_once import GAME, Options
from macroscope_desktop.sessions.all_at_once import head_starts
from macroscope_desktop.sessions.dealing import PictureExtras
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.recorder import new_save
from macroscope_desktop.sessions.seating import only_little, stand_in
from macroscope_desktop.storage.profiles import GENTLE, Player
from macroscope_desktop.storage.saves import Save

PICTURES_AT = 8  # open windows
PICTURES_AT_FOR_LITTLE_ONES = 4


class Choices(Struct, frozen=True):
    """Everything that the set-up chooses."""

    rounds: int = Options().rounds
    selection: Selection = Selection()
    look: Look = Look.COLOUR
    head_starts: bool = True


class Extras(PictureExtras, frozen=True):
    """What a save keeps beside its moves. With an `offer_size` of 0, no pictures ever come."""

    pictures_at: int = PICTURES_AT
    jar_goals: tuple[int, ...] = ()  # the crystals for each star, if all play for one jar
    head_start_changes: tuple[int, ...] = ()  # what the result did to each seat's profile
    day: date | None = None  # if these are that date's five pictures
    begun_on: date | None = None
    # The rest is about the card dealt last.
    picked: tuple[int, ...] = ()  # who has guessed by picture
    turned: int = 0  # guesses that lie face up
    lifted: bool = False
    verdicts: dict[int, bool] = {}  # noqa: RUF012 (msgspec copies it); by player


def options_for(seats: Sequence[Player], choices: Choices) -> Options:
    """Return the rules' options, with the head starts that these players have today."""
    return Options(choices.rounds, head_starts.at_table(seats) if choices.head_starts else None)


def pictures_at(seats: Sequence[Player]) -> int:
    """Return how many windows are open when the pictures come for these players."""
    return PICTURES_AT_FOR_LITTLE_ONES if only_little(seats) else PICTURES_AT


def new_game(
    seats: Sequence[Player], choices: Choices, *, first: int | None = None, seed: int | None = None
) -> Save:
    """Return the save of a game that has not begun."""
    at = pictures_at(seats)
    extras = Extras(choices.selection, look=choices.look, offer_size=6, pictures_at=at)
    options = options_for(seats, choices)
    return new_save(GAME.name, seats, options=options, extras=extras, first=first, seed=seed)


def lesson_game() -> Save:
    """Return the save of the lesson: two cards against the gentle computer."""
    choices = Choices(2, Selection(levels=(1,)), head_starts=False)
    return new_game((stand_in(0), stand_in(1, level=GENTLE)), choices, first=0)
