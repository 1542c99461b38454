import subprocess
import sys

import pytest
from PySide6.QtCore import Qt

from macroscope_desktop.rules import record
from macroscope_desktop.rules.break_the_code import Guess, Pass
from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.set_up import Assistant
from macroscope_desktop.ui.kit.plot import Plot
from macroscope_desktop.ui.screens.break_the_code import self_test
from macroscope_desktop.ui.screens.break_the_code.self_test import press, table
from tests.ui.audit import accessible_text
from tests.ui.break_the_code.tables import code, dealt, guess, play_out, sit_down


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
    end = session.record.view()
    turns = sum(event.player in session.people for event in end.history)
    assert hand_overs <= (turns if table(driver).shared.solo is None else 0)
    assert end.winners
    press(driver, "finish")
    driver.look("results")
    [save] = driver.shell.household.saves.finished()
    assert record.replay(save).winners == end.winners
    press(driver, "chart")
    driver.settle()
    [plot] = driver.shell.layer.findChildren(Plot)
    assert len(plot.accessibleName().splitlines()) == 1 + len(levels)
    press(driver, "close", "rematch")
    again = table(driver).session
    assert (again.seats, again.record.view().first) == (session.seats, 1)
    assert again.record.extras.assistant(session.people[0]) is Assistant.COACH


def test_the_self_test_plays_with_motion(launch):
    driver = launch(motion=True, size=(1600, 900))
    self_test.play(driver)
    assert len(driver.shell.household.saves.finished()) == 2


def test_once_the_people_are_out_the_computers_play_to_the_end(launch):
    driver = launch()
    session = sit_down(driver, (0, 2, 2))
    guess(driver, session.record.view(0).rack)
    driver.wait_for(lambda: session.record.over, "the game ends")
    assert sorted(session.record.state.winners) == [1, 2]


def test_stepping_through_shows_every_rack_from_the_deal_on(launch):
    driver = launch()
    session = sit_down(driver, (0, 0, 0))
    for seat in (0, 1):
        press(driver, f"screen-{seat}", "show")
        guess(driver, code(session, seat))
    press(driver, "nobody-else")
    driver.wait_for(lambda: session.record.over, "both guesses are opened")
    press(driver, "finish", "review")
    racks = [text for text in accessible_text(driver.shell) if text.count(", ") == 4]
    assert len(racks) == 4
    assert not driver.pressable("card-")
    review, steps = table(driver).session, []
    for key in (
        Qt.Key.Key_Right,
        Qt.Key.Key_Right,
        Qt.Key.Key_Left,
        Qt.Key.Key_End,
        Qt.Key.Key_Home,
    ):
        driver.key(key)
        steps.append(review.record.position)
    assert steps == [2, 3, 2, 3, 1]


def test_the_set_up_remembers_each_persons_assistant_and_who_starts(launch):
    driver = launch()
    driver.press("break-the-code", "seat-0", "seat-1", "add-computer")
    driver.press(*["assistant-0"] * 2, *["assistant-1"] * 3, "first-1")
    driver.press("edit-0")
    driver.type("name", "Ada")
    driver.press("done", "play")
    driver = launch()
    driver.press("break-the-code", "play")
    session = table(driver).session
    assert [*map(session.record.extras.assistant, session.people)] == [
        Assistant.COACH,
        Assistant.OFF,
    ]
    assert (session.record.view().first, len(session.seats)) == (1, 3)


def test_either_of_two_players_can_give_their_seat_to_a_computer(launch):
    driver = launch()
    driver.press("break-the-code", "seat-0", "add-computer", "play")
    session = table(driver).session
    assert [seat.is_computer for seat in session.seats] == [False, True]
    assert session.record.extras.assistant(0) is Assistant.OUTRIGHT


def test_only_people_who_share_the_screen_are_told_to_look_away(launch):
    driver = launch()

    def is_told():
        return "look away" in " ".join(accessible_text(driver.shell))

    driver.press("break-the-code", "seat-0", "add-computer")
    assert not is_told()
    driver.press("seat-1")
    assert is_told()
    set_up = driver.shell.layer
    set_up.set_phones({player.id: True for player in set_up.seating.seats[:2]})
    assert not is_told()


def test_a_loser_finishes_solving_and_only_then_are_the_tiles_shown(launch):
    driver = launch()
    session = sit_down(driver, (0, 0), moves=[Guess(1, dealt(2).racks[0])], first=1)
    press(driver, "open", "show", "pass", "yes")
    bens = tile_names(code(session, 0))
    press(driver, "solve-0", "show")
    self_test.ask(driver)
    assert bens not in " ".join(accessible_text(driver.shell))
    guess(driver, code(session, 0))
    assert bens in driver.find("screen-1").accessibleName()
    assert table(driver).prompt.text() == "Ada kept going, and broke the code!"
    press(driver, "finish")
    assert [each.text for each in driver.shell.layer.standings][1] == "Solved afterwards"
    [save] = driver.shell.household.saves.finished()
    assert (len(save.moves), record.replay(save).winners) == (3, (1,))


def test_the_tiles_are_not_shown_unasked_while_a_loser_solves_on_a_phone(launch):
    driver = launch()
    session = sit_down(driver, (0, 0), moves=[Guess(0, dealt(2).racks[1]), Pass(1)])
    table(driver).set_phones({0: True, 1: True})
    session.act(1, do.KeepSolving())
    assert table(driver).prompt.text().endswith("Ben is still solving.")
    press(driver, "finish")
    driver.look("code-still-solving")
    assert driver.shell.focusWidget().objectName() == "no"
    assert tile_names(code(session, 1)) not in " ".join(accessible_text(driver.shell))
    press(driver, "no")
    assert session.sight(1).desk
    press(driver, "finish", "yes")
    assert driver.can_press("rematch")


def test_the_screens_do_not_load_numpy():
    program = f"import sys, {self_test.__name__}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
