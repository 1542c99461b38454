"""Guessing by picture: whether anything tells the card from the other pictures on offer.

Games are dealt one after another on one discard pile, with no window open. Each tell is a rule of
thumb that points at some of the pictures, and is scored by how often it finds the card. The
baseline is a blind choice among the same pictures. docs/picture-guessers.md has the figures.
"""

import argparse
import io
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw
from PySide6.QtCore import QCoreApplication

from benchmarks.scrolling import make_deck
from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.cards import BUILTIN, Look
from macroscope_desktop.decks.faces import face_in_look
from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions import likeness
from macroscope_desktop.sessions.pictures import Selection, all_decks
from macroscope_desktop.sessions.probe import Choices, Probe, new_game
from macroscope_desktop.sessions.probe import commands as do
from macroscope_desktop.sessions.seating import stand_in
from macroscope_desktop.system import background
from macroscope_desktop.ui.shell import app
from tests.sessions.playing import give, offered


class Watcher:
    """Remembers all that a family could have seen, and scores the tells."""

    def __init__(self, decks):
        self.deck_of = {card.id: deck for deck in decks for card in deck.cards}
        self.played_at, self.offered_at = {}, {}
        self.plays, self.offerings = Counter(), Counter()
        self.this_game = set()
        self.hits, self.chance, self.distances = defaultdict(list), [], []
        self._pixels = {}

    def pixels(self, card):
        """Return a card in plain pixels, a measure of likeness that the app does not use."""
        if card.id not in self._pixels:
            small = likeness.small_pixels(face_in_look(card, 64, Look.COLOUR), 8)
            self._pixels[card.id] = np.frombuffer(small, np.uint8).astype(float)
        return self._pixels[card.id]

    def tells(self, cards):
        """Return, for each kind of tell, a number for each picture."""
        ids, rows = [card.id for card in cards], np.stack([self.pixels(card) for card in cards])
        apart = np.abs(rows[:, None] - rows).mean(2)
        self.distances += apart[np.triu_indices(len(cards), 1)].tolist()
        return {
            "place": range(len(ids)),
            "size of its deck": [len(self.deck_of[i].cards) for i in ids],
            "others of its theme": [sum(c.theme == card.theme for c in cards) for card in cards],
            "distance from the others": apart.sum(1).round(6).tolist(),
            "played in this game": [i in self.this_game for i in ids],
            "times played": [self.plays[i] for i in ids],
            "last played": [self.played_at.get(i, -1) for i in ids],
            "times offered": [self.offerings[i] for i in ids],
            "last offered": [self.offered_at.get(i, -1) for i in ids],
        }

    def watch(self, cards, hidden):
        """Score each tell, read both ways, on one deal. A tie shares the hit."""
        for name, numbers in self.tells(cards).items():
            for way, best in (("lowest", min(numbers)), ("highest", max(numbers))):
                picks = [card.id for card, n in zip(cards, numbers, strict=True) if n == best]
                self.hits[f"{way} {name}"].append((hidden in picks) / len(picks))
        self.chance.append(1 / len(cards))
        self.played_at[hidden] = len(self.chance)
        self.offered_at |= {card.id: len(self.chance) for card in cards}
        self.plays[hidden] += 1
        self.offerings.update(card.id for card in cards)
        self.this_game.add(hidden)

    def advantages(self):
        """Return by how many points each tell beats chance."""
        chance = statistics.fmean(self.chance)
        return {name: 100 * (statistics.fmean(hits) - chance) for name, hits in self.hits.items()}

    def likeness(self):
        """Return the distance between offered pictures, as a share of that between any two."""
        rows, pick = list(self._pixels.values()), Random(0).sample
        anyhow = statistics.fmean(np.abs(np.subtract(*pick(rows, 2))).mean() for _ in range(3000))
        return statistics.fmean(self.distances) / anyhow


def settle():
    while background.is_busy():
        time.sleep(0.001)
        QCoreApplication.processEvents()


def watch_deals(household, choices, deals, seed):
    """Play whole games until there have been this many deals, and return the watcher."""
    watcher = Watcher(all_decks(household))
    for number in range(deals // choices.pictures):
        game = Probe(household, new_game([stand_in(0)], choices, seed=seed + number))
        watcher.this_game.clear()
        while not game.record.over:
            settle()
            if game.sight().result:
                game.act(None, do.Deal())
            give(game, do.GiveUp())
            watcher.watch(offered(game), game.dealing.card.id)
    return watcher


def family_deck(library, count, seed):
    """Store a deck of unnamed pictures, each of a few coloured shapes."""
    chance, entries = Random(seed), []
    with library.draft() as draft:
        for _ in range(count):
            picture, file = Image.new("RGB", (96, 96), tuple(chance.randbytes(3))), io.BytesIO()
            for _ in range(3):
                centre = chance.randrange(96), chance.randrange(96)
                ImageDraw.Draw(picture).circle(centre, 30, tuple(chance.randbytes(3)))
            picture.save(file, "JPEG")
            name = manifest.picture_name(file.getvalue())
            (draft / name).write_bytes(file.getvalue())
            entries.append(manifest.Entry(chance.randbytes(16).hex(), name, ()))
        return library.publish(draft, manifest.Manifest(manifest.FORMAT, "Ours", tuple(entries)))


# For each case: the family's decks by size, whether the built-in deck is chosen, and the offers.
CASES = {
    "built-in, 6": ((), True, 6),
    "built-in, 12": ((), True, 12),
    "40 photos, 6": ((40,), False, 6),
    "8 photos, 6": ((8,), False, 6),
    "3 photos and a top-up, 6": ((3,), False, 6),
    "5 photos, 30 photos and built-in, 12": ((5, 30), True, 12),
}


def report_tells(household, case, deals, seed):
    counts, builtin, size = CASES[case]
    decks = [family_deck(household.library, count, count).id for count in counts]
    selection = Selection((*decks, *[BUILTIN] * builtin), top_up=True)
    watcher = watch_deals(household, Choices(5, False, selection, offer_size=size), deals, seed)
    tell, points = max(watcher.advantages().items(), key=lambda item: item[1])
    print(
        f"{case}: chance {statistics.fmean(watcher.chance):.1%}; best of {len(watcher.hits)} tells"
        f" {points:+.1f} points ({tell}); distance {watcher.likeness():.0%} of any two cards'"
    )


def report_speed(household):
    """Time the UI thread's part of a deal from the largest deck, by picture and typed."""
    selection = Selection((make_deck(household.library, limits.CARDS).id,))
    for typed in (True, False):
        game, times = Probe(household, new_game([stand_in(0)], Choices(20, typed, selection))), []
        for _ in range(19):
            settle()
            give(game, do.GiveUp())
            start = time.thread_time()
            game.act(None, do.Deal())
            times.append(time.thread_time() - start)
        way = "typed (the baseline)" if typed else "by picture"
        print(f"a deal from {limits.CARDS} photos, {way}: {1000 * statistics.median(times):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="for each case; 0 for speed alone")
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--case", choices=CASES, help="only this one")
    options = parser.parse_args()
    app.application()
    for number, case in enumerate((*(CASES if options.deals else ()), None)):
        if options.case not in (None, case):
            continue
        with tempfile.TemporaryDirectory() as folder:
            household = Household(Path(folder))
            if case:
                report_tells(household, case, options.deals, options.seed + number * options.deals)
            else:
                report_speed(household)
            settle()
            household.writer.flush()


if __name__ == "__main__":
    main()
