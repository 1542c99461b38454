"""`macroscope --self-test`: the real window, on a throw-away data folder."""

import os
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path

from macroscope_desktop.controllers.household import Household
from macroscope_desktop.controllers.session import Session
from macroscope_desktop.storage import files
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shell import app
from macroscope_desktop.ui.shell.games import GAMES
from macroscope_desktop.ui.shell.window import MainWindow
from macroscope_desktop.words import Refusal


def parts() -> Iterator[tuple[str, Callable[[Driver], object]]]:
    for game in GAMES.values():
        yield game.name, game.self_test
    for room in ("decks", "family", "help", "settings"):
        yield room, import_module(f"macroscope_desktop.ui.screens.{room}.self_test").play


def run(screenshots: Path | None) -> int:
    if screenshots:
        try:
            screenshots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Refusal(f"{screenshots}: {files.explain(error)}") from None
    if not app.has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app.application()
    Session.pace = 0.05
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        household = Household(Path(folder))
        household.change_settings(sound=False)
        shell = MainWindow(household)
        shell.show()
        driver = Driver(shell, screenshots=screenshots)
        passed = [_check(driver, name, part) for name, part in parts()]
        shell.close()
    return int(not all(passed))


def _check(driver: Driver, name: str, part: Callable[[Driver], object]) -> bool:
    errors: list[BaseException] = []
    sys.excepthook = lambda kind, error, trace: errors.append(error)
    try:
        driver.shell.home()
        driver.look("home")
        part(driver)
        driver.expect(driver.shell.household.writer.flush(), "everything is saved")
    except Exception as error:
        errors.append(error)
    print(f"{name}: {'FAILED' if errors else 'ok'}", flush=True)
    for each in errors[:3]:
        traceback.print_exception(each)
    return not errors
