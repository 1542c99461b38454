"""A short game of Macroscope, played on the real window."""

from macroscope_desktop.controllers.macroscope import Sight, Step
from macroscope_desktop.ui.screens.macroscope.screen import MacroscopeTable
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shared.set_up.driving import choose_more, seat_players
from macroscope_desktop.ui.shared.table.results import Results

_ONWARD = (
    "window-",
    "pass",
    "roll",
    "go-on",
    "pick-",
    "say",
    "lift",
    "right",
    "score",
    "deal",
    "finish",
)


def play(driver: Driver) -> None:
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
    return driver.screen(MacroscopeTable).session.sight()


def play_until(driver: Driver, *, windows: int) -> None:
    """Opens and passes, and stops just after a roll with at least this many windows open."""
    while len((now := sight(driver)).table.opened) < windows or not driver.pressable("window-"):
        _pass_along(driver, now)
    if now.table.opened_this_turn:
        driver.press("pass")
        play_until(driver, windows=windows)


def play_out(driver: Driver, *, until_round: int = 0) -> None:
    """To the winner's screen, or a round. A card gets a pass, a guess and every challenge."""
    while not isinstance(driver.shell.screens[-1], Results):
        now = sight(driver)
        if now.table.round == until_round and not now.step.revealed:
            return
        offered = driver.pressable()
        hands = [f"hand-{p}" for p in range(6) if f"hand-{p}" in offered and p not in now.hands]
        if "text" in driver.controls():
            driver.type("text", f"thing {now.speaker}")
            driver.look("macroscope-typing")
            driver.press("say")
        elif "guess" in offered and len(now.table.opened) > 2:
            driver.press("guess")
        elif now.said and hands and now.table.round == 1:
            driver.press(hands[0])
            driver.look("macroscope-hands")
        elif now.step is Step.JUDGE:
            driver.press(*driver.pressable("tick-")[:1])
            driver.look("macroscope-reveal")
            driver.press("score" if "score" in offered else "right")
        else:
            _pass_along(driver, now)


def _pass_along(driver: Driver, now: Sight) -> None:
    if wish := next((name for prefix in _ONWARD for name in driver.pressable(prefix)), None):
        driver.press(wish)
    else:
        driver.wait_for(lambda: sight(driver) != now, "a computer moves")
