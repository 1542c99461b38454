"""The home screen, the rules and the settings in windows of every shape."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRect

from macroscope_desktop.sessions.macroscope import Choices, new_game
from macroscope_desktop.ui.shell import app
from macroscope_desktop.ui.theme import display
from tests.ui.audit import area, faults
from tests.ui.family.games import FAMILY


@pytest.mark.parametrize(
    ("size", "spoken", "shelves"),
    [((1024, 600), "de", 1), ((1280, 1024), "es", 2), ((1080, 1920), "fr", 3)],
)
def test_a_full_home_screen_and_the_rules_fit_every_shape(launch, size, spoken, shelves):
    driver = launch(size=size, language=spoken, text_size=130)
    driver.shell.household.enrol(FAMILY)
    driver.shell.router.play(new_game(FAMILY[:3], Choices()))
    driver.press("deal")
    driver.shell.home()
    driver.look("home")
    boxes = [area(c) for name, c in driver.controls().items() if name in driver.shell.router.games]
    assert len({box.bottom() for box in boxes}) == shelves
    assert all(box.height() < 2 * box.width() for box in boxes)
    assert FAMILY[0].name in driver.find("collector-0").accessibleName()
    driver.press("rules", "macroscope")
    driver.look("rules")


@pytest.mark.qt_log_ignore("does not support propagateSizeHints")
def test_a_narrow_upright_screen_gets_larger_text(launch):
    driver = launch(language="de")
    driver.shell.setMinimumSize(768, 600)
    driver.shell.resize(768, 1366)
    driver.settle()
    assert display.text == 1.3
    assert [fault for fault in faults(driver.shell) if "touch" not in fault] == []
    driver.shell.resize(1024, 600)
    driver.settle()
    assert display.text == 1


def test_an_upright_screen_gets_an_upright_window():
    size = app.first_size(SimpleNamespace(availableGeometry=lambda: QRect(0, 0, 768, 1366)))
    assert 720 < size.width() <= 768
    assert 1100 < size.height() < 1366
