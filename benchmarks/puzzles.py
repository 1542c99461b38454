"""Code puzzles: how long they take to make, and how often a step has no reason of its own.

The baseline only confirms a finished puzzle, by putting its clues to every rack in plain Python.
With --check, every step is also held against the tests' plain enumeration.
"""

import argparse
import statistics
import time
from collections import Counter
from itertools import combinations

from macroscope_desktop.bots.codes import puzzles
from macroscope_desktop.rules.break_the_code.puzzle import LEVELS
from macroscope_desktop.rules.break_the_code.questions import answer
from macroscope_desktop.rules.break_the_code.tiles import TILES

TARGET_MS = 300
BASELINE_PUZZLES = 20


def timed(work, *arguments):
    """Return a call's result, and its CPU time in milliseconds."""
    began = time.thread_time()
    result = work(*arguments)
    return result, (time.thread_time() - began) * 1000


def fitting_racks(puzzle):
    racks = set(combinations(TILES, 5))
    return [r for r in racks if all(answer(clue.ask, r) == clue.answer for clue in puzzle.clues)]


def report(level, count, *, kinds):
    made, times = zip(*(timed(puzzles.from_seed, level, n) for n in range(count)), strict=True)
    baseline = statistics.median(timed(fitting_racks, p)[1] for p in made[:BASELINE_PUZZLES])
    steps, solving = timed(lambda: [step for p in made for step in puzzles.solution(p)])
    median, fallbacks = statistics.median(times), sum(step.fallback for step in steps)
    print(f"Level {level}, {count} puzzles, in CPU time")
    print(
        f"  making one (target {TARGET_MS} ms): median {median:.0f} ms, slowest {max(times):.0f} ms"
    )
    print(f"  the median is {median / baseline:.2f} times the baseline's {baseline:.0f} ms")
    print(f"  {len(steps) / count:.1f} steps a puzzle, {solving / len(steps):.1f} ms a step")
    print(f"  fall-backs: {fallbacks} of {len(steps)} steps, {fallbacks / len(steps):.1%}")
    for kind, used in Counter(step.kind for step in steps).most_common() if kinds else ():
        print(f"    {used:5} {kind}")
    return made


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=200, help="of each level")
    parser.add_argument("--kinds", action="store_true", help="count the steps of each kind")
    parser.add_argument("--check", action="store_true", help="check every step by brute force")
    options = parser.parse_args()
    if options.puzzles < 1:
        parser.error("at least one puzzle is needed")
    print(f"The first puzzle, which builds the tables: {timed(puzzles.from_seed, 3, 0)[1]:.0f} ms")
    for level in LEVELS:
        made = report(level, options.puzzles, kinds=options.kinds)
        if options.check:
            from tests.bots.codes.test_puzzles import check

            for puzzle in made:
                check(level, puzzle)
            print("  every puzzle and step agrees with brute force")


if __name__ == "__main__":
    main()
