"""What the computer players do next. They get the table's sight and the open windows, no more."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QImage

from macroscope_desktop.rules import macroscope
from macroscope_desktop.rules.all_at_once import Guess, Pass, View
from macroscope_desktop.sessions.all_at_once.sight import Sight
from macroscope_desktop.sessions.guessers import Guessers
from macroscope_desktop.storage.profiles import Player

if TYPE_CHECKING:
    from macroscope_desktop.bots.pictures import Hunch

# Pauses before a computer's move, in milliseconds. Its window makes everybody's guess worth less.
TIME_TO_ANSWER = 700
_TIME_TO_REACT, _TIME_TO_PICK = 2600, 7000


class Eyes(NamedTuple):
    """All that the computers know of the card."""

    guessers: Guessers  # of the whole deck or, once they have come, of the pictures on offer
    windows: Mapping[int, QImage]
    seed: int  # of their mistakes

    def hunch(self, table: View, player: int, level: int) -> "Hunch":
        """Return a computer's best guess, as it would be with these windows in Macroscope."""
        tokens = (abs(self.seed),)  # which seed the mistakes there
        lid = macroscope.View(macroscope.Options(), (), 0, tokens=tokens, opened=table.opened)
        return self.guessers.hunch(lid, player, level, self.windows)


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

    table, guessers = sight.table, eyes.guessers
    if not guessers.cards:
        return without_thinking(sight, seats)
    for player in (seat for seat in table.waiting if table.opened and seats[seat].is_computer):
        hunch = eyes.hunch(table, player, seats[player].level)
        if locks_in(table, player, hunch.odds, sight.pictures_in):
            return Decision(Guess(player, guessers.texts[hunch.picture]), sight.pictures_in == 0)
    if seats[table.turn].is_computer and table.covered:
        telling = eyes.hunch(table, table.turn, seats[table.turn].level).telling
        return Decision(window=max(table.covered, key=telling.__getitem__))
    return Decision()


def without_thinking(sight: Sight, seats: Sequence[Player]) -> Decision:
    """Return a move that keeps the game going: any window, and in the end a pass."""
    table = sight.table
    if table.covered:
        return Decision(window=table.covered[0] if seats[table.turn].is_computer else None)
    return Decision(next((Pass(seat) for seat in table.waiting if seats[seat].is_computer), None))
