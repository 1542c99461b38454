from itertools import count
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QInputDevice, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.ui.screens.break_the_code import racks, shared_screen
from macroscope_desktop.ui.screens.break_the_code.builder import Builder
from macroscope_desktop.ui.screens.break_the_code.pad_view import PadView
from macroscope_desktop.ui.screens.break_the_code.self_test import press, table
from tests.ui.audit import accessible_text, area
from tests.ui.break_the_code.tables import code, dealt, guess, open_desk, sit_down

LEFT, SPACE, NO_KEYS = Qt.MouseButton.LeftButton, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier
CLOCK = count(10_000, 10_000)
ADAS = tile_names(dealt(2).racks[0])


@pytest.fixture
def driver(launch, monkeypatch):
    monkeypatch.setattr(racks, "BEAT", 30)
    driver = launch()
    sit_down(driver, (0, 0))
    return driver


def anywhere(driver, text):
    """In any widget at all, shown or not."""
    driver.process_events()
    return any(text in widget.accessibleName() for widget in driver.shell.findChildren(QWidget))


def rattle(driver, *points):
    """Clicks in quick succession, as one double or triple click."""
    for point in points:
        QTest.mouseClick(driver.shell.windowHandle(), LEFT, NO_KEYS, point, 1)
        driver.process_events()


def hold_key(driver, key):
    QTest.keyPress(driver.shell.windowHandle(), key)
    for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress) * 5:
        QApplication.sendEvent(driver.shell.windowHandle(), QKeyEvent(kind, key, NO_KEYS, "", True))
        driver.process_events()


def hold_key_on_x11(driver, key):
    """Where the repeats, the first of them long after the press, may come unmarked."""
    start = next(CLOCK)
    down, up = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, after in ((down, 0), (up, 660), (down, 660), (up, 700), (down, 700), (up, 720)):
        event = QKeyEvent(kind, key, NO_KEYS, 65, 0, 0)
        event.setTimestamp(start + after)
        QApplication.sendEvent(driver.shell.windowHandle(), event)
        driver.process_events()


def finger(driver, device, point, down):
    window = driver.shell.windowHandle()
    sequence = QTest.touchEvent(window, device, False)
    (sequence.press if down else sequence.release)(0, point, window).commit()
    driver.process_events()


@pytest.mark.parametrize("size", [(1024, 600), (1900, 600), (1024, 1000)])
def test_the_curtains_button_lies_clear_of_all_that_opens_a_curtain_or_asks(launch, size):
    driver = launch(size=size)
    for players in (2, 3, 4):
        sit_down(driver, (0,) * players)
        risky = ("screen-", "call-", "open", "card-")
        places = [area(c) for name, c in driver.controls().items() if name.startswith(risky)]
        assert len(places) == 2 * players + 7
        press(driver, "open")
        assert not any(area(driver.find("show")).intersects(place) for place in places)


@pytest.mark.parametrize("clicks", [2, 3, 6])
def test_no_run_of_clicks_carries_through_the_curtain(driver, clicks):
    rattle(driver, *[driver.centre("screen-1")] * clicks)
    assert "show" in driver.controls()
    driver.key(Qt.Key.Key_Escape)
    press(driver, "open", "show")
    rattle(driver, *[driver.centre("hide")] * clicks)
    assert "open" in driver.controls()


def test_a_double_tap_does_not_carry_through_the_curtain(driver):
    point, device = driver.centre("screen-1"), QTest.createTouchDevice()
    for down in (True, False) * 3:
        finger(driver, device, point, down)
    assert "show" in driver.controls()


def test_a_triple_click_on_continue_asks_no_card(launch):
    driver = launch()
    sit_down(driver, (0, 0))
    press(driver, "leave")
    rattle(driver, *[driver.centre("continue")] * 3)
    assert table(driver).session.record.view().history == ()
    assert "no-ask" not in driver.controls()


@pytest.mark.parametrize(
    "strike", [hold_key, hold_key_on_x11, lambda driver, key: driver.key(key, key, key)]
)
def test_no_held_or_repeated_key_carries_through_either_way(driver, strike):
    def once_more(key):
        driver.key(Qt.Key.Key_Shift)
        strike(driver, key)

    once_more(SPACE)
    assert "show" in driver.controls()
    once_more(SPACE)
    assert table(driver).sight.desk and table(driver).session.record.view().history == ()
    assert "no-ask" not in driver.controls()
    driver.tab_to(driver.find("hide"))
    once_more(SPACE)
    assert "open" in driver.controls()
    open_desk(driver, 0)
    once_more(Qt.Key.Key_Escape)
    assert "open" in driver.controls()


