"""Resident memory in the middle of a game beside a bare window, and over 200 rounds. Linux only."""

import os
import tempfile
import time
from pathlib import Path

from benchmarks.window import FLOOR, in_a_process, is_at_rest, launch, open_window, resident_mb

SIZE = (1280, 720)
LIBRARIES = """
import miniaudio, msgspec, numpy.random, rapidfuzz
from PySide6.QtCore import Qt
from PySide6.QtSvg import QSvgRenderer
"""


def at_rest(driver) -> float:
    """After two seconds of looking at the screen. The driver plays too fast for any preloading."""
    until = time.monotonic() + 2
    driver.wait_for(lambda: time.monotonic() > until, "time passes")
    driver.wait_for(lambda: is_at_rest(driver.shell), "the window is at rest")
    return resident_mb(os.getpid())


def macroscope(*set_up: str) -> None:
    """In round 4, with two windows open."""
    from macroscope_desktop.ui.screens.macroscope import self_test

    with open_window(SIZE) as driver:
        start(driver, "macroscope", "seat-1", *set_up)
        driver.press("deal")
        self_test.play_out(driver, until=lambda now: now.on_card.round == 4)
        self_test.play_until(driver, windows=2)
        print(at_rest(driver))


def probe() -> None:
    with open_window(SIZE) as driver:
        start(driver, "probe")
        driver.press("square-12", "square-6")
        print(at_rest(driver))


def break_the_code() -> None:
    """At the desk with a hint, after three computers have had their turns."""
    from macroscope_desktop.ui.screens.break_the_code.self_test import ask, table

    with open_window(SIZE) as driver:
        start(driver, "break-the-code", *["add-computer"] * 3, "first-0")
        ask(driver)
        while len(table(driver).sight.public.history) <= 3:
            at_rest(driver)
            driver.press(*driver.pressable("go-on"))
        driver.press("hint")
        print(at_rest(driver))


def start(driver, game: str, *set_up: str) -> None:
    """Set a game up, and leave the home screen and the set-up the time to preload."""
    at_rest(driver)
    driver.press(game, "seat-0", *set_up)
    at_rest(driver)
    driver.press("play")


def long_run(pausing: bool) -> None:
    """Twenty games of ten rounds, each with its winner's screen, where it may pause."""
    from macroscope_desktop.ui.screens.macroscope import self_test

    with open_window(SIZE) as driver:
        driver.press("macroscope", "seat-0", "seat-1", "play")
        for game in range(1, 21):
            self_test.play_out(driver)
            driver.settle()
            if game in (2, 20):
                print(at_rest(driver))
            elif pausing:
                at_rest(driver)
            driver.press("rematch")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        floor = FLOOR.format(width=SIZE[0], height=SIZE[1])
        _, bare = launch(floor, Path(folder))
        _, loaded = launch(LIBRARIES + floor, Path(folder))
    print(f"bare window: {bare:.0f} MB")
    print(
        f"with the libraries of a game with computers: {loaded:.0f} MB, {loaded / bare:.2f} times"
    )
    for name, call in (
        ("Macroscope, spoken", "macroscope()"),
        ("Macroscope, typed", "macroscope('more', 'guesses-typed', 'done')"),
        ("Macroscope, a computer", "macroscope('add-computer')"),
        ("Macroscope, a computer, by picture", "macroscope('way-little', 'add-computer')"),
        ("Probe", "probe()"),
        ("Break the Code, three computers", "break_the_code()"),
    ):
        used = float(in_a_process("memory", call))
        print(f"{name}: {used:.0f} MB, {used / bare:.2f} times (goal 150 MB)")
    for name, pausing in (("with a pause after each game", True), ("with none", False)):
        early, late = map(float, in_a_process("memory", f"long_run({pausing})").split())
        sizes = f"after 20 rounds {early:.1f} MB, after 200 {late:.1f}"
        print(f"{name}, {sizes}: {late / early:.3f} (goal 1.05)")


if __name__ == "__main__":
    main()
