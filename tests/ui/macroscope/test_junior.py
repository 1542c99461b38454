"""The junior game and its lesson, in the real window."""

import pytest

from macroscope_desktop.rules.macroscope import (
    TOKENS,
    Open,
    Options,
    Phase,
    View,
    advance,
    objection,
)
from macroscope_desktop.sessions.macroscope import Step
from macroscope_desktop.sessions.macroscope.commands import Choose
from macroscope_desktop.sessions.macroscope.set_up import Choices, new_game
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.sessions.seating import stand_in
from macroscope_desktop.storage.profiles import GENTLE
from macroscope_desktop.ui.kit import motion
from macroscope_desktop.ui.screens.macroscope.self_test import sight
from macroscope_desktop.ui.shared.table.animal import Pose
from tests.ui.audit import area
from tests.ui.frames import hold_motions
from tests.ui.macroscope.tables import deal, hidden_place, open_window, sit_down


def poses(table):
    return [plate.animal.pose for plate in table.board.players.plates]


@pytest.mark.parametrize("together", [False, True])
def test_a_wrong_picture_costs_nothing_and_the_right_one_is_named(launch, together):
    driver, heard = launch(), []
    table = sit_down(driver, variant="junior", together=together, dice=False)
    deal(driver)
    right = hidden_place(table)
    wrong = (right + 1) % 6
    driver.press(f"offer-{right}")
    assert (driver.shell.toast.text, sight(driver).said) == ("Open a window first.", ())
    driver.shell.announced.connect(lambda each: heard.append(each.aloud))
    driver.press("window-0", f"offer-{wrong}")
    names = [offer.name for offer in sight(driver).offers]
    assert heard[-2:] == [names[wrong], "Not that one! Ben, open any window"]
    assert poses(table) == [Pose.SHRUG, Pose.REST]
    assert "undo" not in driver.controls() and not driver.can_press(f"offer-{wrong}")
    driver.press("window-1", f"offer-{right}")
    won = "Ben wins 11 crystals for the jar!" if together else "Ben wins 11 crystals!"
    assert heard[-2:] == [f"It was: {names[right]}.", won]
    assert poses(table) == [Pose.CHEER if together else Pose.REST, Pose.CHEER]
    jar = table.board.players.jar
    assert (sight(driver).table.scores, jar.isVisible(), jar.value) == ((0, 11), together, 11)


def test_a_lone_player_may_press_the_right_picture_straight_after_a_wrong_one(launch):
    table = sit_down(driver := launch(), 1, variant="junior")
    deal(driver)
    driver.press("roll")
    open_window(driver)
    right = hidden_place(table)
    driver.press(f"offer-{(right + 1) % 6}")
    before = sight(driver)
    assert not table.act(0, Choose((right + 1) % 6)) and sight(driver) == before
    driver.press(f"offer-{right}")
    assert sight(driver).table.scores == (11,)


def test_everybody_has_a_turn_with_all_twelve_open(launch):
    driver = launch()
    table = sit_down(driver, variant="junior", dice=False)
    deal(driver)
    for window in range(0, 12, 2):
        driver.press(f"window-{window}", f"window-{window + 1}", "pass")
    assert table.prompt.text() == "Ada, which one is it? Press the right picture, or pass"
    driver.press("pass")
    driver.look("junior-void")
    assert (sight(driver).step, sight(driver).table.round) == (Step.VOID, 2)


def test_little_ones_has_its_own_lesson_with_a_hint_at_every_step(launch):
    driver = launch()
    driver.press("macroscope", "way-little", "learn")
    table, hints = driver.shell.layer, []
    assert table.session.record.mode is Mode.LESSON and len(table.session.seats) == 1
    for step in (
        lambda: deal(driver),
        lambda: driver.press("roll"),
        lambda: open_window(driver),
        lambda: open_window(driver),
        lambda: driver.press(f"offer-{(hidden_place(table) + 1) % 6}"),
        lambda: open_window(driver),  # the dice have rolled by themselves
        lambda: driver.press(f"offer-{hidden_place(table)}"),
    ):
        step()
        hints.append(table._hint.text())
    assert len(set(hints)) == 6 and all(hints)
    driver.press("finish")
    assert "way-little" in driver.controls() and not driver.shell.household.saves.finished()


def test_pressing_where_the_hand_points_leads_to_the_first_window(launch):
    driver = launch()
    board = sit_down(driver, variant="junior").board
    for step in (Step.ROLL, Step.TURN, Step.TURN):
        hand = board.pointer.resting_area()
        tip = board.mapFromScene(hand.center().x(), hand.top() + 10)
        driver.click(board.mapTo(driver.shell, tip))
        driver.wait_for(lambda step=step: sight(driver).step is step, "the game goes on")
    assert len(sight(driver).table.opened) == 1
    assert board.pointer.x() > board.device.tokens[5].scenePos().x()  # on to the pictures


def test_a_token_pressed_before_the_roll_rolls(launch):
    driver = launch()
    board = sit_down(driver, variant="junior").board
    deal(driver)
    driver.click(board.mapTo(driver.shell, board.mapFromScene(board.device.tokens[3].scenePos())))
    assert (sight(driver).step, sight(driver).table.opened) == (Step.TURN, ())


def test_a_picture_pressed_too_early_is_dim_and_the_hand_taps_the_dice(launch, monkeypatch):
    hold_motions(monkeypatch)
    driver = launch(motion=True)
    board = sit_down(driver, variant="junior").board
    deal(driver)
    for moving in motion.motions(board):
        moving.finish()
    driver.press("offer-0")
    assert driver.find("offer-0").is_dimmed and motion.motions(board.pointer)
    dice = driver.centre("roll")
    driver.press("roll")
    assert not area(driver.find("pass")).contains(dice)
    open_window(driver)
    assert not driver.find("offer-0").is_dimmed


def test_the_pictures_are_dim_in_a_computers_turn(launch):
    driver = launch()
    seats = [stand_in(0), stand_in(1, level=GENTLE)]
    driver.shell.router.play(new_game(seats, Choices("junior"), first=1))
    driver.shell.screens[-1].session.computers.set_paused(True)
    deal(driver)
    assert sight(driver).speaker == 1 and driver.find("offer-0").is_dimmed


def test_a_token_whose_die_has_been_used_says_so():
    table = View(Options("junior"), (0,), 0, Phase.TURN, tokens=TOKENS, dice=(1, 2))
    table = advance(table, Open(0))
    assert objection(table, Open(1)) == "That die is used up."
    assert objection(table, Open(11)) == "No die shows a 6."
