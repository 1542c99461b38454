import pytest
from PySide6.QtCore import Qt

from macroscope_desktop.rules.break_the_code import questions
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.ui.kit.screen import inform
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.help import self_test
from macroscope_desktop.ui.screens.help.book import Book, pages_of
from macroscope_desktop.ui.shared.rules_pages import Ruling
from macroscope_desktop.ui.shell import games
from tests.ui.audit import accessible_text
from tests.ui.help.tour import tour
from tests.ui.long_words import speak_at_length

F1, ESCAPE = Qt.Key.Key_F1, Qt.Key.Key_Escape

TOPICS = {
    "macroscope": "aim turn challenge score end all-open junior waits variants undo deck computers",
    "probe": "aim probe guess end",
    "break-the-code": "aim tiles ask guess screens advice end puzzles",
    "table-talk": "aim",
}
RULINGS = {
    "macroscope": (
        *("never runs out", "after just one window", "between the two windows", "have passed"),
        *(
            "paid as for a pass",
            "tie is a shared win",
            "1 to 20 rounds",
            "without paying",
            "until some windows are open",
        ),
    ),
    "probe": ("We chose the points",),
    "break-the-code": (
        *("one more turn each", "races for the mouse", "share a rank", "in any order"),
        *("you may pass", "impossible guess"),
    ),
    "table-talk": ("three editions", "No question comes back"),
}


def topic(driver):
    return driver.shell.layer.page.topic


@pytest.mark.parametrize("game", TOPICS)
def test_each_topic_has_its_page_and_any_other_is_the_first(launch, game):
    driver = launch()
    for wanted in (*TOPICS[game].split(), "keys", "", "no such topic"):
        Book(driver.shell, games.GAMES, game, wanted).open()
        assert topic(driver) == (wanted if wanted not in ("", "no such topic") else "aim")
        driver.shell.layer.dismiss()


@pytest.mark.parametrize("game", RULINGS)
def test_every_ruling_is_marked_as_one(game):
    texts = [text for page in pages_of(games.GAMES[game]) for text in page.paragraphs]
    rulings = [text for text in texts if isinstance(text, Ruling)]
    assert len(rulings) == len(RULINGS[game])
    assert all(any(words in ruling for ruling in rulings) for words in RULINGS[game])


def test_f1_opens_at_the_phase_of_the_table_and_closes_again(launch):
    driver = launch()
    driver.press("macroscope", "seat-0", "seat-1", "play", "deal")
    focused = driver.find(driver.pressable("window-")[0])
    for closer in (F1, ESCAPE):
        driver.key(F1)
        assert topic(driver) == "turn" and not {"learn", "games"} & set(driver.controls())
        driver.key(closer)
        assert not driver.shell.sheets and driver.shell.focusWidget() is focused
    driver.press("rules", "next")
    assert any("Our ruling: You may pass" in text for text in accessible_text(driver.shell))


def test_it_opens_over_a_sheet_and_never_over_itself(launch):
    driver = launch()
    driver.press("macroscope", "edit-0")
    [looks] = driver.shell.sheets
    driver.key(F1)
    assert isinstance(driver.shell.layer, Book) and driver.shell.sheets[0] is looks
    inform(driver.shell, "A notice", "over the rules")
    driver.key(F1, ESCAPE)
    assert driver.shell.sheets == [looks]


@pytest.mark.parametrize("keyboard", [False, True])
def test_from_home_the_reader_picks_a_game_a_page_and_the_lesson(launch, keyboard):
    driver = launch(keyboard=keyboard)
    driver.press("rules", "table-talk")
    assert "learn" not in driver.controls()
    driver.press("games", "macroscope")
    driver.pick("contents", 17)
    assert topic(driver) == "deck"
    driver.press("previous")
    assert topic(driver) == "undo"
    driver.press("learn")
    assert driver.shell.layer.session.record.mode is Mode.LESSON


@pytest.mark.parametrize("focused", ["next", "close", "contents"])
def test_left_and_right_turn_the_pages(launch, focused):
    driver = launch()
    driver.press("rules", "probe")
    driver.find(focused).setFocus()
    driver.key(Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Left)
    assert topic(driver) == "probe"


def test_every_page_has_room_for_long_and_large_words_and_all_cards_show(launch, monkeypatch):
    shown, card = set(), drawing.card
    monkeypatch.setattr(drawing, "card", lambda p, box, name: shown.add(name) or card(p, box, name))
    speak_at_length(monkeypatch)
    driver = launch(text_size=130)
    tour(driver)
    self_test.play(driver)
    assert shown == set(questions.CARDS)


@pytest.mark.parametrize("game", games.GAMES)
def test_only_games_that_are_saved_promise_it(game):
    keys = " ".join(pages_of(games.GAMES[game])[-1].paragraphs)
    assert ("that you leave is saved" in keys) == (game != "table-talk")
