"""The screens of Macroscope that the self-test leaves out."""

from functools import partial

from macroscope_desktop.sessions.macroscope import Step
from macroscope_desktop.ui.screens.macroscope.self_test import play_out, sight
from macroscope_desktop.ui.shared.set_up.driving import choose_more
from tests.ui.audit import press_and_look
from tests.ui.macroscope.tables import sit_down

show = partial(press_and_look, "macroscope")


def tour(driver):
    set_up(driver)
    lesson(driver)
    crowd(driver)
    crowd_by_picture(driver)
    void(driver)
    unfinished(driver)
    assert driver.shell.household.saves.finished() == []


def set_up(driver):
    show(
        driver,
        "macroscope",
        "seat-0",
        "seat-1",
        "age-0",
        *["age-1"] * 2,
        "add-player",
        *["age-2"] * 3,
        "way-sharp",
    )
    show(driver, "add-computer", "level-4", "add-player", "add-player", "more")
    show(driver, "variant-together", "wait-more", "variant-at-once", "variant-easy", "done")
    show(driver, "edit-0", "animal-4", "colour-5", "done", "way-classic")
    show(driver, "pictures", "themes-tools", "levels-2", "done")
    choose_more(driver, *["rounds-more"] * 10)
    driver.look("macroscope-too-few")
    show(driver, *driver.pressable("top-up"))


def lesson(driver):
    show(driver, "learn", "deal", "roll")
    show(driver, driver.pressable("window-")[0], "pass")
    driver.find("roll")
    show(driver, "roll")
    show(driver, driver.pressable("window-")[0], "guess", "go-on", "right", "finish")
    show(driver, "way-little", "learn", "deal", "roll")
    play_out(driver, until=lambda now: now.table.over)
    show(driver, "finish")
    assert "learn" in driver.controls()


def crowd(driver):
    sit_down(driver, 6, dice=False, typed=True)
    show(driver, "deal", "window-3", *(f"hand-{seat}" for seat in range(1, 6)), "pass")
    for seat in range(1, 6):
        show(driver, *[f"hand-{seat}"] * (seat < 5))
        driver.type("text", f"{seat}" * 9 + " is a very long guess" * seat)
        show(driver, "say")
    show(driver, "lift", "tick-1", "tick-2", "score")


def crowd_by_picture(driver):
    sit_down(driver, 6, dice=False, offers=12, variant="easy", waits=(0, 0, 0, 0, 11, 11))
    show(driver, "deal", "window-3", "hand-1", "pass", "offer-11", "lift")
    sit_down(driver, 6, variant="junior", together=True, rounds=20)
    show(driver, "deal", "roll")
    show(driver, driver.pressable("window-")[0], "pass", "roll")
    sit_down(driver, 1, variant="junior", typed=True)
    driver.press("deal", "roll")
    show(driver, driver.pressable("window-")[0], "guess")
    driver.type("text", "zeugma")
    show(driver, "say")


def void(driver):
    sit_down(driver, dice=False)
    driver.press("deal")
    while sight(driver).step is not Step.VOID:
        driver.press((driver.pressable("window-") or driver.pressable("pass"))[0])
    driver.look("macroscope-void")


def unfinished(driver):
    show(driver, "leave", "unfinished", "put-away-0", "yes", "games-put-away")
    driver.press("close", "close")
