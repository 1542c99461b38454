"""Looks back on a finished game: who could have known the code when, and better questions."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from macroscope_desktop.rules.break_the_code import Asked, Guessed, State, view
from macroscope_desktop.system.background import stop_if_cancelled

if TYPE_CHECKING:
    from macroscope_desktop.bots.codes.review import BetterQuestion


class Analysis(NamedTuple):
    """What each player could have worked out. A move is a question or a guess."""

    history: Sequence[Asked | Guessed]
    codes_left: Sequence[Sequence[int]]  # by seat: at the deal, and after each move
    better: dict[int, "BetterQuestion"]  # by index into `history`

    def questions_to_know(self, seat: int) -> int | None:
        """Count the questions asked before one code was left for a player, if that ever was so."""
        counts = self.codes_left[seat]
        if 1 not in counts:
            return None
        return sum(isinstance(move, Asked) for move in self.history[: counts.index(1)])


def analyse(states: Sequence[State]) -> Analysis:
    """Deduce from each player's own view in each of a game's states, from the deal on.

    This loads numpy, so it belongs in the background.
    """
    from macroscope_desktop.bots.codes import codes_left
    from macroscope_desktop.bots.codes.review import better_question

    seats = range(states[0].table.players)
    counts, better = [[codes_left(view(states[0], seat))] for seat in seats], {}
    for index, (before, after) in enumerate(pairwise(states)):
        stop_if_cancelled()
        move = after.table.history[-1]
        if isinstance(move, Asked) and (
            found := better_question(view(before, move.player), move.ask)
        ):
            better[index] = found
        for seat in seats:
            counts[seat].append(codes_left(view(after, seat)))
    return Analysis(states[-1].table.history, counts, better)
