import threading

import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from macroscope_desktop.decks import manifest
from macroscope_desktop.decks.importing import job
from macroscope_desktop.decks.importing.making import Maker
from macroscope_desktop.storage import files
from macroscope_desktop.ui.screens.decks.files import file_name
from macroscope_desktop.ui.screens.decks.self_test import drop
from macroscope_desktop.ui.screens.macroscope.self_test import sight
from macroscope_desktop.ui.shared.set_up.driving import seat_players
from tests.decks.family import contents, photo, write, zipped
from tests.ui.audit import accessible_text, pixels
from tests.ui.decks.shelves import (
    ANIMALS,
    answer_dialog,
    control_key,
    decks,
    make_deck,
    names,
    open_deck,
)


@pytest.fixture
def holiday(tmp_path):
    pictures = {"otter.jpg": photo(), "day 2/IMG_0001.jpg": photo(), "day 2/IMG_0002.jpg": photo()}
    return write(tmp_path / "Holiday", pictures | {"plan.txt": b"Swim", "Thumbs.db": b"?"})


@pytest.fixture
def clipboard(qapp):
    yield QApplication.clipboard()
    QApplication.clipboard().clear()


def test_a_dropped_folder_is_reported_and_then_chosen_in_the_set_up(launch, holiday):
    driver, before = launch(), contents(holiday)
    drop(driver, holiday)
    [skipped] = driver.find("remarks").rows.items
    assert skipped.source == "plan.txt" and "not a picture" in skipped.reason
    driver.press("play", "macroscope")
    assert driver.shell.layer.choices.selection.decks == (decks(driver)["Holiday"].id,)
    assert contents(holiday) == before


def test_a_drop_on_a_set_up_keeps_its_players(launch, holiday):
    driver = launch()
    driver.press("macroscope")
    seat_players(driver, "Ada")
    drop(driver, holiday)
    driver.press("review", "back")
    driver.settle()
    assert [seat.name for seat in driver.shell.layer.seating.seats] == ["Ada"]
    assert driver.find("pictures").label == "Holiday (3)"


def test_a_drop_on_a_deck_adds_to_it_and_can_be_undone(launch, holiday):
    driver = launch()
    open_deck(driver, make_deck(driver))
    drop(driver, holiday / "otter.jpg", holiday / "day 2")
    driver.press("ok")
    assert list(decks(driver)) == ["Zoo"] and len(driver.find("cards").rows.items) == 6
    driver.press("undo")
    assert names(driver) == list(ANIMALS)


def test_a_sheet_dropped_on_a_deck_names_its_cards_and_can_be_undone(launch, holiday, tmp_path):
    driver = launch()
    open_deck(driver, make_deck(driver))
    drop(driver, holiday / "day 2")
    driver.press("ok")
    drop(driver, write(tmp_path, {"answers (1).csv": b"IMG_0002.jpg,seal"}) / "answers (1).csv")
    driver.find("ok")
    assert driver.shell.layer.title.text() == "1 picture has a new name."
    driver.press("ok")
    assert names(driver) == [*ANIMALS, "", "seal"]
    driver.press("undo")
    assert names(driver) == [*ANIMALS, "", ""]


def test_an_archive_on_the_command_line_imports(launch, tmp_path):
    driver = launch()
    write(tmp_path, {"Farm.zip": zipped({"cow.jpg": photo()})})
    driver.shell.router.open_paths([tmp_path / "Farm.zip"])
    assert names(driver, "Farm") == ["cow"]


def test_the_dialogs_take_a_folder_and_a_file(launch, holiday):
    driver = launch()
    driver.press("decks", "add", "from-folder")
    answer_dialog(driver, holiday / "day 2")
    driver.press("ok", "add", "from-files")
    answer_dialog(driver, holiday / "otter.jpg")
    assert (names(driver, "day 2"), names(driver, "My pictures")) == (["", ""], ["otter"])


def test_whatever_is_pasted_alone_gathers_in_one_deck(launch, clipboard, holiday):
    driver = launch()
    image = QImage(40, 30, QImage.Format.Format_RGB32)
    image.fill(0x3366AA)
    from_browser, from_files = QMimeData(), QMimeData()
    from_browser.setUrls([QUrl("https://example.invalid/cat.jpg")])
    from_browser.setData("image/jpeg", photo())
    from_files.setUrls([QUrl.fromLocalFile(holiday / "otter.jpg")])
    clipboard.setImage(image)
    driver.press("decks", "add", "paste", "ok")
    for offered in (from_browser, from_files):
        clipboard.setMimeData(offered)
        control_key(driver, Qt.Key.Key_V)
        driver.press("ok")
    assert names(driver, "My pictures") == ["", "", "otter"]


