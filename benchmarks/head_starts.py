"""All at once between the gentle, medium and hard computers, as little one, child and grown-up.

Each run starts with new profiles, whose head starts then follow the results of its ten games. What
a computer sees does not depend on the score, so real pixels are looked at once for each card of a
pool, and the games are dealt from that pool.
"""

import argparse
import math
from collections import Counter
from random import Random

from benchmarks.guessers import LEVELS, Table, is_right
from macroscope_desktop.bots.pictures import locks_in
from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import Look
from macroscope_desktop.rules import all_at_once as rules
from macroscope_desktop.sessions import likeness
from macroscope_desktop.sessions.all_at_once import head_starts
from macroscope_desktop.sessions.all_at_once.decisions import Eyes
from macroscope_desktop.sessions.all_at_once.set_up import PICTURES_AT
from macroscope_desktop.sessions.offers import Offers
from macroscope_desktop.storage.profiles import GENTLE, Player

SEATS = tuple(
    Player(age, age, level=level, age=age)
    for age, level in (("little", GENTLE), ("child", 2), ("grown-up", 3))
)


def look_at_a_card(table, first, pictures_at, chance):
    """For each window: which, how many until the pictures, and each seat's (odds, right)."""
    offers = Offers(list(likeness.look_alikes(table.dealt, 6, chance)))
    card, seed = chance.choice(offers.cards), chance.getrandbits(48)
    view, looks = rules.View(rules.Options(), (0, 0, 0), first), []
    among = table.guessers.among(offers)
    while True:
        guessers = among if len(view.opened) >= pictures_at else table.guessers
        eyes = Eyes(guessers, table.windows(card, view), seed)
        hunches = [eyes.hunch(view, n, seat.level) for n, seat in enumerate(SEATS)]
        if view.opened:
            seen = [(h.odds, is_right(guessers.cards[h.picture].name, card)) for h in hunches]
            looks.append((view.opened[-1], max(0, pictures_at - len(view.opened)), seen))
        if not view.covered:
            return looks
        window = max(view.covered, key=hunches[view.turn].telling.__getitem__)
        view = rules.View(view.options, view.scores, first, opened=(*view.opened, window))


def play(seats, pools, with_head_starts, chance, guesses):
    """The table after a game of eight cards. `guesses` collects (seat, windows, right)."""
    options = {"head_starts": head_starts.at_table(seats)} if with_head_starts else {}
    state = rules.start(len(seats), chance.randrange(len(seats)), options)
    while not state.over:
        state, right = rules.step(state, rules.Card("")), []
        for window, pictures_in, seen in chance.choice(pools[state.turn]):
            if state.table.waiting:
                state = rules.step(state, rules.Open(window))
            for seat in state.table.waiting:
                if locks_in(state.table, seat, seen[seat][0], pictures_in):
                    state = rules.step(state, rules.Guess(seat))
                    right += [seat] * seen[seat][1]
                    guesses.append((seat, len(state.table.opened), seen[seat][1]))
        state = rules.step(state, rules.Score(tuple(right)))
    return state.table


def report(pools, runs, with_head_starts, chance):
    wins, ends, guesses = Counter(), Counter(), []
    for _ in range(runs):
        seats = SEATS
        for _ in range(10):
            table = play(seats, pools, with_head_starts, chance, guesses)
            wins.update({seat: 1 / len(table.winners) for seat in table.winners})
            seats = head_starts.after_game(seats, table.scores)
        ends.update(dict(enumerate(head_starts.at_table(seats))))
    print("with head starts" if with_head_starts else "with none")
    for seat, player in enumerate(SEATS):
        windows, right = zip(*(guess[1:] for guess in guesses if guess[0] == seat), strict=True)
        ends_with = f", ends with a head start of {ends[seat] / runs:.1f}" * with_head_starts
        print(
            f"  {LEVELS[player.level]}: wins {wins[seat] / (10 * runs):.1%}, locks in at "
            f"{sum(windows) / len(windows):.1f} windows, {sum(right) / len(right):.0%} right"
            + ends_with
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--cards", type=int, default=900, help="in the pool")
    parser.add_argument("--pictures-at", type=int, default=PICTURES_AT)
    parser.add_argument("--seed", type=int, default=2_000_000, help="tune on seeds below this")
    options = parser.parse_args()
    chance, cards = Random(options.seed), [c for c in builtin_deck().cards if c.level <= 2]
    likeness.remember(likeness.measure(cards, math.inf))
    table = Table(cards, look=Look.COLOUR, side=256)
    pools = [
        [
            look_at_a_card(table, first, options.pictures_at, chance)
            for _ in range(options.cards // 3)
        ]
        for first in range(len(SEATS))
    ]
    for with_head_starts in (False, True):
        report(pools, options.runs, with_head_starts, chance)


if __name__ == "__main__":
    main()
