import threading
from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from macroscope_desktop.bots.codes import assistant as helper
from macroscope_desktop.bots.codes import coach, players
from macroscope_desktop.bots.codes.assistant import codes_left
from macroscope_desktop.rules.break_the_code import Ask
from macroscope_desktop.rules.break_the_code.phrases import statement
from macroscope_desktop.rules.break_the_code.tiles import TILES
from macroscope_desktop.sessions.break_the_code.draft import contradiction
from macroscope_desktop.sessions.break_the_code.memo import LONGEST_NOTES, SIGNS
from macroscope_desktop.sessions.break_the_code.set_up import Assistant
from macroscope_desktop.ui.kit.buttons import main_button
from macroscope_desktop.ui.kit.panels import Label
from macroscope_desktop.ui.screens.break_the_code import cell_grid, pad_cells
from macroscope_desktop.ui.screens.break_the_code.builder import TRAY
from macroscope_desktop.ui.screens.break_the_code.pad_cells import IN_ROWS
from macroscope_desktop.ui.screens.break_the_code.self_test import (
    ask,
    build,
    desk,
    press,
    table,
    touch,
)
from macroscope_desktop.ui.theme import display
from tests.ui.audit import TOUCH, accessible_text
from tests.ui.break_the_code.tables import asks, code, dealt, open_desk, sit_down

NO_FIVE_FIRST = (("R0", "R1", "R2", "R3", "R4"), ("B0", "B1", "G5", "G5", "B9"))
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def point(driver, name, index):
    cells = driver.find(name)
    return cells.mapTo(driver.shell, (cells.areas()[index].center() * display.scale).toPoint())


def drag(driver, start, end, name="builder"):
    window = driver.shell.windowHandle()
    QTest.mousePress(window, LEFT, pos=point(driver, name, start))
    QTest.mouseMove(window, point(driver, name, end))
    driver.shell.repaint()
    QTest.mouseRelease(window, LEFT, pos=point(driver, name, end))


def cell(position, sign):
    return position * len(SIGNS) + SIGNS.index(sign)


def circle(driver, index, name="positions"):
    QTest.mouseClick(driver.shell.windowHandle(), RIGHT, pos=point(driver, name, index))
    driver.process_events()


def page(driver):
    return desk(driver).pad.code


def said(driver):
    return " ".join(accessible_text(driver.shell))


def test_the_pad_is_saved_and_a_guess_starts_from_what_it_has_settled(launch):
    driver = launch()
    sit_down(driver, (0, 0), assistant=Assistant.OFF)
    open_desk(driver, 0)
    for sign in "7B":
        circle(driver, cell(3, sign))
    press(driver, "tab-notes")
    driver.type("notes", "<b>odd</b> é")
    driver = launch()
    press(driver, "continue", "open", "show", "guess", "tab-notes")
    assert driver.find("builder").slots == [None, None, None, "B7", None]
    assert driver.find("notes").toPlainText() == "<b>odd</b> é"
    assert not driver.can_press("done")


@pytest.mark.parametrize("by", ["right click", "long press", "keyboard"])
def test_two_presses_say_that_the_fives_are_at_c_and_d(launch, monkeypatch, by):
    monkeypatch.setattr(pad_cells, "LONG_PRESS", 0)
    driver = launch()
    sit_down(driver, (0, 1), assistant=Assistant.OFF, deal=replace(dealt(2), racks=NO_FIVE_FIRST))
    window = driver.shell.windowHandle()
    if by == "keyboard":
        driver.tab_to(driver.find("positions"))
        driver.key(Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_5, Qt.Key.Key_Down, Qt.Key.Key_5)
    for position in (2, 3):
        if by == "right click":
            circle(driver, cell(position, "5"))
        elif by == "long press":
            QTest.mousePress(window, LEFT, pos=point(driver, "positions", cell(position, "5")))
            driver.wait_for(lambda at=position: page(driver).settled[at], "the hold circles")
            QTest.mouseRelease(window, LEFT, pos=point(driver, "positions", cell(position, "5")))
    assert ["G5" in left for left in page(driver).possible] == [False, False, True, True, False]
    assert page(driver).settled == [None, None, "G5", "G5", None]


def test_one_drag_crosses_out_a_run_and_one_undo_takes_it_back(launch):
    driver = launch()
    sit_down(driver, (0, 1), assistant=Assistant.OFF)
    before = page(driver).possible
    drag(driver, cell(0, "3"), cell(0, "9"), "positions")
    assert {tile[1] for tile in page(driver).possible[0]} <= set("012") and page(
        driver
    ).possible != before
    after = page(driver).possible
    press(driver, "undo")
    assert page(driver).possible == before
    press(driver, "redo")
    assert page(driver).possible == after


def test_a_tile_circled_on_an_opponents_page_stays_out_of_the_guess(launch):
    driver = launch()
    session = sit_down(driver, (0, 1, 1), assistant=Assistant.OFF)
    theirs, centres = session.record.view(1).rack[0], code(session, 0)[-1]
    press(driver, "page-1")
    circle(driver, IN_ROWS.index(TILES.index(theirs)), "map")
    press(driver, "page-centre")
    circle(driver, IN_ROWS.index(TILES.index(centres)), "map")
    press(driver, "guess")
    assert set(driver.find("builder").slots) == {centres, None}


def test_hints_explain_a_step_light_its_answer_and_make_its_marks(launch):
    driver = launch()
    session = sit_down(driver, (0, 1), assistant=Assistant.OFF, moves=asks(2, 2))
    texts = []
    for _ in ("nudge", "step"):
        press(driver, "hint")
        driver.settle()
        texts.append(table(driver).findChild(Label, "advice").text())
    assert "" not in texts and texts[0] != texts[1]
    assert [row.lit for row in driver.find("answers").rows.items].count((1,)) == 1
    press(driver, "hint")
    assert desk(driver).pad.memo.marks and driver.pressable("card-")
    assert all(
        tile in left for tile, left in zip(code(session, 0), page(driver).possible, strict=True)
    )


