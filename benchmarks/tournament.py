"""Break the Code: seeded tournaments between the computer players and a baseline.

One contender plays against a table of rivals. Each deal is played once from every seat, so the
intervals are taken over deals. With two players a win is a point and any tie is half. With
three and four the point goes to whoever declares first, and is split if they share that rank.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from macroscope_desktop.bots.codes.deduction import Clues, deduce
from macroscope_desktop.bots.codes.hands import ROW
from macroscope_desktop.bots.codes.players import EASY, HARD, MEDIUM, choose, declare
from macroscope_desktop.bots.codes.ranking import outcomes
from macroscope_desktop.rules.break_the_code import GAME, Deal, Guess
from macroscope_desktop.rules.break_the_code.questions import cards_for
from macroscope_desktop.rules.break_the_code.tiles import TILES, rack_size

MATCHES = ("hard:baseline", "hard:medium", "medium:baseline", "medium:easy", "beginner:easy")
BASELINE_DEALS = 756_756  # all that three players can have; four start with more, and are sampled


class Player(NamedTuple):
    choose: Callable
    declare: Callable


def guess_if_certain(view, rng):
    deduction = deduce(Clues.of(view))
    if deduction.count == 1 or view.may_pass:
        return Guess(view.viewer, deduction.hands.rack(rng.choice(deduction.codes.tolist())))
    return None


def baseline_choose(view, rng):
    """Asks the card whose distinct answers leave the fewest codes on average, unweighted.

    That is the card that removes the largest mean share. It guesses only when certain, or when
    nothing else is left. Its deduction is the exact one.
    """
    return guess_if_certain(view, rng) or baseline_ask(Clues.of(view), view.questions)


@lru_cache(maxsize=64)  # a deal opens in the same way from several seats
def baseline_ask(clues, asks):
    deduction = deduce(clues)
    deals, answers = deduction.list_deals(BASELINE_DEALS), deduction.hands.answers
    return min(asks, key=lambda ask: outcomes(answers[ROW[ask]], deals).codes.mean())


def beginner_choose(view, rng):
    """Stands in for a child with the assistant's notes: any card, and a guess once one is left."""
    return guess_if_certain(view, rng) or rng.choice(view.questions)


def computer(level):
    return Player(
        lambda view, rng: choose(view, level, rng),
        lambda view, rng: declare(view, level, rng),
    )


PLAYERS = {
    "baseline": Player(baseline_choose, guess_if_certain),
    "beginner": Player(beginner_choose, guess_if_certain),
    "easy": computer(EASY),
    "medium": computer(MEDIUM),
    "hard": computer(HARD),
}


def deal(players, rng):
    tiles, size, cards = rng.sample(TILES, len(TILES)), rack_size(players), cards_for(players)
    hands = [tuple(tiles[at : at + size]) for at in range(0, len(tiles), size)]
    centre = hands[players] if players > 2 else ()
    return Deal(tuple(hands[:players]), centre, tuple(rng.sample(cards, len(cards))))


def calls(state, seats, rng):
    """Goes round the table from the last asker, and round again for as long as anybody guesses."""
    before = state
    for caller in state.table.callers:
        if not state.over and (guess := seats[caller].declare(GAME.view(state, caller), rng)):
            state = GAME.apply(state, guess)
    return state if state is before else calls(state, seats, rng)


def play(seats, seed):
    rng = Random(seed)
    state = GAME.apply(GAME.start(len(seats), 0, {}), deal(len(seats), rng))
    while not state.over:
        state = GAME.apply(state, seats[state.turn].choose(GAME.view(state, state.turn), rng))
        state = calls(state, seats, rng) if len(seats) > 2 else state
    return state.table


def points(table, seat):
    if table.players == 2:
        return 0.5 if len(table.winners) != 1 else float(seat in table.winners)
    return 1 / table.ranks.count(1) if table.ranks[seat] == 1 else 0.0


def play_round(contender, rival, players, seed):
    """The contender's mean points, first calls and wins, over one deal from every seat."""
    results = []
    for seat in range(players):
        table = play([contender if at == seat else rival for at in range(players)], seed)
        results.append((points(table, seat), table.declared[:1] == (seat,), seat in table.winners))
    return [statistics.fmean(column) for column in zip(*results, strict=True)]


def interval(values):
    half = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.fmean(values):.1%} ± {half:.1%}"


def report(match, players, games, seed):
    contender, rival = (PLAYERS[name] for name in match.split(":"))
    seeds, began = range(seed, seed - (-games // players)), time.process_time()
    rounds = [play_round(contender, rival, players, each) for each in seeds]
    scored, first, won = map(interval, zip(*rounds, strict=True))
    more = f", first to call right {first}, among the winners {won}" if players > 2 else ""
    return (
        f"{players} players, {match}, {len(seeds) * players} games: points {scored}"
        f" (fair share {1 / players:.1%}){more} [{time.process_time() - began:.0f} CPU s]"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    pairs = [f"{one}:{other}" for one in PLAYERS for other in PLAYERS]
    parser.add_argument("--matches", nargs="+", choices=pairs, default=MATCHES, metavar="A:B")
    parser.add_argument("--players", nargs="+", type=int, choices=(2, 3, 4), default=(2, 3, 4))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1_000_000, help="tune on seeds below this")
    options = parser.parse_args()
    if options.games < 8:
        parser.error("an interval needs at least 8 games")
    for players in options.players:
        for match in options.matches:
            print(report(match, players, options.games, options.seed), flush=True)


if __name__ == "__main__":
    main()
