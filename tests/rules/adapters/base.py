"""What the random-play suites need to know of any game."""

import msgspec
from msgspec.structs import replace

from macroscope_desktop.rules.record import Record, start

TEXTS = ("owl", " OWL ", "pie", "Pizza", "große  Eule", "猫")
MOST_MOVES = 2000


def shuffled(items, chance):
    return tuple(chance.sample(items, len(items)))


class Adapter:
    game = None
    has_secret = True
    least_refusals = 6  # different ones, that `tries` must meet

    def options(self, chance):
        return {}

    def tries(self, state, chance):
        """Moves of every kind, legal or not. The rules must allow at least one."""
        raise NotImplementedError

    def disguised(self, state, viewer):
        """The same state, but for everything that the viewer must not know."""
        return replace(state, card="another card") if self.has_secret else state

    def check(self, before, move, after):
        """The game's own invariants."""

    def set_up(self, chance):
        players = chance.choice(self.game.players)
        return Record(
            game=self.game.name,
            players=tuple(f"Player {n}" for n in range(players)),
            first=chance.randrange(players),
            options=self.options(chance),
            moves=(),
        )

    def play(self, chance):
        """A whole random game: its record, and the state before and after each move."""
        record = self.set_up(chance)
        states, moves = [start(self.game, record)], []
        while not (state := states[-1]).over:
            assert len(moves) < MOST_MOVES, "The game does not end."
            tries = shuffled(self.tries(state, chance), chance)
            moves.append(next(move for move in tries if not self.game.objection(state, move)))
            states.append(self.game.apply(state, moves[-1]))
        return replace(record, moves=msgspec.to_builtins(tuple(moves))), states
