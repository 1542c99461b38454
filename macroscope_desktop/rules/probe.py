"""The rules of Probe."""

from collections.abc import Mapping
from enum import Enum
from math import ceil
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from macroscope_desktop.rules import game
from macroscope_desktop.rules.game import Dealt, Game, Illegal, Move, Scored
from macroscope_desktop.words import tr

SIDE = 5
SQUARES = SIDE * SIDE
PROBES = 12
FULL_WORTH = 60
PROBE_COST = 5
BONUS = 20
FREE_GUESSES = 1
GUESS_COST = 10
GUESSES = 4  # this many wrong ones end the picture
MOST_PICTURES = 20


class Options(Struct, frozen=True):
    pictures: Annotated[int, Meta(ge=1, le=MOST_PICTURES)] = 5  # for each player


class Card(Move, frozen=True, tag="card"):
    """The move that deals a picture."""

    card: str


class Probe(Move, frozen=True, tag="probe"):
    """The move that uncovers a square."""

    square: int


class Guess(Move, frozen=True, tag="guess"):
    """The move that guesses, with the app's verdict."""

    text: str
    right: bool


class GiveUp(Move, frozen=True, tag="give-up"):
    """The move that ends a picture with no score."""


class Phase(Enum):
    CARD = "card"
    TURN = "turn"  # the active player probes, guesses or gives up
    OVER = "over"


class Result(Struct, frozen=True):
    """How a picture ended."""

    player: int
    points: int
    probed: tuple[int, ...]
    wrong: tuple[str, ...]

    @property
    def solved(self) -> bool:
        return self.points > 0  # thanks to the bonus

    @property
    def given_up(self) -> bool:
        return not self.solved and len(self.wrong) < GUESSES


class View(Scored, Struct, frozen=True):
    """All that lies open on the table, which is everything but the picture."""

    options: Options
    scores: tuple[int, ...]
    turn: int
    phase: Phase = Phase.CARD
    probed: tuple[int, ...] = ()
    wrong: tuple[str, ...] = ()
    results: tuple[Result, ...] = ()

    @property
    def round(self) -> int:
        """The round's number, from 1. Each player has one picture in a round."""
        return min(len(self.results) // len(self.scores) + 1, self.options.pictures)

    @property
    def covered(self) -> tuple[int, ...]:
        return tuple(square for square in range(SQUARES) if square not in self.probed)

    @property
    def probes_left(self) -> int:
        return PROBES - len(self.probed)

    @property
    def guesses_left(self) -> int:
        return GUESSES - len(self.wrong)

    @property
    def worth(self) -> int:
        """What the picture is worth without the bonus. Between pictures, what the next is."""
        fines = GUESS_COST * max(0, len(self.wrong) - FREE_GUESSES)
        return max(0, FULL_WORTH - PROBE_COST * len(self.probed) - fines)

    @property
    def prize(self) -> int:
        """What a right guess would score now."""
        return self.worth + BONUS


class State(Dealt[View], frozen=True):
    card: str | None = None


AnyMove = Card | Probe | Guess | GiveUp


def start(players: int, first: int, raw_options: Mapping[str, Any]) -> State:
    """Return the state of a new game."""
    return State(View(game.read_options(raw_options, Options), (0,) * players, first))


def step(state: State, move: AnyMove) -> State:
    """Return the state after a move, or raise `Illegal`."""
    table = state.table
    if isinstance(move, Card):
        if table.phase is not Phase.CARD:
            raise Illegal(tr("A new card is not due."))
        return State(replace(table, phase=Phase.TURN), move.card)
    if table.phase is not Phase.TURN:
        raise Illegal(tr("No picture is in play."))
    match move:
        case Probe():
            table = _probe(table, move.square)
        case Guess():
            table = _guess(table, move)
        case GiveUp():
            table = _end_picture(table, 0)
    return State(table, state.card if table.phase is Phase.TURN else None)


def objection(table: View, move: AnyMove) -> str | None:
    """Say why a move is illegal at this table, or return None."""
    return GAME.objection(State(table), move)


def _probe(table: View, square: int) -> View:
    """Return the table with a square uncovered."""
    if square not in range(SQUARES):
        raise Illegal(tr("There is no such square."))
    if square in table.probed:
        raise Illegal(tr("That square is uncovered already."))
    if not table.probes_left:
        raise Illegal(tr("There are no probes left for this picture."))
    return replace(table, probed=(*table.probed, square))


def _guess(table: View, guess: Guess) -> View:
    """Return the table after a guess. A right one, or the last wrong one, ends the picture."""
    if game.plain(guess.text) in map(game.plain, table.wrong):
        raise Illegal(tr("That guess has been made already."))
    if guess.right:
        return _end_picture(table, table.prize)
    table = replace(table, wrong=(*table.wrong, guess.text))
    return table if table.guesses_left else _end_picture(table, 0)


def _end_picture(table: View, points: int) -> View:
    """Give the active player `points`, and pass the turn or end the game."""
    count = len(table.scores)
    scores = game.with_item(table.scores, table.turn, table.scores[table.turn] + points)
    results = (*table.results, Result(table.turn, points, table.probed, table.wrong))
    phase = Phase.OVER if len(results) == count * table.options.pictures else Phase.CARD
    return View(table.options, scores, (table.turn + 1) % count, phase, results=results)


def stop(state: State) -> State:
    """End the game between two pictures, as if it had had only the rounds that were begun."""
    table = state.table
    options = Options(max(1, ceil(len(table.results) / len(table.scores))))
    return State(replace(table, options=options, phase=Phase.OVER))


def summary(state: State) -> dict[str, Any]:
    """Return the scores and the picture's worth, as `macroscope replay` prints them."""
    table = state.table
    worth = table.worth if table.phase is Phase.TURN else None
    return {"scores": list(table.scores), "worth": worth}


GAME = Game("probe", range(1, 7), AnyMove, start, step, game.open_table, summary, stop=stop)
