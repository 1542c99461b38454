"""Questions about the moves made so far. `states[n]` is the state before `moves[n]`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from macroscope_desktop.rules.game import Move
from macroscope_desktop.rules.macroscope import Continue, Guess, Pass, Roll, Score, State
from macroscope_desktop.storage.profiles import Player


def _before_roll(moves: Sequence[Move]) -> int:
    """Return the number of moves, not counting a roll that came last."""
    return len(moves) - (bool(moves) and isinstance(moves[-1], Roll))


def late_hand_position(moves: Sequence[Move]) -> int | None:
    """Return the position of the `continue` that a hand raised now would take back, if any."""
    last = _before_roll(moves) - 1
    return last if last >= 0 and isinstance(moves[last], Continue) else None


def latest_miss(moves: Sequence[Move], *, past_roll: bool) -> Guess | None:
    """Return the last move if it is a wrong junior guess. With `past_roll`, a roll may follow."""
    last = moves[: _before_roll(moves) if past_roll else None][-1:]
    return next((move for move in last if isinstance(move, Guess) and move.right is False), None)


def undo_position(
    moves: Sequence[Move], states: Sequence[State], seats: Sequence[Player]
) -> int | None:
    """Return the position of a person's last pass or guess, unless something was seen since."""
    for position in reversed(range(len(moves))):
        move, before = moves[position], states[position].table
        if isinstance(move, Guess) and before.options.junior:
            return None
        if isinstance(move, Guess | Pass):
            if not seats[move.player if isinstance(move, Guess) else before.turn].is_computer:
                return position
        elif not isinstance(move, Continue | Roll):
            return None
    return None


def round_ends(states: Sequence[State]) -> Iterator[int]:
    """Yield the position of each move that ended a round."""
    for position, (before, after) in enumerate(pairwise(states)):
        if after.over or after.table.round > before.table.round:
            yield position


def right_guessers(move: Move) -> tuple[int, ...]:
    """Return who had named the card, given the move that ended its round."""
    if isinstance(move, Score):
        return tuple(dict.fromkeys(move.right))
    return (move.player,) if isinstance(move, Guess) and move.right else ()
