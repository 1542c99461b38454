"""Kills the app at random moments in play, import and deck editing, and starts it again.

    python -m tests.sturdiness.kills --kills 500 --seed 1

After each kill every deck must be whole, and every game may lack its last move at most. A move
made while the one before was still being written is counted apart: then both may be missing.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

from PIL import Image

from macroscope_desktop.decks.library import Library
from macroscope_desktop.rules.record import replay
from macroscope_desktop.storage.saves import read_save
from tests.sturdiness.victim import PICTURES, fingerprint

ROOT = Path(__file__).parents[2]
ACTIVITIES = ("play", "importing", "play", "editing")
KILLS_TO_A_FOLDER = 20


def kill_once(activity, data, chance):
    """Returns what the app had reported by then."""
    environment = os.environ | {"MACROSCOPE_DATA_DIR": str(data), "QT_QPA_PLATFORM": "offscreen"}
    with tempfile.TemporaryDirectory() as scratch:
        seed = str(chance.getrandbits(32))
        command = [sys.executable, "-m", "tests.sturdiness.victim", activity, seed, scratch]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, cwd=ROOT) as app:
            try:
                lines = list(until_busy(app))
                time.sleep(chance.uniform(0, 0.8))
            finally:
                alive = app.poll() is None
                app.kill()
            lines += app.stdout.readlines()
    assert alive, f"the app ended by itself: {lines[-1:]}"
    return [json.loads(line) for line in lines if line.endswith(b"\n")]


def until_busy(app):
    while (line := app.stdout.readline()).strip() != b'["busy"]':
        assert line and b'"fault"' not in line, f"the app did not start again: {line}"
        yield line


def check_games(data, reports):
    """Yields, for each game that was played, how its save stands."""
    stored = {path.stem: read_save(path) for path in data.glob("*/*.macrogame")}
    for save in stored.values():
        replay(save)
    games = defaultdict(list)
    for _, game, *state in (line for line in reports if line[0] == "save"):
        games[game].append(state)
    for game, states in games.items():
        prints = [mark for mark, _ in states]
        on_disk = fingerprint(stored[game]) if game in stored else None
        missing = prints[::-1].index(on_disk) if on_disk in prints else len(prints)
        unwritten = next((n for n, (_, idle) in enumerate(states[::-1], 1) if idle), len(states))
        assert missing <= unwritten, f"{missing} moves are missing"
        yield ("no move missing", "last move missing", "quicker than the disk")[min(missing, 2)]


def check_decks(data, edited):
    library = Library(data)
    assert library.problems() == []
    for deck in library.decks():
        assert PICTURES - (deck.id in edited) <= len(deck.cards) <= PICTURES
        for card in deck.cards:
            with Image.open(card.image) as picture:
                picture.load()


def run(kills, seed):
    chance, tally = Random(seed), Counter()
    with tempfile.TemporaryDirectory() as root:
        edited = set()
        for kill in range(kills):
            data = Path(root, f"Семья {kill // KILLS_TO_A_FOLDER}")
            activity = ACTIVITIES[kill % len(ACTIVITIES)]
            reports = kill_once(activity, data, chance)
            assert [line for line in reports if line[0] == "fault"] == []
            assert not (data / "set-aside").exists()
            edited.update(line[1] for line in reports if line[0] == "edited")
            check_decks(data, edited)
            tally.update([activity, *check_games(data, reports)])
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print(dict(run(arguments.kills, arguments.seed)))
