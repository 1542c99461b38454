"""A short game of Break the Code, played on the real window."""

from PySide6.QtCore import Qt

from macroscope_desktop.rules.break_the_code.tiles import Rack
from macroscope_desktop.ui.screens.break_the_code.builder import TRAY, Builder
from macroscope_desktop.ui.screens.break_the_code.cells import Cells
from macroscope_desktop.ui.screens.break_the_code.screen import CodeTable
from macroscope_desktop.ui.shared.driver import Driver, Failed
from macroscope_desktop.ui.shared.set_up.driving import seat_players
from macroscope_desktop.ui.theme import display


def play(driver: Driver) -> None:
    driver.press("break-the-code")
    seat_players(driver, "Ada", "Ben")
    driver.press("assistant-0", "first-0")
    driver.look("code-set-up")
    driver.press("play")
    for _ in range(4):
        ask(driver)
    driver.look("code-table")
    press(driver, "open")
    driver.look("code-curtain")
    press(driver, "show")
    touch(driver, "positions", 9)
    driver.look("code-desk")
    game = table(driver).session
    before = (game.view(0), game.memo(0))
    press(driver, "leave", "continue")
    game = table(driver).session
    driver.expect((game.view(0), game.memo(0)) == before, "Continue restores the table and the pad")
    driver.expect(table(driver).desk is None, "a resumed game opens curtained")
    press(driver, "open", "show", "guess")
    build(driver, game.view(1).rack)
    driver.look("code-guess")
    press(driver, "done", "yes", "hide", "open", "show", "pass", "yes")
    driver.expect(game.winners == (0,), "the right guess wins")
    driver.look("code-over")
    press(driver, "finish")
    driver.look("code-results")
    press(driver, "review", "next", "next")
    driver.look("code-review")


def table(driver: Driver) -> CodeTable:
    return driver.screen(CodeTable)


def press(driver: Driver, *names: str) -> None:
    """Each a press of its own: the same key twice in a blink would be taken for a repeat."""
    for name in names:
        if driver.keyboard:
            driver.key(Qt.Key.Key_Shift)
        driver.press(name)


def ask(driver: Driver, card: str = "") -> None:
    press(driver, f"card-{card}" if card else driver.pressable("card-")[0])
    press(driver, *driver.pressable("number-")[:1])


def touch(driver: Driver, name: str, index: int) -> None:
    """Presses one cell of the memo pad or of a guess."""
    cells = driver.find(name)
    if not isinstance(cells, Cells):
        raise Failed(f"“{name}” has no cells.")
    if driver.keyboard:
        driver.tab_to(cells)
        way = Qt.Key.Key_Right if index > cells.current else Qt.Key.Key_Left
        driver.key(Qt.Key.Key_Shift, *[way] * abs(index - cells.current), Qt.Key.Key_Space)
    else:
        centre = (cells.areas()[index].center() * display.scale).toPoint()
        driver.click(cells.mapTo(driver.shell, centre))


def build(driver: Driver, guess: Rack) -> None:
    driver.settle()
    builder = driver.find("builder")
    for slot, tile in enumerate(builder.slots if isinstance(builder, Builder) else ()):
        if tile:
            touch(driver, "builder", slot)
    for at, tile in enumerate(guess):
        second = tile in guess[:at]
        touch(driver, "builder", len(guess) + TRAY.index(tile) + 10 * second)
