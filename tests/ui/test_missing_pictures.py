"""Picture games that are opened on a computer without their pictures."""

import shutil
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from macroscope_desktop import words
from macroscope_desktop.decks.faces import face
from macroscope_desktop.decks.placeholder import placeholder_face
from macroscope_desktop.rules import record
from macroscope_desktop.sessions import macroscope, probe
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage import files
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.shared.table.picture_table import MissingPicturesSheet
from tests.decks.family import imported, photo
from tests.sessions.playing import give, offered
from tests.ui.audit import accessible_text

SEATS = (Player("ada", "Ada"), Player("ben", "Ben", 1, 1))
GAMES = {
    "spoken": macroscope.Choices(rounds=2, dice=False),
    "junior": macroscope.Choices("junior", rounds=2, dice=False, offers=6),
    "typed probe": probe.Choices(1, typed=True),
    "probe": probe.Choices(1, typed=False, offer_size=6),
}


@pytest.fixture(scope="module")
def photos():
    return {f"{name}.jpg": photo() for name in ("otter", "seal", "walrus", "narwhal")}


def session(driver):
    return driver.shell.screens[-1].session


def add_deck(driver, folder, photos):
    return imported(driver.shell.household.library, folder, photos).deck


def begin(driver, kind, selection):
    """Play until the first card is partly uncovered, and return the save."""
    game = probe if "probe" in kind else macroscope
    choices = replace(GAMES[kind], selection=selection)
    driver.shell.router.play(game.new_game(SEATS, choices, first=0, seed=3))
    driver.press(*["square-3"] if game is probe else ["deal", "window-3", "pass", "window-4"])
    driver.settle()
    return save_of(session(driver))


def open_elsewhere(launch, tmp_path, save, **settings):
    path = tmp_path / "game.macrogame"
    path.write_bytes(files.encode(save))
    driver = launch(folder=tmp_path / "elsewhere", **settings)
    driver.shell.router.open_paths([path])
    driver.settle()
    return driver


@pytest.fixture
def family_game(launch, tmp_path, photos):
    def start(kind):
        driver = launch()
        deck = add_deck(driver, tmp_path / "Zoo", photos)
        return driver, deck, begin(driver, kind, Selection((deck.id,)))

    return start


def is_asking(driver):
    driver.settle()
    return isinstance(driver.shell.layer, MissingPicturesSheet)


def says(driver, phrase):
    return any(phrase in text for text in accessible_text(driver.shell))


@pytest.mark.parametrize("kind", GAMES)
def test_a_file_goes_on_with_other_cards_and_keeps_its_moves(launch, tmp_path, family_game, kind):
    *_, save = family_game(kind)
    driver = open_elsewhere(launch, tmp_path, save, keyboard="probe" in kind)
    assert is_asking(driver) and says(driver, "a deck that is not on this computer")
    driver.look(f"missing-{kind}")
    driver.press("other-cards")
    assert not is_asking(driver)
    driver.look(f"missing-{kind}-replaced")
    game = session(driver)
    assert game.dealing.card.builtin and save_of(game).moves[1:] == save.moves[1:]
    assert [card.builtin for card in offered(game)] == [True] * game.record.extras.offer_size
    driver = launch(folder=tmp_path / "elsewhere")
    driver.press("continue")
    assert not is_asking(driver) and session(driver).dealing.card == game.dealing.card


@pytest.mark.parametrize("kind", ["junior", "probe"])
def test_guesses_at_the_missing_card_are_taken_back(launch, tmp_path, family_game, kind):
    driver, _, before = family_game(kind)
    game = session(driver)
    wrong = [card.id != game.dealing.card.id for card in offered(game)].index(True)
    give(game, (probe if kind == "probe" else macroscope).commands.Choose(wrong))
    driver = open_elsewhere(launch, tmp_path, save_of(game))
    driver.press("other-cards")
    assert save_of(session(driver)).moves[1:] == before.moves[1:]