def lose_focus(driver):
    other = QWidget()
    other.show()
    other.activateWindow()
    driver.wait_for(lambda: not driver.shell.isActiveWindow(), "another window is in front")
    other.deleteLater()


@pytest.mark.parametrize(
    "hide",
    [
        lambda driver: driver.key(Qt.Key.Key_Escape),
        lambda driver: driver.key(Qt.Key.Key_F1),
        lambda driver: driver.shell.showMinimized(),
        lambda driver: driver.shell.household.notify("A file is damaged."),
        lose_focus,
    ],
)
def test_the_desk_is_gone_and_not_just_covered(driver, hide):
    open_desk(driver, 0)
    press(driver, "guess", "tab-notes")
    driver.type("notes", "mine")
    assert anywhere(driver, ADAS)
    hide(driver)
    assert not anywhere(driver, ADAS)
    assert driver.shell.findChildren(PadView) == driver.shell.findChildren(Builder) == []


@pytest.mark.parametrize("by", ["mouse", "touch", "key"])
def test_holding_a_screen_peeks_until_it_is_let_go(driver, by):
    window, point = driver.shell.windowHandle(), driver.centre("screen-0")
    device = QTest.createTouchDevice()
    driver.tab_to(driver.find("screen-0" if by == "key" else "open"))

    def push(down):
        if by == "touch":
            finger(driver, device, point, down)
        elif by == "mouse":
            (QTest.mousePress if down else QTest.mouseRelease)(window, LEFT, NO_KEYS, point)
        elif down:
            hold_key(driver, SPACE)
        else:
            QTest.keyRelease(window, SPACE)

    push(True)
    assert table(driver).prompt.text() == "Only Ada may look."
    driver.wait_for(lambda: anywhere(driver, ADAS), "the screen is down")
    push(False)
    driver.wait_for(lambda: not anywhere(driver, ADAS), "the screen is up")
    assert "open" in driver.controls()


def test_a_held_screen_warns_and_counts_down_and_until_then_is_a_tap(launch, monkeypatch):
    monkeypatch.setattr(racks, "BEAT", 60_000)
    driver, written, counted = launch(), set(), []
    sit_down(driver, (0, 0))
    monkeypatch.setattr(racks, "write", lambda _, box, text, *a, **k: written.add(text))
    spy = SimpleNamespace(glyph=lambda _, box, text, *a: counted.append(text))
    monkeypatch.setattr(racks, "drawing", spy)
    screen, window, point = (
        driver.find("screen-0"),
        driver.shell.windowHandle(),
        driver.centre("screen-0"),
    )
    QTest.mousePress(window, LEFT, NO_KEYS, point)
    for _ in range(2):
        screen.repaint()
        screen._timer.timeout.emit()
    screen.repaint()
    assert list(dict.fromkeys(counted)) == ["3", "2", "1"]
    assert written == {"Look away!", "Only Ada may look."}
    assert not anywhere(driver, ADAS)
    assert "Everybody may look." not in accessible_text(driver.shell)
    QTest.mouseRelease(window, LEFT, NO_KEYS, point)
    assert "show" in driver.controls()


def test_esc_leaves_the_table_only_once_the_rack_has_been_hidden_for_a_while(driver):
    screen = table(driver)
    open_desk(driver, 0)
    driver.key(*[Qt.Key.Key_Escape, Qt.Key.Key_Shift] * 3)
    assert driver.shell.layer is screen and screen.sight.desk is None
    screen._hid_until.setRemainingTime(0)
    driver.key(Qt.Key.Key_Escape)
    assert len(driver.shell.screens) == 1


def peek(driver, seat):
    rack = tile_names(dealt(2).racks[seat])
    QTest.mousePress(driver.shell.windowHandle(), LEFT, NO_KEYS, driver.centre(f"screen-{seat}"))
    driver.wait_for(lambda: anywhere(driver, rack), "the screen is down")
    QTest.mouseRelease(driver.shell.windowHandle(), LEFT, NO_KEYS, driver.centre(f"screen-{seat}"))


def back_from_the_curtain(driver, seat):
    press(driver, f"screen-{seat}", "not-now")


def think(driver, seat):
    press(driver, f"screen-{seat}", "show", "hide")


@pytest.mark.parametrize("look", [peek, back_from_the_curtain, think])
def test_enter_after_a_look_out_of_turn_leads_to_the_active_player(driver, look):
    look(driver, 1)
    assert table(driver).focused_name() == "open"
    for _ in range(3):
        driver.key(Qt.Key.Key_Shift, Qt.Key.Key_Return)
        assert not anywhere(driver, tile_names(dealt(2).racks[1]))
    assert anywhere(driver, ADAS)


