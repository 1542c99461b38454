"""The rules of All at once, in which everybody guesses every card."""

from collections.abc import Mapping
from enum import Enum
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from macroscope_desktop.rules import game
from macroscope_desktop.rules.game import Dealt, Game, Illegal, Malformed, Move, Scored
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.words import tr

MOST_ROUNDS = 20
MOST_CRYSTALS = 12  # for one guess, before the last card doubles it
MOST_HEAD_START = 6


class Options(Struct, frozen=True):
    """The options of a game, as its record holds them."""

    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 8
    head_starts: tuple[Annotated[int, Meta(ge=0, le=MOST_HEAD_START)], ...] | None = None

    def head_start(self, player: int) -> int:
        """Return what each right guess of this player earns on top."""
        return self.head_starts[player] if self.head_starts else 0


class Card(Move, frozen=True, tag="card"):
    """Deal this card. If a player drew it, they are its artist."""

    card: str
    artist: int | None = None


class Open(Move, frozen=True, tag="open"):
    """The player whose turn it is opens this window."""

    window: int


class Guess(Move, frozen=True, tag="guess"):
    """A player locks in a guess."""

    player: int
    text: str | None = None  # None if it was spoken


class Pass(Move, frozen=True, tag="pass"):
    """A player makes no guess at this card."""

    player: int


class Score(Move, frozen=True, tag="score"):
    """Pay for the card. `right` holds the players who guessed correctly."""

    right: tuple[int, ...]


class Phase(Enum):
    """Which kind of move the rules expect next."""

    CARD = "card"
    PLAY = "play"  # a window, a guess or a pass
    SCORE = "score"
    OVER = "over"


class Answer(Struct, frozen=True):
    """That a player has guessed or passed, and at how many open windows. It has no text."""

    player: int
    windows: int
    is_guess: bool


class View(Scored, Struct, frozen=True):
    """The public state of a game: everything except the card and what has been guessed."""

    options: Options
    scores: tuple[int, ...]
    first: int  # who opens the first window of the first card
    phase: Phase = Phase.CARD
    round: int = 1
    artist: int | None = None
    opened: tuple[int, ...] = ()
    answers: tuple[Answer, ...] = ()

    @property
    def turn(self) -> int:
        """Who opens the next window."""
        if self.artist is not None:
            return self.artist
        return (self.first + self.round - 1 + len(self.opened)) % len(self.scores)

    @property
    def covered(self) -> tuple[int, ...]:
        return tuple(window for window in range(WINDOWS) if window not in self.opened)

    @property
    def waiting(self) -> tuple[int, ...]:
        """Who has yet to answer."""
        done = {self.artist, *(answer.player for answer in self.answers)}
        players = range(len(self.scores)) if self.phase is Phase.PLAY else ()
        return tuple(player for player in players if player not in done)

    @property
    def guesses(self) -> dict[int, int]:
        """For each player who has guessed, in that order, how many windows were open then."""
        return {answer.player: answer.windows for answer in self.answers if answer.is_guess}

    @property
    def is_double(self) -> bool:
        """Whether this card counts double."""
        return self.round == self.options.rounds and self.artist is None

    def bonus(self, player: int) -> int:
        """Return a player's head start as it counts on this card."""
        return self.options.head_start(player) * (1 + self.is_double)

    def worth(self, windows: int, player: int | None = None) -> int:
        """Return what a right guess at this many windows earns, with a player's head start."""
        head_start = 0 if player is None else self.options.head_start(player)
        return min(WINDOWS - windows + 1 + head_start, MOST_CRYSTALS) * (1 + self.is_double)


class State(Dealt[View], frozen=True):
    card: str | None = None


AnyMove = Card | Open | Guess | Pass | Score


def start(players: int, first: int, raw_options: Mapping[str, Any]) -> State:
    """Return the state of a new game."""
    options = game.read_options(raw_options, Options)
    if options.head_starts is not None and len(options.head_starts) != players:
        raise Malformed(tr("There must be one head start for each player."))
    return State(View(options, (0,) * players, first))


def step(state: State, move: AnyMove) -> State:
    """Return the state after a move, or raise `Illegal`."""
    table = state.table
    if isinstance(move, Card):
        return State(_deal(table, move.artist), move.card)
    if table.phase is Phase.CARD:
        raise Illegal(tr("No picture is in play."))
    match move:
        case Open():
            return State(_open(table, move.window), state.card)
        case Guess() | Pass():
            return State(_answer(table, move.player, isinstance(move, Guess)), state.card)
        case Score():
            return State(_score(table, move.right))


def _deal(table: View, artist: int | None) -> View:
    """Return the table with a new card under the lid."""
    if table.phase is not Phase.CARD:
        raise Illegal(tr("A new card is not due."))
    if artist not in (None, *range(len(table.scores))):
        raise Illegal(tr("There is no such player."))
    return _closed_if_answered(replace(table, phase=Phase.PLAY, artist=artist))


def _open(table: View, window: int) -> View:
    """Return the table with one more window open."""
    if table.phase is not Phase.PLAY:
        raise Illegal(tr("Everybody has answered, so no more windows open."))
    if window not in table.covered:
        raise Illegal(tr("That window is not covered."))
    return replace(table, opened=(*table.opened, window))


def _answer(table: View, player: int, is_guess: bool) -> View:
    """Return the table after a player's guess or pass."""
    if why := objection_to_answer(table, player):
        raise Illegal(why)
    answers = (*table.answers, Answer(player, len(table.opened), is_guess))
    return _closed_if_answered(replace(table, answers=answers))


def objection_to_answer(table: View, player: int) -> str | None:
    """Say why a player can neither guess nor pass now, or return None."""
    if table.phase in (Phase.CARD, Phase.OVER):
        return tr("No picture is in play.")
    if player not in range(len(table.scores)):
        return tr("There is no such player.")
    if player == table.artist:
        return tr("The artist does not guess.")
    if not table.opened:
        return tr("A window must be open first.")
    return None if player in table.waiting else tr("Everybody has one guess for each card.")


def _closed_if_answered(table: View) -> View:
    return table if table.waiting else replace(table, phase=Phase.SCORE)


def _score(table: View, right: tuple[int, ...]) -> View:
    """Pay the right guessers and the artist, and move the marker on or end the game."""
    if table.phase is not Phase.SCORE:
        raise Illegal(tr("It is not time to score the card."))
    if not set(right) <= table.guesses.keys():
        raise Illegal(tr("Only a player who guessed can be right."))
    paid = {player: table.guesses[player] for player in right}
    if paid and table.artist is not None:
        paid[table.artist] = min(paid.values())
    scores = tuple(
        score + (table.worth(paid[player], player) if player in paid else 0)
        for player, score in enumerate(table.scores)
    )
    if table.round == table.options.rounds:
        return View(table.options, scores, table.first, Phase.OVER, table.round)
    return View(table.options, scores, table.first, Phase.CARD, table.round + 1)


def stop(state: State) -> State:
    """End the game between two cards, as if it had had only the rounds that were played."""
    played = max(1, state.table.round - 1)
    options = replace(state.table.options, rounds=played)
    return State(replace(state.table, options=options, round=played, phase=Phase.OVER))


def summary(state: State) -> dict[str, Any]:
    """Return this game's own keys in the output of `macroscope replay`."""
    table = state.table
    return {
        "scores": list(table.scores),
        "round": table.round,
        "covered": len(table.covered),
        "waiting": list(table.waiting),
    }


GAME = Game("all-at-once", range(1, 9), AnyMove, start, step, game.open_table, summary, stop=stop)
