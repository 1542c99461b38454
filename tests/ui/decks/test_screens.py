import pytest

from macroscope_desktop.ui.screens.decks import self_test
from tests.ui.decks.shelves import decks, names
from tests.ui.decks.tour import tour


@pytest.mark.parametrize("keyboard", [False, True])
def test_the_self_test(launch, keyboard):
    driver = launch(keyboard=keyboard)
    self_test.play(driver)
    assert names(driver, "Self-test") == ["red panda", "flag"]


def test_every_other_screen_by_keyboard_with_the_largest_text(launch):
    driver = launch(keyboard=True, text_size=130)
    tour(driver)
    assert len(decks(driver)["My drawings"].cards) == 1
