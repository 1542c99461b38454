import threading

import pytest
from macroscope_desktop.ui.screens.break_the_code.pad import SIGNS
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from macroscope_desktop.bots import codes
from macroscope_desktop.controllers.break_the_code.memo import LONGEST_NOTES
from macroscope_desktop.controllers.break_the_code.set_up import Assistant
from macroscope_desktop.rules.break_the_code import Ask
from macroscope_desktop.ui.kit.buttons import main_button
from macroscope_desktop.ui.screens.break_the_code import questions
from macroscope_desktop.ui.screens.break_the_code.builder import TRAY
from macroscope_desktop.ui.screens.break_the_code.self_test import build, press, table, touch
from macroscope_desktop.ui.theme import display
from tests.ui.audit import TOUCH, accessible_text
from tests.ui.break_the_code.tables import asks, open_desk, sit_down


def drag(driver, start, end):
    builder, window = driver.find("builder"), driver.shell.windowHandle()
    points = [
        builder.mapTo(driver.shell, (a.center() * display.scale).toPoint()) for a in builder.areas()
    ]
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=points[start])
    QTest.mouseMove(window, points[end])
    driver.shell.repaint()
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=points[end])


def test_the_pad_is_saved_and_a_guess_starts_from_what_it_has_settled(launch):
    driver = launch()
    sit_down(driver, (0, 0), assistant=Assistant.OFF)
    open_desk(driver, 0)
    for sign in "77BB":
        touch(driver, "positions", 3 * len(SIGNS) + SIGNS.index(sign))
    press(driver, "tab-notes")
    driver.type("notes", "<b>odd</b> é")
    driver = launch()
    press(driver, "continue", "open", "show", "guess", "tab-notes")
    assert driver.find("builder").slots == [None, None, None, "B7", None]
    assert driver.find("notes").toPlainText() == "<b>odd</b> é"
    assert not driver.can_press("done") and not driver.pressable("page-")
    press(driver, "to-grid")
    assert table(driver).focused_name() == "positions"


def test_tiles_can_be_dragged_in_along_and_out(launch):
    driver = launch()
    sit_down(driver, (0, 1), assistant=Assistant.OFF)
    press(driver, "guess")
    slots = lambda: driver.find("builder").slots  # noqa: E731
    drag(driver, 5 + TRAY.index("B7"), 3)
    drag(driver, 5 + TRAY.index("R1"), 0)
    assert slots() == ["R1", None, None, "B7", None]
    drag(driver, 3, 4)
    drag(driver, 0, 12)
    assert slots() == [None, None, None, None, "B7"]


@pytest.mark.parametrize("assistant", list(Assistant))
def test_only_an_assistant_counts_advises_and_warns(launch, assistant):
    driver = launch()
    session = sit_down(driver, (0, 1), assistant=assistant, moves=asks(2, 2))
    said = " ".join(accessible_text(driver.shell))
    on = assistant is not Assistant.OFF
    assert (f"{codes.codes_left(session.view(0))} codes are left." in said) == on
    assert ("The coach suggests this." in said) == (assistant is Assistant.COACH)
    press(driver, "guess")
    build(driver, session.view(0).rack)
    press(driver, "done")
    driver.settle()
    assert ("Your own rack has" in " ".join(accessible_text(driver.shell))) == on
    assert main_button(table(driver)).objectName() == table(driver).focused_name()
    assert table(driver).focused_name() == ("no" if on else "yes")
    press(driver, "no")
    assert session.view().guesses == ()


def test_the_assistant_and_the_computers_think_in_the_background_on_their_own_view(
    launch, monkeypatch
):
    calls = []

    def spy(real):
        def call(view, *rest):
            calls.append((real.__name__, threading.current_thread(), view))
            return real(view, *rest)

        return call

    for name in ("notes", "advise", "choose", "declare"):
        monkeypatch.setattr(codes, name, spy(getattr(codes, name)))
    driver = launch()
    session = sit_down(driver, (0, 1, 1), assistant=Assistant.COACH, first=1)
    driver.wait_for(lambda: session.can_go_on, "a computer has asked")
    assert {name for name, _, _ in calls} == {"notes", "advise", "choose", "declare"}
    for _, thread, view in calls:
        assert thread is not threading.main_thread()
        assert [at for at, rack in enumerate(view.racks) if rack] == [view.viewer]
        assert view.centre is None


@pytest.mark.parametrize(("size", "tabs"), [((1024, 600), True), ((1536, 864), False)])
def test_every_cell_can_be_touched_and_small_windows_have_tabs(launch, size, tabs):
    driver = launch(size=size, text_size=130)
    driver.press("break-the-code", "learn")  # which has the least room
    press(driver, "guess")
    assert ("tab-map" in driver.controls()) == tabs
    for name in ("builder", "positions", "map"):
        if name not in driver.controls():
            press(driver, f"tab-{name}")
        sides = [min(area.width(), area.height()) for area in driver.find(name).areas()]
        assert round(min(sides) * display.scale) >= TOUCH, name


def test_notes_past_the_limit_are_cut_and_it_says_so(launch):
    driver = launch()
    session = sit_down(driver, (0, 1))
    press(driver, "tab-notes")
    driver.find("notes").insertPlainText("x" * (LONGEST_NOTES + 5))
    assert session.memo(0).text == driver.find("notes").toPlainText() == "x" * LONGEST_NOTES
    assert str(LONGEST_NOTES) in driver.shell.toast.text


def test_the_log_can_show_one_players_answers(launch):
    driver = launch()
    sit_down(driver, (0, 0, 0, 0), moves=asks(4, 3))
    assert len(driver.find("answers").rows.items) == 12
    press(driver, "answers-2")
    assert [line.seat for line in driver.find("answers").rows.items] == [2, 2, 2]
    assert table(driver).help_topic() == ("break-the-code", "ask")


@pytest.mark.parametrize(
    ("ask", "given", "words"),
    [
        (Ask("where-1-2", 2), (2, 3), "The number 2 is at b and c"),
        (Ask("where-5"), (), "There is no 5"),
        (Ask("consecutive"), ((1, 2), (4, 5)), "Going up by 1: a-b and d-e"),
        (Ask("same-colour"), (), "No neighbours share a colour"),
        (Ask("middle-above-4"), False, "The middle tile is 4 or less"),
        (Ask("sum-red"), 0, "The red tiles add up to 0"),
    ],
)
def test_answers_in_words(ask, given, words):
    assert questions.answer(ask, given) == words
