"""A short game of Draw and guess, played on the real window."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from macroscope_desktop.ui.shared.all_at_once.driving import play_out
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shared.set_up.driving import seat_players

_WAYS = {Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Down: (0, 1)}
_WAYS |= {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Up: (0, -1)}


def play(driver: Driver) -> None:
    """Have three players draw and guess, and look at their drawings."""
    driver.press("draw-and-guess")
    seat_players(driver, "Ada", "Ben", "Cleo")
    driver.look("draw-set-up")
    driver.press("play")
    for seat in range(3):
        for name in (f"artist-{seat}", "show", f"prompt-{seat % 2}"):
            if seat == 1:
                driver.look(f"draw-before-{name}")
            driver.press(name)
        draw_a_box(driver, colour=1 + seat)
        driver.look("draw-paper")
        driver.press("done")
    driver.find("deal")
    play_out(driver)
    driver.look("draw-results")
    driver.press("drawings", "drawing-1")
    driver.look("draw-gallery")


def draw_a_box(driver: Driver, colour: int) -> None:
    """Draw a square from the middle of the paper, and fill it."""
    paper, window = driver.find("paper"), driver.shell.windowHandle()
    at, step = driver.centre("paper"), paper.height() // 8
    if driver.keyboard:
        driver.tab_to(paper)
        driver.key(Qt.Key.Key_Space, *(key for key in _WAYS for _ in range(10)), Qt.Key.Key_Space)
        driver.key(*[Qt.Key.Key_Right, Qt.Key.Key_Down] * 3)
        driver.press(f"pen-{colour}", "nib-3", "paper")
        return
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=at)
    for way in _WAYS.values():
        driver.point_at(at := at + QPoint(*way) * 2 * step)
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=at)
    driver.press(f"pen-{colour}", "nib-3")
    driver.click(at + QPoint(step, step))
