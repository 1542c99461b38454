"""What the window does at rest, so that a click has little left to do."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from macroscope_desktop.controllers import background
from macroscope_desktop.controllers.macroscope import Choices, new_game
from macroscope_desktop.controllers.seating import stand_in
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.screens.macroscope import way_tiles
from macroscope_desktop.ui.screens.probe import drawing
from macroscope_desktop.ui.shared import lid_art
from macroscope_desktop.ui.shared.table import podium_art
from macroscope_desktop.ui.shared.table.results import Results


def rest(driver):
    driver.wait_for(lambda: not driver.shell.preparer.isActive(), "the preparing ends")
    driver.wait_for(lambda: not background.is_busy(), "nothing is left to do")
    driver.breathe()


def stored(household):
    household.writer.flush()
    return {path: path.read_bytes() for path in household.folder.rglob("*") if path.is_file()}


def test_preparing_shows_says_and_stores_nothing(launch):
    driver, said = launch(), []
    shell = driver.shell
    shell.announcer.announced.connect(said.append)
    for names in ((), ("macroscope",), ("play", "deal")):
        driver.press(*names)
        driver.settle()
        said.clear()
        before = shell.grab().toImage(), stored(shell.household), len(shell.findChildren(QWidget))
        shell.prepare_next()
        rest(driver)
        after = shell.grab().toImage(), stored(shell.household), len(shell.findChildren(QWidget))
        assert after == before and not said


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
    driver.press(*before)
    art.forget_sprites()
    drawn.clear()
    driver.shell.prepare_next()
    rest(driver)
    assert drawn
    drawn.clear()
    driver.press(click)
    assert not drawn


def test_the_winners_screen_is_drawn_once_the_game_is_over_and_not_before(launch, monkeypatch):
    drawn = []
    monkeypatch.setattr(podium_art, "draw_backdrop", lambda *_: drawn.append(1))
    driver = launch()
    driver.shell.router.play(new_game([stand_in(0), stand_in(1)], Choices(rounds=1, dice=False)))
    driver.press("deal", "window-0", "guess", "go-on")
    rest(driver)
    assert not drawn
    driver.press("right")
    rest(driver)
    assert drawn == [1] and not driver.shell.household.saves.finished()
    driver.press("finish")
    assert drawn == [1] and isinstance(driver.shell.layer, Results)


def test_a_move_is_painted_in_one_frame(launch):
    class Frames(QObject):
        count = 0

        def eventFilter(self, watched, event):
            self.count += event.type() == QEvent.Type.Paint
            return False

    driver, frames = launch(), Frames()
    driver.press("macroscope", "play", "deal")
    rest(driver)
    token = driver.find(driver.pressable("window-")[0])
    driver.shell.layer.board.viewport().installEventFilter(frames)
    token.click()
    driver.breathe()
    assert frames.count == 1
