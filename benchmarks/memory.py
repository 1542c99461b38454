"""Resident memory in the middle of a game beside a bare window, and over 200 rounds. Linux only."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.window import FLOOR, launch, open_window, resident_mb

SIZE = (1280, 720)


def at_rest(driver) -> float:
    """After two seconds of looking at the screen. The driver plays too fast for any tidying."""
    until = time.monotonic() + 2
    driver.wait_for(lambda: time.monotonic() > until, "time passes")
    driver.settle()
    return resident_mb(os.getpid())


def mid_game(*set_up: str) -> None:
    from macroscope_desktop.ui.screens.macroscope import self_test

    with open_window(SIZE) as driver:
        driver.press("macroscope", *set_up, "play", "deal")
        self_test.play_out(driver, until=lambda now: now.on_card.round == 6)
        self_test.play_until(driver, windows=2)
        print(at_rest(driver))


def long_run() -> None:
    """Twenty games of ten rounds, each with its winner's screen."""
    from macroscope_desktop.ui.screens.macroscope import self_test

    with open_window(SIZE) as driver:
        driver.press("macroscope", "play")
        for game in range(1, 21):
            self_test.play_out(driver)
            driver.settle()
            if game in (2, 20):
                print(at_rest(driver))
            driver.press("rematch")


def in_a_process(call: str) -> list[float]:
    command = [sys.executable, "-c", f"from benchmarks.memory import *; {call}"]
    return list(map(float, subprocess.check_output(command).split()))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        _, bare = launch(FLOOR.format(width=SIZE[0], height=SIZE[1]), Path(folder))
    print(f"bare window: {bare:.0f} MB")
    for name, set_up in (
        ("spoken", ()),
        ("typed", ("more", "guesses-typed", "done")),
        ("with a computer", ("add-computer",)),
    ):
        [used] = in_a_process(f"mid_game(*{set_up})")
        print(f"mid-game, {name}: {used:.0f} MB, {used / bare:.2f} times (reach 1.6)")
    early, late = in_a_process("long_run()")
    print(f"after 20 rounds {early:.1f} MB, after 200 {late:.1f}: {late / early:.3f} (reach 1.05)")


if __name__ == "__main__":
    main()
