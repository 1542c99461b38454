"""Frame times while a deck of 5,000 photos scrolls in a window of 1920 by 1080.

The baseline is Qt's own icon list of the same size, with one ready-made picture for every cell,
so it reads and decodes nothing. Frames are asked for 60 times a second. A frame's time is all
that the UI thread does for it, taking delivery of thumbnails included. On a busy machine, --cpu
counts only that thread's CPU time, which leaves out any waiting for the workers.
"""

import argparse
import io
import os
import statistics
import tempfile
import time
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QPixmap, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QApplication, QListView

from benchmarks.importing import photo
from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.faces import face
from macroscope_desktop.family.household import Household
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shell import app
from macroscope_desktop.ui.shell.window import MainWindow

FRAME = 1 / 60


def make_deck(library, count, first_id=0):
    """The cards share one stored photo, which the grid cannot tell: it decodes each card anew."""
    picture, file = Image.open(io.BytesIO(photo(0))), io.BytesIO()
    picture.thumbnail((limits.STORED_SIDE,) * 2)
    picture.save(file, "JPEG", quality=88)
    name = manifest.picture_name(file.getvalue())
    cards = tuple(
        manifest.Entry(f"{first_id + n:032x}", name, (f"picture {n}",)) for n in range(count)
    )
    with library.draft() as draft:
        (draft / name).write_bytes(file.getvalue())
        return library.publish(draft, manifest.Manifest(manifest.FORMAT, "Photos", cards))


def plain_list(grid, deck):
    view, side = QListView(), grid.gridSize().width() - 30
    icon = QIcon(QPixmap.fromImage(face(deck.cards[0], side, colour=True)))
    model = QStandardItemModel(view)
    for card in deck.cards:
        model.appendRow(QStandardItem(icon, card.name))
    view.setModel(model)
    view.setViewMode(QListView.ViewMode.IconMode)
    view.setMovement(QListView.Movement.Static)
    view.setUniformItemSizes(True)
    view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
    view.setIconSize(QSize(side, side))
    view.setGridSize(grid.gridSize())
    view.resize(grid.size())
    view.show()
    QApplication.processEvents()
    return view


def frame_times(view, step, frames, clock):
    bar, times = view.verticalScrollBar(), []
    for frame in range(1, frames + 1):
        began, due = clock(), time.perf_counter() + FRAME
        bar.setValue(min(bar.maximum(), round(frame * step)))
        QApplication.processEvents()
        QApplication.processEvents()  # what the first round has asked to be painted
        times.append(clock() - began)
        time.sleep(max(0, due - time.perf_counter()))
    bar.setValue(0)
    return sorted(1000 * seconds for seconds in times)


def summary(times):
    slow = times[len(times) * 95 // 100]
    return f"median {statistics.median(times):5.1f} ms, 95% {slow:5.1f}, worst {times[-1]:5.1f}"


def timed(what, action, clock):
    began = clock()
    action()
    print(f"{what}: {1000 * (clock() - began):.0f} ms")


def compare(driver, deck, frames, clock):
    grid = driver.find("cards")
    baseline = plain_list(grid, deck)
    steps = {
        "a screenful a second": grid.height() * FRAME,
        "from top to bottom": grid.verticalScrollBar().maximum() / frames,
    }
    for pace, step in steps.items():
        plain = frame_times(baseline, step, frames, clock)
        print(f"{pace}\n  baseline   {summary(plain)}")
        for side in ("face down", "face up"):
            driver.settle()
            ours = frame_times(grid, step, frames, clock)
            ratio = statistics.median(ours) / statistics.median(plain)
            print(f"  {side:10} {summary(ours)}; {ratio:.1f} times the baseline")
            driver.press("show")
    baseline.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=5000)
    parser.add_argument("--frames", type=int, default=240)
    parser.add_argument("--cpu", action="store_true")
    options = parser.parse_args()
    clock = time.thread_time if options.cpu else time.perf_counter
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.application()
    with tempfile.TemporaryDirectory() as folder:
        shell = MainWindow(Household(Path(folder)))
        deck = make_deck(shell.household.library, options.cards)
        shell.resize(1920, 1080)
        shell.show()
        driver = Driver(shell)
        driver.press("decks")
        timed(f"opening {len(deck.cards)} cards", lambda: driver.pick("decks", 1), clock)
        compare(driver, deck, options.frames, clock)
        timed(
            "the first search",
            lambda: (driver.find("search").setText("7"), driver.process_events()),
            clock,
        )
        driver.settle()
        shell.close()


if __name__ == "__main__":
    main()
