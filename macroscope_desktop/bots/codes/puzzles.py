"""Makes code puzzles: a hidden rack, and clues that lead to it without guessing.

A level and a seed or a date give the same puzzle on every computer and in every release. So
chance comes from SHA-256 alone, the questions are listed here in a fixed order, and `levels`
judges the result. Any change to this module's choices changes the puzzles of past dates.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from hashlib import sha256
from itertools import count
from typing import TypeVar

import numpy as np

from macroscope_desktop.bots.codes import hints, levels
from macroscope_desktop.bots.codes.hands import ROW, Array, encode, hands_of
from macroscope_desktop.rules.break_the_code import Ask, questions
from macroscope_desktop.rules.break_the_code.puzzle import Clue, Puzzle
from macroscope_desktop.rules.break_the_code.tiles import TILES, Rack, in_order

_T = TypeVar("_T")

MOST_CLUES = 6
_FEWEST_CLUES = 4
# At level 3, the wrong tiles left when single clues give no more: a real knot, but no grind.
_SPARE_TILES = range(4, 21)
_EASY_CARDS = (
    *("where-0", "where-1-2", "where-3-4", "where-5", "where-6-7", "where-8-9"),
    *("count-red", "count-blue", "sum-red", "sum-blue", "same-colour", "consecutive"),
    *("sum-left", "sum-middle", "sum-right", "sum-all", "range"),
)
_CARDS = (*_EASY_CARDS, "count-even", "count-odd", "count-pairs", "middle-above-4")


def from_seed(level: int, seed: int) -> Puzzle:
    """Make the puzzle of a level that has this number."""
    return _generate(level, f"seed {seed}")


def for_date(level: int, day: date) -> Puzzle:
    """Make the daily puzzle of a level."""
    return _generate(level, f"date {day.isoformat()}")


def solution(puzzle: Puzzle) -> Iterator[hints.Step]:
    """Yield the steps that lead from a blank pad to the code."""
    view = puzzle.view
    pad: hints.Pad = hints.blank_pad(view)
    while step := hints.next_step(view, pad):
        yield step
        pad = hints.crossed(pad, step)


def _generate(level: int, name: str) -> Puzzle:
    """Make attempts from a name until one suits the level."""
    attempts = (_attempt(level, f"level {level}, {name}, attempt {n}") for n in count())
    return next(puzzle for puzzle in attempts if puzzle)


def _attempt(level: int, key: str) -> Puzzle | None:
    """Deal a code, answer every card, drop the clues that it can do without, and judge the rest."""
    code = in_order(TILES[at] for at in _shuffled(range(len(TILES)), f"{key}, tiles")[:5])
    cards = _shuffled(_EASY_CARDS if level == 1 else _CARDS, f"{key}, cards")
    clues = [_clue(card, code, key, level) for card in cards]
    if level == 1:
        clues = _pruned(clues, _is_easy)
        suits = _is_easy(clues)
    else:
        fits = {clue: _fits(clue) for clue in clues}
        clues = _pruned(clues, lambda kept: _is_unique([fits[clue] for clue in kept]))
        suits = _has_level([fits[clue] for clue in clues], level)
    is_handy = _FEWEST_CLUES <= len(clues) <= MOST_CLUES
    return Puzzle(code, tuple(clues)) if suits and is_handy else None


def _shuffled(items: Iterable[_T], key: str) -> list[_T]:
    """Order items by a hash of each with `key`, which is a shuffle that no library can change."""
    return sorted(items, key=lambda item: sha256(f"{key}: {item}".encode()).digest())


def _clue(card: str, code: Rack, key: str, level: int) -> Clue:
    """Answer a card. Of two numbers, level 1 asks for one that is there, if one is."""
    asks = [Ask(card, n) for n in _shuffled(questions.choices(card), f"{key}, number")]
    clues = [Clue(ask, questions.answer(ask, code)) for ask in asks or [Ask(card)]]
    return next((clue for clue in clues if clue.answer and level == 1), clues[0])


def _pruned(clues: list[Clue], enough: Callable[[list[Clue]], bool]) -> list[Clue]:
    """Drop each clue in turn, if the others are still enough."""
    for clue in tuple(clues):
        if enough(rest := [other for other in clues if other is not clue]):
            clues = rest
    return clues


def _is_easy(clues: Sequence[Clue]) -> bool:
    return levels.easy([(clue.ask, clue.answer) for clue in clues])


def _fits(clue: Clue) -> Array:
    """Flag the hands of five that agree with a clue."""
    return np.asarray(hands_of(5).answers[ROW[clue.ask]] == encode(clue.answer))


def _is_unique(fits: Sequence[Array]) -> bool:
    """Tell whether just one code agrees with all these clues' flags."""
    codes = hands_of(5).codes[np.logical_and.reduce(fits)]
    return bool(fits) and bool((codes == codes[0]).all())


def _has_level(fits: Sequence[Array], level: int) -> bool:
    """Tell whether clues with none to spare are as hard as level 2 or 3 asks."""
    if not (_FEWEST_CLUES <= len(fits) <= MOST_CLUES):
        return False
    spare = levels.spare_tiles(fits, at_once=1)
    if level == 2:
        return spare == 0
    return spare in _SPARE_TILES and levels.spare_tiles(fits, at_once=2) == 0
