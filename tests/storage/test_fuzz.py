"""Whatever a file holds, a reader gives a result or a Refusal."""

import json
from pathlib import Path
from random import Random

import pytest

from macroscope_desktop.rules import record as records
from macroscope_desktop.sessions.replay import report
from macroscope_desktop.storage import files
from macroscope_desktop.storage.discards import Pile
from macroscope_desktop.storage.profiles import Profiles
from macroscope_desktop.storage.saves import read_save
from macroscope_desktop.storage.settings import Settings, SetUps
from macroscope_desktop.words import Refusal
from tests.rules.adapters import ADAPTERS
from tests.sturdiness.fuzzing import tries

TRIES = tries(300)
SAMPLES = Path(__file__).parents[1] / "samples"
NUMBERS = [-1, 0, 1, 2, 12, 2**63, -(10**30), 0.5, 1e308, float("nan")]
ODDITIES = [*NUMBERS, None, True, "", "\0", "\ud800", "{x}", "R5", "pass", [], [[]], {}, {"do": 1}]
SCRAPS = [b"", b"\0", b"\xff\xfe", b"\xed\xa0\x80", b'"', b"\\", b"[" * 3000, b"9" * 5000]


def reshaped(value, chance):
    """One value somewhere inside is replaced, dropped or doubled."""
    if not value or not isinstance(value, dict | list) or chance.random() < 0.05:
        return chance.choice(ODDITIES)
    copy = value.copy()
    keys = list(copy) if isinstance(copy, dict) else range(len(copy))
    key = chance.choices(keys, [len(str(copy[key])) ** 0.5 + 1 for key in keys])[0]
    if chance.random() < 0.15:
        del copy[key]
    elif isinstance(copy, list) and chance.random() < 0.15:
        copy.insert(key, chance.choice(copy))
    else:
        copy[key] = reshaped(copy[key], chance)
    return copy


def spoiled(sound, chance):
    if chance.random() < 0.7:
        return json.dumps(reshaped(json.loads(sound), chance)).encode()
    at = chance.randrange(len(sound))
    scrap = chance.choice([*SCRAPS, chance.randbytes(2)])
    return sound[:at] + scrap + sound[at + chance.choice([0, 1, 9, len(sound)]) :]


def fuzz(read, sound_files, path):
    chance, refused = Random(0), 0
    for _ in range(TRIES):
        path.write_bytes(spoiled(chance.choice(sound_files), chance))  # a failure leaves it there
        try:
            read(path)
        except Refusal as refusal:
            assert 0 < len(str(refusal).encode()) < 1000
            refused += 1
    assert 0 < refused < TRIES


@pytest.mark.parametrize("game", records.GAMES)
def test_records(game, tmp_path):
    def read(path):
        line = json.loads(json.dumps(report(path)))
        if "error" in line:
            raise Refusal(line["error"])

    played = (ADAPTERS[game].play(Random(seed))[0] for seed in range(8))
    fuzz(read, [files.encode(record) for record in played], tmp_path / "record")


def test_saves(tmp_path):
    def read(path):
        save = read_save(path)
        assert len(save.seats) == len(save.players) > 0
        path.write_bytes(files.encode(save))
        assert read_save(path) == save
        records.replay(save)

    fuzz(read, [(SAMPLES / "save-1.macrogame").read_bytes()], tmp_path / "save")


@pytest.mark.parametrize(
    ("name", "kind"),
    [("settings", Settings), ("profiles", Profiles), ("set-ups", SetUps), ("discards", Pile)],
)
def test_kept_values(name, kind, tmp_path):
    def read(path):
        value = files.read(path, kind, 1)
        assert files.decode(files.encode(value), kind, 1) == value

    fuzz(read, [(SAMPLES / f"{name}-1.json").read_bytes()], tmp_path / name)
