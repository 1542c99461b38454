"""Break the Code: how long the assistant and the hard player think, at every point of many games.

An update works out the codes left and the pad's notes from nothing, and ranks all face-up cards.
The baseline counts the same deals by listing them with numpy, where that fits in memory.
"""

import argparse
import statistics
import time
from random import Random

import numpy as np

from benchmarks.tournament import deal
from macroscope_desktop.bots.codes.assistant import known
from macroscope_desktop.bots.codes.deduction import Clues, deduce, fitting
from macroscope_desktop.bots.codes.edges import edges
from macroscope_desktop.bots.codes.hands import hands_of, mask_of
from macroscope_desktop.bots.codes.players import HARD, choose
from macroscope_desktop.bots.codes.ranking import rank
from macroscope_desktop.rules.break_the_code import GAME

TARGET_MS = 50
MOST_LISTED = 1_000_000


def positions(players, seed):
    """Every other game asks the dullest cards, which keep the most deals alive for longest."""
    rng = Random(seed)
    state = GAME.apply(GAME.start(players, 0, {}), deal(players, rng))
    while state.table.cards:
        view = GAME.view(state, state.turn)
        yield view
        dullest = rank(deduce(Clues.of(view)), view.questions)[-1].ask
        state = GAME.apply(state, dullest if seed % 2 else rng.choice(view.questions))


def update(view):
    return known(view), edges(view, deduce(Clues.of(view)))


def hard_move(view):
    return choose(view, HARD, Random(0))


def count_deals(view):
    return deduce(Clues.of(view)).total


def list_deals(view):
    hands, taken = hands_of(view.size), np.array([mask_of(view.rack)], np.int32)
    for player in Clues.of(view).others:
        masks = hands.masks[fitting(hands.answers, view.asked, player)]
        masks = masks[(masks & mask_of(view.rack)) == 0]
        taken = (taken[:, None] | masks)[(taken[:, None] & masks) == 0]
    return int(np.unique(taken, return_counts=True)[1].sum())


def milliseconds(work, view):
    deduce.cache_clear()
    began = time.thread_time()
    work(view)
    return (time.thread_time() - began) * 1000


def spread(work, views):
    times = [milliseconds(work, view) for view in views]
    return f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms"


def against_listing(views):
    views = [view for view in views if count_deals(view) <= MOST_LISTED]
    if any(list_deals(view) != count_deals(view) for view in views):
        raise SystemExit("The solver and the baseline disagree.")
    ours, theirs = (sum(milliseconds(work, v) for v in views) for work in (count_deals, list_deals))
    return f"{theirs / ours:.1f} times as fast as listing them, over {len(views)} positions"


def report(players, games):
    first = next(positions(players, 0))
    hands_of.cache_clear()
    cold = milliseconds(update, first)
    hard_move(first)
    views = [view for seed in range(games) for view in positions(players, seed)]
    print(f"{players} players, {len(views)} positions, in CPU time")
    print(f"  update and rank (target {TARGET_MS} ms): {spread(update, views)}")
    print(f"  the first update, which builds the tables: {cold:.1f} ms")
    print(f"  a move of the hard player: {spread(hard_move, views)}")
    if players > 2:
        print(f"  counting the deals: {against_listing(views)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    options = parser.parse_args()
    if options.games < 1:
        parser.error("at least one game is needed")
    for players in (2, 3, 4):
        report(players, options.games)


if __name__ == "__main__":
    main()
