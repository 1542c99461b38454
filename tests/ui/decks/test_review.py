import sys

import pytest
from PIL import Image, ImageFilter
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from macroscope_desktop.decks.cards import CropBy
from macroscope_desktop.decks.subjects import framing, model
from macroscope_desktop.family.decks import framer
from macroscope_desktop.ui.screens.decks.self_test import drop
from tests.decks import stand_in
from tests.decks.family import saved, write
from tests.decks.stand_in import meadow, thing
from tests.ui.decks.shelves import control_key, decks, edit, make_deck, names, open_deck, told

Key = Qt.Key


def things(count):
    return [saved(thing(seed)) for seed in range(count)]


def frame(driver, deck):
    framing.frame_queued(driver.shell.household.library, deck.id, map_view=stand_in.map_view)
    driver.shell.household.deck_changes.reload()
    driver.settle()


def review(driver, deck):
    open_deck(driver, deck)
    driver.press("review")
    driver.settle()
    return driver.shell.layer


def type_and_enter(driver, text):
    for letter in text:
        QTest.keyClick(driver.shell.windowHandle(), letter)
    driver.key(Key.Key_Return)


def use_worker(monkeypatch, main):
    monkeypatch.setattr(model, "find", lambda: sys.executable)
    monkeypatch.setattr(framer.worker, "main", main)


def test_doubtful_cards_come_first_and_the_sharpest_twin_is_kept(launch):
    pictures = {
        "fine": thing(1),
        "": thing(2),
        "scene": meadow(3),
        "soft": thing(4).filter(ImageFilter.GaussianBlur(7)),
        "blank": Image.new("RGB", (80, 60), "white"),
        "cross": thing(5).filter(ImageFilter.GaussianBlur(1.5)),
        " ": thing(5).crop((4, 4, 600, 400)),
    }
    driver = launch()
    frame(driver, deck := make_deck(driver, "Zoo", pictures, list(map(saved, pictures.values()))))
    screen = review(driver, deck)
    assert screen.ids == [deck.cards[at].id for at in (6, 5, 4, 3, 2, 1, 0)]
    assert told(driver, "sharpest of 2")
    driver.press("keep")
    assert names(driver) == ["fine", "", "scene", "soft", "blank", "cross"]
    assert decks(driver)["Zoo"].cards[-1].id == deck.cards[6].id
    for warning in ("Nearly blank", "blurred", "No clear subject"):
        driver.key(Key.Key_Return)
        assert told(driver, warning)


def test_a_name_costs_its_letters_and_one_press(launch):
    driver = launch()
    review(driver, make_deck(driver, "Zoo", ("a", "otter", "dgo", "d"), things(4)))
    driver.press("turn-right")
    for name in ("cat", "", "dog", "emu"):
        type_and_enter(driver, name)
    assert names(driver) == ["cat", "otter", "dog", "emu"] and driver.can_press("review")


def test_names_in_use_are_offered(launch):
    driver = launch()
    make_deck(driver, "Family", ("Great Aunt Zoë", "Ben"))
    review(driver, make_deck(driver, "Zoo", ("", "", "otter"), things(3)))
    assert [driver.find(name).label for name in driver.pressable("offer")] == ["otter"]
    driver.press("offer-0")
    driver.type("answer", "zoe")
    driver.press("offer-0")
    assert names(driver) == ["otter", "Great Aunt Zoë", "otter"]


def test_undo_returns_to_the_card_that_it_changes(launch):
    driver = launch(keyboard=True)
    open_deck(driver, deck := make_deck(driver, "Farm", "abc", things(3)))
    driver.press("rename")
    driver.type("deck-name", "Zoo")
    driver.press("done")
    driver.settle()
    screen = review(driver, deck)
    type_and_enter(driver, "ant")
    driver.pick("strip", 1)
    driver.key(Key.Key_Backspace)
    assert (names(driver), screen.editing.card.name) == (["ant", "c"], "c")
    for wanted, shown in ((["ant", "b", "c"], "b"), (["a", "b", "c"], "a")):
        control_key(driver, Key.Key_Z)
        assert (names(driver), driver.find("answer").text()) == (wanted, shown)
    assert not driver.can_press("undo")


def test_deleting_every_card_leaves_the_review(launch):
    driver = launch()
    review(driver, make_deck(driver, "Zoo", "ab", things(2)))
    driver.press("delete", "delete")
    assert names(driver) == [] and not driver.can_press("review")


def test_the_editor_turns_the_cards_and_stores_each_change_unasked(launch):
    driver = launch()
    edit(driver, make_deck(driver), 1)
    assert not told(driver, "otter") and not told(driver, "red panda")
    driver.press("next")
    driver.retype("sea otter")
    driver.wait_for(lambda: names(driver)[2] == "sea otter", "the name is stored")
    driver.retype("seal")
    driver.press("previous")
    driver.key(Key.Key_PageUp)
    assert (driver.find("answer").text(), names(driver)[2]) == ("red panda", "seal")
    driver.press("undo")
    assert names(driver)[2] == "otter"


def test_a_card_that_is_framed_while_it_is_named_keeps_both(launch):
    driver = launch()
    editing = edit(driver, deck := make_deck(driver, "Zoo", "a", things(1)))
    driver.retype("cross")
    frame(driver, deck)
    driver.wait_for(lambda: editing.card.subject, "the editor shows the new crop")
    [card] = decks(driver)["Zoo"].cards
    assert (card.name, card.crop, card.crop_by) == ("cross", card.subject.crop, CropBy.APP)


def test_an_import_is_framed_by_a_worker_that_stops_and_resumes(launch, monkeypatch, tmp_path):
    use_worker(monkeypatch, stand_in.hang)
    driver = launch()
    drop(driver, write(tmp_path / "Zoo", dict(zip(("a.jpg", "b.jpg"), things(2), strict=True))))
    assert told(driver, "Finding the subjects: 0 of 2")
    worker = driver.shell.household.deck_changes.framer
    driver.press("frame")
    driver.wait_for(lambda: not worker.is_running, "the worker has ended")
    assert decks(driver)["Zoo"].queued == 0
    driver.press("frame")
    assert decks(driver)["Zoo"].queued == 2 and worker.is_running
    use_worker(monkeypatch, stand_in.work)
    driver = launch()
    driver.shell.household.resume_framing()
    open_deck(driver, decks(driver)["Zoo"])
    driver.wait_for(lambda: not driver.shell.household.deck_changes.framer.is_running, "it ends")
    assert all(card.subject for card in decks(driver)["Zoo"].cards)
    assert "frame" not in driver.controls()


@pytest.mark.parametrize(
    ("main", "words"), [(stand_in.crash, "has stopped"), (stand_in.lack_model, "model is damaged")]
)
def test_a_failed_worker_is_explained_and_not_restarted(launch, monkeypatch, main, words):
    use_worker(monkeypatch, main)
    driver = launch()
    open_deck(driver, make_deck(driver, "Zoo", "a", things(1)))
    driver.shell.household.resume_framing()
    driver.wait_for(lambda: told(driver, words), "the failure is shown")
    assert not driver.shell.household.deck_changes.framer.is_running


def test_without_the_model_the_deck_says_how_to_get_it(launch):
    driver = launch()
    open_deck(driver, make_deck(driver, "Zoo", "a", things(1)))
    assert told(driver, "macroscope model fetch") and "frame" not in driver.controls()
