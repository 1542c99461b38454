"""The first steps in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from macroscope_desktop.family.prizes import prizes_for
from macroscope_desktop.sessions.break_the_code.puzzles.first_steps import STEPS
from macroscope_desktop.sessions.break_the_code.questions import signs_of
from macroscope_desktop.sessions.every_day import Book
from macroscope_desktop.ui.screens.break_the_code.puzzles.first_steps.screen import StepScreen
from macroscope_desktop.ui.screens.break_the_code.puzzles.screen import PuzzleScreen
from macroscope_desktop.ui.screens.break_the_code.self_test import follow_the_hand, press, touch
from macroscope_desktop.ui.theme import display
from tests.ui.family.games import FAMILY


def open_step(driver, number):
    book = Book(driver.shell.household, FAMILY[0])
    StepScreen(driver.shell, book, STEPS[number - 1]).open()
    driver.process_events()
    return driver.screen(StepScreen)


def drag(driver, *cells):
    board, window = driver.find("board"), driver.shell.windowHandle()
    centres = ((board.areas()[cell].center() * display.scale).toPoint() for cell in cells)
    start, end = (board.mapTo(driver.shell, centre) for centre in centres)
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(window, end)
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=end)
    driver.settle()


def test_the_hand_leads_through_all_steps_to_eight_stickers_and_an_easy_puzzle(launch):
    driver = launch()
    driver.press("break-the-code", "first-steps", "play")
    for _ in STEPS:
        follow_the_hand(driver)
        driver.press("next-step")
    driver.find("hint")
    solving, household = driver.screen(PuzzleScreen).solving, driver.shell.household
    assert solving.name.level == 1 and solving.book.steps == 40 and household.settings.read_aloud
    won = [each for s in STEPS for each in prizes_for(household, solving.book.player, s.occasion)]
    assert len({sticker.card.id for sticker in won}) == 8


@pytest.mark.parametrize("number", [10, 32, 33])
def test_a_step_can_be_solved_by_keyboard(launch, number):
    driver = launch(keyboard=True)
    screen = open_step(driver, number)
    follow_the_hand(driver)
    assert screen.focused_name() == "next-step"


def test_a_wrong_tile_bounces_back_with_its_clue_and_two_bring_the_hand(launch):
    driver, heard = launch(motion=True), []
    screen = open_step(driver, 10)  # R1 ? G5 ? B9, from R7 B2 B3 B7
    driver.shell.announced.connect(lambda said: heard.append(said.aloud))
    drag(driver, 8, 3)
    assert driver.find("clue-1").broken and "Exactly 2 tiles are red." in heard[-1]
    assert not screen.hand.target
    drag(driver, 5, 1)
    assert driver.find("clue-2").broken and "low to high" in heard[-1]
    assert screen.attempt.open_gaps == [1, 3] and screen.hand.cell == 7
    drag(driver, 5, 3)
    touch(driver, "board", 7)
    assert tuple(screen.attempt.rack) == STEPS[9].code


def test_each_player_goes_on_where_they_were_and_joined_players_keep_the_most(launch):
    household = launch().shell.household
    ada, ben = FAMILY[:2]
    Book(household, ben).finish_step(7)
    for step in (STEPS[1], STEPS[0]):
        Book(household, ada).finish_step(step.number, step.occasion)
    driver = launch()
    press(driver, "puzzles", "first-steps")
    assert driver.pressable("step-") == ["step-1", "step-2", "step-3"]
    driver.shell.household.join(ada, ben)
    assert Book(driver.shell.household, ada).steps == 7


def test_a_sum_is_pictured_with_a_plus_between_its_tiles():
    assert signs_of("sum-middle", 5) == ".a *b + *c + *d .e =?"