@pytest.mark.parametrize("text", [None, "/"])
def test_pasting_no_picture_says_so(launch, clipboard, text):
    driver = launch()
    if text:
        clipboard.setText(text)
    control_key(driver, Qt.Key.Key_V)
    assert "not a picture" in driver.shell.toast.text and decks(driver) == {}


def test_a_drop_in_the_middle_of_a_game_neither_loses_nor_shows_it(launch, holiday):
    driver = launch()
    driver.press("macroscope", "seat-0", "seat-1", "play", "deal")
    driver.settle()
    before = sight(driver), pixels(driver.shell)
    drop(driver, holiday)
    driver.find("ok")
    assert driver.pressable() == ["ok"]
    assert not any("otter" in text for text in accessible_text(driver.shell))
    driver.press("ok")
    assert "Holiday" in decks(driver) and (sight(driver), pixels(driver.shell)) == before


@pytest.mark.parametrize("way", ["cancel", "escape", "home", "quit"])
def test_leaving_an_import_cancels_it(launch, holiday, data, monkeypatch, way):
    driver, go_on, make = launch(), threading.Event(), Maker.make

    (holiday / "plan.txt").rename(holiday / "day 2" / "zoo.txt")
    (holiday / "otter.jpg").rename(holiday / "day 2" / "otter.jpg")

    def held_up(maker, task):
        if task.source.base == "zoo.txt":
            go_on.wait(30)
        return make(maker, task)

    monkeypatch.setattr(Maker, "make", held_up)
    drop(driver, holiday)
    driver.wait_for(lambda: "3 of 4" in accessible_text(driver.shell), "progress shows")
    {
        "cancel": lambda: driver.press("cancel"),
        "escape": lambda: driver.key(Qt.Key.Key_Escape),
        "home": driver.shell.home,
        "quit": driver.shell.close,
    }[way]()
    go_on.set()
    assert decks(driver) == {} and not list(data.rglob("*.jpg"))


def test_cancel_in_the_last_moment_still_adds_nothing(launch, holiday, monkeypatch):
    driver, made, go_on, run = (
        launch(),
        threading.Event(),
        threading.Event(),
        job.import_pictures,
    )

    def lingering(*arguments, **options):
        imported = run(*arguments, **options)
        made.set()
        go_on.wait(30)
        return imported

    monkeypatch.setattr(job, "import_pictures", lingering)
    drop(driver, holiday)
    assert made.wait(30)
    driver.press("cancel")
    go_on.set()
    assert decks(driver) == {}


def test_a_full_disk_is_explained(launch, holiday, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    driver = launch()
    monkeypatch.setattr(manifest, "store_picture", full)
    drop(driver, holiday)
    assert decks(driver) == {}
    assert any(files.explain(OSError(28, "")) in text for text in accessible_text(driver.shell))


def test_an_exported_deck_imports_on_another_computer(launch, tmp_path):
    driver = launch()
    open_deck(driver, make_deck(driver))
    driver.press("export")
    answer_dialog(driver, tmp_path / "for Granny")
    assert driver.pressable() == ["ok"]
    driver = launch(folder=tmp_path / "Granny")
    drop(driver, tmp_path / "for Granny.macrodeck")
    assert names(driver) == list(ANIMALS)


@pytest.mark.parametrize(
    ("deck", "file"),
    [("Zoo", "Zoo"), ("../x", "_x"), ("CON", "_CON"), ("a?<b>", "a__b_"), ("..", "_")],
)
def test_a_decks_name_makes_a_fit_file_name(deck, file):
    assert file_name(deck) == f"{file}.macrodeck"


def test_a_very_long_name_is_cut_in_the_reports_title(launch, holiday):
    driver = launch()
    drop(driver, holiday.rename(holiday.with_name("W" * 100)))
    driver.find("play")
    title = driver.shell.layer.title
    assert "W…" in title.text() and title.sizeHint().width() <= title.width()
