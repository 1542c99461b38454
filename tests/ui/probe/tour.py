"""The screens of Probe that the self-test leaves out."""

from macroscope_desktop.sessions.offers import key_of
from macroscope_desktop.ui.screens.probe.self_test import confirm, miss, sight
from macroscope_desktop.ui.shared.set_up.driving import seat_players


def hidden(driver):
    """No player could know it."""
    return driver.shell.screens[-1].session.dealing.card


def choose(driver, *, right):
    driver.find("offer-0")
    offers = enumerate(sight(driver).offers)
    answer = key_of(hidden(driver))
    place = next(n for n, o in offers if o.right is None and (o.key == answer) == right)
    driver.press(f"offer-{place}")
    confirm(driver, "probe-choice-guess")


def set_up(driver, *, players, pictures=1, typed=True):
    driver.press("probe", "guesses-typed" if typed else "guesses-12")
    seat_players(driver, *("Fox", "W" * 16, "Cleo", "Dan", "Eva", "Finn")[:players])
    while (now := driver.shell.layer.choices.pictures) != pictures:
        driver.press("length-less" if now > pictures else "length-more")


def tour(driver):
    lesson(driver)
    for part in (alone, six_choose, six_type):
        driver.shell.home()
        part(driver)


def lesson(driver):
    driver.press("probe", "seat-0", "learn")
    driver.look("probe-lesson")
    for square in (12, 6):
        driver.press(f"square-{square}")
        driver.look(f"probe-lesson-{square}")
    choose(driver, right=False)
    driver.look("probe-lesson-wrong")
    choose(driver, right=True)
    driver.look("probe-lesson-end")
    driver.press("onward")


def alone(driver):
    set_up(driver, players=1)
    driver.press("play", *(f"square-{n}" for n in range(1, 25, 2)))
    driver.look("probe-no-probes")
    driver.type("text", hidden(driver).name)
    driver.press("guess", "onward")
    driver.look("probe-results-alone")


def six_choose(driver):
    set_up(driver, players=6, typed=False)
    driver.look("probe-set-up-six")
    driver.press("play", "square-12", "square-8")
    for _ in range(3):
        choose(driver, right=False)
    driver.look("probe-choice")
    choose(driver, right=False)
    driver.look("probe-choice-lost")
    for _ in range(5):
        driver.press("onward")
        choose(driver, right=True)
    driver.look("probe-choice-won")
    driver.press("onward")
    driver.look("probe-results-six")
    driver.shell.home()
    driver.press("probe")
    driver.look("probe-set-up-bests")


def six_type(driver):
    set_up(driver, players=6)
    driver.press("play", "square-12")
    for text in ("W" * 60, "<b>xylograph</b>", "a long quodlibet of many, many words", "=1+1"):
        miss(driver, text)
    driver.look("probe-lost")
    driver.press("leave")
