"""Steps on a set-up screen, for the self-test and the tests."""

from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shared.set_up.page import SetUp


def seat_players(driver: Driver, *names: str, computers: int = 0) -> None:
    """Seat exactly the people of these names and this many computers, naming new people."""
    seating = driver.screen(SetUp).seating
    for place, player in enumerate(list(seating.candidates)):
        if seating.is_seated(player):
            driver.press(f"seat-{place}")
    for name in names:
        _seat_person(driver, name)
    driver.press(*["add-computer"] * computers)
    driver.expect(len(seating.seats) == len(names) + computers, "everybody has a seat")


def choose_more(driver: Driver, *names: str) -> None:
    """Press these controls on the sheet behind More."""
    driver.press("more", *names, "done")


def _seat_person(driver: Driver, name: str) -> None:
    seating = driver.screen(SetUp).seating
    offered, others = ([p.name for p in ps] for ps in (seating.candidates, seating.not_offered()))
    if name in offered:
        driver.press(f"seat-{offered.index(name)}")
    elif name in others:
        driver.press("add-player")
        driver.pick("candidates", others.index(name))
    else:
        before = seating.seats
        driver.press("add-player", *["new-player"] * bool(others))
        added = next(player for player in seating.seats if player not in before)
        driver.press(f"edit-{seating.candidates.index(added)}")
        driver.type("name", name)
        driver.press("done")
