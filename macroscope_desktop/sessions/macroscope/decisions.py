"""What the computer players do next. They get the table's view and the open windows, no more."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtGui import QImage

from macroscope_desktop.rules.macroscope import challengers, openable
from macroscope_desktop.sessions.guessers import Guessers, Thought, simplest_move
from macroscope_desktop.sessions.macroscope.sight import Sight
from macroscope_desktop.sessions.macroscope.steps import Step
from macroscope_desktop.storage.profiles import Player

# Pauses before a computer's move, in milliseconds.
TIME_TO_REACT = 2600  # before a move that ends the people's chance to raise a hand or to undo
_TIME_TO_LOOK = 1300
_TIME_TO_ANSWER = 350  # whether it challenges; a later hand still counts


class Decision(NamedTuple):
    """A computer's move, or at `Step.WAIT` the computers that raise a hand."""

    thought: Thought = Thought()
    hands: tuple[int, ...] = ()


def pause(sight: Sight) -> int:
    """Return how long the computers let the people look at the table before they move."""
    if sight.step is Step.WAIT:
        return _TIME_TO_ANSWER
    follows_a_turn = sight.step is Step.TURN and sight.table.opened
    if sight.step is Step.SAY or (follows_a_turn and not sight.table.opened_this_turn):
        return TIME_TO_REACT
    return _TIME_TO_LOOK


def plan(
    sight: Sight,
    seats: Sequence[Player],
    guessers: Guessers,
    windows: Mapping[int, QImage],
    seed: int,
) -> Callable[[], Decision]:
    """Return the slow work that decides the next move. Any thread may run it."""
    table, player = sight.table, sight.speaker

    def think(seat: int) -> Thought:
        return guessers.think(table, seat, seats[seat].level, windows, seed)

    if sight.step is Step.WAIT:
        asked = [seat for seat in challengers(table) if seats[seat].is_computer]
        return lambda: Decision(hands=tuple(seat for seat in asked if think(seat).guess))
    if sight.step is Step.SAY:
        return lambda: Decision(guessers.keep_word(table, player, seats[player].level, windows))
    return lambda: Decision(think(player))


def without_thinking(sight: Sight) -> Decision:
    """Return a move that is always legal, for when thinking has failed."""
    return Decision(simplest_move(sight.table, sight.speaker))


def demonstration(sight: Sight) -> Decision:
    """Return a lesson's move: the computer shows a turn, and leaves the guess to the learner."""
    return Decision(Thought(next(iter(openable(sight.table)), None)))
