"""What the deck screens and the toast must leave in sight and in place."""

import pytest
from PySide6.QtCore import QPoint, QRect

from macroscope_desktop.decks.subjects import framing
from macroscope_desktop.ui.kit.toast import show_toast
from macroscope_desktop.ui.screens.decks.self_test import drop
from tests.decks import stand_in
from tests.decks.family import write
from tests.ui.decks.shelves import decks, make_deck, open_deck, told
from tests.ui.decks.test_review import things, use_worker


def area(driver, widget):
    return QRect(widget.mapTo(driver.shell, QPoint()), widget.size())


def item_areas(view):
    return [view.visualRect(view.rows.index(row)) for row in range(len(view.rows.items))]


def make_decks(driver, count):
    return [driver.shell.household.library.create(f"Deck {n:02}") for n in range(count)]


@pytest.mark.parametrize("text", ["No.", "A long remark. " * 40])
@pytest.mark.parametrize(
    "way", [("decks",), ("macroscope", "seat-0", "seat-1", "play"), ("probe", "learn")]
)
def test_a_toast_covers_neither_the_top_line_nor_the_control_in_use(launch, way, text):
    driver = launch()
    driver.press(*way)
    driver.settle()
    layer, toast = driver.shell.layer, driver.shell.toast
    top_line = layer.prompt if layer.is_game else layer.title
    for control in driver.controls().values():
        control.setFocus()
        show_toast(layer, text)
        assert driver.shell.rect().contains(toast.geometry())
        assert not toast.geometry().intersects(area(driver, top_line))
        assert not toast.geometry().contains(area(driver, control).center())


@pytest.mark.parametrize("count", [2, 3, 9])
def test_the_deck_chooser_shows_whole_decks_and_the_chosen_one(launch, count):
    driver = launch()
    make_decks(driver, count - 1)
    open_deck(driver, make_deck(driver, "Zoo"))
    driver.press("play", "macroscope", "pictures")
    driver.settle()
    view = driver.find("decks")
    room = view.viewport().rect()
    shown = [row for row in item_areas(view) if row.intersected(room).height() > 3]  # its margin
    assert all(map(room.contains, shown)) and len(shown) >= min(4, count + 1)
    assert item_areas(view)[-1] in shown


@pytest.mark.parametrize("count", [1, 2, 3, 4, 6, 14])
def test_the_decks_fill_their_shelf(launch, count):
    driver = launch()
    make_decks(driver, count)
    driver.press("decks")
    driver.settle()
    view = driver.find("decks")
    room = view.viewport().rect()
    shown = [tile.intersected(room) for tile in item_areas(view)]
    assert sum(tile.width() * tile.height() for tile in shown) > 0.75 * room.width() * room.height()


@pytest.mark.parametrize("count", [2, 7, 14])
def test_an_upright_shelf_has_more_rows_and_no_narrow_boxes(launch, count):
    driver = launch(size=(1080, 1920))
    make_decks(driver, count)
    driver.press("decks")
    driver.settle()
    tiles = item_areas(driver.find("decks"))
    assert len({tile.top() for tile in tiles}) > 2 and tiles[0].height() < 1.5 * tiles[0].width()


def test_no_button_of_an_import_moves_when_framing_stops_or_ends(launch, monkeypatch, tmp_path):
    use_worker(monkeypatch, stand_in.hang)
    driver = launch()
    drop(driver, write(tmp_path / "Zoo", dict(zip(("a.jpg", "b.jpg"), things(2), strict=True))))
    household = driver.shell.household

    def places(words):
        assert told(driver, words)
        return [area(driver, driver.find(name)) for name in ("ok", "review", "play")]

    before = places("Finding the subjects")
    driver.press("frame")
    assert places("can crop these photos") == before
    deck = household.library.queue_framing(decks(driver)["Zoo"].id)
    framing.frame_queued(household.library, deck.id, map_view=stand_in.map_view)
    household.deck_changes.reload()
    assert places("are cropped") == before
