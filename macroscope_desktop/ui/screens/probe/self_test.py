"""A short game of Probe, played on the real window."""

from macroscope_desktop.sessions.probe import Sight
from macroscope_desktop.ui.screens.probe.screen import ProbeTable
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shared.set_up.driving import seat_players
from macroscope_desktop.ui.shared.table.results import Results


def play(driver: Driver) -> None:
    """Play a typed game for two from the home screen, up to its results and its review."""
    driver.press("probe", "guesses-typed")
    while driver.can_press("length-less"):
        driver.press("length-less")
    seat_players(driver, "Ada", "Ben")
    driver.look("probe-set-up")
    driver.press("play", "square-12", "square-7", "square-16", "square-13")
    miss(driver, "xylograph")
    miss(driver, "quodlibet")
    driver.look("probe-table")
    before = sight(driver)
    driver.press("leave", "continue")
    driver.expect(sight(driver) == before, "Continue restores the table")
    _overrule(driver)
    driver.press("onward", "give-up", "yes", "onward")
    driver.expect(isinstance(driver.shell.layer, Results), "the winner's screen follows")
    driver.look("probe-results")
    driver.press("review", *["next"] * 3)
    driver.look("probe-review")


def sight(driver: Driver) -> Sight:
    """Return what the Probe table on top shows."""
    return driver.screen(ProbeTable).session.sight()


def confirm(driver: Driver, look: str) -> None:
    """Say yes to a guess, if it risks points and so has been asked about."""
    if driver.shell.sheets:
        driver.look(look)
        driver.press("yes")


def miss(driver: Driver, text: str) -> None:
    """Type and confirm a guess, and check that it is judged wrong."""
    driver.type("text", text)
    driver.press("guess")
    confirm(driver, "probe-guess")
    driver.expect(sight(driver).wrong[-1:] == (text,), "the guess is wrong")


def _overrule(driver: Driver) -> None:
    """Give up on the picture, and then have the first wrong guess counted as right."""
    driver.press("give-up")
    driver.look("probe-give-up")
    driver.press("yes")
    driver.look("probe-reveal")
    driver.press("count-0")
    driver.expect(max(sight(driver).table.scores) == 60, "the guess scores as it stood")
    driver.look("probe-solved")
