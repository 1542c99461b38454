"""The screens that the self-test leaves out."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from macroscope_desktop.rules.break_the_code import questions
from macroscope_desktop.sessions.break_the_code.set_up import LESSON_CARDS, Assistant
from macroscope_desktop.ui.screens.break_the_code.self_test import ask, build, press, table, touch
from tests.ui.break_the_code.tables import asks, code, guess, open_desk, sit_down

AWKWARD = ("W" * 16, "<b>Ada</b>", "CON", "=1+1")


def tour(driver):
    lesson(driver)
    four_players(driver)
    last_guesses(driver)
    last_codes(driver)
    full_sheet(driver)
    every_card(driver)


def lesson(driver):
    saves = driver.shell.household.saves
    before = len(saves.finished())
    driver.press("break-the-code", "learn")
    session = table(driver).session
    for card in LESSON_CARDS:
        driver.wait_for(lambda: session.sight().awaited == 0, "it is the learner's turn")
        driver.look(f"code-lesson-{card}")
        ask(driver, card)
        driver.look(f"code-lesson-{card}-answered")
        press(driver, "go-on")
    driver.wait_for(lambda: session.sight().awaited == 0, "it is the learner's turn")
    driver.settle()
    driver.look("code-lesson-last-tile")
    press(driver, "guess")
    build(driver, code(session, 0))
    driver.look("code-lesson-guess")
    press(driver, "done", "yes")
    driver.wait_for(lambda: session.record.over, "the computer has replied")
    driver.expect(session.record.state.winners == (0,), "the learner wins")
    driver.look("code-lesson-end")
    press(driver, "finish")
    driver.expect(len(saves.finished()) == before, "a lesson is not kept")
    while driver.can_press("add-computer"):
        driver.press("add-computer")
    driver.look("code-set-up-four")


def four_players(driver):
    keywords = {"assistant": Assistant.COACH, "moves": asks(4, 4), "names": AWKWARD}
    session = sit_down(driver, (0, 0, 0, 1), **keywords)
    driver.look("code-table-four")
    press(driver, "open")
    driver.look("code-curtain-wide-name")
    press(driver, "show")
    for cell in (0, 1):
        touch(driver, "positions", cell)
    driver.look("code-coach")
    press(driver, "tab-notes")
    driver.look("code-notes")
    press(driver, "page-1")
    press(driver, next(c for c in driver.pressable("card-where") if c.count("-") == 3))
    driver.look("code-which-number")
    press(driver, "no-ask", "guess")
    build(driver, session.record.view(1).rack)
    press(driver, "done")
    driver.look("code-warning")
    press(driver, "yes", "call-1")
    driver.look("code-who-else")
    press(driver, "nobody-else")
    driver.wait_for(
        lambda: session.sight().awaited == 1 and session.sight().hands == (1,), "Ben is taken"
    )
    press(driver, "open", "show")
    guess(driver, code(session, 1))
    driver.wait_for(lambda: not session.sight().hands, "the guess is opened")
    driver.look("code-centre")
    press(driver, "hide")
    driver.tab_to(driver.find("screen-1"))
    QTest.keyPress(driver.shell.windowHandle(), Qt.Key.Key_Enter)
    driver.look("code-look-away")
    driver.find("screen-1")._timer.setInterval(1)
    driver.wait_for(lambda: table(driver).sight.table.rack, "the screen is down")
    driver.look("code-peek")
    QTest.keyRelease(driver.shell.windowHandle(), Qt.Key.Key_Enter)
    driver.wait_for(lambda: not table(driver).sight.table.rack, "the screen is up")
    driver.look("code-looked")


def last_guesses(driver):
    session = sit_down(driver, (0, 3, 3), moves=asks(3), assistant=Assistant.OFF)
    press(driver, "guess")
    driver.look("code-last-guess")
    press(driver, "pass", "yes")
    driver.wait_for(lambda: session.record.over, "the computers guess")
    driver.look("code-over-three")
    press(driver, "solve-0")
    driver.look("code-keep-solving")
    guess(driver, code(session, 0))
    driver.look("code-solved-afterwards")
    press(driver, "finish")
    driver.look("code-results-three")
    press(driver, "review", "last", "previous")
    driver.look("code-review-three")


def last_codes(driver):
    session = sit_down(driver, (0, 0), moves=asks(2, 12), assistant=Assistant.COACH)
    open_desk(driver, 0)
    driver.look("code-shortlist")
    guess(driver, code(session, 0))
    press(driver, "hide")
    driver.look("code-reply")


def full_sheet(driver):
    sit_down(driver, (0, 0, 0, 0), moves=asks(4, 8), assistant=Assistant.OUTRIGHT)
    driver.look("code-sheet-of-four")
    open_desk(driver, 0)
    for _ in range(2):
        press(driver, "hint")
        driver.settle()
    driver.look("code-desk-of-four")


def every_card(driver):
    for asked in range(0, len(questions.CARDS), 5):
        sit_down(driver, (0, 0), moves=asks(2, asked))
        open_desk(driver, 0)
        driver.look(f"code-cards-{asked}")
