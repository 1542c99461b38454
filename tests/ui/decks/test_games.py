"""Family decks at the table."""

import shutil
import subprocess
import sys

import pytest
from msgspec.structs import replace

from macroscope_desktop import words
from macroscope_desktop.decks.cards import BUILTIN, Crop
from macroscope_desktop.decks.faces import face
from macroscope_desktop.sessions.macroscope import Macroscope
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui.screens.macroscope.self_test import play_out
from macroscope_desktop.ui.shared.set_up.driving import seat_players
from tests.ui.audit import accessible_text, pixels
from tests.ui.decks.shelves import make_deck, open_deck

BUILT_IN_GAME = """
import sys
from pathlib import Path
from macroscope_desktop.family.household import Household
from macroscope_desktop.ui.shell import app
from macroscope_desktop.ui.screens.macroscope.self_test import play_out
from macroscope_desktop.ui.shared.driver import Driver
from macroscope_desktop.ui.shell.window import MainWindow

app.application()
household = Household(Path(sys.argv[1]))
shell = MainWindow(household)
shell.show()
driver = Driver(shell)
driver.press("macroscope", "seat-0", "seat-1", "pictures", "done")
driver.press("more", *["rounds-less"] * 9, "done", "play")
play_out(driver)
driver.settle()
print(len(household.saves.finished()), sorted({"PIL", "numpy"} & set(sys.modules)))
"""


def set_up(driver, deck):
    open_deck(driver, deck)
    driver.press("play", "macroscope")
    seat_players(driver, "Fox", "Panda")


def played(driver):
    """The cards of the last game, from the history."""
    household = driver.shell.household
    household.writer.flush()
    return Macroscope(household, household.saves.finished()[0], Mode.REVIEW).dealing.played_cards()


def test_a_shorter_game_mixes_two_decks_and_plays_cards_with_no_name(launch):
    driver = launch()
    farm, zoo = make_deck(driver, "Farm", [""]), make_deck(driver, "Zoo", ["otter"])
    set_up(driver, farm)
    driver.press("pictures")
    driver.pick("decks", 2)
    driver.press("done")
    assert not driver.can_press("play")
    driver.press("shorten", "play")
    play_out(driver)
    assert {card.id for card in played(driver)} == {farm.cards[0].id, zoo.cards[0].id}


def test_a_top_up_follows_the_named_cards_in_a_typed_game(launch):
    driver = launch()
    set_up(driver, make_deck(driver, "Zoo", ["", "otter"]))
    driver.press("more", *["rounds-less"] * 8, "done")
    assert driver.can_press("play")
    driver.press("more", "guesses-typed", "done")
    assert not driver.can_press("play")
    assert any("1 picture has no name" in text for text in accessible_text(driver.shell))
    driver.press("top-up", "play")
    play_out(driver)
    first, second = played(driver)
    assert first.name == "otter" and second.emoji


def delete(library, deck, data):
    library.delete(deck.id)
    shutil.rmtree(data / "deck-bin")


def alter(library, deck, data):
    for card in deck.cards:
        library.update_card(deck.id, replace(card, answers=("x",), turns=1, crop=Crop(0, 0, 0.5)))


@pytest.mark.parametrize("mishap", [delete, alter])
def test_a_saved_game_outlasts_its_deck(launch, data, mishap):
    driver = launch()
    deck = make_deck(driver, "Zoo", ["otter", "seal"])
    set_up(driver, deck)
    driver.press("shorten", "play", "deal")
    driver.press(driver.pressable("window-")[0], "leave", "continue")
    driver.settle()
    before, faces = pixels(driver.shell), {c.name: face(c, 64, colour=True) for c in deck.cards}
    driver.shell.household.writer.flush()
    mishap(driver.shell.household.library, deck, data)
    driver = launch()
    driver.press("continue")
    driver.settle()
    if mishap is delete:
        driver.press("other-cards")
        driver.settle()
    assert pixels(driver.shell) == before
    play_out(driver)
    driver = launch()
    [save] = driver.shell.household.saves.finished()
    driver.shell.router.open_results(save)
    driver.press("chart")
    first, second = driver.find("gallery").rows.items
    assert face(first, 64, colour=True) == faces[first.name]
    assert second.emoji if mishap is delete else second.name == "x"


def test_a_deck_that_goes_in_the_middle_of_a_game_deals_no_blank_card(launch, data):
    driver = launch()
    set_up(driver, deck := make_deck(driver, "Zoo", ["otter", "seal"]))
    driver.press("shorten", "play", "deal")
    driver.shell.household.writer.flush()
    delete(driver.shell.household.library, deck, data)
    play_out(driver)
    assert [bool(card.emoji) for card in played(driver)] == [False, True]


def test_a_built_in_game_loads_neither_pillow_nor_numpy(launch, data):
    driver = launch()
    make_deck(driver)
    driver.shell.household.writer.flush()
    run = subprocess.run(
        [sys.executable, "-c", BUILT_IN_GAME, data], capture_output=True, text=True
    )
    assert run.stdout.strip() == "1 []", run.stderr


@pytest.mark.parametrize("spoken", words.LANGUAGES)
def test_the_set_up_says_why_pictures_with_no_name_are_left_out(launch, spoken):
    def says(why):
        driver.look("left-out")
        return any(words.tr(why) in text for text in accessible_text(driver.shell))

    driver = launch(language=spoken, text_size=130)
    deck = make_deck(driver, "Zoo", ["", "", "otter"])
    set_up(driver, deck)
    assert not says("Typed guesses need named pictures.")
    driver.press("more", "guesses-typed", "done")
    assert says("Typed guesses need named pictures.")
    driver.press("add-computer")
    assert says("Typed guesses and computers need named pictures.")
    driver.press("more", "guesses-spoken", "done")
    assert says("Computers need named pictures.")
    driver.shell.home()
    open_deck(driver, deck)
    driver.press("play", "probe", "seat-0", "guesses-typed")
    assert says("Probe needs named pictures.")


def test_the_home_screen_says_that_photos_can_be_dropped(launch):
    assert any("drop a folder" in text for text in accessible_text(launch().shell))


@pytest.mark.parametrize(("rows", "with_builtin"), [([1], False), ([1, 0], True)])
def test_the_first_own_deck_replaces_the_built_in_one_until_that_is_ticked_again(
    launch, rows, with_builtin
):
    deck = make_deck(driver := launch())
    driver.press("macroscope", "pictures")
    for row in rows:
        driver.pick("decks", row)
    driver.press("done")
    assert driver.shell.layer.choices.selection.decks == (deck.id, *[BUILTIN] * with_builtin)
