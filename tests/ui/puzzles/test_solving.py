"""Code puzzles in the real window."""

from datetime import date, timedelta
from functools import partial
from itertools import product
from threading import current_thread, main_thread

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.rules.break_the_code.puzzle import CODE_SEAT, LEVELS
from macroscope_desktop.rules.break_the_code.tiles import TILES
from macroscope_desktop.sessions import every_day
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.puzzles.solving import SOLVER
from macroscope_desktop.sessions.every_day import PuzzleId
from macroscope_desktop.system.audio.speech import Speech
from macroscope_desktop.ui.screens.break_the_code.puzzles.lobby import PuzzleLobby
from macroscope_desktop.ui.screens.break_the_code.puzzles.screen import PuzzleScreen
from macroscope_desktop.ui.screens.break_the_code.self_test import (
    ask_for_help,
    build,
    follow_hints,
    touch,
)
from macroscope_desktop.ui.shared.table.confetti import ConfettiOverlay
from tests.ui.audit import accessible_text
from tests.ui.family.games import FAMILY

DAY = date(2026, 5, 30)  # in a month that needs six rows
NO_CODE = ("R0", "B0", "R1", "B1", "R2")


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Holds the date, which a test may move."""
    now = [DAY]
    monkeypatch.setattr(every_day, "today", lambda: now[0])
    return now


def begin(driver, *names):
    driver.press(*names)
    driver.find("hint")
    return driver.screen(PuzzleScreen).solving


def guess(driver, tiles):
    if "builder" not in driver.controls():
        driver.press("guess")
    build(driver, tiles)
    driver.press("guess")


def solve(driver, *names):
    guess(driver, begin(driver, *names).name.generate().code)
    driver.press("calendar")


def shows(driver, text):
    return any(f" {text}" in f" {each}" for each in accessible_text(driver.shell))


@pytest.mark.parametrize(("level", "keyboard"), [(1, True), (2, False), (3, False)])
def test_the_hints_alone_solve_a_puzzle(launch, level, keyboard):
    driver = launch(keyboard=keyboard)
    solving = begin(driver, "puzzles", f"daily-{level}")
    follow_hints(driver)
    driver.press("guess")
    assert solving.sight().solution == PuzzleId(level, DAY).generate().code
    driver.press("calendar")
    assert driver.find(f"daily-{level}").accessibleName().endswith(": 1 star")
    assert shows(driver, "1 day in a row")


def test_a_puzzle_is_made_off_the_ui_thread(launch, monkeypatch):
    threads, generate = [], PuzzleId.generate
    monkeypatch.setattr(
        PuzzleId, "generate", lambda p: threads.append(current_thread()) or generate(p)
    )
    begin(launch(), "puzzles", "endless-3")
    assert threads and main_thread() not in threads


def test_every_mark_and_hint_outlasts_the_app(launch):
    driver = launch()
    solving = begin(driver, "puzzles", "endless-2")
    for _ in range(3):
        ask_for_help(driver)
    touch(driver, "positions", 9)
    before = (solving.name, solving.sight().desk.pad.memo, 2)
    driver = launch()
    driver.press("puzzles")
    assert driver.find("endless-2").accessibleName() == "Medium: Finish puzzle 1"
    solving = begin(driver, "endless-2")
    assert (
        solving.sight().desk.pad.memo.marks
        and (solving.name, solving.sight().desk.pad.memo, solving.sight().stars) == before
    )


def test_a_wrong_guess_is_answered_with_a_clue_and_costs_one_star_once(launch):
    driver = launch()
    solving = begin(driver, "puzzles", "daily-2")
    puzzle = solving.name.generate()
    for _ in range(2):
        guess(driver, NO_CODE)
    broken = puzzle.broken_clue(NO_CODE)
    assert [at for at in range(len(puzzle.clues)) if driver.find(f"clue-{at}").broken] == [broken]
    assert shows(
        driver,
        f"Not quite. Your guess does not fit this clue: {solving.sight().clues[broken].text}",
    )
    guess(driver, puzzle.code)
    assert solving.book.stars(solving.name) == 2


def test_a_wrong_guess_stays_beside_the_clues_and_the_pad(launch):
    driver = launch()
    begin(driver, "puzzles", "daily-2")
    assert shows(driver, "from low to high")
    guess(driver, NO_CODE)
    for names in ((), ("cancel", "guess")):
        driver.press(*names)
        assert {"clue-0", "positions"} <= {*driver.controls()}
        assert tuple(driver.find("builder").slots) == NO_CODE


def test_a_typed_tile_is_the_same_on_the_pad_and_in_a_guess(launch):
    driver = launch(keyboard=True)
    solving = begin(driver, "puzzles", "daily-2")
    driver.tab_to(driver.find("clue-0"))
    driver.key(Qt.Key.Key_1, Qt.Key.Key_B, Qt.Key.Key_0, Qt.Key.Key_B)
    assert solving.sight().desk.pad.code.settled[0] == "B0"
    driver.press("guess")
    assert shows(driver, "Type each tile")
    driver.look("puzzle-typing")
    driver.key(Qt.Key.Key_Backspace)
    QTest.keyClicks(driver.shell.focusWidget(), "9b558")
    driver.key(Qt.Key.Key_Backspace)
    assert solving.sight().draft.slots == ("B9", "G5", "G5", None, None)
    driver.key(*[Qt.Key.Key_Backspace] * 3)
    code = solving.name.generate().code
    QTest.keyClicks(driver.shell.focusWidget(), "".join(tile[::-1] for tile in code).lower())
    driver.key(Qt.Key.Key_Return)
    assert solving.sight().solution == code


@pytest.mark.parametrize(("level", "stars", "then"), [(3, 3, 1), (2, 3, 3), (2, 1, 1), (1, 1, 0)])
def test_the_next_puzzle_is_one_of_the_days_that_is_still_open(launch, level, stars, then):
    book = every_day.Book(launch().shell.household, FAMILY[0])
    book.finish(solved := PuzzleId(level, DAY), stars)
    assert book.suggest_next(solved) == (PuzzleId(then, DAY) if then else PuzzleId(level, 1))


def test_a_solved_puzzle_says_so_and_can_be_solved_again(launch):
    driver = launch()
    solve(driver, "puzzles", "daily-1")
    driver.press("daily-1")
    driver.find("again")
    assert shows(driver, "has solved this puzzle already.")
    assert shows(driver, f"The code: {tile_names(PuzzleId(1, DAY).generate().code)}")
    driver.press("again")
    touch(driver, "positions", 0)
    assert begin(driver, "leave", "daily-1").sight().desk.pad.memo.marks
    assert shows(driver, "You have solved this puzzle, so your stars stay.")


def test_the_check_points_to_a_wrong_mark_which_costs_one_star(launch):
    driver = launch()
    solving = begin(driver, "puzzles", "daily-1")
    touch(driver, "positions", int(solving.name.generate().code[0][1]))
    assert shows(driver, "a check that finds a mistake costs a star")
    driver.press("check")
    driver.wait_for(lambda: solving.sight().desk.hint, "the check answers")
    assert solving.sight().desk.hint.spots == tuple(solving.sight().desk.pad.memo.marks)
    driver.press("check")
    driver.settle()
    driver.press("hint")
    assert not solving.sight().desk.pad.memo.marks and solving.sight().stars == 2


def test_only_a_hint_that_takes_thought_costs_a_star(launch):
    driver = launch()
    solving, costs = begin(driver, "puzzles", "daily-1"), []
    while solving.sight().stars == 3:
        ask_for_help(driver)
        [(cited, _)] = solving.sight().desk.hint.answers
        costs.append((solving.sight().clues[cited].ask.card[:5], solving.sight().stars))
        driver.press("hint", "hint")
    assert set(costs[:-1]) == {("where", 3)} and costs[-1][0] != "where"


@pytest.mark.parametrize(("solved", "level", "stars"), [(2, 1, 3), (3, 1, 1), (0, 2, 1)])
def test_three_easy_puzzles_after_the_first_steps_have_a_plain_pad_and_free_hints(
    launch, solved, level, stars
):
    driver = launch()
    book = every_day.Book(driver.shell.household, FAMILY[0])
    book.finish_step(40)
    for number in range(solved):
        book.finish(PuzzleId(1, number + 1), 3)
    solving = begin(driver, "puzzles", f"daily-{level}")
    assert {"pen-ring", "undo"} <= {*driver.controls()}
    assert ("map" in driver.controls()) == (stars == 1)
    follow_hints(driver)
    assert solving.sight().stars == stars


def test_the_undo_key_leaves_a_pad_alone_that_lies_under_a_sheet(launch):
    driver = launch()
    solving = begin(driver, "puzzles", "daily-1")
    touch(driver, "positions", 0)
    undo = partial(QTest.keySequence, driver.shell.windowHandle(), QKeySequence.StandardKey.Undo)
    driver.press("rules")
    undo()
    assert solving.sight().desk.pad.can_undo
    driver.shell.layer.escape()
    undo()
    assert not solving.sight().desk.pad.can_undo


def test_checks_cannot_solve_a_puzzle_for_three_stars(launch):
    driver = launch()
    solving = begin(driver, "puzzles", "daily-1")
    for position, tile in product(range(5), TILES):
        solving.act(SOLVER, do.Cross(CODE_SEAT, position, tile))
    for _ in range(5):
        driver.press("check")
        driver.settle()
        driver.press("hint")
    driver.press("check")
    driver.settle()
    assert solving.sight().desk.hint.text == "All your marks are right."
    driver.press("guess")
    assert solving.book.stars(solving.name) == 1


def test_with_the_ring_a_tap_says_that_a_tile_is_here(launch):
    driver = launch()
    solving = begin(driver, "puzzles", "daily-1")
    driver.press("pen-ring")
    for column in (1, 10):  # the 1 and red, in row c
        touch(driver, "positions", 2 * 12 + column)
    driver.press("pen-cross")
    touch(driver, "positions", 4 * 12 + 9)
    page = solving.sight().desk.pad.code
    assert page.settled[2] == "R1" and "R8" in page.possible[4] and "R9" not in page.possible[4]


def test_only_puzzles_solved_on_their_day_make_a_streak(launch, clock):
    driver = launch()
    solve(driver, "puzzles", "daily-1")
    solve(driver, "day-29", "daily-3")
    assert shows(driver, "1 day in a row") and shows(driver, "6 stars")
    assert driver.find("day-29").accessibleName().endswith("Solved: Hard")
    assert not driver.can_press("day-31") and not driver.can_press("month-after")
    clock[0] += timedelta(1)
    solve(driver, "back", "puzzles", "daily-2")
    assert shows(driver, "2 days in a row")
    for days, streak in ((1, "2 days in a row"), (1, "0 days in a row")):
        clock[0] += timedelta(days)
        driver.press("back", "puzzles")
        assert shows(driver, streak)


def test_the_day_turns_over_while_a_puzzle_is_open(launch, clock):
    driver = launch()
    begin(driver, "puzzles", "daily-1")
    clock[0] += timedelta(2)
    driver.key(Qt.Key.Key_Escape)
    assert begin(driver, "daily-1").name == PuzzleId(1, date(2026, 6, 1))


def test_each_player_has_their_own_stars_and_nobody_repeats_a_known_code(launch):
    driver = launch()
    solve(driver, "puzzles", "endless-1")
    assert shows(driver, "3 stars")
    driver.press("solver-1")
    assert shows(driver, "0 stars")
    assert begin(driver, "endless-1").name == PuzzleId(1, 2)


def test_three_stars_lead_on_to_the_days_next_level(launch):
    driver = launch()
    driver.press("puzzles", "daily-1")
    for level in LEVELS:
        name = PuzzleId(level, DAY)
        driver.find("hint")
        driver.wait_for(lambda n=name: driver.screen(PuzzleScreen).solving.name == n, "it opens")
        guess(driver, name.generate().code)
        driver.press("next-puzzle" if level < 3 else "calendar")
    assert driver.screen(PuzzleLobby) and shows(driver, "9 stars")


def test_the_voice_reads_clues_hints_and_the_win(launch, monkeypatch):
    spoken = []
    monkeypatch.setattr(Speech, "configure", lambda self, configuration: None)
    monkeypatch.setattr(Speech, "say", lambda self, text: spoken.append(text))
    driver = launch(sound=True, read_aloud=True)
    monkeypatch.setattr(driver.shell.sound.speaker, "play", lambda effect: None)

    def hear(text):
        driver.wait_for(lambda: any(text in s for s in spoken), f"the voice says {text}")

    solving = begin(driver, "puzzles", "daily-1")
    hear("find the five hidden tiles")
    driver.press("clue-1")
    hear(solving.sight().clues[1].text)
    for _ in range(2):
        ask_for_help(driver)
        hear(solving.sight().desk.hint.text)
    assert not all(solving.sight().desk.pad.code.settled)
    guess(driver, solving.name.generate().code)
    hear(f"broke the code! {solving.sight().stars} stars")


def test_confetti_falls_on_a_solved_puzzle_and_lets_presses_through(launch):
    driver = launch(motion=True)
    guess(driver, begin(driver, "puzzles", "daily-1").name.generate().code)
    assert driver.shell.layer.findChild(ConfettiOverlay).isVisible()
    driver.press("calendar")
    assert isinstance(driver.shell.layer, PuzzleLobby)
