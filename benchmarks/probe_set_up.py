"""The longest stall of Probe's set-up with 2,000 finished games and 10,000 photos.

The baseline is the same screen with nothing stored. A stall is the time between two turns of the
event loop, from the click on Probe until the decks and the best scores have been read. On a busy
machine, --cpu counts the whole process's CPU time instead, workers included.
"""

import argparse
import statistics
import time

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from benchmarks.offers import settle
from benchmarks.scrolling import make_deck
from benchmarks.window import open_window
from macroscope_desktop.controllers import background
from macroscope_desktop.controllers.family.history import History
from macroscope_desktop.controllers.pictures import Selection
from macroscope_desktop.controllers.probe import Choices, Probe, new_game
from macroscope_desktop.controllers.seating import stand_in
from macroscope_desktop.controllers.session import save_of
from macroscope_desktop.storage import files
from macroscope_desktop.storage.saves import SUFFIX


def fill(household):
    """Store the games and the photos, and choose the photos for the next game."""
    seats = [stand_in(0), stand_in(1)]
    game = Probe(household, new_game(seats, Choices(), seed=1))
    while not game.over:
        if game.sight().result:
            game.deal()
        for square in range(6):
            game.probe(square)
        game.give_up()
    history = household.folder / "history"
    history.mkdir(exist_ok=True)
    for number in range(2000):
        save = replace(save_of(game), played=number)
        (history / f"{number:016x}{SUFFIX}").write_bytes(files.encode(save))
    decks = tuple(make_deck(household.library, 5000, first).id for first in (0, 5000))
    household.remember_set_up("probe", seats, Choices(selection=Selection(decks)))
    del household.library  # so that the decks are read from the disk


def is_history_read(driver):
    history = driver.shell.layer.findChild(History)
    return history is not None and history.is_read


def longest_stall(driver, clock):
    """Open the set-up, and return its longest stall in milliseconds."""
    driver.shell.home()
    settle()
    QApplication.processEvents()
    button = driver.find("probe")
    stalls, last = [], clock()
    button.click()
    while len(stalls) < 5 or background.is_busy() or not is_history_read(driver):
        QApplication.processEvents()
        stalls.append(clock() - last)
        last = clock()
        time.sleep(0.001)
    return 1000 * max(stalls)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    clock = time.process_time if options.cpu else time.perf_counter
    with open_window((1280, 720)) as driver:
        longest_stall(driver, clock)  # loads the screen's code and art
        for name in ("nothing stored", "2,000 games and 10,000 photos"):
            if name != "nothing stored":
                fill(driver.shell.household)
            stalls = [longest_stall(driver, clock) for _ in range(options.runs)]
            print(f"{name}: first {stalls[0]:.0f} ms, median {statistics.median(stalls):.0f} ms")


if __name__ == "__main__":
    main()
