import subprocess
import sys

import pytest

from macroscope_desktop.controllers.break_the_code.set_up import Assistant
from macroscope_desktop.rules import record
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.screens.break_the_code import self_test
from macroscope_desktop.ui.screens.break_the_code.self_test import press, table
from tests.ui.audit import accessible_text
from tests.ui.break_the_code import tour
from tests.ui.break_the_code.tables import guess, play_out, sit_down


@pytest.mark.parametrize(
    ("levels", "keyboard"),
    [
        ((0, 0), False),
        ((0, 0, 0), False),
        ((0, 2, 0, 1), False),
        ((2, 0, 1), False),
        ((0, 0, 1), True),
    ],
)
def test_a_whole_game(launch, levels, keyboard):
    driver = launch(keyboard=keyboard)
    session = sit_down(driver, levels, assistant=Assistant.COACH)
    hand_overs = play_out(driver)
    end = session.view()
    turns = sum(event.player in session.people for event in end.history)
    assert hand_overs <= (turns if session.solo is None else 0)
    assert end.winners
    press(driver, "finish")
    driver.look("results")
    [save] = driver.shell.household.saves.finished()
    assert record.replay(save).winners == end.winners
    [plot] = driver.shell.layer.findChildren(Plot)
    assert len(plot.accessibleName().splitlines()) == 1 + len(levels)
    press(driver, "rematch")
    again = table(driver).session
    assert (again.seats, again.view().first) == (session.seats, 1)
    assert again.assistant(session.people[0]) is Assistant.COACH


def test_the_self_test_plays_with_motion(launch):
    driver = launch(motion=True, size=(1600, 900))
    self_test.play(driver)
    assert len(driver.shell.household.saves.finished()) == 1


def test_once_the_people_are_out_the_computers_play_to_the_end(launch):
    driver = launch()
    session = sit_down(driver, (0, 2, 2))
    guess(driver, session.view(0).rack)
    driver.wait_for(lambda: session.over, "the game ends")
    assert sorted(session.winners) == [1, 2]


def test_stepping_through_shows_every_rack_from_the_deal_on(launch):
    driver = launch()
    session = sit_down(driver, (0, 0, 0))
    for seat in (0, 1):
        press(driver, f"screen-{seat}", "show")
        guess(driver, tour.code(session, seat))
    press(driver, "go-on")
    driver.wait_for(lambda: session.over, "both guesses are opened")
    press(driver, "finish", "review")
    racks = [text for text in accessible_text(driver.shell) if text.count(", ") == 4]
    assert len(racks) == 4
    assert not driver.pressable("card-")


def test_the_set_up_remembers_each_persons_assistant_and_who_starts(launch):
    driver = launch()
    driver.press("break-the-code", "add-computer", "assistant-0", *["assistant-1"] * 2, "first-1")
    driver.press("edit-0")
    driver.type("name", "Ada")
    driver.press("done", "play")
    driver = launch()
    driver.press("break-the-code", "play")
    session = table(driver).session
    assert [session.assistant(seat) for seat in session.people] == [Assistant.COACH, Assistant.OFF]
    assert (session.view().first, len(session.seats)) == (1, 3)


def test_the_screens_do_not_load_numpy():
    code = (
        "import sys, macroscope_desktop.ui.screens.break_the_code; sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
