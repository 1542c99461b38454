"""Short games of Break the Code, a first step and a puzzle, played on the real window."""

from PySide6.QtCore import Qt

from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.sessions.break_the_code.desk import DeskSight
from macroscope_desktop.sessions.break_the_code.tutor import HintKind
from macroscope_desktop.ui.screens.break_the_code.builder import TRAY, Builder
from macroscope_desktop.ui.screens.break_the_code.cell_grid import CellGrid
from macroscope_desktop.ui.screens.break_the_code.puzzles.first_steps.screen import StepScreen
from macroscope_desktop.ui.screens.break_the_code.puzzles.screen import PuzzleScreen
from macroscope_desktop.ui.screens.break_the_code.screen import CodeTable
from macroscope_desktop.ui.shared import printing
from macroscope_desktop.ui.shared.driver import Driver, Failed
from macroscope_desktop.ui.shared.printing import PrintSheet
from macroscope_desktop.ui.shared.set_up.driving import seat_players
from macroscope_desktop.ui.theme import display

_MOST_PRESSES = 3 * 90  # three for a step, and each step crosses out one of 90 wrong tiles or more
_MOST_MOVES = 2 * 5 * 12  # "Show me" and a mark, for every cell of the pad


def play(driver: Driver) -> None:
    """Play at the screen, on paper and alone, starting from the home screen."""
    driver.press("break-the-code")
    seat_players(driver, "Ada", "Ben")
    driver.press("first-0")
    driver.look("code-set-up")
    driver.press("play")
    _play_at_the_screen(driver)
    driver.shell.home()
    driver.press("break-the-code", "on-paper", "play")
    _play_on_paper(driver)
    driver.shell.home()
    solve_a_puzzle(driver)


def _play_at_the_screen(driver: Driver) -> None:
    for _ in range(4):
        ask(driver)
    driver.look("code-table")
    press(driver, "open")
    driver.look("code-curtain")
    press(driver, "show")
    touch(driver, "positions", 9)
    driver.look("code-desk")
    before = (table(driver).sight.table, desk(driver).pad.memo)
    press(driver, "leave", "continue")
    driver.expect(table(driver).sight.desk is None, "a resumed game opens curtained")
    press(driver, "open", "show")
    after = (table(driver).sight.table, desk(driver).pad.memo)
    driver.expect(after == before, "Continue restores the table and the pad")
    driver.settle()
    press(driver, "hint")
    driver.wait_for(lambda: desk(driver).hint, "a hint is given")
    driver.look("code-hint")
    game = table(driver).session
    press(driver, "close-hint", "guess")
    build(driver, game.record.view(1).rack)
    driver.look("code-guess")
    press(driver, "done", "yes", "hide", "open", "show", "pass", "yes")
    driver.expect(game.record.state.winners == (0,), "the right guess wins")
    driver.look("code-over")
    press(driver, "finish")
    driver.look("code-results")
    press(driver, "review", "next", "next")
    driver.look("code-review")


def _play_on_paper(driver: Driver) -> None:
    press(driver, "print")
    driver.look("code-print")
    pdf = printing.as_pdf("", driver.shell.findChildren(PrintSheet)[-1].pages, printing.Paper.A4)
    driver.expect(pdf.startswith(b"%PDF"), "the memo sheets make a PDF")
    printing.printer_names()  # fails if a frozen app lacks Qt's print support
    press(driver, "close", "open", "show")
    driver.look("code-first-look")
    press(driver, "hide", "open", "show", "hide")
    ask(driver)
    driver.look("code-paper")
    game = table(driver).session
    press(driver, "call-1")
    build(driver, game.record.view(0).rack)
    driver.look("code-paper-guess")
    press(driver, "done", "yes")
    driver.expect(game.record.state.winners == (1,), "the second player wins at once")
    press(driver, "finish")


def table(driver: Driver) -> CodeTable:
    """Return the table, which must be the top screen."""
    return driver.screen(CodeTable)


def desk(driver: Driver) -> DeskSight:
    """Return the desk, which must be open."""
    if found := table(driver).sight.desk:
        return found
    raise Failed("No desk is open.")


def press(driver: Driver, *names: str) -> None:
    """Press buttons, with another key between them so that none is taken for a repeat."""
    for name in names:
        if driver.keyboard:
            driver.key(Qt.Key.Key_Shift)
        driver.press(name)


def ask(driver: Driver, card: str = "", number: int | None = None) -> None:
    """Pick a card and ask it. By default it is the first card, with its first number."""
    press(driver, f"card-{card}" if card else driver.pressable("card-")[0])
    press(driver, driver.pressable("ask")[0] if number is None else f"ask-{number}")


def touch(driver: Driver, name: str, index: int) -> None:
    """Press one cell of the memo pad or of a guess."""
    cells = driver.find(name)
    if not isinstance(cells, CellGrid):
        raise Failed(f"“{name}” has no cells.")
    if driver.keyboard:
        driver.tab_to(cells)
        way = Qt.Key.Key_Right if index > cells.current else Qt.Key.Key_Left
        driver.key(Qt.Key.Key_Shift, *[way] * abs(index - cells.current), Qt.Key.Key_Space)
    else:
        centre = (cells.areas()[index].center() * display.scale).toPoint()
        driver.click(cells.mapTo(driver.shell, centre))


def build(driver: Driver, guess: Rack) -> None:
    """Empty the guess that is being built, and lay out these tiles."""
    driver.settle()
    builder = driver.find("builder")
    for slot, tile in enumerate(builder.slots if isinstance(builder, Builder) else ()):
        if tile:
            touch(driver, "builder", slot)
    for at, tile in enumerate(guess):
        second = tile in guess[:at]
        touch(driver, "builder", len(guess) + TRAY.index(tile) + 10 * second)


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
    driver.press("lock")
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
