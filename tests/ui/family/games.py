"""Finished games for a history."""

from random import Random

from msgspec.structs import asdict

from macroscope_desktop.storage import files
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import SUFFIX, Save
from tests.rules.adapters import ADAPTERS

NAMES = ("Ada", "Ben", "<b>Cleo</b>", "W" * 16, "../x", "=1+1")
FAMILY = tuple(Player(f"id-{n}", name, n, n) for n, name in enumerate(NAMES))
MONDAY = 1_700_500_000


def random_game(game, number):
    record, _ = ADAPTERS[game].play(Random(number))
    seats = FAMILY[: len(record.players)]
    return Save(**asdict(record), id=f"{game}-{number}", seats=seats, played=MONDAY + number * 9000)


def random_games(count):
    names = list(ADAPTERS)
    return [random_game(names[number % len(names)], number) for number in range(count)]


def file_away(folder, saves):
    (folder / "history").mkdir(parents=True, exist_ok=True)
    for save in saves:
        (folder / "history" / f"{save.id}{SUFFIX}").write_bytes(files.encode(save))
