"""`macroscope --self-test`: the real window, on a throw-away data folder."""

import os
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path

from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.computers import Computers
from macroscope_desktop.storage import files
from macroscope_desktop.system.audio.speech_protocol import Status
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shared.read_aloud import how_to_get_a_voice
from macroscope_desktop.ui.shared.set_up.driving import seat_players
from macroscope_desktop.ui.shell import app
from macroscope_desktop.ui.shell.games import GAMES
from macroscope_desktop.ui.shell.window import MainWindow
from macroscope_desktop.words import Refusal


def parts() -> Iterator[tuple[str, Callable[[Driver], object]]]:
    """Yield the name and the function of each part of the self-test."""
    for game in GAMES.values():
        yield game.name, game.self_test
    for room in ("album", "decks", "family", "help", "phones", "settings"):
        yield room, import_module(f"macroscope_desktop.ui.screens.{room}.self_test").play


def check_voice(driver: Driver) -> None:
    """Turn reading aloud on at a table, and wait until the system's voice has read its top line."""
    speech, said = driver.shell.voice.speech, list[str]()
    speech.said.connect(said.append)
    driver.press(next(iter(GAMES)))
    seat_players(driver, "Ada", "Ben")
    driver.press("play", "read-aloud")
    try:
        driver.wait_for(lambda: speech.status not in (Status.OFF, Status.LOADING), "a voice loads")
        if speech.status is not Status.READY:
            raise Refusal(how_to_get_a_voice(speech.status))
        driver.wait_for(lambda: not speech.is_speaking, "the voice comes to an end")
        if not said:
            raise Refusal(f"{speech.voice} did not finish the top line. Is there a sound output?")
        print(f"{speech.voice}: {said[-1]}")
    finally:
        driver.shell.household.change_settings(read_aloud=False, sound=False)


def run(screenshots: Path | None, *, voice: bool = False) -> int:
    """Run every part, print how each went, and return the exit code."""
    if screenshots:
        try:
            screenshots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Refusal(f"{screenshots}: {files.explain(error)}") from None
    if not app.has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app.application()
    Computers.pace = 0.05
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        household = Household(Path(folder))
        household.change_settings(sound=False)
        shell = MainWindow(household)
        shell.show()
        driver = Driver(shell, screenshots=screenshots)
        chosen = [*parts(), *([("voice", check_voice)] if voice else [])]
        passed = [_check(driver, name, part) for name, part in chosen]
        shell.close()
    return int(not all(passed))


def _check(driver: Driver, name: str, part: Callable[[Driver], object]) -> bool:
    """Run one part from the home screen, print how it went, and return whether it passed."""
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
        if isinstance(each, Refusal):
            print(each, file=sys.stderr)
        else:
            traceback.print_exception(each)
    return not errors
