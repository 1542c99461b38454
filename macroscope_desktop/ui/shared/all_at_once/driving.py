"""Steps at the table of All at once, for the self-tests and the tests."""

from macroscope_desktop.sessions.all_at_once.sight import Sight, Step
from macroscope_desktop.ui.shared.all_at_once.screen import AllAtOnceTable
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shared.table.results import Results

_ONWARD = ("offer-", "window-", "reveal", "right", "deal", "finish")


def sight(driver: Driver) -> Sight:
    """Return what the table on top shows."""
    return driver.screen(AllAtOnceTable).session.sight()


def play_out(driver: Driver) -> None:
    """Play to the winner's screen. The first seat types, the second speaks, the others pick."""
    while not isinstance(driver.shell.screens[-1], Results):
        make_a_move(driver, sight(driver))


def make_a_move(driver: Driver, now: Sight) -> None:
    """Make the next press, or wait for a computer or for the next guess to turn over."""
    offered, windows = driver.pressable(), len(now.table.opened)
    early = [n for n in (0, 1) if n in now.table.waiting and f"hand-{n}" in offered]
    name = next((name for start in _ONWARD for name in offered if name.startswith(start)), "")
    if early and windows > 2 + early[0] and not now.hands:
        _lock_in(driver, early[0])
    elif now.offers and not name.startswith("offer-"):
        table = driver.screen(AllAtOnceTable)
        driver.press(f"hand-{now.youngest(table.session.seats, table.here)[0]}")
    elif name and now.step is not Step.SHOW:
        if not name.startswith("window-") or windows == 6:
            game = driver.screen(AllAtOnceTable).session.record.game.name
            driver.look(f"{game}-{now.dealt}-{name.partition('-')[0]}-{now.step.value}")
        if sight(driver) == now:  # a computer may have moved during the look
            driver.press(name)
    if name != "finish":
        driver.wait_for(lambda: sight(driver) != now, "the game goes on")


def _lock_in(driver: Driver, seat: int) -> None:
    driver.press(f"hand-{seat}")
    if seat == 0:
        driver.type("text", "teapot")
        driver.look("all-at-once-typing")
    driver.press("aloud" if seat else "lock")
