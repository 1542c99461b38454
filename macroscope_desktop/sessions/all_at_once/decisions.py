"""What the computer players do next. They get the table's sight and the open windows, no more."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QImage

from macroscope_desktop.rules import macroscope
from macroscope_desktop.rules.all_at_once import Guess, Pass, View
from macroscope_desktop.sessions.all_at_once.sight import Sight
from macroscope_desktop.sessions.guessers import Guessers
from macroscope_desktop.sessions.offers import Offers
from macroscope_desktop.storage.profiles import Player

if TYPE_CHECKING:
    from macroscope_desktop.bots.pictures import Hunch

# Pauses before a computer's move, in milliseconds. Its window makes everybody's guess worth less.
TIME_TO_ANSWER = 700
_TIME_TO_REACT, _TIME_TO_PICK = 2600, 7000


class Eyes(NamedTuple):
    """All that the computers know of the card."""

    guessers: Guessers  # of the whole deck
    windows: Mapping[int, QImage]
    offers: Offers | None  # once the pictures have come
    seed: int  # of their mistakes


class Decision(NamedTuple):
    """One computer's answer or, if none answers now, the window that one of them opens."""

    answer: Guess | Pass | None = None
    picked: bool = False  # the answer is a picture on offer
    window: int | None = None


def pause_before_window(sight: Sight, seats: Sequence[Player]) -> int:
    """Return how long a computer lets the people look before it opens a window."""
    people_wait = any(not seats[seat].is_computer for seat in sight.table.waiting)
    if not (sight.table.opened and (people_wait or sight.may_take_back)):
        return 0
    return _TIME_TO_PICK if sight.offers else _TIME_TO_REACT


def decide(sight: Sight, seats: Sequence[Player], eyes: Eyes) -> Decision:
    """Let each computer that has yet to answer think. It is slow, and any thread may run it."""
    from macroscope_desktop.bots.pictures import locks_in

    table = sight.table
    guessers = eyes.guessers.among(eyes.offers) if eyes.offers else eyes.guessers
    if not guessers.cards:
        return without_thinking(sight, seats)

    def hunch(player: int) -> "Hunch":
        level = seats[player].level
        return guessers.hunch(_as_lid(table, eyes.seed), player, level, eyes.windows)

    for player in (seat for seat in table.waiting if table.opened and seats[seat].is_computer):
        if locks_in(table, player, (own := hunch(player)).odds):
            return Decision(Guess(player, guessers.texts[own.picture]), bool(eyes.offers))
    if seats[table.turn].is_computer and table.covered:
        return Decision(window=max(table.covered, key=hunch(table.turn).telling.__getitem__))
    return Decision()


def without_thinking(sight: Sight, seats: Sequence[Player]) -> Decision:
    """Return a move that keeps the game going: any window, and in the end a pass."""
    table = sight.table
    if table.covered:
        return Decision(window=table.covered[0] if seats[table.turn].is_computer else None)
    return Decision(next((Pass(seat) for seat in table.waiting if seats[seat].is_computer), None))


def _as_lid(table: View, seed: int) -> macroscope.View:
    """Return the same open windows at a table of Macroscope, whose tokens seed the mistakes."""
    return macroscope.View(macroscope.Options(), (), 0, tokens=(abs(seed),), opened=table.opened)
