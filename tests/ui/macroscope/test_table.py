import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from macroscope_desktop.sessions.macroscope import Step
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import motion
from macroscope_desktop.ui.screens.macroscope.self_test import play_out, sight
from tests.ui.audit import pixels
from tests.ui.frames import frames, hold_motions
from tests.ui.macroscope.tables import sit_down


def test_the_prompt_names_the_dice_and_a_wrong_token_says_why(launch):
    driver = launch()
    table = sit_down(driver)
    driver.press("deal", "roll")
    view = sight(driver).table
    assert table.prompt.text() == "Ada, open a {} or a {}".format(*sorted(view.dice))
    wrong = next(window for window in range(12) if view.tokens[window] not in view.dice)
    driver.press(f"window-{wrong}")
    assert driver.shell.toast.text == f"No die shows a {view.tokens[wrong]}."
    assert sight(driver).table == view


def test_the_pizza_and_the_dice_can_be_clicked(launch):
    driver = launch()
    board = sit_down(driver).board
    for piece in (board.device.cover, board.dice):
        driver.click(board.mapTo(driver.shell, board.mapFromScene(piece.scenePos())))
    assert sight(driver).step is Step.TURN


def test_a_turned_device_opens_the_window_under_the_pointer(launch):
    driver = launch()
    sit_down(driver, dice=False)
    driver.press("deal")
    top_left = driver.centre("window-0")
    driver.press("turn", "turn")
    driver.click(top_left)
    assert sight(driver).table.opened == (11,)


def test_motion_is_brief_and_swallows_no_click(launch, monkeypatch):
    hold_motions(monkeypatch)
    driver = launch(motion=True)
    sit_down(driver, dice=False)
    moved = 0
    for name in ("deal", "window-3", "guess", "go-on", "right", "deal", "window-7"):
        driver.press(name)
        durations = [moving.duration() for moving in motion.motions(driver.shell)]
        assert max(durations, default=0) <= 600
        moved += bool(durations)
    assert moved >= 6
    assert sight(driver).table.opened == (7,)


def test_with_motion_off_the_table_ends_up_the_same(launch, monkeypatch, tmp_path):
    hold_motions(monkeypatch)
    ends = []
    for moving in (True, False):
        driver = launch(motion=moving, folder=tmp_path / str(moving))
        sit_down(driver)
        for name in ("deal", "roll", "turn"):
            driver.press(name)
            list(frames(driver.shell))
        driver.press(driver.pressable("window-")[0], "pass")
        assert bool(motion.motions(driver.shell)) == moving
        ends.append(list(frames(driver.shell))[-1])
    assert ends[0] == ends[1]


def test_a_double_click_or_a_held_key_is_one_press(launch):
    driver = launch()
    sit_down(driver)
    window = driver.shell.windowHandle()
    QTest.mouseDClick(window, Qt.MouseButton.LeftButton, pos=driver.centre("deal"))
    driver.process_events()
    assert sight(driver).step is Step.ROLL
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Space, Qt.KeyboardModifier(0), " ", True)
    QApplication.sendEvent(window, held)
    assert sight(driver).step is Step.ROLL


def test_the_focus_waits_on_what_comes_next_and_never_on_a_guess(launch):
    driver = launch(keyboard=True)
    sit_down(driver, rounds=1)
    driver.key(*[Qt.Key.Key_Return] * 4)  # pizza, roll, two windows
    assert driver.shell.focusWidget().objectName() == "pass"
    driver.key(Qt.Key.Key_Right, Qt.Key.Key_Right)  # the second must not leap to the top bar
    driver.key(*[Qt.Key.Key_Return] * 3)  # guess, lift, right
    assert sight(driver).table.scores == (12, 2)
    assert (sight(driver).gain(0), sight(driver).gain(1)) == (10, None)
    assert theme.display.keyboard


def test_a_digit_goes_from_one_token_with_that_number_to_the_other(launch):
    driver = launch(keyboard=True)
    sit_down(driver, dice=False)
    driver.press("deal", "window-0")
    tokens, visited = sight(driver).table.tokens, []
    number = 1 + tokens[0] % 6
    for _ in range(2):
        driver.key(Qt.Key(Qt.Key.Key_0 + number))
        visited.append(driver.shell.focusWidget().objectName())
    assert sorted(visited) == sorted(f"window-{w}" for w in range(12) if tokens[w] == number)


def test_the_last_window_comes_with_a_warning(launch):
    driver = launch()
    table = sit_down(driver, dice=False)
    driver.press("deal")
    for window in range(0, 10, 2):
        driver.press(f"window-{window}", f"window-{window + 1}", "pass")
    driver.press("window-10")
    assert "last chance" in table.prompt.text()


def test_the_arrows_move_between_tokens(launch):
    driver = launch(keyboard=True)
    sit_down(driver, dice=False)
    driver.press("deal")
    driver.key(Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Space)
    assert sight(driver).table.opened == (4,)


def test_a_typed_repeat_is_refused_and_the_verdict_can_be_overruled(launch):
    driver = launch()
    table = sit_down(driver, dice=False, typed=True)
    driver.press("deal", "window-0", "guess")
    answer = save_of(table.session).extras["cards"].popitem()[1]["answers"][0]
    driver.type("text", "pizza")
    driver.press("say", "hand-1")
    driver.type("text", "A pizza!")
    driver.key(Qt.Key.Key_Return)
    assert driver.shell.toast.text == "That guess has been made already."
    driver.type("text", f"it's a {answer.upper()}")
    driver.press("say", "lift")
    assert [said.right for said in sight(driver).said] == [False, True]
    driver.press("tick-0", "score")
    assert sight(driver).table.scores == (15, 11)


@pytest.mark.parametrize(
    ("presses", "choices"),
    [*((n, {}) for n in range(1, 7)), (4, {"offers": 12}), (4, {"variant": "junior"})],
)
def test_quitting_at_any_step_restores_the_very_table(launch, presses, choices):
    driver = launch(keyboard=True)
    sit_down(driver, 3, **choices)
    for _ in range(presses):
        driver.key(Qt.Key.Key_Return)
        driver.settle()
    driver.shell.setFocus()
    before, picture = sight(driver), pixels(driver.shell)
    driver = launch(keyboard=True)
    driver.press("continue")
    driver.settle()
    driver.shell.setFocus()
    assert sight(driver) == before
    assert pixels(driver.shell) == picture


def test_awkward_names_stay_text_and_a_rematch_keeps_the_table(launch, data):
    names = ("<b>Ada</b>", "CON", "../x", "=1+1", "W" * 16, "A&B {name}")
    driver = launch(text_size=130)
    table = sit_down(driver, 6, names=names, rounds=1, variant="easy")
    assert table.prompt.text().endswith("<b>Ada</b>, slide it out!")
    play_out(driver)
    driver.look("results")
    driver.press("rematch")
    again = driver.shell.screens[-1].session
    assert tuple(seat.name for seat in again.seats) == names
    assert again.record.view().options == table.session.record.view().options
    assert [path.name for path in data.parent.iterdir()] == [data.name]
