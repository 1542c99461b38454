import pytest
from PySide6.QtCore import Qt

from macroscope_desktop.ui.screens.decks import self_test
from tests.ui.decks.shelves import decks, names
from tests.ui.decks.tour import tour


@pytest.mark.parametrize("keyboard", [False, True])
def test_the_self_test(launch, keyboard):
    driver = launch(keyboard=keyboard)
    self_test.play(driver)
    assert names(driver, "Self-test") == ["red panda", "flag"]


def test_the_shelf_invites_photos_until_the_family_has_a_deck(launch):
    driver = launch()
    driver.press("decks")
    assert driver.can_press("from-folder")
    driver.press("new-deck")
    driver.retype("Ours")
    driver.key(Qt.Key.Key_Return)
    driver.settle()
    driver.press("back")
    assert "new-deck" in driver.controls() and not driver.can_press("from-folder")


def test_every_other_screen_by_keyboard_with_the_largest_text(launch):
    driver = launch(keyboard=True, text_size=130)
    tour(driver)
    assert len(decks(driver)["My drawings"].cards) == 1
