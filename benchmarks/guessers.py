"""Macroscope's computer players: how soon they are right, how true their odds are, who wins.

They are shown real pixels, cut as the table cuts them. docs/picture-guessers.md has the method.
"""

import argparse
import math
import statistics
import tempfile
import time
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from benchmarks.tournament import interval
from macroscope_desktop.bots.pictures import choose
from macroscope_desktop.decks import is_match
from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import Look
from macroscope_desktop.decks.faces import face_in_look
from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.decks.library import Library
from macroscope_desktop.rules import macroscope as rules
from macroscope_desktop.rules.lid import WINDOWS
from macroscope_desktop.rules.macroscope import Phase
from macroscope_desktop.sessions import likeness, offers
from macroscope_desktop.sessions.guessers import Guessers
from macroscope_desktop.sessions.hidden_picture import cut, window_area
from macroscope_desktop.sessions.macroscope.steps import first_in_line
from macroscope_desktop.sessions.pictures import suits_look

LEVELS = {1: "easy", 2: "medium", 3: "hard", 4: "gentle"}
BANDS = (0, 0.2, 0.4, 0.6, 0.8, 1.001)


class Trial(NamedTuple):
    opened: int
    odds: float
    right: bool
    unlike: float | None = None  # the share of cards more like the windows than the guess


@lru_cache(1000)
def discs(card, side, look):
    picture = face_in_look(card, side, look)
    return [cut(picture, window_area(window), disc=True) for window in range(WINDOWS)]


class Table:
    """Deals from `dealt` to computers who know `cards`."""

    def __init__(self, cards, *, look=Look.LINES, side=400, dealt=None, texts=None):
        self.guessers, self.side = Guessers(cards, look, texts), side
        self.guessers.learn()
        self.dealt = dealt or self.guessers.cards

    def windows(self, card, view):
        panes = discs(card, self.side, self.guessers.look)
        return {window: panes[window] for window in view.opened}

    def think(self, card, view, player, level, rng):
        return self.guessers.think(view, player, level, self.windows(card, view), rng.random())

    def play(self, levels, seed, first=0, **options):
        """Yields the table after every move of a whole game. The rules refuse an illegal one."""
        view, rng = rules.start(len(levels), first, options).table, Random(seed)
        while not view.over:
            if view.phase is Phase.CARD:
                card = rng.choice(self.dealt)
                yield (view := rules.advance(view, deal(rng)))
            elif view.phase is Phase.CHALLENGE:
                yield (view := self._challenges(card, view, levels, rng))
            else:
                yield (view := rules.advance(view, self._move(card, view, levels, rng)))

    def _move(self, card, view, levels, rng):
        if view.phase is Phase.ROLL:
            return roll(rng)
        if view.phase is Phase.SCORE:
            return rules.Score(tuple(g.player for g in view.guesses if is_right(g.text, card)))
        window, guess, _ = self.think(card, view, view.turn, levels[view.turn], rng)
        if window is not None:
            return rules.Open(window)
        return rules.Guess(view.turn, guess.name) if guess else rules.Pass()

    def _challenges(self, card, view, levels, rng):
        windows, asked = self.windows(card, view), rules.challengers(view)
        hands = [p for p in asked if self.think(card, view, p, levels[p], rng).guess]
        while line := first_in_line(view, hands):
            hands.remove(player := line[0])
            if guess := self.guessers.keep_word(view, player, levels[player], windows).guess:
                view = rules.advance(view, rules.Guess(player, guess.name))
        return rules.advance(view, rules.Continue())

    def trials(self, level, seed):
        """One card. The computer opens the windows by the dice, and is asked after each one."""
        rng = Random(seed)
        card = rng.choice(self.dealt)
        junior = rules.start(2, 0, {"variant": "junior"}).table  # lets all twelve be opened
        view = rules.advance(junior, deal(rng))
        hunch = self.guessers.hunch(view, 0, level, {})
        while view.stake:
            if view.opened_this_turn != 1:
                view = replace(view, phase=Phase.ROLL, opened_this_turn=0, spent=())
                view = rules.advance(view, roll(rng))
            window = choose(view, 0, level, hunch._replace(odds=0), rng.random()).window
            view = rules.advance(view, rules.Open(window))
            hunch = self.guessers.hunch(view, 0, level, self.windows(card, view))
            yield card, view.opened, self.guessers.cards[hunch.picture], hunch.odds


@lru_cache(10_000)
def is_right(text, card):
    return is_match(text, card.answers)


def deal(rng):
    return rules.Card("hidden", tuple(rng.sample(rules.TOKENS, WINDOWS)))


def roll(rng):
    return rules.Roll((rng.randint(1, 6), rng.randint(1, 6)))


def mistake_ranker(table):
    """Ranks a wrong guess by plain pixels, a measure that the computers do not use."""
    cards, look = table.guessers.cards, table.guessers.look
    pixels = {card: [coarse(d) for d in discs(card, 200, look)] for card in cards}
    stack = np.array(list(pixels.values()), np.float32)

    def unlike(card, opened, guess):
        shown = list(opened)
        apart = np.abs(stack[:, shown] - stack[cards.index(card), shown]).sum((1, 2))
        return (np.sum(apart < apart[cards.index(guess)]) - 1) / max(1, len(cards) - 2)

    return unlike


