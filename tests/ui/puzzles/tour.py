"""The screens of puzzles and of a game's analysis that the self-test leaves out."""

from datetime import date
from unittest.mock import patch

import msgspec
from msgspec.structs import replace

from macroscope_desktop.bots.codes import puzzles
from macroscope_desktop.rules.break_the_code.puzzle import CODE_SEAT
from macroscope_desktop.sessions import every_day
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.memo import Mark
from macroscope_desktop.sessions.break_the_code.puzzles.first_steps import STEPS
from macroscope_desktop.sessions.break_the_code.puzzles.solving import SOLVER
from macroscope_desktop.sessions.break_the_code.set_up import Assistant, Extras
from macroscope_desktop.sessions.every_day import PuzzleId
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui.screens.break_the_code.analysis_panel import AnalysisPanel
from macroscope_desktop.ui.screens.break_the_code.puzzles.first_steps.path import StepsPath
from macroscope_desktop.ui.screens.break_the_code.puzzles.first_steps.screen import StepScreen
from macroscope_desktop.ui.screens.break_the_code.puzzles.screen import PuzzleScreen
from macroscope_desktop.ui.screens.break_the_code.self_test import (
    ask_for_help,
    build,
    follow_the_hand,
    touch,
)
from tests.ui.family.games import FAMILY, random_game

DAY = date(2026, 8, 31)  # in a month that needs six rows, whichever day starts the week


def tour(driver):
    driver.shell.household.enrol(FAMILY[::-1])
    with patch.object(every_day, "today", lambda: DAY):
        driver.press("puzzles", "solver-2", "day-26")
        driver.look("puzzles-earlier-day")
        driver.press("print")
        driver.find("to-pdf")
        driver.look("puzzles-print")
        driver.press("close", "daily-3")
        hardest_step(driver)
        driver.press("calendar", "daily-3")
        driver.find("again")
        driver.look("puzzle-solved-before")
        driver.press("again", "leave")
        driver.look("puzzles-calendar")
        first_steps(driver)
    analysis(driver)


def first_steps(driver):
    """The longest texts, the most clues and tiles, and the whole pad."""
    shell = driver.shell
    player = every_day.Book(shell.household, FAMILY[0])
    shell.go(StepScreen(shell, player, STEPS[10]))
    driver.process_events()
    touch(driver, "board", 6)
    driver.look("first-step-miscounted")
    for number in (15, 30, 31, 33, 40):
        shell.go(StepScreen(shell, player, STEPS[number - 1]))
        driver.look(f"first-step-{number}")
    touch(driver, "positions", 0)
    driver.look("first-step-wrong")
    driver.press("pen-ring")
    follow_the_hand(driver)
    driver.look("first-step-sticker")
    shell.home(StepsPath(shell, FAMILY))
    driver.look("first-steps-done")


def hardest_step(driver):
    driver.find("hint")
    driver.look("puzzle-start")
    solving = driver.screen(PuzzleScreen).solving
    puzzle = PuzzleId(3, DAY.replace(day=26)).generate()
    steps = list(puzzles.solution(puzzle))
    for step in steps[: steps.index(max(steps, key=lambda step: len(step.text)))]:
        for position, tile in step.removes:
            solving.act(SOLVER, do.Cross(CODE_SEAT, position, tile))
    for name in ("nudge", "longest-step"):
        ask_for_help(driver)
        driver.look(f"puzzle-{name}")
    driver.press("guess")
    for name, tiles in (("wrong", ("R0", "B0", "R1", "B1", "R2")), ("right", puzzle.code)):
        build(driver, tiles)
        driver.look("puzzle-guess")
        driver.press("guess")
        driver.look(f"puzzle-{name}")


def review(driver, players):
    """Step through a random game that has some questions, and return its analysis panel."""
    games = (random_game("break-the-code", number) for number in range(99))
    save = next(game for game in games if len(game.seats) == players and len(game.moves) > 10)
    extras = Extras({0: Assistant.OUTRIGHT}, pad_changes={0: {1: {"map/19": Mark.CROSSED}}})
    save = replace(save, extras=msgspec.to_builtins(extras, str_keys=True))
    shell = driver.shell
    shell.home(shell.router.games["break-the-code"].table(shell, save, Mode.REVIEW))
    driver.settle()
    panel = shell.layer.findChild(AnalysisPanel)
    driver.wait_for(lambda: panel.moments, "the game is analysed")
    return panel


def analysis(driver):
    for players in (2, 4):
        moments = review(driver, players).moments
        driver.look(f"code-analysis-{players}-start")
        few = next(
            at for at, m in enumerate(moments) if m.offers and max(map(len, m.few_codes)) > 1
        )
        driver.press(*["next"] * few)
        driver.look(f"code-analysis-{players}")
        driver.press("pad-of-0")
        driver.look(f"code-analysis-{players}-pad")
        driver.press("close-pad")
    driver.press("last")
    driver.look("code-analysis-end")
