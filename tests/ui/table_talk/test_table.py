import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from macroscope_desktop.sessions.table_talk import editions
from macroscope_desktop.ui.kit import paint
from macroscope_desktop.ui.screens.table_talk import drawing, self_test
from macroscope_desktop.words import LANGUAGES
from tests.ui.table_talk.tour import tour, write


def texts(driver):
    return [question.text for question in driver.shell.household.own_edition.value.questions]


@pytest.mark.parametrize("walk", [self_test.play, tour])
def test_every_screen_works_by_keyboard_and_leaves_no_record(launch, walk):
    driver = launch(keyboard=True, motion=True)
    walk(driver)
    saves = driver.shell.household.saves
    assert saves.finished() == saves.unfinished() == []


def test_the_top_line_says_who_is_next(launch):
    driver, lines = launch(), []
    driver.press("table-talk", "seat-0", "seat-1", "add-player")
    for name in ("play", "card-2", "undo", "card-3", "next", "next"):
        driver.press(name)
        lines.append(driver.shell.layer.prompt.text())
    assert lines == [
        *["Fox, pick a card", "Fox, ask it. Then Panda answers"] * 2,
        "Frog, what do you say?",
        "Panda, pick a card",
    ]
    assert driver.pressable("card-") == [f"card-{n}" for n in (0, 1, 2, 4, 5)]
    assert driver.shell.layer.help_topic() == ("table-talk", "aim")


def test_writing_changing_deleting_and_undoing(launch):
    driver = launch()
    driver.press("table-talk", "seat-0", "seat-1", "edition-own", "edition-family")
    assert not driver.can_press("play")
    driver.press("write")
    for text in ("Who?", "Where?", "who?"):
        write(driver, text)
    assert driver.shell.toast.text == "You have that question already."
    driver.key(Qt.Key.Key_Escape)
    driver.pick("questions", 1)
    driver.type("text", "Where to?")
    driver.key(Qt.Key.Key_Return)
    driver.pick("questions", 0)
    driver.press("delete")
    assert texts(driver) == ["Where to?"]
    driver.press("undo", "back", "play")
    assert len(driver.pressable("card-")) == 2
    assert texts(launch()) == ["Who?", "Where to?"]


def test_every_question_fits_on_a_small_card(launch, monkeypatch):
    driver = launch(text_size=130)
    driver.press("table-talk", "seat-0", "seat-1", "play")
    box = QRectF(driver.find("card-0").rect())  # in pixels, which is less than in units
    monkeypatch.setattr(drawing.art, "draw", lambda *_: None)
    monkeypatch.setattr(drawing, "write", lambda *a, **k: paint.write(*a, **k | {"elide": False}))
    image = QImage(8, 8, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for edition in set(editions.EDITIONS) - {editions.OWN}:
            for question in (q for code in LANGUAGES for q in editions.builtin(edition, code)):
                drawing.card(painter, box, question)
    assert not paint.clipped


def test_twelve_people_play_with_mixed_editions_which_are_remembered(launch):
    driver = launch()
    driver.press("table-talk", "seat-0", "seat-1", "edition-family")
    assert not driver.can_press("play")
    driver.press("edition-silly", "edition-little-ones", *["add-player"] * 10, "play")
    assert len({player.name for player in driver.shell.layer.talk.seats}) == 12
    driver = launch()
    driver.press("table-talk")
    assert driver.shell.layer.choices.chosen == ("little-ones", "silly")


def test_a_question_is_read_aloud_to_each_who_answers_and_again_when_pressed(launch):
    driver, heard = launch(), []
    driver.press("table-talk", "seat-0", "seat-1", "add-player", "play")
    driver.shell.announced.connect(heard.append)
    driver.press("card-0", "next", "question")
    question = driver.shell.layer.talk.sight().question.text
    assert [said.aloud for said in heard if said.aloud] == [
        f"{question}\n{name}, what do you say?" for name in ("Panda", "Frog", "Frog")
    ]
