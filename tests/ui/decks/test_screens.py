from PySide6.QtCore import Qt

from macroscope_desktop.ui.screens.decks import self_test
from tests.ui.decks.shelves import decks, names
from tests.ui.decks.tour import tour


def test_the_self_test_by_keyboard(launch):
    driver = launch(keyboard=True)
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


def test_every_other_screen_by_keyboard(launch):
    driver = launch(keyboard=True)
    driver.look = lambda _name: driver.settle()  # the language tours audit these screens
    tour(driver)
    assert len(decks(driver)["Our drawings"].cards) == 1
