"""How many presses a turn takes, and how hands are raised."""

import pytest

from macroscope_desktop.sessions.macroscope import Step
from macroscope_desktop.ui.screens.macroscope.self_test import sight
from macroscope_desktop.ui.shared.table.animal import Pose
from tests.ui.audit import accessible_text
from tests.ui.macroscope.tables import deal, open_window, sit_down


def presses_until(driver, wanted, reached):
    """Count the presses of the first `wanted` control on offer, waiting for any computer."""
    count = 0

    def offered():
        return [name for start in wanted for name in driver.pressable(start)]

    while not reached(sight(driver)):
        driver.wait_for(lambda: offered() or reached(sight(driver)), "something can be pressed")
        if not reached(sight(driver)):
            driver.press(offered()[0])
            count += 1
    return count


def next_card(now):
    return now.dealt == 2 and now.step is Step.TURN


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize(
    ("choices", "move", "reached", "presses"),
    [
        ({}, "pass", lambda now: now.table.turn == 1 and now.step is Step.TURN, 3),
        ({}, "guess", next_card, 6),
        ({"offers": 6}, "offer-", next_card, 5),
    ],
    ids=["pass", "spoken", "by-picture"],
)
def test_the_presses_of_a_turn_of_two_windows(launch, players, choices, move, reached, presses):
    driver = launch()
    sit_down(driver, players, roll_by_hand=False, **choices)
    deal(driver)
    wanted = ("window-", move, "go-on", "lift", "right", "deal")
    assert presses_until(driver, wanted, reached) == presses


def test_a_hand_raised_early_is_heard_after_the_pass(launch):
    driver = launch()
    table = sit_down(driver, 3, dice=False)
    driver.press("deal", "hand-2")
    assert table.board.players.plates[2].animal.pose is Pose.HAND_UP
    driver.press("window-0", "pass")
    assert table.prompt.text() == "Cleo, say your guess aloud"
    driver.press("say", "right")
    assert sight(driver).table.scores == (5, 2, 11)


def test_a_hand_after_a_pass_takes_the_roll_back_and_a_second_press_lowers_it(launch):
    driver = launch()
    sit_down(driver, roll_by_hand=False)
    driver.press("deal")
    open_window(driver)
    driver.press("pass")
    rolled = sight(driver)
    assert (rolled.step, rolled.table.turn) == (Step.TURN, 1)
    driver.press("hand-1")
    assert (sight(driver).step, sight(driver).table.turn) == (Step.SAY, 0)
    driver.press("hand-1")
    assert sight(driver).table == rolled.table


@pytest.mark.parametrize("keyboard", [False, True])
def test_equal_challengers_are_picked_by_their_animals(launch, keyboard):
    driver = launch(keyboard=keyboard)
    sit_down(driver, 3, dice=False, offers=6)
    deal(driver)
    driver.press("hand-1", "hand-2", "window-0", "offer-0")
    assert sight(driver).step is Step.PICK
    driver.press("hand-2")
    assert driver.find("offer-0").objection == "Ada has chosen this one."
    driver.press("offer-1", "offer-2")
    assert [offer.taken_by for offer in sight(driver).offers[:4]] == [0, 2, 1, None]


def test_the_table_shows_who_is_still_waiting(launch):
    driver, heard = launch(), []
    driver.shell.announced.connect(lambda each: heard.append(each.aloud))
    board = sit_down(driver, dice=False, waits=(0, 2)).board
    driver.press("deal", "window-0")
    assert [tag.value.text for tag in board.players.tags] == ["", "1"]
    assert any("Ben waits for 1 more window." in text for text in accessible_text(driver.shell))
    driver.click(board.mapTo(driver.shell, board.mapFromScene(board.players.plates[1].scenePos())))
    assert (driver.shell.toast.text, sight(driver).hands) == ("Ben waits for 1 more window.", ())
    driver.press("window-1", "hand-1")
    assert board.players.tags[1].value.text == ""
    assert heard[-3:] == ["The wait is over for Ben.", "Ada, guess or pass", "Ben wants to guess."]


def test_the_easy_game_never_calls_a_guess_free(launch):
    driver = launch()
    sit_down(driver, dice=False, variant="easy")
    driver.press("deal", "window-0", "pass", "hand-1")
    texts = " ".join(accessible_text(driver.shell))
    assert "A wrong one loses 11." in texts and "free" not in texts and "costs" not in texts
