"""The day's first picture, and a code puzzle solved by following its hints, on the real window."""

from macroscope_desktop.sessions.break_the_code.tutor import HintKind
from macroscope_desktop.ui.screens.break_the_code.puzzles.first_steps.self_test import take_a_step
from macroscope_desktop.ui.screens.break_the_code.puzzles.screen import PuzzleScreen
from macroscope_desktop.ui.shared.driver import Driver

_MOST_PRESSES = 3 * 90  # three for a step, and each step crosses out one of 90 wrong tiles or more


def solve_a_puzzle(driver: Driver) -> None:
    """Go from the home screen through a first step and an easy puzzle, and back to the calendar."""
    driver.press("puzzles")
    driver.look("puzzle-lobby")
    driver.press("daily-0")
    name_a_picture(driver, "teapot", 3)
    driver.look("daily-pictures")
    driver.shell.home()
    driver.press("puzzles")
    take_a_step(driver)
    driver.press("endless-1")
    follow_hints(driver, "puzzle-hint")
    driver.press("guess")
    driver.expect(driver.screen(PuzzleScreen).sight.solution, "the hints lead to the code")
    driver.look("puzzle-solved")
    driver.press("calendar")


def name_a_picture(driver: Driver, text: str, windows: int) -> None:
    """Deal the day's next picture, open some windows, type a guess, and wait for the verdict."""
    driver.press("deal", *(f"window-{number}" for number in range(windows)), "hand-0")
    driver.type("text", text)
    driver.press("lock", "reveal")
    driver.wait_for(lambda: {"deal", "finish"} & set(driver.pressable()), "the card is scored")


def follow_hints(driver: Driver, picture: str = "") -> None:
    """Press the hint button until the pad shows the code. `picture` names the first step's."""
    driver.find("hint")
    screen = driver.screen(PuzzleScreen)
    for _ in range(_MOST_PRESSES):
        if all(screen.sight.desk.pad.code.settled):
            return
        ask_for_help(driver)
        if picture and (hint := screen.sight.desk.hint) and hint.kind is HintKind.STEP:
            driver.look(picture)
            picture = ""
    driver.expect(False, "the hints come to an end")


def ask_for_help(driver: Driver) -> None:
    """Press the hint button once, and wait for what it does."""
    screen = driver.screen(PuzzleScreen)
    before = screen.sight.desk.hint
    driver.press("hint")
    driver.wait_for(lambda: screen.sight.desk.hint != before, "the hint button answers")
