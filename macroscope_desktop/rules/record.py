"""The game record: a set-up and its moves, which replays with no chance, deck or Qt."""

from collections import deque
from collections.abc import Iterator
from typing import Any

import msgspec

from macroscope_desktop import games
from macroscope_desktop.rules.game import Game, Malformed, S
from macroscope_desktop.words import Refusal, tr

FORMAT = 1

# The games that have rules. Each one's module has a `GAME`, and is loaded when first needed.
GAMES = {name: games.module_name(name) for name in games.NAMES if games.has_module("rules", name)}


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """A game's set-up and its moves."""

    format: int = FORMAT
    game: str
    players: tuple[str, ...]
    first: int
    options: dict[str, Any] = {}
    moves: tuple[Any, ...]  # plain data, so that a bad one is refused with its index


class BadMove(Refusal):
    """A record's move that is malformed or illegal, with its index."""

    def __init__(self, index: int, cause: Refusal) -> None:
        super().__init__(str(cause))
        self.index = index


def game_named(name: str) -> Game[Any, Any]:
    """Return the rules of a game, or raise Malformed if there is none of that name."""
    if name not in GAMES:
        raise Malformed(tr("There is no game called “{name}”.", name=name[:40]))
    game: Game[Any, Any] = games.load_module("rules", name).GAME
    return game


def start(game: Game[S, Any], record: Record) -> S:
    """Check a record's players and options, and return the state before its first move."""
    count = len(record.players)
    allowed = game.player_counts(record.options) if game.player_counts else game.players
    if count not in allowed:
        raise Malformed(
            tr(
                "This game is for {least} to {most} players, not {count}.",
                least=allowed[0],
                most=allowed[-1],
                count=count,
            )
        )
    if record.first not in range(count):
        raise Malformed(tr("The first player is not one of the players."))
    return game.start(count, record.first, record.options)


def states(record: Record) -> Iterator[Any]:
    """Yield the state before a record's first move, and after each."""
    game = game_named(record.game)
    state = start(game, record)
    yield state
    for index, raw in enumerate(record.moves):
        try:
            state = game.apply(state, game.parse(raw))
        except Refusal as cause:
            raise BadMove(index, cause) from None
        yield state


def replay(record: Record) -> Any:
    """Return the state after a record's last move."""
    return deque(states(record), maxlen=1).pop()


def summary(record: Record, state: Any) -> dict[str, Any]:
    """Return what `macroscope replay` prints for a record that has reached this state."""
    return {
        "game": record.game,
        "over": state.over,
        "winners": list(state.winners),
        "turn": None if state.over else state.turn,
        **game_named(record.game).summary(state),
    }
