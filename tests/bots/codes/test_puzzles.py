"""Puzzles and their steps, held against the specification's definitions by plain enumeration."""

import re
from datetime import date
from functools import cache
from hashlib import sha256
from itertools import combinations
from statistics import median

import pytest

from macroscope_desktop.bots.codes import puzzles
from macroscope_desktop.rules.break_the_code.puzzle import CODE_SEAT, LEVELS, stars
from macroscope_desktop.rules.break_the_code.questions import answer
from macroscope_desktop.rules.break_the_code.tiles import TILES
from macroscope_desktop.rules.game import Illegal
from tests.bots.codes.hinted import check_named, is_fallback

RACKS = frozenset(combinations(TILES, 5))


@cache
def racks_by_answer(ask):
    found = {}
    for rack in RACKS:
        found.setdefault(answer(ask, rack), set()).add(rack)
    return found


def fitting(clues, racks=RACKS):
    return racks.intersection(*(racks_by_answer(clue.ask)[clue.answer] for clue in clues))


def solved_one_clue_at_a_time(puzzle):
    racks, before = RACKS, 0
    while len(racks) != before:
        before = len(racks)
        for clue in puzzle.clues:
            for at, tiles in enumerate(map(set, zip(*fitting([clue], racks), strict=True))):
                racks = {rack for rack in racks if rack[at] in tiles}
    return len(racks) == 1


def check(level, puzzle):
    """Assert all that the specification says of a puzzle and its steps."""
    assert fitting(puzzle.clues) == {puzzle.code}
    assert len({clue.ask.card for clue in puzzle.clues}) == len(puzzle.clues)
    if level > 1:
        others = combinations(puzzle.clues, len(puzzle.clues) - 1)
        assert all(len(fitting(clues)) > 1 for clues in others)
    if level == 3:
        assert not solved_one_clue_at_a_time(puzzle)
    pad, racks = [set(TILES) for _ in range(5)], RACKS
    for step in puzzles.solution(puzzle):
        assert step.removes and len(step.clues) <= (2 if level == 3 else 1)
        assert level > 1 or not re.search("If |Suppose| ways? |Try ", step.text)
        assert " -" not in step.text and "{" not in step.text + step.nudge
        check_named(puzzle.view, {CODE_SEAT: tuple(map(frozenset, pad))}, step)
        allowed = list(
            map(set, zip(*fitting([puzzle.clues[n] for n in step.clues], racks), strict=True))
        )
        for at, tile in step.removes:
            assert tile not in allowed[at], step
            pad[at].remove(tile)
        for at in {at for at, _ in step.removes}:
            racks = {rack for rack in racks if rack[at] in pad[at]}
    assert pad == [{tile} for tile in puzzle.code]


@pytest.mark.parametrize("level", LEVELS)
def test_puzzles_have_their_level_and_every_step_is_sound(level):
    for seed in range(8):
        check(level, puzzles.from_seed(level, seed))


@pytest.mark.parametrize(("level", "most"), [(1, 7), (2, 9), (3, 13)])
def test_solutions_are_short_and_every_step_has_a_short_reason(level, most):
    solutions = [list(puzzles.solution(puzzles.from_seed(level, n))) for n in range(20, 35)]
    assert median(map(len, solutions)) <= most
    assert not [s for steps in solutions for s in steps if is_fallback(s) or len(s.text) > 360]


def spelled(puzzle):
    clues = (
        f"{clue.ask.card}{'' if clue.ask.number is None else f'/{clue.ask.number}'}"
        for clue in puzzle.clues
    )
    return f"{' '.join(puzzle.code)}: {' '.join(clues)}"


# These must never change: families compare their daily puzzles, whatever release they have.
GOLDEN = {
    ("2026-12-25", 1): "R3 R4 G5 R7 R8: where-5 count-red where-8-9/8 sum-all sum-right range",
    ("2026-12-25", 2): "B0 R2 B4 R6 R9: where-6-7/7 sum-blue sum-right sum-left same-colour",
    ("2026-12-25", 3): "B1 R2 B2 R3 B7: sum-left sum-right sum-red sum-middle",
    ("2028-02-29", 1): "R1 B3 G5 B8 B9: consecutive where-1-2/1 where-5 sum-all range sum-red",
    ("2028-02-29", 2): "R0 R3 R4 R7 B8: consecutive sum-blue sum-right sum-left count-blue",
    ("2028-02-29", 3): "B3 B4 R6 B8 R9: count-red same-colour where-3-4/3 sum-middle where-6-7/6",
    (
        "2040-07-01",
        1,
    ): "B0 R2 R6 R7 B7: where-6-7/6 consecutive sum-blue sum-middle same-colour sum-right",
    ("2040-07-01", 2): "B2 B4 R6 B8 B9: where-3-4/3 same-colour sum-middle sum-blue",
    ("2040-07-01", 3): "R3 B3 B4 B6 B9: sum-blue count-even where-1-2/1 count-red where-6-7/6",
}
MONTH_DIGEST = "83b92f707e074452"


@pytest.mark.parametrize(("day", "level"), GOLDEN)
def test_a_date_keeps_its_puzzle(day, level):
    assert spelled(puzzles.for_date(level, date.fromisoformat(day))) == GOLDEN[day, level]


def test_a_whole_month_keeps_its_puzzles():
    days = [date(2027, 1, day) for day in range(1, 32)]
    text = "\n".join(spelled(puzzles.for_date(level, day)) for day in days for level in LEVELS)
    assert sha256(text.encode()).hexdigest()[:16] == MONTH_DIGEST


def test_a_wrong_guess_breaks_the_clue_that_it_is_answered_with():
    puzzle = puzzles.from_seed(2, 0)
    assert puzzle.broken_clue(puzzle.code[::-1]) is None
    for guess in sorted(RACKS - {puzzle.code})[::97]:
        clue = puzzle.clues[puzzle.broken_clue(guess)]
        assert answer(clue.ask, guess) != clue.answer
    with pytest.raises(Illegal):
        puzzle.broken_clue(["R3"] * 5)


def test_each_hint_or_wrong_guess_costs_a_star_but_one_is_always_earned():
    assert [stars(0, 0), stars(1, 0), stars(0, 1), stars(1, 1), stars(9, 0)] == [3, 2, 2, 1, 1]
