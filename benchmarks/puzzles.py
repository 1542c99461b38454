"""Code puzzles: how long they take to make, and how often a step has no reason of its own.

The baseline only confirms a finished puzzle, by putting its clues to every rack in plain Python.
With --check, every step is also held against the tests' plain enumeration.
"""

import argparse
import statistics
import time
from collections import Counter
from itertools import combinations
from random import Random

from benchmarks.tournament import deal
from macroscope_desktop.bots.codes import codes_left, hints, puzzles
from macroscope_desktop.rules.break_the_code import GAME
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


def steps_in_game(players, seed):
    """Follow one player's hints after each random question, until they know the code."""
    rng = Random(seed)
    state = GAME.apply(GAME.start(players, 0, {}), deal(players, rng))
    pad = hints.blank_pad(GAME.view(state, 0))
    while state.table.cards and codes_left(GAME.view(state, 0)) > 1:
        state = GAME.apply(state, rng.choice(state.table.questions))
        view = GAME.view(state, 0)
        code = hints.pages(view)[0]
        while any(len(tiles) > 1 for tiles in pad[code]):
            step, milliseconds = timed(hints.next_step, view, pad, (), code)
            if not step:
                break
            yield step, milliseconds
            pad = hints.crossed(pad, step.removes)


def report_games(players, count):
    found = (each for seed in range(count) for each in steps_in_game(players, seed))
    steps, times = zip(*found, strict=True)
    share = sum(step.fallback for step in steps) / len(steps)
    print(f"{players} players, {count} games: {share:.1%} of {len(steps)} hints are fall-backs")
    print(f"  a hint: median {statistics.median(times):.1f} ms, slowest {max(times):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=200, help="of each level")
    parser.add_argument("--kinds", action="store_true", help="count the steps of each kind")
    parser.add_argument("--check", action="store_true", help="check every step by brute force")
    parser.add_argument("--games", type=int, default=40, help="of each size, to take hints in")
    options = parser.parse_args()
    if min(options.puzzles, options.games) < 1:
        parser.error("at least one puzzle and one game are needed")
    print(f"The first puzzle, which builds the tables: {timed(puzzles.from_seed, 3, 0)[1]:.0f} ms")
    for level in LEVELS:
        made = report(level, options.puzzles, kinds=options.kinds)
        if options.check:
            from tests.bots.codes.test_puzzles import check

            for puzzle in made:
                check(level, puzzle)
            print("  every puzzle and step agrees with brute force")
    for players in (2, 3, 4):
        report_games(players, options.games)


if __name__ == "__main__":
    main()
