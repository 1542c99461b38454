"""One of the first steps being solved. Only right moves are taken; a wrong one gets its reason."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from macroscope_desktop.rules.break_the_code import questions
from macroscope_desktop.rules.break_the_code.puzzle import Clue
from macroscope_desktop.rules.break_the_code.tiles import FIVE, TILES, Rack, Tile, in_order
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.memo import DIGITS, SIGNS
from macroscope_desktop.sessions.break_the_code.pad import Pad
from macroscope_desktop.sessions.break_the_code.puzzles.first_steps import Step
from macroscope_desktop.words import sentences, tr

Reason = tuple[int, ...]  # indexes of clues; none if the rack's own rules are reason enough


class Verdict(NamedTuple):
    """The answer to a move."""

    right: bool
    text: str
    position: int
    broken: Reason | None = None


class Advice(NamedTuple):
    """A right move, and the clues from which it follows."""

    clues: Reason
    position: int
    sign: str  # a tile to place, or a digit or a colour to mark


class Attempt:
    """Holds the tiles that have been placed and, for the last ten steps, the pad."""

    def __init__(self, step: Step) -> None:

        self.step, self.pad = step, Pad()
        self.rack = [None if at in step.gaps else tile for at, tile in enumerate(step.code)]
        self._broken_by = {rack: self._broken_clues(rack) for rack in self._racks()}
        for position, tile in enumerate(self.rack):
            if tile:
                self.pad.circle(None, position, tile)

    @property
    def open_gaps(self) -> list[int]:
        """The positions that are still empty."""
        return [at for at, tile in enumerate(self.rack) if not tile]

    def place(self, tile: Tile, position: int | None = None) -> Verdict:
        """Put a tile into a gap or, given none, into whichever gap suits it."""
        gaps = self.open_gaps if position is None else [position]
        for gap in gaps:
            if self.step.code[gap] == tile:
                self.rack[gap] = tile
                return Verdict(True, tr("Yes, that one fits!"), gap)
        fitting = [gap for gap in gaps if any(rack[gap] == tile for rack in self._left())]
        reason = self._reason_against(lambda rack: any(rack[gap] == tile for gap in gaps))
        return self._refusal(reason, (fitting or gaps)[0], tile)

    def mark(self, command: do.Cross | do.Circle) -> Verdict:
        """Make a mark on the pad, unless it is untrue."""
        at, sign = command.position, command.sign
        is_true, circles = sign in self.step.code[at], isinstance(command, do.Circle)
        if circles and not is_true:
            return self._refusal(self._reason_against(lambda rack: sign in rack[at]), at, sign)
        if isinstance(command, do.Cross) and command.on and is_true:
            ring = tr("To say that it is here, take the ring.") if self.step.has_ring else ""
            return Verdict(False, sentences(tr("Keep that one: it fits the clues."), ring), at)
        before = self.pad.possible(None)
        self.pad.act(command)
        self.rack = self.pad.settled(None)
        if self.pad.possible(None)[at] >= before[at]:
            text = tr(self.step.idea)
        elif self.rack[at]:
            text = tr("Yes, that one fits!")
        elif not circles:
            text = tr("Right, it cannot be that. What else?")
        elif sign in DIGITS:
            text = tr("Yes! When you know its colour, press that too.")
        else:
            text = tr("Yes! When you know its number, press that too.")
        return Verdict(True, text, at)

    def advice(self) -> Advice:
        """Return the move that takes the fewest clues. It is a cross only before the ring."""
        return min(self._right_moves(), key=lambda move: (len(move.clues), move.clues))

    def _right_moves(self) -> Iterator[Advice]:
        left, crossing = self._left(), not (self.step.offers or self.step.has_ring)
        for at in self.open_gaps:
            true, possible = self.step.code[at], self.pad.possible(None)[at]
            for sign in (true,) if self.step.offers else SIGNS:
                is_news = self.step.offers or len({sign in tile for tile in possible}) == 2
                if is_news and (sign in true) != crossing:
                    others = {b for rack, b in left.items() if (sign in rack[at]) == crossing}
                    yield Advice(self._fewest_clues(others), at, sign)

    def _refusal(self, reason: Reason, position: int, sign: str) -> Verdict:
        """Word why a tile, a digit or a colour cannot be at a position."""
        why = " ".join(self.step.clues[at].text for at in reason) or tr(self.step.order)
        text = tr("That does not fit. Look: {clue}", clue=why)
        if not reason and sign in self.rack and sign != FIVE:
            text = tr("That tile is in the rack already.")
        elif len(reason) == 1:
            miscount = self._miscount(self.step.clues[reason[0]], position, sign)
            text = sentences(miscount, why) if miscount else text
        return Verdict(False, text, position, reason)

    def _miscount(self, clue: Clue, position: int, sign: str) -> str:
        """Word the count or the sum that a wrong sign would give, if it settles that."""
        made = {questions.answer(clue.ask, rack) for rack in self._left() if sign in rack[position]}
        if len(made) != 1 or type(clue.answer) is not int:
            return ""
        return tr("That would make {made}, not {wanted}.", made=made.pop(), wanted=clue.answer)

    def _reason_against(self, holds: Callable[[Rack], bool]) -> Reason:
        """Return the fewest clues that rule out every rack of which this holds."""
        return self._fewest_clues({broken for rack, broken in self._left().items() if holds(rack)})

    def _fewest_clues(self, broken: set[frozenset[int]]) -> Reason:
        """Return the fewest clues among which each of these sets has one."""
        clues = range(len(self.step.clues))
        choices = (some for count in range(len(clues) + 1) for some in combinations(clues, count))
        return next(some for some in choices if all(each.intersection(some) for each in broken))

    def _left(self) -> dict[Rack, frozenset[int]]:
        """Return the racks that the placed tiles and the pad allow, and the clues each breaks."""
        possible = zip(self.rack, self.pad.possible(None), strict=True)
        allowed = [frozenset((tile,)) if tile else left for tile, left in possible]
        racks = self._broken_by.items()
        return {rack: b for rack, b in racks if all(map(frozenset.__contains__, allowed, rack))}

    def _racks(self) -> Iterator[Rack]:
        """Yield every way to fill the gaps that keeps the rack's order."""
        spare = list(in_order(self.step.offers) or TILES)
        for tile in () if self.step.offers else filter(None, self.rack):
            spare.remove(tile)
        for chosen in map(iter, combinations(spare, len(self.step.gaps))):
            if (rack := tuple(tile or next(chosen) for tile in self.rack)) == in_order(rack):
                yield rack

    def _broken_clues(self, rack: Rack) -> frozenset[int]:
        return frozenset(at for at, clue in enumerate(self.step.clues) if not clue.fits(rack))
