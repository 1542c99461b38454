"""A round of Table Talk, on the real window."""

from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shared.set_up.driving import seat_players


def play(driver: Driver) -> None:
    """Set up a talk from the home screen, and play some of its cards."""
    driver.press("table-talk", "edition-little-ones")
    seat_players(driver, "Ada", "Ben")
    driver.look("talk-set-up")
    driver.press("play")
    driver.expect(len(driver.pressable("card-")) == 6, "six cards lie face up")
    driver.look("talk-cards")
    driver.press("card-4")
    driver.look("talk-question")
    play_out(driver)
    driver.look("talk-round-over")
    driver.press("deal")
    driver.expect(len(driver.pressable("card-")) == 6, "six more are dealt")


def play_out(driver: Driver) -> None:
    """Pick and answer cards until the round is over."""
    while names := driver.pressable("next") or driver.pressable("card-"):
        driver.press(names[0])