@pytest.mark.parametrize("escape", [False, True])
def test_declining_changes_nothing_and_the_pictures_can_be_added_later(
    launch, data, tmp_path, photos, family_game, escape
):
    driver, deck, _ = family_game("junior")
    hidden = session(driver).dealing.card.id
    driver = launch()
    driver.shell.household.library.delete(deck.id)
    shutil.rmtree(data / "pictures")
    [path] = (data / "saves").glob("*.macrogame")
    stored = path.read_bytes()
    driver.press("continue")
    assert is_asking(driver)
    driver.key(Qt.Key.Key_Escape) if escape else driver.press("not-now")
    driver.settle()
    driver.shell.household.writer.flush()
    assert driver.can_press("continue") and not driver.shell.sheets
    assert path.read_bytes() == stored
    again = add_deck(driver, tmp_path / "Zoo again", photos)
    driver.press("continue")
    assert is_asking(driver) and says(driver, again.name)
    driver.press("other-cards")
    game = session(driver)
    assert game.dealing.card.id == hidden and all(card.has_picture for card in offered(game))
    assert save_of(game).extras["selection"]["decks"] == (again.id,)


def test_a_deleted_deck_leaves_the_card_in_play(launch, family_game):
    _, deck, save = family_game("spoken")
    driver = launch()
    driver.shell.household.library.delete(deck.id)
    driver.press("continue", "other-cards")
    assert save_of(session(driver)).moves == save.moves


def test_a_damaged_picture_on_offer_is_not_offered_again(launch, family_game):
    driver, deck, _ = family_game("probe")
    game = session(driver)
    damaged = next(card for card in offered(game) if card.id != game.dealing.card.id)
    driver = launch()
    Path(damaged.image).write_bytes(b"junk")
    driver.press("continue")
    assert is_asking(driver) and says(driver, "or is damaged")
    driver.press("other-cards")
    ids = {card.id for card in offered(session(driver))}
    assert not is_asking(driver) and ids and damaged.id not in ids
    assert ids <= {card.id for card in deck.cards}


@pytest.mark.parametrize("kind", ["spoken", "typed probe"])
def test_a_built_in_card_of_a_later_release_is_replaced(launch, tmp_path, kind):
    driver = launch()
    save = begin(driver, kind, Selection())
    known = f'"{session(driver).dealing.card.id}"'.encode()
    save = msgspec.json.decode(files.encode(save).replace(known, b'"quagga"'), type=type(save))
    driver = open_elsewhere(launch, tmp_path, save)
    driver.press("other-cards")
    assert session(driver).dealing.card.builtin


def test_computers_wait_for_the_answer(launch, tmp_path, family_game):
    *_, save = family_game("spoken")
    save = replace(save, seats=(SEATS[0], replace(SEATS[1], level=2)))
    driver = open_elsewhere(launch, tmp_path, save)
    driver.shell.layer.dismiss()  # even for the moment in which no sheet holds them
    assert is_asking(driver) and session(driver).record.position == len(save.moves)
    driver.press("other-cards")
    driver.wait_for(lambda: session(driver).record.position > len(save.moves), "the computer moves")


def test_a_finished_game_shows_placeholders_and_its_replay_says_why(launch, tmp_path, family_game):
    driver, *_ = family_game("typed probe")
    driver.press("give-up", "yes", "onward", "give-up", "yes")
    save = save_of(session(driver))
    assert record.replay(save).over
    driver = open_elsewhere(launch, tmp_path, save)
    driver.press("chart")
    driver.look("missing-results")
    cards = driver.find("gallery").rows.items
    assert [face(card, 64, colour=True) for card in cards] == [placeholder_face(64)] * 2
    assert all(card.name for card in cards)
    driver.shell.router.open_review(probe.Probe(driver.shell.household, save))
    driver.settle()
    driver.look("missing-review")
    assert says(driver, "Some pictures of this game are not on this computer.")


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_the_sheet_fits_in_every_language(launch, language):
    driver = launch(language=language, text_size=130)
    save = probe.new_game(SEATS, probe.Choices(typed=True, selection=Selection(("gone",))))
    driver.shell.router.play(replace(save, moves=({"do": "card", "card": "quagga"},)))
    assert is_asking(driver)
    driver.look("missing-pictures")


def test_a_rematch_says_that_its_deck_has_gone(launch):
    driver = launch()
    save = probe.new_game(SEATS[:1], probe.Choices(1, typed=True, selection=Selection(("gone",))))
    moves = ({"do": "card", "card": "quagga"}, {"do": "give-up"})
    driver.shell.router.open_results(replace(save, moves=moves))
    driver.press("rematch")
    assert is_asking(driver)
