"""Opening the Family screen and the album with 2,000 finished games and 10,000 photos.

The baseline is the same screen with ten games and no photos. A stall is the time between two turns
of the event loop, from the click until all has been read and drawn. The first opening of a history
replays its games, and later ones read its index. On a busy machine, --cpu counts stalls in the
whole process's processor time, workers included.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from random import Random

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from benchmarks.scrolling import make_deck
from benchmarks.window import open_window
from macroscope_desktop.controllers import background
from macroscope_desktop.controllers.household import Household
from macroscope_desktop.ui.shared.driver import Driver
from tests.ui.family.games import DECK, FAMILY, file_away, junior_game

RUNS = 5


def fill(household: Household, games: int, photos: int) -> None:
    """Store games of ten rounds for four players, and two decks of photos."""
    chance, seats = Random(1), FAMILY[:4]
    rounds = [
        [(chance.randrange(4), card, chance.randint(3, 8)) for card in chance.sample(DECK, 10)]
        for _ in range(min(games, 100))
    ]
    played = [junior_game(seats, namings) for namings in rounds]
    saves = (replace(played[n % len(played)], id=f"{n:016x}", played=n + 1) for n in range(games))
    file_away(household.folder, saves)
    household.enrol(seats)
    for first in range(0, photos, 5000):
        make_deck(household.library, 5000, first)
    if photos:
        del household.library  # so that the decks are read from the disk


def open_screen(driver: Driver, door: str, clock: Callable[[], float]) -> tuple[float, float]:
    """Return the longest stall and the whole processor time, in milliseconds."""
    driver.shell.home()
    driver.settle()
    button = driver.find(door)
    stalls, last, start = [], clock(), time.process_time()
    button.click()
    while not driver.shell.layer.albums.is_read or background.is_busy() or len(stalls) < 5:
        driver.breathe()
        QApplication.sync()
        stalls.append(clock() - last)
        time.sleep(0.001)
        last = clock()
    spent = time.process_time() - start
    driver.shell.household.writer.flush()
    return 1000 * max(stalls), 1000 * spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true")
    clock = time.process_time if parser.parse_args().cpu else time.perf_counter
    for games, photos in ((10, 0), (2000, 10_000)):
        with open_window((1280, 720)) as driver:
            fill(driver.shell.household, games, photos)
            stall, spent = open_screen(driver, "family", clock)
            print(f"{games} games, {photos} photos")
            print(f"  family, first: longest stall {stall:.0f} ms, {spent:.0f} ms of processor")
            for door in ("family", "album"):
                runs = [open_screen(driver, door, clock) for _ in range(RUNS)]
                stall, spent = map(statistics.median, zip(*runs, strict=True))
                print(f"  {door}: longest stall {stall:.0f} ms, {spent:.0f} ms of processor")


if __name__ == "__main__":
    main()
