"""Frames, clicks and idling at 1920x1080.

It plays the self-test's game of each kind and a Break the Code for four, and watches four
celebrations.

A frame is one step of the running animations, painted and handed to the display. A click runs
from the event to the end of its frame, while saves are synced to the real disk. A piece acts on the
press and a button on the release, so the slower of the two counts. Nothing points at it first, as
with a finger. Before each click the window comes to rest, as it does while a player thinks. The
baseline is the same table painted whole, with nothing changed.
"""

import argparse
import re
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random

import aiohttp
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsView

from benchmarks.phones import Phone, run_phones
from benchmarks.window import HERE, clock_of, compile_modules, is_at_rest, open_window, run_in
from macroscope_desktop.phones.link import listen
from macroscope_desktop.sessions.break_the_code.set_up import Choices, new_game
from macroscope_desktop.sessions.seating import stand_in
from macroscope_desktop.ui.kit import motion
from macroscope_desktop.ui.screens.break_the_code.self_test import ask, build, press, table, touch
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shared.table.results import Results
from macroscope_desktop.ui.shell import games
from tests.ui.family.games import DECK, FAMILY, junior_game

SIZE = (1920, 1080)
FRAME = 1000 / 60
IDLE = 10  # seconds, in which each phone gets a heartbeat

Times = dict[str, list[tuple[float, str]]]  # by kind: milliseconds, and what was clicked


class Stopwatch(Driver):
    """Files the time of every click, and of every frame that follows it, in `taken`."""

    def __init__(self, shell, taken: Times, options: argparse.Namespace) -> None:
        self._taken, self._hasty, self._clock = taken, options.hasty, clock_of(options.cpu)
        super().__init__(shell)

    def click(self, point: QPoint) -> None:
        window, before = self.shell.windowHandle(), self.shell.layer
        screen, is_table = type(before).__name__, getattr(before, "is_game", False)
        name = f"{screen} {next((n for n in self.controls() if self.centre(n) == point), '')}"
        self.wait_for(lambda: self._hasty or is_at_rest(self.shell), "the window is at rest")
        halves = (QTest.mousePress, QTest.mouseRelease)
        left = Qt.MouseButton.LeftButton
        later = {"pos": point, "delay": 1000}  # on the events' clock, or a guard would drop it
        taken = max(self._time(partial(half, window, left, **later)) for half in halves)
        if self.shell.layer is not before:
            kinds = ["click to another screen"]
        elif is_table:
            kinds = ["click on a table", f"click on a table: {screen}"]
        else:
            kinds = ["click within another screen"]
        for kind in kinds:
            self._taken[kind].append((taken, name))
        self.play_frames(name)
        if is_table and self.shell.layer is before:
            views = before.findChildren(QGraphicsView)  # opaque, so the window leaves them out
            for widget in (self.shell, before, *(view.viewport() for view in views)):
                widget.update()
            self._taken["baseline"].append((self._time(lambda: None), name))

    def play_frames(self, name: str) -> None:
        """Step through the running animations, one frame at a time."""
        moving = motion.motions(self.shell)
        celebrating = ["frame: celebration"] * isinstance(self.shell.layer, Results)
        for each in moving:
            each.pause()
        for frame in range(1, 2 + int(max((m.duration() for m in moving), default=-FRAME) / FRAME)):
            taken = self._time(partial(self._wind_to, round(frame * FRAME)))
            for kind in ("frame", *celebrating):
                self._taken[kind].append((taken, name))

    def _wind_to(self, milliseconds: int) -> None:
        for each in motion.motions(self.shell):
            each.setCurrentTime(milliseconds)

    def _time(self, act: Callable[[], object]) -> float:
        start = self._clock()
        act()
        self.process_events()
        QApplication.sync()
        return 1000 * (self._clock() - start)


def code_for_four(driver: Stopwatch) -> None:
    """Play one turn for each of four people, with marks, a hint and a guess that is dropped."""
    driver.shell.router.play(new_game([stand_in(seat) for seat in range(4)], Choices(), seed=1))
    for turn in range(4):
        press(driver, "open", "show")
        touch(driver, "positions", turn)
        touch(driver, "map", turn)
        press(driver, "undo", driver.pressable("page-")[-1], "hint", "close-hint", "guess")
        build(driver, table(driver).sight.table.rack)
        press(driver, "cancel")
        ask(driver)
        press(driver, "hide")


def celebrations(driver: Stopwatch) -> None:
    """Watch the winner's screen of few and of many, each for themselves and together."""
    for players, together in ((3, False), (6, False), (2, True), (6, True)):
        chance = Random(players)
        namings = [(chance.randrange(players), card, 3) for card in chance.sample(DECK, 10)]
        driver.shell.home()
        driver.shell.router.open_results(junior_game(FAMILY[:players], namings, together=together))
        driver.process_events()
        driver.play_frames(f"{players} players{' together' * together}")


