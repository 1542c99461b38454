"""A short game of All at once, played on the real window."""

from macroscope_desktop.ui.shared.all_at_once.driving import play_out
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shared.set_up.driving import choose_more, seat_players


def play(driver: Driver) -> None:
    """Play two cards for three, with every way to guess, and open the review."""
    driver.press("macroscope")
    seat_players(driver, "Ada", "Ben", "Cleo")
    driver.press("way-at-once")
    choose_more(driver, *["rounds-less"] * 6)
    driver.press("head-starts", "head-start-2-more")
    driver.look("all-at-once-head-starts")
    driver.press("done")
    driver.look("all-at-once-set-up")
    driver.press("play")
    driver.look("all-at-once-cover")
    play_out(driver)
    driver.look("all-at-once-results")
    driver.press("review", *["next"] * 5)
    driver.look("all-at-once-review")
