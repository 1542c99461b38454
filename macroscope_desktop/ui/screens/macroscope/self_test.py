"""A short game of Macroscope, played on the real window."""

from collections.abc import Callable

from macroscope_desktop.sessions.macroscope import Sight, Step
from macroscope_desktop.ui.screens.macroscope.screen import MacroscopeTable
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shared.set_up.driving import choose_more, seat_players
from macroscope_desktop.ui.shared.table.results import Results

_ONWARD = (
    "window-",
    "pass",
    "roll",
    "go-on",
    "say",
    "lift",
    "right",
    "score",
    "deal",
    "finish",
)


def play(driver: Driver) -> None:
    """Play a spoken game for three and then a junior one, from the home screen."""
    _play_spoken(driver)
    driver.shell.home()
    _play_junior(driver)


def _play_junior(driver: Driver) -> None:
    """Play one round of Little ones with the players of the game before."""
    household = driver.shell.household
    was_reading = household.settings.read_aloud
    driver.press("macroscope", "way-little")
    household.change_settings(read_aloud=was_reading)  # the voice has a self-test of its own
    choose_more(driver, *["rounds-less"] * 4)
    driver.press("play", "deal", "roll")
    driver.look("macroscope-junior-start")
    while len((now := sight(driver)).table.opened) < 5:
        _pass_along(driver, now)
    driver.look("macroscope-junior")
    play_out(driver)
    driver.look("macroscope-junior-results")


def _play_spoken(driver: Driver) -> None:
    """Play two spoken rounds, leave and continue in the middle, and open the review."""
    driver.press("macroscope")
    seat_players(driver, "Ada", "Ben", "Cleo")
    choose_more(driver, "dice-hand", *["rounds-less"] * 8)
    driver.look("macroscope-set-up")
    driver.press("pictures")
    driver.look("macroscope-pictures")
    driver.press("done", "play")
    driver.look("macroscope-cover")
    driver.press("deal")
    play_until(driver, windows=5)
    driver.look("macroscope-table")
    driver.press(*["turn"] * 4)
    before = sight(driver)
    driver.press("leave")
    driver.look("home-continue")
    driver.press("continue")
    driver.expect(sight(driver) == before, "Continue restores the table")
    play_out(driver)
    driver.expect(len(driver.shell.household.saves.finished()) >= 1, "the game is in the history")
    driver.look("macroscope-results")
    driver.press("review", *["next"] * 4)
    driver.look("macroscope-review")


def sight(driver: Driver) -> Sight:
    """Return what the table on top shows."""
    return driver.screen(MacroscopeTable).session.sight()


def play_until(driver: Driver, *, windows: int) -> None:
    """Open and pass until a turn begins with at least this many windows open."""
    while len((now := sight(driver)).table.opened) < windows or not driver.pressable("window-"):
        _pass_along(driver, now)
    if now.table.opened_this_turn:
        driver.press("pass")
        play_until(driver, windows=windows)


def play_out(driver: Driver, *, until: Callable[[Sight], bool] = lambda _: False) -> None:
    """Play to the winner's screen, or `until` a sight. Cards get passes, guesses and challenges."""
    while not isinstance(driver.shell.screens[-1], Results):
        now = sight(driver)
        if until(now):
            return
        offered = driver.pressable()
        hands = [f"hand-{p}" for p in range(6) if f"hand-{p}" in offered and p not in now.hands]
        may_guess = len(now.table.opened) > 2 or now.step is Step.SAY
        if "text" in driver.controls():
            driver.type("text", f"thing {now.speaker} {len(now.said)}")
            driver.look("macroscope-typing")
            driver.press("say")
        elif may_guess and (guesses := [n for n in offered if n.startswith(("guess", "offer-"))]):
            driver.press(guesses[0])
        elif now.said and hands and now.table.round == 1:
            driver.press(hands[0])
            driver.look("macroscope-hands")
        elif now.step is Step.JUDGE:
            driver.press(*driver.pressable("tick-")[:1])
            driver.look("macroscope-reveal")
            driver.press("score" if "score" in offered else "right")
        else:
            _pass_along(driver, now)


def next_press(driver: Driver, now: Sight) -> str | None:
    """Name the control that moves the game on without a guess, or None if a computer must."""
    if now.step is Step.PICK:
        return f"hand-{now.next_up[0]}"
    offered = driver.pressable()
    return next((name for start in _ONWARD for name in offered if name.startswith(start)), None)


def _pass_along(driver: Driver, now: Sight) -> None:
    """Make the next press that is no guess, or wait for a computer."""
    if name := next_press(driver, now):
        driver.press(name)
        if name == "deal":  # the first deal by picture may wait for the pictures
            driver.wait_for(lambda: sight(driver).step is not Step.COVER, "a card is dealt")
    else:
        driver.wait_for(lambda: sight(driver) != now, "a computer moves")
