import pytest
from PIL import Image
from PySide6.QtCore import Qt

from macroscope_desktop.decks import manifest
from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.faces import face
from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.decks.importing.results import Pasted
from macroscope_desktop.ui.screens.decks.shelf import DeckShelf
from tests.decks.family import photo, quartered, saved, write
from tests.ui.audit import accessible_text, pixels
from tests.ui.decks.shelves import (
    ANIMALS,
    control_key,
    decks,
    drag,
    edit,
    make_deck,
    names,
    open_deck,
    told,
)

Key = Qt.Key


def test_face_down_cards_give_nothing_away(launch):
    driver = launch()
    open_deck(driver, deck := make_deck(driver))
    driver.settle()
    before = pixels(driver.shell), accessible_text(driver.shell)
    library, zebra = driver.shell.household.library, saved(quartered().rotate(180))
    library.remove_cards(deck.id, [deck.cards[0].id])
    import_pictures(library, [Pasted(zebra, ("zebra",))], into=deck.id)
    open_deck(driver, deck)
    assert names(driver) == ["Éléphant", "otter", "zebra"]
    assert (pixels(driver.shell), accessible_text(driver.shell)) == before


def test_a_tap_turns_one_card_and_the_next_visit_finds_all_face_down(launch):
    driver = launch()
    open_deck(driver, deck := make_deck(driver))
    driver.pick("cards", 2)
    assert [told(driver, name) for name in ANIMALS] == [False, False, True]
    driver.press("show")
    assert all(told(driver, name) for name in ANIMALS)
    open_deck(driver, deck)
    assert not any(told(driver, name) for name in ANIMALS)


@pytest.mark.parametrize("keyboard", [False, True])
def test_every_change_is_undone_and_redone_in_order(launch, keyboard):
    driver = launch(keyboard=keyboard)
    open_deck(driver, make_deck(driver))
    states = [decks(driver)]

    def press(*buttons):
        driver.press(*buttons)
        states.append(decks(driver))

    driver.press("rename")
    driver.type("deck-name", "<b>CON</b>")
    press("done")
    driver.press("pick")
    driver.pick("cards", 1)
    press("delete-cards")
    press("delete-deck", "yes")
    driver.press("new-deck")
    driver.type("deck-name", "New")
    press("done")
    driver.press("back")
    [shrunk] = states[2].values()
    assert (shrunk.name, len(shrunk.cards)) == ("<b>CON</b>", 2)
    assert (states[3], list(states[4])) == ({}, ["New"])
    for button, wanted in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in wanted:
            driver.press(button)
            assert decks(driver) == state
        assert not driver.can_press(button)


def test_undo_on_a_deck_leaves_the_others_alone(launch):
    driver = launch()
    for deck in (zoo := make_deck(driver), make_deck(driver, "Farm")):
        open_deck(driver, deck)
        driver.pick("cards", 0)
        driver.key(Key.Key_Delete)
        driver.settle()
    open_deck(driver, zoo)
    control_key(driver, Key.Key_Z)
    assert (len(names(driver)), len(names(driver, "Farm"))) == (3, 2)


def test_undoing_a_new_deck_leaves_its_screen(launch):
    driver = launch()
    driver.press("decks", "new-deck", "done")
    driver.type("deck-name", "New")
    driver.key(Key.Key_Return)
    driver.settle()
    driver.press("undo")
    assert decks(driver) == {}
    driver.process_events()
    assert isinstance(driver.shell.layer, DeckShelf)


def test_a_search_ignores_accents_and_limits_what_is_deleted(launch):
    driver = launch()
    open_deck(driver, make_deck(driver))
    driver.press("pick", "pick-all")
    driver.type("search", "ELEPH")
    driver.press("delete-cards")
    assert names(driver) == ["red panda", "otter"]