def coarse(disc):
    pixels = np.frombuffer(disc.constBits(), np.uint8).reshape(disc.height(), disc.width(), 4)
    return pixels[1:37, 1:37, :3].reshape(3, 12, 3, 12, 3).mean((1, 3)).ravel()


def half_right_at(shares):
    """Interpolated. `shares` starts at one open window."""
    for opened, share in enumerate(shares, 1):
        if share >= 0.5:
            before = shares[opened - 2] if opened > 1 else None
            return (
                "1 or less"
                if before is None
                else f"{opened - (share - 0.5) / (share - before):.1f}"
            )
    return f"more than {len(shares)}"


def deck_trials(table, level, seeds, unlike):
    return [
        Trial(len(opened), odds, is_right(guess.name, card), unlike(card, opened, guess))
        for seed in seeds
        for card, opened, guess, odds in table.trials(level, seed)
    ]


def offer_trials(cards, look, size, level, seeds):
    """Try each group of look-alikes on ten deals, since setting the noise for it is slow."""
    trials = []
    for at, seed in enumerate(seeds):
        if at % 10 == 0:
            group = likeness.look_alikes(cards, size, Random(seed))
            table = Table(group, look=look, texts=offers.guess_texts(group))
        found = table.trials(level, seed)
        trials += [Trial(len(opened), odds, guess == card) for card, opened, guess, odds in found]
    return trials


def report_sight(level, trials):
    counts = range(1, WINDOWS + 1)
    shares = [statistics.fmean(t.right for t in trials if t.opened == n) for n in counts]
    print(f"{LEVELS[level]}: half right at {half_right_at(shares)} windows")
    print("  right at 1 to 12 windows:", *(f"{share:.0%}" for share in shares))
    bands = ([t for t in trials if low <= t.odds < high] for low, high in pairwise(BANDS))
    means = (np.mean([(t.odds, t.right) for t in band], 0) for band in bands if band)
    print("  its odds > how often right:", *(f"{odds:.0%}>{right:.0%}" for odds, right in means))
    if wrong := [t.unlike for t in trials if not t.right and t.odds > 0.4 and t.unlike is not None]:
        print(f"  cards more alike than a confident mistake: {statistics.median(wrong):.0%}")


def report_match(table, levels, seeds):
    """Each seed is played twice, with the seats swapped. A tie is half a win."""
    points, stakes, rights, wasted = [], [], [], 0
    for seed in seeds:
        won = 0
        for seat in (0, 1):
            views = list(table.play(levels[:: 1 - 2 * seat], seed))
            won += (seat in views[-1].winners) / len(views[-1].winners) / 2
            for before, after in pairwise(views):
                if before.phase is Phase.SCORE:
                    stakes.append(before.stake)
                    rights += [after.scores[p] > before.scores[p] for p in before.guessers]
                wasted += before.phase is Phase.TURN and after.phase is Phase.CARD
        points.append(won)
    print(
        f"{LEVELS[levels[0]]} against {LEVELS[levels[1]]}, {2 * len(seeds)} games:"
        f" wins {interval(points)}; cards end at {WINDOWS - statistics.fmean(stakes):.1f} windows,"
        f" {statistics.fmean(rights):.0%} of guesses are right, {wasted} cards wasted"
    )


def chosen_cards(options, folder):
    if not options.photos:
        cards = [card for card in builtin_deck().cards if suits_look(card, options.look)]
    else:
        deck = import_pictures(Library(folder), [options.photos]).deck
        cards = [card for card in deck.cards if card.name]
    return Random(options.seed).sample(cards, options.size) if options.size else cards


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--photos", type=Path, help="a folder of pictures named after their answers"
    )
    parser.add_argument(
        "--look", type=Look, default=Look.COLOUR, help="colour, shaded, close-up or lines"
    )
    parser.add_argument("--offers", type=int, choices=offers.OFFER_SIZES, help="guess by picture")
    parser.add_argument("--size", type=int, help="only this many of the cards")
    parser.add_argument("--top-up", action="store_true", help="they know the built-in cards too")
    parser.add_argument("--side", type=int, default=400, help="pixels along the card on screen")
    parser.add_argument("--cards", type=int, default=1000, help="trials for each level")
    parser.add_argument("--games", type=int, default=200, help="for each pair of levels")
    parser.add_argument("--seed", type=int, default=2_000_000, help="tune on seeds below this")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        dealt = chosen_cards(options, Path(folder))
        known = list(dict.fromkeys((*dealt, *(builtin_deck().cards if options.top_up else ()))))
        print(f"{len(dealt)} cards dealt, {len(known)} known")
        seeds = range(options.seed, options.seed + options.cards)
        if options.offers:
            likeness.remember(likeness.measure(dealt, math.inf))
            for level in LEVELS:
                report_sight(level, offer_trials(dealt, options.look, options.offers, level, seeds))
            return
        start = time.process_time()
        table = Table(known, look=options.look, side=options.side, dealt=dealt)
        print(f"learnt in {time.process_time() - start:.1f} s of CPU")
        unlike = mistake_ranker(table)
        for level in LEVELS if options.cards else ():
            report_sight(level, deck_trials(table, level, seeds, unlike))
        for levels in ((2, 1), (3, 2)) if options.games >= 4 else ():
            report_match(table, levels, range(options.seed, options.seed + options.games // 2))


if __name__ == "__main__":
    main()
