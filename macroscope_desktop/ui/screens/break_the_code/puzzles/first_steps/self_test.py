"""The first steps, solved on the real window by doing what the hand shows."""

from macroscope_desktop.ui.screens.break_the_code.cell_grid import CellGrid
from macroscope_desktop.ui.screens.break_the_code.puzzles.first_steps.screen import StepScreen
from macroscope_desktop.ui.screens.break_the_code.self_test import press, touch
from macroscope_desktop.ui.shared.driver import Driver

_MOST_MOVES = 2 * 5 * 12  # "Show me" and a mark, for every cell of the pad


def take_a_step(driver: Driver) -> None:
    """Go from the puzzles to the path, solve the next step, and come back."""
    household = driver.shell.household
    was_reading = household.settings.read_aloud
    driver.press("first-steps")
    driver.look("first-steps")
    driver.press("play")
    driver.look("first-step")
    follow_the_hand(driver)
    driver.press("leave", "back")
    household.change_settings(read_aloud=was_reading)


def follow_the_hand(driver: Driver) -> None:
    """Solve the open step, pressing "Show me" whenever the hand is away."""
    screen = driver.screen(StepScreen)
    for _ in range(_MOST_MOVES):
        if not screen.attempt.open_gaps:
            return
        target = screen.hand.target
        if isinstance(target, CellGrid):
            touch(driver, target.objectName(), screen.hand.cell)
        else:
            press(driver, target.objectName() if target else "show-me")
    driver.expect(False, "the hand leads to the code")
