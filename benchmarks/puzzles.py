"""Code puzzles: how long they take to make, how many steps solve them, and how hints do in games.

The baseline only confirms a finished puzzle, by putting its clues to every rack in plain Python.
With --check, every step is also held against the tests' plain enumeration.
"""

import argparse
import statistics
import time
from itertools import combinations

from macroscope_desktop.bots.codes import puzzles
from macroscope_desktop.rules.break_the_code.puzzle import LEVELS
from macroscope_desktop.rules.break_the_code.questions import answer
from macroscope_desktop.rules.break_the_code.tiles import TILES
from tests.bots.codes.hinted import check_named, hints_in_game, is_fallback
from tests.bots.codes.test_puzzles import check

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


def report(level, count):
    made, times = zip(*(timed(puzzles.from_seed, level, n) for n in range(count)), strict=True)
    baseline = statistics.median(timed(fitting_racks, p)[1] for p in made[:BASELINE_PUZZLES])
    solutions, solving = timed(lambda: [list(puzzles.solution(p)) for p in made])
    steps, counts = [step for each in solutions for step in each], list(map(len, solutions))
    median, fallbacks = statistics.median(times), sum(map(is_fallback, steps))
    print(f"Level {level}, {count} puzzles, in CPU time")
    print(
        f"  making one (target {TARGET_MS} ms): median {median:.0f} ms, slowest {max(times):.0f} ms"
    )
    print(f"  the median is {median / baseline:.2f} times the baseline's {baseline:.0f} ms")
    print(f"  steps: median {statistics.median(counts):g}, most {max(counts)}")
    print(f"  {solving / len(steps):.1f} ms a step; {lengths(steps)}")
    print(f"  fall-backs: {fallbacks} of {len(steps)} steps, {fallbacks / len(steps):.1%}")
    return made


def lengths(steps):
    sizes = [len(step.text) for step in steps]
    return f"letters in a step: median {statistics.median(sizes):g}, most {max(sizes)}"


def report_games(players, count, *, checked):
    found, total = timed(lambda: [list(hints_in_game(players, seed)) for seed in range(count)])
    steps = [hint.step for game in found for hint in game]
    fallbacks = sum(map(is_fallback, steps))
    print(f"{players} players, {count} games: {fallbacks} of {len(steps)} hints are fall-backs")
    print(f"  hints to the code: median {statistics.median(map(len, found)):g}")
    print(f"  {total / len(steps):.0f} ms a hint, with the game's own work; {lengths(steps)}")
    if checked:
        for game in found:
            for hint in game:
                check_named(*hint)
        print("  every sum and tile that a hint names is on the pad")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=100, help="of each level")
    parser.add_argument("--check", action="store_true", help="check every step by brute force")
    parser.add_argument("--games", type=int, default=20, help="of each size, to take hints in")
    options = parser.parse_args()
    if min(options.puzzles, options.games) < 1:
        parser.error("at least one puzzle and one game are needed")
    print(f"The first puzzle, which builds the tables: {timed(puzzles.from_seed, 3, 0)[1]:.0f} ms")
    for level in LEVELS:
        made = report(level, options.puzzles)
        if options.check:
            for puzzle in made:
                check(level, puzzle)
            print("  every puzzle and step agrees with brute force")
    for players in (2, 3, 4):
        report_games(players, options.games, checked=options.check)


if __name__ == "__main__":
    main()
