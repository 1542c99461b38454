"""Clicks on Break the Code's table at 1920x1080, in whole games of four people.

A click runs from its event to the end of its frame. The baseline is the same window, painted whole
with nothing changed. `--cpu` counts the UI thread's own time, for a busy machine.
"""

import argparse
import time
from collections import defaultdict
from itertools import chain
from statistics import median

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.window import open_window
from macroscope_desktop.controllers.break_the_code.set_up import Choices, new_game
from macroscope_desktop.controllers.seating import stand_in
from macroscope_desktop.ui.screens.break_the_code.self_test import ask, build, press, table, touch
from macroscope_desktop.ui.shared.driver import Driver

GAMES, TURNS = 3, 8
clock = time.perf_counter


class Stopwatch(Driver):
    """Files the time of each click under `kind`."""

    def __init__(self, shell) -> None:
        self.kind, self.taken = "", defaultdict(list)
        super().__init__(shell)

    def click(self, point: QPoint) -> None:
        self.settle()
        window, left = self.shell.windowHandle(), Qt.MouseButton.LeftButton
        halves = (QTest.mousePress, QTest.mouseRelease)
        self.taken[self.kind].append(max(self.time(h, window, left, pos=point) for h in halves))

    def time(self, act, *arguments, **keywords) -> float:
        start = clock()
        act(*arguments, **keywords)
        self.breathe()
        QApplication.sync()
        return 1000 * (clock() - start)

    def do(self, kind: str, act, *arguments) -> None:
        self.kind = kind
        act(self, *arguments)


def play(driver: Stopwatch, seed: int) -> None:
    seats = [stand_in(seat) for seat in range(4)]
    driver.shell.router.play(new_game(seats, Choices(), seed=seed))
    for turn in range(TURNS):
        driver.do("draw the curtain", press, "open")
        driver.do("open the desk", press, "show")
        driver.taken["baseline"].append(driver.time(table(driver).update))
        for cell in range(turn, 48, 5):
            driver.do("mark the pad", touch, "positions", cell)
        driver.do("mark the pad", touch, "map", turn)
        driver.do("mark the pad", press, "undo")
        driver.do("turn a page", press, *driver.pressable("page-")[::-1])
        driver.do("take a hint", press, "hint", "close-hint")
        driver.do("start or cancel a guess", press, "guess")
        driver.do("build a guess", build, table(driver).sight.table.rack)
        driver.do("start or cancel a guess", press, "cancel")
        driver.do("pick or ask a card", ask)
        driver.do("hide the desk", press, "hide")
    driver.shell.home()


def main() -> None:
    global clock
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cpu", action="store_true")
    clock = time.thread_time if parser.parse_args().cpu else time.perf_counter
    with open_window((1920, 1080), Stopwatch) as driver:
        for seed in range(GAMES):
            play(driver, seed)
    baseline = median(driver.taken.pop("baseline"))
    print(f"baseline, the whole window painted: {baseline:.1f} ms")
    for kind, times in {**driver.taken, "all": list(chain(*driver.taken.values()))}.items():
        middle, high = (sorted(times)[int(share * len(times))] for share in (0.5, 0.99))
        print(
            f"{kind}: median {middle:.1f} ms ({middle / baseline:.1f} of the baseline), "
            f"99th percentile {high:.1f} ms, of {len(times)}"
        )


if __name__ == "__main__":
    main()