@pytest.mark.parametrize("look", [peek, think])
def test_the_table_is_told_of_a_look_and_leaving_does_not_wipe_it(driver, look):
    heard = []
    driver.shell.announced.connect(lambda each: heard.append(each.aloud))
    look(driver, 1)
    told = "Ben's tiles were just shown. It is Ada's turn."
    assert table(driver).prompt.text() == heard[-1] == told
    press(driver, "leave", "continue")
    assert "Opened 1 time since" in driver.find("screen-1").accessibleName()
    assert driver.find("screen-0").accessibleName() == "Ada's screen"


def test_an_idle_desk_closes_and_any_input_puts_that_off(driver, monkeypatch):
    open_desk(driver, 0)
    monkeypatch.setattr(shared_screen, "IDLE", 1)
    driver.settle()
    assert anywhere(driver, ADAS)
    QTest.mouseMove(driver.shell.windowHandle(), driver.centre("positions"))  # starts the new time
    driver.wait_for(lambda: not anywhere(driver, ADAS), "the desk closes")


def test_a_peek_ends_with_the_focus(driver):
    QTest.mousePress(driver.shell.windowHandle(), LEFT, NO_KEYS, driver.centre("screen-0"))
    driver.wait_for(lambda: anywhere(driver, ADAS), "the screen is down")
    lose_focus(driver)
    assert not anywhere(driver, ADAS)
    QTest.mouseRelease(driver.shell.windowHandle(), LEFT)


def test_out_of_turn_a_player_may_think_but_not_ask_or_guess(driver):
    open_desk(driver, 1)
    assert "positions" in driver.controls()
    assert not driver.pressable("card-") and not driver.can_press("guess")


def test_alone_against_computers_there_is_no_curtain_even_when_resumed(launch):
    sit_down(launch(), (0, 1))
    driver = launch()
    press(driver, "continue")
    assert anywhere(driver, ADAS)
    press(driver, "table")
    assert not driver.can_press("screen-1")
    press(driver, "open")
    assert table(driver).sight.desk


def test_only_a_player_who_has_guessed_sees_the_centre(launch):
    driver = launch()
    session = sit_down(driver, (0, 0, 0))
    centre = tile_names(code(session, 1))
    open_desk(driver, 1)
    guess(driver, session.record.view(1).rack)
    press(driver, "nobody-else")
    driver.wait_for(lambda: not session.sight().hands, "the guess is opened")
    for seat in (1, 0):
        open_desk(driver, seat)
        press(driver, *driver.pressable("centre"))
        assert any(centre in text for text in accessible_text(driver.shell)) == (seat == 1)
        press(driver, "hide")
        assert not anywhere(driver, centre)


def test_a_finger_resting_on_the_trackpad_neither_peeks_nor_taps(driver):
    trackpad = QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad)
    screen = driver.find("screen-0")
    screen.setAttribute(Qt.WidgetAttribute.WA_TouchPadAcceptSingleTouchEvents)
    for down in (True, False):
        finger(driver, trackpad, driver.centre("screen-0"), down)
        assert table(driver).prompt.text() == "It is Ada's turn."


@pytest.mark.parametrize("size", [(1024, 600), (1900, 600), (1024, 1000)])
def test_nobody_else_lies_clear_of_the_desks_buttons(launch, size):
    driver = launch(size=size)
    session = sit_down(driver, (0, 0, 0))
    open_desk(driver, 0)
    places = [area(driver.find(name)) for name in ("guess", "hide")]
    guess(driver, code(session, 0))
    assert not any(area(driver.find("nobody-else")).intersects(place) for place in places)


@pytest.mark.parametrize("clicks", [1, 2, 3])
def test_no_stray_click_asks_a_card(driver, clicks):
    card = driver.find("card-count-even")
    low = card.mapTo(driver.shell, card.rect().center()) + QPoint(0, card.height() // 3)
    rattle(driver, *[low] * clicks)
    assert area(driver.find("ask")).contains(low)
    press(driver, "no-ask")
    assert table(driver).sight.public.history == ()


def test_screen_readers_find_the_rack_as_text_and_can_press_the_pads_cells(driver, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    open_desk(driver, 0)
    [rack] = (r for r in driver.shell.findChildren(racks.RackView) if ADAS in r.accessibleName())
    assert QAccessible.queryAccessibleInterface(rack).role() == QAccessible.Role.StaticText
    grid = QAccessible.queryAccessibleInterface(driver.find("positions"))
    cell = grid.child(0)
    assert (grid.role(), cell.role()) == (QAccessible.Role.Grouping, QAccessible.Role.Button)
    cell.actionInterface().doAction("Press")
    driver.wait_for(lambda: cell.text(QAccessible.Text.Name).endswith("crossed out"), "it marks")
