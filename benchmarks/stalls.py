"""The longest stall on every screen, with 2,000 games, 10,000 photos and an hour's drawing.

A stall is one turn of the event loop, from a press until the window is at rest after
the click. Each tour of the screens is a new process at 1280x720, so it pays for every first time:
loading code, drawing art, and in the first tour replaying the games for their index. The baseline
is the same tour with ten games, ten photos and a short drawing.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, Qt
from PySide6.QtTest import QTest

from benchmarks.window import clock_of, in_a_process, is_at_rest, open_window
from macroscope_desktop.ui.shared.driver import Driver

# Each part starts at the home screen. A pair is a list and one of its rows.
TOUR = {
    "Macroscope": ("macroscope", "pictures", "done", "play", "deal", "window-0", "leave"),
    "Continue": ("unfinished", "close", "continue", "leave"),
    "Probe": ("probe", "play", "square-12", "leave"),
    "Break the Code": ("break-the-code", "play", "open", "show", "hint", "leave"),
    "Puzzles": ("puzzles", "daily-1", "hint"),
    "Table Talk": ("table-talk", "play", "card-0"),
    "Family": ("family", "edit", "cancel", "tab-history", ("games", 0), "review"),
    "Stickers": ("album", ("owners", 1), ("pages", 2)),
    "Decks": ("decks", ("decks", 1), "show", ("cards", 0), "turn-right", "back"),
    "Drawing": ("decks", "draw", *["undo"] * 20),
    "Rules": ("rules", "macroscope", "next", "next"),
    "Settings": ("settings", "backup"),
}


class Watcher(Driver):
    """Keeps the longest turn of the event loop for each `step`, and rests after every click."""

    def __init__(self, shell, cpu: bool) -> None:
        self.step, self.longest, self._clock = "Home: at rest", defaultdict(float), clock_of(cpu)
        super().__init__(shell)

    def click(self, point: QPoint) -> None:
        for half in (QTest.mousePress, QTest.mouseRelease):
            self.turn(
                partial(half, self.shell.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
            )
        self.rest()

    def rest(self) -> None:
        readers = [each for each in self.shell.findChildren(QObject) if hasattr(each, "is_read")]
        self.wait_for(lambda: all(each.is_read for each in readers), "the history is read")
        self.wait_for(lambda: is_at_rest(self.shell), "the window is at rest")

    def process_events(self) -> None:
        self.turn(QCoreApplication.processEvents)

    def turn(self, act) -> None:
        start = self._clock()
        act()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.longest[self.step] = max(self.longest[self.step], 1000 * (self._clock() - start))


def tour(data: str, cpu: bool) -> None:
    """Visit every screen, and print the longest stall of each step."""
    with open_window((1280, 720), partial(Watcher, cpu=cpu), Path(data)) as driver:
        driver.longest.clear()  # the first frame belongs to the launch
        driver.rest()
        for part, steps in TOUR.items():
            for step in steps:
                driver.step = f"{part}: {step}"
                driver.press(step) if isinstance(step, str) else driver.pick(*step)
            driver.step = "Home: back"
            driver.turn(driver.shell.home)
            driver.rest()
    print(json.dumps(driver.longest))


def fill(data: Path, games: int, photos: int, strokes: int) -> None:
    """Store finished games, two decks of photos that are chosen for play, and a drawing."""
    from random import Random

    from msgspec.structs import replace

    from benchmarks.scrolling import make_deck
    from macroscope_desktop.family.household import Household
    from macroscope_desktop.family.sketch import SIDE, Paper, Point, Stroke
    from macroscope_desktop.sessions import probe
    from macroscope_desktop.sessions.macroscope.ways import SetUpChoices
    from macroscope_desktop.sessions.pictures import Selection
    from macroscope_desktop.sessions.session import save_of
    from macroscope_desktop.storage import files
    from tests.sessions.playing import give
    from tests.ui.family.games import DECK, FAMILY, file_away, junior_game

    household, chance, seats = Household(data), Random(1), FAMILY[:4]
    household.enrol(seats)
    game = probe.Probe(household, probe.new_game(seats[:2], probe.Choices(typed=True), seed=1))
    while not game.record.over:
        if game.sight().result:
            game.act(None, probe.commands.Deal())
        for square in range(6):
            give(game, probe.commands.Uncover(square))
        give(game, probe.commands.GiveUp())
    game.record.finish()
    rounds = (
        [(chance.randrange(4), card, chance.randint(3, 8)) for card in chance.sample(DECK, 10)]
        for _ in range(min(games, 100))
    )
    played = [each for namings in rounds for each in (save_of(game), junior_game(seats, namings))]
    file_away(
        data, (replace(played[n % len(played)], id=f"{n:016x}", played=n + 1) for n in range(games))
    )
    decks = tuple(make_deck(household.library, photos // 2, first).id for first in (0, photos))
    chosen = Selection(decks)
    household.remember_set_up("probe", seats[:2], probe.Choices(selection=chosen))
    household.remember_set_up("macroscope", seats, SetUpChoices(dice=False, selection=chosen))
    household.writer.flush()

    def scribble() -> Stroke:
        x, y = chance.randrange(SIDE - 400), chance.randrange(SIDE - 20)
        return Stroke("#22313a", 12, tuple(Point(x + 4 * n, y + n % 20) for n in range(100)))

    drawing = Paper(strokes=tuple(scribble() for _ in range(strokes)))
    (data / "drawing.json").write_bytes(files.encode(drawing))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="count the UI thread's processor time")
    parser.add_argument("--tours", type=int, default=2)
    options = parser.parse_args()
    for games, photos, strokes in ((10, 10, 70), (2000, 10_000, 1990)):
        with tempfile.TemporaryDirectory() as data:
            in_a_process("stalls", f"fill(Path({data!r}), {games}, {photos}, {strokes})")
            call = f"tour({data!r}, {options.cpu})"
            tours = [json.loads(in_a_process("stalls", call)) for _ in range(options.tours)]
        print(f"{games} games, {photos} photos, {strokes} strokes: the longest of each tour")
        for part in ("Home", *TOUR):
            steps = [step for step in tours[0] if step.startswith(f"{part}:")]
            worst = ((max(steps, key=stalls.get), stalls) for stalls in tours)
            print("  " + "; ".join(f"{stalls[step]:.0f} ms on {step}" for step, stalls in worst))


if __name__ == "__main__":
    main()
