"""From the set-up's choices to a save, and what a save keeps beside the moves."""

from collections.abc import Sequence
from enum import Enum
from random import Random

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from macroscope_desktop.rules.break_the_code import GAME, Deal, questions, tiles
from macroscope_desktop.sessions.break_the_code.call import Call
from macroscope_desktop.sessions.break_the_code.memo import Memo, PadChanges
from macroscope_desktop.sessions.recorder import new_save
from macroscope_desktop.sessions.seating import stand_in
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save

# With the learner's own rack, these three answers leave one code.
LESSON_CARDS = ("where-0", "where-5", "sum-all")
LESSON_RACKS = (("R1", "B3", "R6", "B7", "R8"), ("R0", "B0", "G5", "G5", "B8"))


class Assistant(Enum):
    """A level of help, from none to the most."""

    OFF = "off"
    OUTRIGHT = "outright"  # marks only what an answer says outright
    NOTES = "notes"  # marks all that is impossible
    COACH = "coach"  # and suggests a move

    @property
    def counts_codes(self) -> bool:
        """Whether it works out every code that is left, and so can warn of a wrong guess."""
        return self in (Assistant.NOTES, Assistant.COACH)


class Choices(Struct, frozen=True):
    """What the set-up remembers."""

    assistants: dict[str, Assistant] = {}  # by player's id
    first: int | None = None  # None is chance
    paper: bool = False

    def assistant(self, player: Player) -> Assistant:
        """Return a person's level of help, which for a new player is the one that teaches."""
        return self.assistants.get(player.id, Assistant.OUTRIGHT)


class Extras(Struct, frozen=True):
    """What a save keeps beside the moves."""

    assistants: dict[int, Assistant] = {}  # by seat, and off if absent
    memos: dict[int, Memo] = {}  # by seat
    pad_changes: dict[int, PadChanges] = {}  # by seat, for the review
    moved_on: bool = False  # the people have had their time with the latest answer
    ready: tuple[int, ...] = ()  # those of them who have said so
    call: Call = Call()
    declined: tuple[int, ...] = ()  # the people who do not want to join it
    drafts: dict[int, tuple[tiles.Tile | None, ...]] = {}  # by seat; empty if it follows the pad
    paper: bool = False
    looked: tuple[int, ...] = ()  # in paper play, who has had their first look
    hints: dict[int, int] = {}  # by seat: how many were taken
    checks: dict[int, int] = {}  # by seat: how often the marks were checked
    looks: dict[int, int] = {}  # by seat: how often its tiles were shown since its last move
    late: tuple[int, ...] = ()  # the losers who kept solving, and found the code

    def assistant(self, seat: int) -> Assistant:
        """Return a seat's level of help. On paper there is none."""
        return Assistant.OFF if self.paper else self.assistants.get(seat, Assistant.OFF)


def new_game(seats: Sequence[Player], choices: Choices, *, seed: int | None = None) -> Save:
    """Make the save of a game that is still to be dealt."""
    people = {at: choices.assistant(seat) for at, seat in enumerate(seats) if not seat.is_computer}
    extras = Extras(people, paper=choices.paper)
    return new_save(GAME.name, seats, extras=extras, first=choices.first, seed=seed)


def shuffled(players: int, rng: Random) -> Deal:
    """Deal the tiles and shuffle the cards."""
    size, box = tiles.rack_size(players), rng.sample(tiles.TILES, len(tiles.TILES))
    *racks, centre = (tiles.in_order(box[at * size :][:size]) for at in range(players + 1))
    cards = questions.cards_for(players)
    return Deal(tuple(racks), centre if players > 2 else (), tuple(rng.sample(cards, len(cards))))


def lesson_game() -> Save:
    """Make the lesson's game, whose deal is always the same."""
    face_up = (*LESSON_CARDS, "count-red", "count-odd", "count-pairs")
    pile = (card for card in reversed(questions.CARDS) if card not in face_up)
    deal = Deal(LESSON_RACKS, (), (*face_up, *pile))
    learner = stand_in(0)  # who makes every mark, with no assistant
    choices = Choices({learner.id: Assistant.OFF}, first=0)
    save = new_game((learner, stand_in(1, level=1)), choices, seed=1)
    return replace(save, moves=(msgspec.to_builtins(deal),))
