"""Frames, clicks and idling at 1920x1080, over the self-test's game of each kind.

A frame is one step of the running animations, painted and handed to the display. A click runs
from the event to the end of its first frame, while saves are synced to the real disk. A piece acts
on the press and a button on the release, so the slower of the two counts.
"""

import time
from collections import defaultdict

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.window import open_window
from macroscope_desktop.ui.kit import motion
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shared.table.screen import TableScreen
from macroscope_desktop.ui.shell import games

FRAME = 1000 / 60
ROUNDS = 3
IDLE = 5  # seconds


class Stopwatch(Driver):
    def __init__(self, *arguments, **options) -> None:
        self.taken: dict[str, list[tuple[float, str]]] = defaultdict(list)
        super().__init__(*arguments, **options)

    def click(self, point: QPoint) -> None:
        before = self.shell.layer
        names = (n for n in self.controls() if self.centre(n) == point)
        name = f"{type(before).__name__} {next(names, '')}"
        taken = max(self._time(half, point) for half in (QTest.mousePress, QTest.mouseRelease))
        stays = self.shell.layer is before
        kind = "click within a screen" if stays else "click to another screen"
        self.taken["click on a table" if stays and is_table(before) else kind].append((taken, name))
        self._wind_on(name)

    def _time(self, half, point: QPoint) -> float:
        start = time.perf_counter()
        half(self.shell.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        self.breathe()
        QApplication.sync()
        return 1000 * (time.perf_counter() - start)

    def _wind_on(self, name: str) -> None:
        moving = motion.motions(self.shell)
        for each in moving:
            each.pause()
        for frame in range(1, 2 + int(max((m.duration() for m in moving), default=-FRAME) / FRAME)):
            start = time.perf_counter()
            for each in motion.motions(self.shell):
                each.setCurrentTime(round(frame * FRAME))
            self.breathe()
            QApplication.sync()
            self.taken["frame"].append((1000 * (time.perf_counter() - start), name))


def is_table(layer: object) -> bool:
    return isinstance(layer, TableScreen)


def idle_cpu(driver: Driver) -> float:
    """Per cent of one core, in the middle of a typed guess."""
    driver.shell.home()
    driver.press("macroscope", "more", "guesses-typed", "dice-none", "done")
    driver.press("play", "deal", "window-0", "guess")
    spent = 0.0
    for seconds in (2, IDLE):  # the first wait lets sounds end and word lists load
        loop, start = QEventLoop(), time.process_time()
        QTimer.singleShot(seconds * 1000, loop.quit)
        loop.exec()
        spent = time.process_time() - start
    return 100 * spent / IDLE


def main() -> None:
    taken: dict[str, list[tuple[float, str]]] = defaultdict(list)
    for _ in range(ROUNDS):
        for game in games.GAMES.values():
            with open_window((1920, 1080), Stopwatch) as driver:
                game.self_test(driver)
            for kind, times in driver.taken.items():
                taken[kind] += times
    for kind, times in sorted(taken.items()):
        times.sort()
        median, high = (times[int(share * len(times))][0] for share in (0.5, 0.99))
        print(
            f"{kind}: median {median:.1f} ms, 99th percentile {high:.1f} ms "
            f"({high / FRAME:.2f} of a frame), of {len(times)}; "
            f"slowest {times[-1][0]:.1f} ms, on {times[-1][1]}"
        )
    with open_window((1920, 1080)) as driver:
        print(f"idle: {idle_cpu(driver):.2f}% of a core")


if __name__ == "__main__":
    main()
