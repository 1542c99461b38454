"""Kills the app at random moments of everything that writes, and starts it again.

    python -m tests.sturdiness.kills --kills 500 --seed 1

After each kill every deck must be whole, and every game or other file may lack its last move.
A move made while the one before was still being written is counted apart: then both may be
missing. A backup must be whole or absent, and a second restore must add what the first did not.
Framing is killed only where the picture model has been fetched.
"""

import argparse
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

from PIL import Image

from macroscope_desktop.backup.reading import open_backup
from macroscope_desktop.backup.summary import Summary
from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.subjects import model
from macroscope_desktop.rules.record import replay
from macroscope_desktop.storage.saves import read_save
from tests.backup.conftest import restore_file
from tests.sturdiness import victim
from tests.sturdiness.victim import PICTURES, fingerprint

ROOT = Path(__file__).parents[2]
# Each with the seconds within which it is killed, once it is under way.
ACTIVITIES = {
    "play": 0.8,
    "phoning": 2.0,
    "importing": 0.8,
    "restoring": 0.15,
    "backing_up": 0.4,
    "puzzling": 0.8,
    "reviewing": 0.8,
    "editing": 0.8,
    "framing": 1.5,
    "first_steps": 1.5,
    "sticking": 1.0,
    "drawing": 0.8,
}
KILLS_TO_A_FOLDER = 24


def kill_once(activity, data, chance):
    """Start the app on an activity, kill it, and return what it had reported by then."""
    environment = os.environ | {"MACROSCOPE_DATA_DIR": str(data), "QT_QPA_PLATFORM": "offscreen"}
    with tempfile.TemporaryDirectory() as scratch:
        if activity not in ("framing", "reviewing"):
            environment["MACROSCOPE_MODEL_DIR"] = scratch
        seed = str(chance.getrandbits(32))
        command = [sys.executable, "-m", "tests.sturdiness.victim", activity, seed, scratch]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, env=environment, cwd=ROOT, process_group=0
        ) as app:
            try:
                lines = list(until_busy(app))
                time.sleep(chance.uniform(0, ACTIVITIES[activity]))
            finally:
                alive = app.poll() is None
                if alive and hasattr(os, "killpg") and chance.random() < 0.5:
                    os.killpg(app.pid, signal.SIGKILL)  # its framing process too
                app.kill()
            lines += app.stdout.readlines()
    assert alive, f"the app ended by itself: {lines[-1:]}"
    return [json.loads(line) for line in lines if line.endswith(b"\n")]


def until_busy(app):
    while (line := app.stdout.readline()).strip() != b'["busy"]':
        assert line and b'"fault"' not in line, f"the app did not start again: {line}"
        yield line


def reported(kind, reports):
    return [line[1:] for line in reports if line[0] == kind]


def by_name(lines):
    grouped = defaultdict(list)
    for name, *state in lines:
        grouped[name].append(state)
    return grouped


def what_is_missing(states, on_disk):
    """Say how far a file lags behind. Each state is a fingerprint, and if the writer was idle."""
    prints = [mark for mark, _ in states]
    missing = prints[::-1].index(on_disk) if on_disk in prints else len(prints)
    unwritten = next((n for n, (_, idle) in enumerate(states[::-1], 1) if idle), len(states))
    assert missing <= unwritten, f"{missing} moves are missing"
    return ("no move missing", "last move missing", "quicker than the disk")[min(missing, 2)]


def check_games(data, reports):
    """Yield, for each game that was played, how its save stands."""
    stored = {path.stem: read_save(path) for path in data.glob("*/*.macrogame")}
    for save in stored.values():
        replay(save)
    for game, states in by_name(reported("save", reports)).items():
        yield what_is_missing(states, fingerprint(stored[game]) if game in stored else None)


def check_values(data, reports):
    """Yield, for each small file that was changed, how it stands."""
    for name, states in by_name(reported("value", reports)).items():
        yield f"files: {what_is_missing(states, victim.file_fingerprint(data / name))}"


def check_decks(data, edited, reports):
    library = Library(data)
    assert library.problems() == []
    for deck in library.decks():
        whole = range(PICTURES - (deck.id in edited), PICTURES + 1)
        assert deck.is_for_drawings or len(deck.cards) in whole, (deck.name, len(deck.cards))
        for card in deck.cards:
            with Image.open(card.image) as picture:
                picture.load()
        if deck.id not in edited and not deck.is_for_drawings:
            assert all(entry.queued or entry.subject for entry in library.entries(deck.id))
    for deck_id, card_id, name in reported("named", reports):
        assert {card.id: card.name for card in library.deck(deck_id).cards}[card_id] == name


def check_backup(data, reports):
    path = victim.backup_file(data)
    if reported("backed up", reports) or path.exists():
        with open_backup(path) as backup:
            backup.check()


def finish_restore(data):
    """Restore again, check that all is there once, and say whether the kill had cut it short."""
    path = victim.incoming_file(data)
    added = restore_file(path, data)
    with open_backup(path) as backup:
        assert all((data / name).read_bytes() == backup.read(name) for name in backup.items)
    assert restore_file(path, data) == Summary()
    return "restore was whole" if added == Summary() else "restore was cut short"


def kept_things(data):
    """Name the decks and games. A game keeps its name when it moves to the history."""
    return {path.name for path in (*data.glob("decks/*"), *data.glob("*/*.macrogame"))}


def run(kills, seed):
    """Kill the app so many times, and count the activities and what they left."""
    chance, tally = Random(seed), Counter()
    activities = [name for name in ACTIVITIES if name != "framing" or model.find()]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as root:
        edited = set()
        for kill in range(kills):
            data = Path(root, f"Семья {kill // KILLS_TO_A_FOLDER}")
            activity, before = activities[kill % len(activities)], kept_things(data)
            reports = kill_once(activity, data, chance)
            assert reported("fault", reports) == []
            edited.update(deck_id for [deck_id] in reported("edited", reports))
            check_decks(data, edited, reports)
            check_backup(data, reports)
            tally.update([activity, *check_games(data, reports)])
            if activity == "restoring":
                tally[finish_restore(data)] += 1
                assert len(kept_things(data) - before) == victim.RESTORED_THINGS
            else:
                tally.update(check_values(data, reports))
            assert activity in ("play", "phoning") or before <= kept_things(data)
            assert not (data / "set-aside").exists()
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print(dict(run(arguments.kills, arguments.seed)))