def test_a_change_that_cannot_be_saved_is_explained(launch, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    driver = launch()
    open_deck(driver, make_deck(driver))
    monkeypatch.setattr(manifest, "write", full)
    driver.press("rename")
    driver.type("deck-name", "Farm")
    driver.press("done")
    assert told(driver, "could not be saved")
    driver.press("ok")
    assert list(decks(driver)) == ["Zoo"] and not driver.can_press("undo")


def test_the_built_in_deck_is_browsed_but_not_changed(launch):
    driver = launch()
    open_deck(driver, builtin_deck())
    driver.type("search", "elephant")
    driver.pick("cards", 0)
    driver.key(Key.Key_Delete)
    assert "cannot be changed" in driver.shell.toast.text
    assert driver.find("cards").rows.index(0).data() == "elephant"
    assert driver.pressable() == ["back", "show", "export", "play"]


def test_a_broken_folder_is_named(launch, data):
    write(data / "decks" / "Granny", {"deck.json": b"{"})
    driver = launch()
    driver.press("decks")
    assert told(driver, "Granny")


def test_the_editor_stores_answers_crop_and_turns_as_one_change(launch):
    driver = launch(keyboard=True)
    deck = make_deck(driver)
    editing = edit(driver, deck)
    driver.type("answer", "panda")
    driver.find("others").setPlainText("bear\n\nPanda\n fire  fox")
    driver.press("turn-left", "zoom-in", "crop")
    before = editing.crop
    driver.key(Key.Key_Plus, Key.Key_Right, Key.Key_Up)
    driver.settle()
    preview = editing.preview.face
    driver.key(Key.Key_Escape)
    card = decks(driver)["Zoo"].cards[0]
    assert (card.answers, card.turns) == (("panda", "bear", "fire fox"), 3)
    assert card.crop.side < before.side and card.crop.x > before.x and card.crop.y < before.y
    assert preview == face(card, preview.width(), colour=True)
    driver.press("undo")
    assert decks(driver)["Zoo"] == deck


@pytest.mark.parametrize("touch", [False, True])
def test_the_square_is_dragged_and_resized(launch, touch):
    driver = launch()
    editing = edit(driver, make_deck(driver, "Zoo", ["a"], [saved(quartered((90, 90)))]))
    editing.set_crop(0.5, 0.5, 1)
    drag(driver, "crop", (0.95, 0.92), (0.7, 0.7), (0.5, 0.5), touch=touch)
    crop = editing.crop
    assert (crop.x, crop.y, crop.side) == pytest.approx((0.25, 0.25, 0.5), abs=0.02)
    drag(driver, "crop", (0.27, 0.27), (0.5, 0.27), (1.5, 0.27), touch=touch)
    assert (editing.crop.x, editing.crop.side) == (1, crop.side)
    driver.press("auto-crop")
    driver.settle()
    assert editing.crop.x < 0.8


def test_a_nearly_blank_card_is_marked_in_the_deck_and_the_editor(launch):
    driver = launch()
    blank = saved(Image.new("RGB", (80, 60), "white"))
    deck = make_deck(driver, "Zoo", ["snow", "flag"], [blank, photo()])
    open_deck(driver, deck)
    driver.settle()
    rows = driver.find("cards").rows
    assert ["nearly blank" in rows.index(row).data() for row in (0, 1)] == [True, False]
    for row, blank in enumerate((True, False)):
        edit(driver, deck, row)
        assert told(driver, "Nearly blank") == blank
    driver.press("delete")
    assert names(driver) == ["snow"]


def test_the_warning_is_explained_only_while_one_is_in_sight(launch):
    driver = launch()
    blank = saved(Image.new("RGB", (80, 60), "white"))
    open_deck(driver, make_deck(driver, "Zoo", ["snow", "flag"], [blank, photo()]))
    driver.settle()
    assert told(driver, "a marked card")
    driver.type("search", "flag")
    driver.settle()
    assert not told(driver, "a marked card")


@pytest.mark.parametrize("keyboard", [False, True])
def test_deleted_cards_come_back_from_the_bin_or_go_for_good(launch, data, keyboard):
    driver = launch(keyboard=keyboard)
    deck = make_deck(driver)
    driver.shell.household.library.remove_cards(deck.id, [deck.cards[-1].id])
    driver.press("decks", "deleted")
    driver.pick("decks", 0)
    driver.press("bring-back")
    assert decks(driver) == {"Zoo": deck}
    driver.press("undo")
    assert decks(driver) != {"Zoo": deck}
    driver.press("deleted")
    driver.pick("decks", 0)
    driver.press("erase")
    assert driver.shell.layer.first_control() is driver.find("no")
    driver.press("yes")
    driver.settle()
    assert deck.cards[-1].has_picture
    driver.type("text", "Delete ")
    driver.press("yes")
    assert decks(driver)["Zoo"].cards == deck.cards[:-1] and not deck.cards[-1].has_picture
    assert "deleted" not in driver.controls() and not driver.can_press("redo")


@pytest.mark.parametrize("keyboard", [False, True])
def test_a_deleted_deck_comes_back_after_a_restart(launch, data, keyboard):
    driver = launch()
    open_deck(driver, deck := make_deck(driver))
    driver.press("delete-deck", "yes")
    assert decks(driver) == {}
    (data / "deck-bin" / "half swept").mkdir()
    driver = launch(keyboard=keyboard)
    driver.press("decks", "deleted")
    driver.pick("decks", 0)
    driver.press("bring-back")
    assert decks(driver) == {"Zoo": deck} and "deleted" not in driver.controls()
