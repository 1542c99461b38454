"""The frames of the winner's screen at 1920x1080, and its processor time once it is at rest.

A frame is one step of the celebration, painted and handed to the display. The baseline is the
bare table top, repainted whole in the same window.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from random import Random

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.window import open_window
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.ui.kit import motion
from macroscope_desktop.ui.shared.driver import Driver
from tests.ui.family.games import DECK, FAMILY, junior_game

FRAME = 1000 / 60
RUNS = 3
IDLE = 3  # seconds


def game(players: int, *, together: bool) -> Save:
    chance = Random(players)
    namings = [(chance.randrange(players), card, 3) for card in chance.sample(DECK, 10)]
    return junior_game(FAMILY[:players], namings, together=together)


def timed(driver: Driver, step: Callable[[], object], clock: Callable[[], float]) -> float:
    start = clock()
    step()
    driver.breathe()
    QApplication.sync()
    return 1000 * (clock() - start)


def frames(driver: Driver, save: Save, clock: Callable[[], float]) -> list[float]:
    """Milliseconds for each frame that follows the screen's first, the stickers' arrival too."""
    driver.shell.home()
    driver.shell.router.results(save)
    [celebration] = motion.motions(driver.shell)
    celebration.pause()
    driver.breathe()
    times = range(round(FRAME), celebration.duration() + 1, round(FRAME))
    return [timed(driver, lambda at=at: celebration.setCurrentTime(at), clock) for at in times]


def idle_cpu() -> float:
    """Per cent of one core, after a first wait in which the fanfare ends."""
    for _ in range(2):
        loop, start = QEventLoop(), time.process_time()
        QTimer.singleShot(IDLE * 1000, loop.quit)
        loop.exec()
    return 100 * (time.process_time() - start) / IDLE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="count the UI thread's processor time")
    clock = time.thread_time if parser.parse_args().cpu else time.perf_counter
    with open_window((1920, 1080)) as driver:
        driver.shell.layer.hide()
        bare = statistics.median(timed(driver, driver.shell.update, clock) for _ in range(100))
        print(f"the bare table top: {bare:.1f} ms")
        for players, together in ((3, False), (6, False), (2, True), (6, True)):
            save = game(players, together=together)
            times = sorted(ms for _ in range(RUNS) for ms in frames(driver, save, clock))
            median, high = (times[int(share * len(times))] for share in (0.5, 0.99))
            print(
                f"{players} players{', together' * together}: median {median:.1f} ms, 99th "
                f"percentile {high:.1f} ms ({high / bare:.1f} times bare), slowest {times[-1]:.1f}"
            )
        for moving in motion.motions(driver.shell):
            moving.finish()
        print(f"at rest: {idle_cpu():.2f}% of a core")


if __name__ == "__main__":
    main()
