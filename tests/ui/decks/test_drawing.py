import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from macroscope_desktop.decks import manifest
from macroscope_desktop.decks.cards import PAPER, Deck
from macroscope_desktop.decks.photos import whole_picture
from macroscope_desktop.family import ink
from macroscope_desktop.family.sketch import PENS, Point, Stroke
from macroscope_desktop.system import background
from macroscope_desktop.ui import theme
from macroscope_desktop.words import LANGUAGES, tr
from tests.decks.family import SAMPLES, write
from tests.ui.decks.shelves import decks, drag, make_deck, names, open_deck, scribble

Key = Qt.Key


def strokes(driver):
    return driver.shell.household.sketch.drawing.strokes


@pytest.mark.parametrize("keyboard", [False, True])
def test_a_drawing_becomes_a_card(launch, keyboard):
    driver = launch(keyboard=keyboard)
    driver.press("decks", "draw", "pen-4", "nib-2")
    assert not driver.can_press("keep")
    scribble(driver)
    driver.type("answer", "boot")
    driver.press("keep")
    [card] = decks(driver)["Our drawings"].cards
    assert card.name == "boot" and strokes(driver) == ()
    assert whole_picture(card).pixelColor(400, 500) == QColor(PENS[4][1])
    assert whole_picture(card).pixelColor(700, 700) == QColor(*PAPER)


def test_the_eraser_and_undo_by_touch_into_an_open_deck(launch):
    driver = launch()
    open_deck(driver, make_deck(driver))
    driver.press("add", "draw")
    drag(driver, "paper", (0.2, 0.5), (0.8, 0.5), touch=True)
    driver.press("nib-4")
    drag(driver, "paper", (0.5, 0.2), (0.5, 0.8), touch=True)
    drag(driver, "paper", (0.2, 0.5), (0.8, 0.5), touch=True)
    driver.press("wipe")
    assert "Undo" in driver.shell.toast.text
    driver.press("undo", "undo", "keep")
    picture = whole_picture(decks(driver)["Zoo"].cards[-1])
    assert [picture.pixelColor(x, 500) for x in (300, 500)] == [theme.INK, QColor(*PAPER)]


def test_two_arrows_draw_a_slant_and_quitting_keeps_the_unfinished_line(launch):
    driver = launch(keyboard=True)
    driver.press("decks", "draw", "paper")
    for key in (Key.Key_Right, Key.Key_Down):
        QTest.keyPress(driver.shell.windowHandle(), key)
    driver.shell.close()
    [stroke] = strokes(launch())
    assert stroke.points == (Point(500, 500), Point(525, 500), Point(550, 525))


def test_leaving_says_where_the_drawing_waits(launch):
    driver = launch()
    driver.press("decks", "draw")
    scribble(driver)
    driver.press("back")
    assert driver.shell.toast.isVisible() and "waits" in driver.shell.toast.text
    driver.press("draw")
    assert driver.can_press("keep")