def test_the_check_points_to_a_wrong_mark_and_rubs_it_out(launch):
    driver = launch()
    sit_down(driver, (0, 1), assistant=Assistant.OFF)
    touch(driver, "positions", cell(4, "R"))
    press(driver, "check")
    driver.settle()
    assert "the answers do not prove it yet" in said(driver)
    press(driver, "hint")
    assert desk(driver).pad.memo.marks == {}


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
def test_what_each_level_of_help_counts_advises_and_warns_of(launch, monkeypatch, assistant):
    monkeypatch.setattr(cell_grid, "screen_reader_is_active", lambda: True)
    driver = launch()
    session = sit_down(driver, (0, 0), assistant=assistant, moves=asks(2, 2))
    open_desk(driver, 0)
    counts = assistant in (Assistant.NOTES, Assistant.COACH)
    assert (f"{codes_left(session.record.view(0))} codes are left." in said(driver)) == counts
    assert ("The coach suggests this." in said(driver)) == (assistant is Assistant.COACH)
    press(driver, "guess")
    build(driver, session.record.view(0).rack)
    assert "Your own rack has" in said(driver) and "in your own rack" in said(driver)
    unseen = [tile for tile in TILES if tile not in (*session.record.view(0).rack, "G5")]
    build(
        driver,
        next(g for g in combinations(unseen, 5) if contradiction(session.record.view(0), g)),
    )
    press(driver, "done")
    driver.settle()
    assert ("does not fit" in said(driver)) == counts
    assert main_button(table(driver)).objectName() == table(driver).focused_name()
    assert table(driver).focused_name() == ("no" if counts else "yes")
    press(driver, "no")
    assert session.record.view().guesses == ()


def test_the_assistant_and_the_computers_think_in_the_background_on_their_own_view(
    launch, monkeypatch
):
    calls = []

    def spy(real):
        def call(view, *rest):
            calls.append((real.__name__, threading.current_thread(), view))
            return real(view, *rest)

        return call

    for module, name in (
        (helper, "known"),
        (coach, "advise"),
        (players, "choose"),
        (players, "declare"),
    ):
        monkeypatch.setattr(module, name, spy(getattr(module, name)))
    driver = launch()
    session = sit_down(driver, (0, 1, 1), assistant=Assistant.COACH, first=1)
    driver.wait_for(lambda: session.sight().can_go_on, "a computer has asked")
    assert {name for name, _, _ in calls} == {"known", "advise", "choose", "declare"}
    for _, thread, view in calls:
        assert thread is not threading.main_thread()
        assert [at for at, rack in enumerate(view.racks) if rack] == [view.viewer]
        assert view.centre is None


@pytest.mark.parametrize("players", [2, 3, 4])
def test_pad_sheet_and_rack_share_the_smallest_window_and_every_cell_can_be_touched(
    launch, players
):
    driver = launch(size=(1024, 600), text_size=130)
    sit_down(driver, (0, *[1] * (players - 1)), moves=asks(players, players))
    press(driver, "guess")
    assert "My tiles: " in said(driver) and "answers" in driver.controls()
    for name in ("builder", "positions", "map"):
        sides = [min(box.width(), box.height()) for box in driver.find(name).areas()]
        assert round(min(sides) * display.scale) >= TOUCH, name


def test_notes_past_the_limit_are_cut_and_it_says_so(launch):
    driver = launch()
    sit_down(driver, (0, 1))
    press(driver, "tab-notes")
    driver.find("notes").insertPlainText("x" * (LONGEST_NOTES + 5))
    assert desk(driver).pad.memo.text == driver.find("notes").toPlainText() == "x" * LONGEST_NOTES
    assert str(LONGEST_NOTES) in driver.shell.toast.text


@pytest.mark.parametrize(("at_desk", "rows"), [(False, 18), (True, 10)])
def test_how_many_questions_of_four_players_are_in_view_at_once(launch, at_desk, rows):
    driver = launch(size=(1280, 720))
    session = sit_down(driver, (0, 0, 0, 0), moves=asks(4, rows), assistant=Assistant.OUTRIGHT)
    if at_desk:
        open_desk(driver, session.sight().awaited)
    sheet = driver.find("answers")
    assert len(sheet.rows.items) == rows and sheet.verticalScrollBar().maximum() == 0


def test_a_new_answer_comes_into_view_on_a_full_sheet(launch):
    driver = launch()
    sit_down(driver, (0, 0), moves=asks(2, 20))
    open_desk(driver, 0)
    sheet = driver.find("answers")
    sheet.scrollToTop()
    ask(driver)
    assert not sheet.viewport().rect().intersects(sheet.visualRect(sheet.rows.index(0)))
    assert sheet.viewport().rect().contains(sheet.visualRect(sheet.rows.index(20)).center())


@pytest.mark.parametrize(
    ("ask", "given", "words"),
    [
        (Ask("where-1-2", 2), (2, 3), "The number 2 is at b and c."),
        (Ask("where-5"), (), "There is no 5."),
        (Ask("consecutive"), ((1, 2), (4, 5)), "Only these neighbours go up by 1: a-b and d-e."),
        (Ask("same-colour"), (), "No neighbours share a colour."),
        (Ask("middle-above-4"), False, "The middle tile is 4 or less."),
        (Ask("sum-red"), 0, "The red tiles add up to 0."),
    ],
)
def test_answers_in_words(ask, given, words):
    assert statement(ask, given) == words
