"""The screens of All at once that the self-test leaves out."""

from functools import partial

from macroscope_desktop.ui.shared.all_at_once.driving import play_out
from tests.ui.all_at_once.tables import family, open_until, sit_down
from tests.ui.audit import press_and_look

show = partial(press_and_look, "all-at-once")


def tour(driver):
    driver.press("macroscope", "seat-0", "seat-1", "age-0", *["add-player"] * 6)
    show(driver, "age-1", "head-starts", "done", "more", "done", "learn")
    play_lesson(driver)
    crowd(driver)


def play_lesson(driver):
    show(driver, "deal", "window-4", "hand-0", "aloud")
    driver.press("leave")


def crowd(driver):
    seats = family(8)
    driver.shell.household.enrol(seats)
    sit_down(driver, seats, rounds=1)
    driver.look("all-at-once-double")
    open_until(driver, 8)
    show(driver, "offer-1", "hand-5", "offer-2", "hand-0")
    for seat in (0, 3, 4):
        driver.press(*[f"hand-{seat}"] * bool(seat))
        driver.type("text", f"{seat}" * 9 + " is a very long guess" * seat)
        driver.press("lock")
    driver.press("hand-1", "aloud", "hand-7", "pass")
    open_until(driver, 12)
    driver.look("all-at-once-all-open")
    show(driver, "offer-0")
    driver.press("reveal")
    driver.find("right")
    driver.look("all-at-once-crowd-judge")
    play_out(driver)
    driver.look("all-at-once-crowd-results")
