"""What the window does at rest, so that a click has little left to do."""

import subprocess
import sys
import time

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtTest import QTest

from macroscope_desktop.sessions import probe
from macroscope_desktop.sessions.macroscope import Choices, new_game
from macroscope_desktop.sessions.seating import stand_in
from macroscope_desktop.system import background
from macroscope_desktop.ui.kit.screen import Layer
from macroscope_desktop.ui.screens.macroscope import way_tiles
from macroscope_desktop.ui.screens.probe import drawing
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.table import podium_art
from tests.ui.audit import accessible_text, forget_sprites, pixels


def rest(driver):
    preloader = driver.shell.preloader
    driver.wait_for(lambda: not (preloader.isActive() or background.is_busy()), "all is done")
    driver.process_events()


def stored(household):
    household.writer.flush()
    return {path: path.read_bytes() for path in household.folder.rglob("*") if path.is_file()}


def point_and_rest(driver, name):
    driver.point_at(driver.centre(name))
    rest(driver)


def unopened(driver):
    shell = driver.shell
    return [each for each in shell.findChildren(Layer) if each not in shell.screens + shell.sheets]


# The way to a screen, and a button there that has no tooltip.
BUTTONS = [
    ("", "macroscope"),
    ("family", "back"),
    ("macroscope", "play"),
    ("probe", "play"),
    ("table-talk", "play"),
    ("macroscope more dice-none done play deal", "guess"),
    ("break-the-code play", "open"),
    ("probe play square-3 leave", "continue"),
]


def appearance(shell):
    return pixels(shell), accessible_text(shell), shell.focusWidget().objectName()


@pytest.mark.parametrize(("way", "button"), BUTTONS)
def test_resting_on_a_button_builds_stores_and_says_nothing(launch, way, button):
    driver, said = launch(), []
    shell = driver.shell
    shell.household.enrol([stand_in(0), stand_in(1)])
    driver.press(*way.split())
    driver.point_at(driver.centre(button))
    shell.preloader.stop()
    driver.settle()
    shell.announced.connect(said.append)
    before = appearance(shell), stored(shell.household)
    shell.preload_again()
    rest(driver)
    assert (appearance(shell), stored(shell.household)) == before
    assert not said and not unopened(driver)


def test_an_unsound_game_is_set_aside_by_the_press_and_not_by_the_pointer(launch):
    driver = launch()
    save = new_game([stand_in(0), stand_in(1)], Choices())
    driver.shell.household.saves.keep(replace(save, moves=({"do": "open", "window": 0},)))
    driver.shell.home()
    point_and_rest(driver, "continue")
    assert driver.shell.household.saves.unfinished() and not driver.shell.sheets
    driver.press("continue")
    assert not driver.shell.household.saves.unfinished() and driver.can_press("ok")


@pytest.mark.parametrize(
    ("before", "click", "module", "slow_drawing"),
    [
        ((), "macroscope", way_tiles, "_draw_scene"),
        (("macroscope",), "play", lid_art, "lid"),
        (("macroscope", "play"), "deal", lid_art, "token"),
        (("probe",), "play", drawing, "frame"),
    ],
)
def test_the_next_click_finds_its_art_ready(
    launch, monkeypatch, before, click, module, slow_drawing
):
    drawn, draw = [], getattr(module, slow_drawing)
    monkeypatch.setattr(module, slow_drawing, lambda *a, **k: drawn.append(draw(*a, **k)))
    driver = launch()
    driver.shell.household.enrol([stand_in(0), stand_in(1)])
    driver.press(*before)
    forget_sprites()
    drawn.clear()
    driver.shell.preload_again()
    rest(driver)
    assert drawn
    drawn.clear()
    driver.press(click)
    assert not drawn


class Frames(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def test_a_button_acts_on_its_release_before_any_frame_and_not_if_the_pointer_has_left(launch):
    driver, frames, acted = launch(), Frames(), []
    window, button, point = (
        driver.shell.windowHandle(),
        driver.find("decks"),
        driver.centre("decks"),
    )
    button.action = lambda: acted.append(frames.count)
    button.installEventFilter(frames)
    for end, expected in ((QPoint(5, 5), []), (point, [0])):
        QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=point)
        driver.point_at(end)
        frames.count = 0
        QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=end)
        assert acted == expected and not button.isDown()


def test_background_work_starts_after_the_frame(launch, monkeypatch):
    monkeypatch.setattr(background, "_HEAD_START", 60)
    driver, frames, seen = launch(), Frames(), []
    rest(driver)
    driver.shell.installEventFilter(frames)
    background.in_background(driver.shell, lambda: frames.count, seen.append)
    time.sleep(0.05)  # long enough for a worker that does not wait
    driver.shell.update()
    driver.wait_for(lambda: seen, "the work is done")
    assert seen == [1]


def test_work_that_is_cancelled_before_the_frame_never_starts(launch, monkeypatch):
    monkeypatch.setattr(background, "_HEAD_START", 60)
    driver, ran = launch(), []
    task = background.in_background(driver.shell, lambda: ran.append(1))
    time.sleep(0.005)
    task.cancel()
    rest(driver)
    assert not ran


def test_a_move_is_painted_in_one_frame(launch):
    driver, frames = launch(), Frames()
    driver.press("macroscope", "seat-0", "seat-1", "play", "deal")
    rest(driver)
    token = driver.find(driver.pressable("window-")[0])
    driver.shell.layer.board.viewport().installEventFilter(frames)
    token.click()
    driver.process_events()
    assert frames.count == 1


def test_the_winners_rays_are_cached_only_once_the_game_is_over(launch, monkeypatch):
    drawn, draw = [], podium_art.draw_rays
    monkeypatch.setattr(podium_art, "draw_rays", lambda *args: drawn.append(draw(*args)))
    driver = launch()
    forget_sprites()
    driver.shell.router.play(probe.new_game([stand_in(0)], probe.Choices(1, typed=True)))
    rest(driver)
    assert not drawn
    driver.press("give-up", "yes")
    rest(driver)
    assert len(drawn) == 1


def test_the_window_loads_without_the_decks_the_voice_or_threads():
    late = ("decks", "system.audio", "system.processes", "ui.kit.motion")
    names = ["numpy", "concurrent.futures", *(f"macroscope_desktop.{name}" for name in late)]
    program = "import sys, macroscope_desktop.ui.shell.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert [name for name in names if name in loaded] == []
