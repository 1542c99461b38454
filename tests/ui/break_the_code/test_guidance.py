"""What the table says, and where it puts the keyboard."""

from PySide6.QtCore import Qt

from macroscope_desktop.controllers.break_the_code.set_up import Assistant
from macroscope_desktop.rules.break_the_code import Guess
from macroscope_desktop.ui.screens.break_the_code.self_test import ask, press, table
from tests.ui.audit import accessible_text
from tests.ui.break_the_code.tables import asks, code, dealt, open_desk, sit_down

PUBLIC = "Everybody may look."


def said(driver):
    return " ".join(accessible_text(driver.shell))


def test_a_computers_turn_is_announced_and_the_focus_follows_the_play(launch):
    driver = launch(keyboard=True)
    session = sit_down(driver, (0, 0, 1), first=1)
    focused = table(driver).focused_name
    open_desk(driver, 1)
    ask(driver)
    driver.wait_for(lambda: session.can_go_on, "Ben has asked")
    assert focused() == "hide"
    press(driver, "hide")
    assert driver.find("go-on").label == "Let Cleo play"
    driver.key(Qt.Key.Key_Shift, Qt.Key.Key_Space)
    assert focused() in ("wait", "open")
    driver.wait_for(lambda: session.awaited == 0, "the computer has asked")
    assert focused() == "open"
    assert table(driver).prompt.text().startswith("Cleo asked: ")


def test_a_call_warns_of_the_one_guess_and_says_who_may_look(launch):
    driver = launch()
    sit_down(driver, (0, 0, 0))
    press(driver, "call-1")
    for words in (PUBLIC, "may guess only once", "nobody holds", "Nobody else"):
        assert words in said(driver)
    press(driver, "call-2")
    assert driver.find("go-on").label == "Go on"
    press(driver, "go-on")
    assert PUBLIC in said(driver)
    press(driver, "open")
    assert PUBLIC not in said(driver)


def test_the_reply_says_what_is_at_stake_and_the_end_who_won(launch):
    driver = launch()
    sit_down(driver, (0, 0), moves=[Guess(0, dealt(2).racks[1])])
    assert "Ben, get it right to share the win." in said(driver) and PUBLIC in said(driver)
    press(driver, "open", "show")
    assert "Get it right to share the win." in said(driver)
    press(driver, "pass", "yes")
    assert table(driver).prompt.text() == "Ada wins! Ben passed."


def test_the_lesson_waits_while_the_learners_answer_is_the_latest(launch):
    driver = launch()
    driver.press("break-the-code", "learn")
    assert "both 5s are green" in said(driver)
    ask(driver, "where-0")
    driver.settle()
    assert table(driver).session.can_go_on
    assert "The answer is on the right" in said(driver)
    assert [line.seat for line in driver.find("answers").rows.items] == [1]


def test_a_guess_can_start_from_the_coachs_last_few_codes(launch):
    driver = launch()
    session = sit_down(driver, (0, 1), moves=asks(2, 12), assistant=Assistant.COACH)
    offered, built = driver.pressable("code-"), set()
    for name in offered:
        press(driver, name)
        built.add(driver.find("builder").guess)
    assert len(built) == table(driver).desk.insight.codes_left > 1
    assert code(session, 0) in built