def test_a_drawing_that_cannot_be_stored_stays_on_the_paper(launch, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    driver = launch()
    monkeypatch.setattr(manifest, "store_picture", full)
    driver.press("decks", "draw")
    scribble(driver)
    driver.press("keep", "ok")
    assert decks(driver) == {} and len(strokes(driver)) == 1


@pytest.mark.parametrize("keyboard", [False, True])
def test_the_bucket_fills_and_undo_takes_it_back(launch, keyboard):
    driver = launch(keyboard=keyboard)
    driver.press("decks", "draw", "pen-3", "nib-3", "paper", "pen-1", "paper", "undo", "keep")
    picture = whole_picture(decks(driver)["Our drawings"].cards[0])
    assert picture.pixelColor(5, 990) == QColor(dict(PENS)["Yellow"])


@pytest.mark.parametrize(("version", "name"), [(1, "boot"), (2, "box")])
def test_each_format_opens(launch, data, version, name):
    driver = launch()
    driver.shell.household.writer.flush()
    shutil.copy(SAMPLES / f"drawing-{version}.json", data / "drawing.json")
    driver.press("decks", "draw", "keep")
    assert names(driver, "Our drawings") == [name]


@pytest.mark.parametrize(
    "stroke", ['["red",9,[[1,1]]]', '["#000000",9,[]]', '["#000000",9,[[-1,1]]]']
)
def test_a_damaged_drawing_is_set_aside(launch, data, stroke):
    write(data, {"drawing.json": b'{"format":1,"strokes":[%s]}' % stroke.encode()})
    driver = launch()
    driver.press("decks", "draw", "ok")
    assert strokes(driver) == () and list((data / "set-aside").iterdir())


def test_the_finished_card_leads_to_another_or_to_a_game(launch):
    driver = launch()
    driver.press("decks", "draw")
    for pen, onward in (("pen-1", "another"), ("pen-6", "play")):
        driver.press(pen)
        scribble(driver)
        driver.press("keep", onward)
    driver.press("probe")
    deck, set_up = decks(driver)["Our drawings"], driver.shell.layer
    assert (set_up.game.name, set_up.choices.selection.decks) == ("probe", (deck.id,))
    assert whole_picture(deck.cards[1]).pixelColor(400, 500) == QColor(dict(PENS)["Purple"])


@pytest.mark.parametrize("spoken", LANGUAGES)
@pytest.mark.parametrize("name", ["My drawings", "Nos dessins"])
def test_drawings_join_the_deck_of_an_earlier_release_or_another_language(launch, spoken, name):
    driver = launch(language=spoken)
    assert Deck("", tr("Our drawings"), ()).is_for_drawings
    driver.shell.household.library.create(name)
    driver.press("draw-and-guess")
    set_up = driver.shell.layer
    driver.press("draw")
    scribble(driver)
    driver.press("keep", "done")
    assert driver.shell.layer is set_up
    assert {each: len(deck.cards) for each, deck in decks(driver).items()} == {name: 1}


def test_the_same_drawing_kept_again_under_a_name_names_its_card(launch):
    driver = launch()
    driver.press("decks", "draw")
    scribble(driver)
    driver.press("keep", "another", "undo")
    driver.type("answer", "boot")
    driver.press("keep", "ok")
    assert names(driver, "Our drawings") == ["boot"]


def test_a_card_drawn_from_a_set_up_is_played_in_that_set_up(launch):
    driver = launch()
    driver.press("probe")
    set_up = driver.shell.layer
    driver.press("pictures", "add-own", "draw")
    scribble(driver)
    driver.press("keep", "play")
    assert driver.shell.layer is set_up
    assert set_up.choices.selection.decks == (decks(driver)["Our drawings"].id,)


def painted_paper(driver):
    """Painting is what starts the work on the strokes, so it is done until that starts none."""
    while True:
        driver.settle()
        image = driver.find("paper").grab().toImage()
        if not background.is_busy():
            return image


def test_undo_in_a_long_drawing_redraws_only_its_last_strokes(launch, monkeypatch):
    driver, drawn, draw = launch(), [], ink.draw_pieces
    sketch = driver.shell.household.sketch
    for row in range(30):
        sketch.add(
            Stroke("#203040", 9, tuple(Point(x, 30 * row + x % 7) for x in range(0, 900, 6)))
        )
    driver.press("decks", "draw")
    painted_paper(driver)
    monkeypatch.setattr(ink, "draw_pieces", lambda *a, **k: drawn.append(draw(*a, **k)))
    driver.press("undo")
    painted_paper(driver)
    assert len(drawn) <= 4
    driver.press(*["undo"] * 20)
    undone = painted_paper(driver)
    driver.press("back", "draw")
    assert len(sketch.drawing.strokes) == 9 and painted_paper(driver) == undone


def test_playing_a_card_drawn_from_another_game_leaves_no_stale_set_up_behind(launch):
    driver = launch()
    driver.press("draw-and-guess", "draw")
    scribble(driver)
    driver.press("keep", "play", "probe")
    assert len(driver.shell.screens) == 2 and driver.shell.layer.game.name == "probe"
