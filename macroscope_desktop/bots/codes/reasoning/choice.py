"""Gathers the ideas about every page, and picks the one that settles most for the least thought."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, permutations
from math import log2
from typing import NamedTuple

import numpy as np

from macroscope_desktop.bots.codes.reasoning import elsewhere, suppositions, ways
from macroscope_desktop.bots.codes.reasoning.answers import combined
from macroscope_desktop.bots.codes.reasoning.direct import at_a_glance
from macroscope_desktop.bots.codes.reasoning.elsewhere import Hidden
from macroscope_desktop.bots.codes.reasoning.facts import Fact, Placed
from macroscope_desktop.bots.codes.reasoning.ideas import Idea
from macroscope_desktop.bots.codes.reasoning.order import by_order, left_after
from macroscope_desktop.bots.codes.reasoning.page import Page
from macroscope_desktop.rules.break_the_code import tile_sets as sets
from macroscope_desktop.rules.break_the_code.tile_sets import Tiles
from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.words import tr

EASY, ONE_CLUE, TWO_CLUES = 1, 2, 3  # how far the reasoning may go, as in the puzzles' levels
_RIVAL_SHARE = 0.1  # what narrowing a rival's page is worth, beside narrowing the centre's
_MARK_WORTH = 0.01  # of a mark that follows from the order alone
_FIND_WORTH = 0.25  # bits, for finding a number or a tile
_GOOD_ENOUGH = 0.1  # the worth at which no longer argument is looked for
_SHORT_LIST = 2.25  # the effort of listing four ways
_SHORT_TEXT = 220  # letters; each further `_LONG_LINE` of them counts as one more effort
_LONG_LINE = 50
_LONG_TEXT = 320  # letters, beyond which a step is taken only for want of another


class Choice(NamedTuple):
    """An idea about a hidden rack, and what it leaves at each position."""

    hidden: Hidden
    idea: Idea
    left: tuple[Tiles, ...]
    worth: float  # the bits that it tells about the code, over the square of its effort


class Reasoner:
    """Looks for steps on a pad. The first of `racks` is the code."""

    def __init__(
        self, racks: Sequence[Hidden], own: Rack, wrong: Sequence[Rack], level: int
    ) -> None:
        self._racks, self._own, self._wrong, self._level = racks, own, wrong, level
        self._open = {r.owner: [f for f in r.facts if not f.fits(r.page).all()] for r in racks}

    def best(self) -> Choice | None:
        """Return the best step that has a reason of its own, if there is one."""
        found = [*self._weighed(self._ideas), *self._by_order()]
        if self._level == TWO_CLUES and all(choice.worth < _GOOD_ENOUGH for choice in found):
            found += self._weighed(self._longer_ideas)
        best = max(found, key=lambda choice: choice.worth, default=None)
        return best and _taken_further(best, found)

    def by_trial(self) -> Choice | None:
        """Return the best step that tries every rack against one answer, or else against two."""
        for count in (1, 2) if self._level == TWO_CLUES else (1,):
            if found := self._weighed(partial(self._trials, count)):
                return max(found, key=lambda choice: choice.worth)
        return None

    def _by_order(self) -> Iterator[Choice]:
        """Yield the steps that need only the order. What a blank page would lose is worthless."""
        nudge = tr("Think about the order of the tiles.")
        for hidden in self._racks:
            page, left = hidden.page, hidden.page.in_order
            if left != page.tiles:
                unmarked = Page.of([frozenset().union(*page.tiles)] * len(left))
                anyway = unmarked.in_order
                lost = sum(len(a & b - c) for a, b, c in zip(page.tiles, anyway, left, strict=True))
                worth = _MARK_WORTH * lost * (1 if hidden is self._racks[0] else _RIVAL_SHARE**2)
                worth += _FIND_WORTH * (_found(left) - _found(page.tiles))
                yield Choice(hidden, Idea("", page.within({}), {}, 1, nudge=nudge), left, worth)

    def _ideas(self, hidden: Hidden) -> Iterator[Idea]:
        """Yield the short arguments about one rack."""
        page, facts = hidden.page, self._open[hidden.owner]
        others = [rack for rack in self._racks if rack is not hidden]
        both = list(combined(hidden.facts)) if self._level == TWO_CLUES else []
        for fact in (*facts, *(fact for fact in both if not fact.fits(page).all())):
            yield from at_a_glance(fact, page)
            if self._level > EASY:
                yield from suppositions.against_one(fact, page)
                yield from self._listings(fact, page, facts if fact in facts else ())
        yield from elsewhere.used_up(page, self._own, others)
        yield from elsewhere.needed_elsewhere(page, others)
        yield from elsewhere.left_over(page, self._own, others)
        yield from elsewhere.room_for(page, facts)
        yield from elsewhere.guessed_already(page, self._wrong)

    def _listings(self, fact: Fact, page: Page, others: Iterable[Fact]) -> Iterator[Idea]:
        """Yield the lists of a fact's ways, alone and held against each of `others`."""
        for few in ways.few_ways(fact, page):
            yield from ways.listing(few, page)
            for other in others if self._level == TWO_CLUES and len(few.racks) > 1 else ():
                if other is not fact and not isinstance(other, Placed):
                    yield from ways.sifting(few, other, page)

    def _longer_ideas(self, hidden: Hidden) -> Iterator[Idea]:
        facts = (fact for fact in self._open[hidden.owner] if not isinstance(fact, Placed))
        for first, second in permutations(facts, 2):
            yield from suppositions.against_two(first, second, hidden.page)

    def _trials(self, count: int, hidden: Hidden) -> Iterator[Idea]:
        for facts in combinations(self._open[hidden.owner], count):
            fits = np.all([fact.fits(hidden.page) for fact in facts], axis=0)
            yield suppositions.by_trial(facts, hidden.page, fits)

    def _weighed(self, ideas: Callable[[Hidden], Iterator[Idea]]) -> list[Choice]:
        """Weigh every page's ideas, leaving out those that add nothing to the rack's order."""
        return [
            Choice(hidden, idea, left, self._worth(hidden, idea, left))
            for hidden in self._racks
            for idea in ideas(hidden)
            if not idea.keep.all()
            and not hidden.page.within(dict(enumerate(left := left_after(hidden.page, idea)))).all()
        ]

    def _worth(self, hidden: Hidden, idea: Idea, left: tuple[Tiles, ...]) -> float:
        """Weigh what an idea settles against the thought and the reading that it takes."""
        length = len(idea.text) + len(by_order(hidden.page, idea, left))
        effort = idea.effort + max(0, length - _SHORT_TEXT) / _LONG_LINE
        effort *= 10 if length > _LONG_TEXT else 1
        return round(self._gain(hidden, left) / effort**2, 9)  # equal on every machine

    def _gain(self, hidden: Hidden, left: tuple[Tiles, ...]) -> float:
        """Count the bits that a page gains. A rival's counts mostly for what it finds."""
        page = hidden.page
        bits = -log2(page.within(dict(enumerate(left))).mean())
        share = 1 if hidden is self._racks[0] else _RIVAL_SHARE
        return share * bits + _FIND_WORTH * (_found(left) - _found(page.tiles))


def _taken_further(best: Choice, found: Iterable[Choice]) -> Choice:
    """Prefer a short argument that gets more out of the same answers: a list to a mere limit."""
    further = (
        choice
        for choice in found
        if choice.idea.facts == best.idea.facts != ()
        and choice.hidden is best.hidden
        and choice.idea.effort <= max(_SHORT_LIST, best.idea.effort + 1)
        and len(choice.idea.text) <= _SHORT_TEXT
        and all(map(frozenset.issubset, choice.left, best.left))
    )
    return min((best, *further), key=lambda choice: sum(map(len, choice.left)))


def _found(tiles: Sequence[Tiles]) -> int:
    """Count a page's found numbers, and its found tiles again."""
    return sum((len(sets.numbers_of(left)) == 1) + (len(left) == 1) for left in tiles)