def idle_cpu(driver: Driver) -> float:
    """Per cent of one core, after a first wait in which sounds end and word lists load."""
    driver.wait_for(lambda: is_at_rest(driver.shell), "the window is at rest")
    for seconds in (2, IDLE):
        loop, start = QEventLoop(), time.process_time()
        QTimer.singleShot(seconds * 1000, loop.quit)
        loop.exec()
    return 100 * (time.process_time() - start) / IDLE


async def linger(origin: str, key: str, player: str) -> None:
    """Take a seat from a phone, and do nothing until the window turns phones off."""
    async with aiohttp.ClientSession() as http:
        phone = await Phone().connect(http, origin, key, player=player)
        await phone.reader


def report_idling_with_phones() -> None:
    """The phones are in other processes, so that only the server's threads count."""
    seats = [stand_in(seat) for seat in range(2)]
    with ProcessPoolExecutor(2, get_context("spawn")) as pool, open_window(SIZE) as driver:
        phones = driver.shell.router.phones
        phones.hub.asked.connect(lambda: phones.confirm(phones.hub.asking[0]))
        phones.turn_on(link := listen("127.0.0.1:0"))
        print(f"idle at home, phones on: {idle_cpu(driver):.2f}%")
        driver.shell.router.play(new_game(seats, Choices(), seed=1))
        for seat in seats:
            pool.submit(run_phones, linger, f"http://{link.host}", link.key, seat.id)
        table = driver.shell.screens[-1]
        driver.wait_for(lambda: sum(table.phones.values()) == 2, "both phones have a seat")
        print(f"idle at a table, two phones seated: {idle_cpu(driver):.2f}%")


def report_idling() -> None:
    with open_window(SIZE) as driver:
        print(f"idle at home, phones off: {idle_cpu(driver):.2f}% of a core")
        driver.press("macroscope", "seat-0", "seat-1", "more", "guesses-typed", "dice-none", "done")
        driver.press("play", "deal", "window-0", "guess")
        print(f"idle in a typed guess: {idle_cpu(driver):.2f}%")
        driver.shell.router.open_results(junior_game(FAMILY[:2], [(0, DECK[0], 3)]))
        print(f"idle after a celebration: {idle_cpu(driver):.2f}%")
    report_idling_with_phones()


def compare(other: Path, options: argparse.Namespace) -> None:
    """Run this benchmark and another checkout's in turn, and print their 99th percentiles."""
    flags = [f"--rounds={options.rounds}", *["--cpu"] * options.cpu]
    contenders = {
        f"{other}, hasty": (other, "--hasty"),
        "this checkout": (HERE,),
        "this checkout, hasty": (HERE, "--hasty"),
    }
    reports = defaultdict(list)
    for checkout in (other, HERE):
        compile_modules(checkout)
    for _ in range(options.repeats):
        for name, (checkout, *hasty) in contenders.items():
            reports[name].append(run_in(checkout, "-m", "benchmarks.frames", *flags, *hasty))
    for kind in ("click to another screen", "click on a table", "frame"):
        line = re.compile(rf"^{kind}: median .*percentile ([\d.]+)", re.MULTILINE)
        highs = {name: [float(line.search(r)[1]) for r in runs] for name, runs in reports.items()}
        baseline = statistics.median(next(iter(highs.values())))
        print(f"{kind}, 99th percentile")
        for name, times in highs.items():
            print(f"    {name}: {times} ms, {statistics.median(times) / baseline:.2f} times")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="count the UI thread's processor time")
    parser.add_argument("--hasty", action="store_true", help="click without waiting for rest")
    parser.add_argument("--idle", action="store_true", help="measure the window at rest instead")
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--slowest", type=int, default=1, help="how many of each kind to name")
    parser.add_argument("--against", type=Path, help="another checkout, to measure in turn")
    parser.add_argument("--repeats", type=int, default=3, help="of each run, with --against")
    options = parser.parse_args()
    if options.against:
        compare(options.against, options)
        return
    if options.idle:
        report_idling()
        return
    taken: Times = defaultdict(list)
    plays = (*(game.self_test for game in games.GAMES.values()), code_for_four, celebrations)
    for play in plays * options.rounds:
        with open_window(SIZE, partial(Stopwatch, taken=taken, options=options)) as driver:
            play(driver)
    for kind, times in sorted(taken.items()):
        times.sort()
        median, high = (times[int(share * len(times))][0] for share in (0.5, 0.99))
        slowest = ", ".join(f"{ms:.0f} ms on {name}" for ms, name in times[::-1][: options.slowest])
        print(f"{kind}: median {median:.1f} ms, 99th percentile {high:.1f}, of {len(times)}")
        print(f"    slowest: {slowest}")


if __name__ == "__main__":
    main()
