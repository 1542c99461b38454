"""What each system expects of a window. Windows and macOS are played by stand-ins."""

import ctypes
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
import wakepy
from PySide6.QtCore import QCoreApplication, QEvent, QRect, Qt
from PySide6.QtGui import QAccessible, QFileOpenEvent, QFontDatabase, QKeyEvent, QTextLayout
from PySide6.QtTest import QTest

from macroscope_desktop.system import background, sleep_guard
from macroscope_desktop.system.single_instance import SingleInstance
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import keys
from macroscope_desktop.ui.kit.buttons import Toggle
from macroscope_desktop.ui.shell import app

COMMAND, CONTROL = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.MetaModifier


def test_a_mac_has_keys_for_the_rules_the_full_screen_and_closing(launch, monkeypatch):
    driver = launch()
    window = driver.shell.windowHandle()
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform="darwin"))
    QTest.keyClick(window, Qt.Key.Key_I, COMMAND)
    assert driver.shell.sheets
    QTest.keyClick(window, Qt.Key.Key_F, COMMAND | CONTROL)
    assert driver.shell.isFullScreen()
    QTest.keyClick(window, Qt.Key.Key_W, COMMAND)
    assert not driver.shell.isVisible()


def test_the_echo_of_an_argument_on_a_mac_opens_nothing(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    events, opened = app.OpenEvents(["python", "-m", "macroscope_desktop", "a.macrogame"]), []
    events.opened.connect(opened.append)
    for name in ("macroscope_desktop", "a.macrogame", "b.macrogame", "a.macrogame"):
        events.receive(QFileOpenEvent(str(tmp_path / name)))
    assert [path.name for path in opened] == ["b.macrogame", "a.macrogame"]


def test_a_second_copy_on_windows_lets_the_first_come_forward(qapp, data, monkeypatch):
    allowed, second = [], SingleInstance(data)
    user32 = SimpleNamespace(AllowSetForegroundWindow=allowed.append)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    second.forward(Path("x"))
    second.release()
    assert allowed == [-1]


def test_the_systems_own_full_screen_button_outlasts_a_change_of_setting(launch):
    driver = launch()
    for show, full in ((driver.shell.showFullScreen, True), (driver.shell.showNormal, False)):
        show()
        driver.process_events()
        driver.shell.household.change_settings(sound=False)
        assert driver.shell.isFullScreen() == driver.shell.household.settings.full_screen == full


@pytest.mark.parametrize("desktop", [(1366, 728), (1280, 680), (1920, 1040), (1024, 600)])
def test_the_first_window_leaves_room_for_its_title_bar(desktop):
    size = app.first_size(SimpleNamespace(availableGeometry=lambda: QRect(0, 0, *desktop)))
    assert size.width() < desktop[0] and size.height() + 40 <= desktop[1]


def test_the_screen_stays_awake_at_a_table_but_not_for_ever(launch, monkeypatch):
    log = []

    @contextmanager
    def presenting(on_fail):
        log.append("hold")
        yield
        log.append("release")

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    monkeypatch.setattr(sleep_guard, "HOLD_AFTER", 0)
    driver = launch()
    driver.press("probe", "seat-0")
    assert not log
    driver.press("play")
    driver.wait_for(lambda: log == ["hold"], "the screen is kept awake")
    monkeypatch.setattr(sleep_guard, "RELEASE_AFTER", 0)
    driver.key(Qt.Key.Key_Shift)
    driver.wait_for(lambda: log == ["hold", "release"], "a forgotten game lets it sleep")
    monkeypatch.setattr(sleep_guard, "RELEASE_AFTER", 10**6)
    driver.key(Qt.Key.Key_Shift)
    driver.wait_for(lambda: len(log) == 3, "it is kept awake again")
    driver.shell.home()
    driver.wait_for(lambda: not background.is_busy(), "the request has ended")
    assert log == ["hold", "release"] * 2


def test_a_screen_readers_toggle_is_a_press(qapp):
    changes = []
    button = Toggle("t", "T", None, False, changes.append)
    for _ in range(2):
        QAccessible.queryAccessibleInterface(button).actionInterface().doAction("Toggle")
    button.refuse("Not now")
    button.toggle()
    assert changes == [True, False] and not button.isChecked()


def test_qts_own_dialogs_are_translated(launch):
    launch(language="de")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"


@pytest.mark.parametrize(
    ("name", "script"),
    [("שרה", "Hebrew"), ("小明", "SimplifiedChinese"), ("علي", "Arabic"), ("Νίκος", "Greek")],
)
def test_a_name_in_another_script_has_its_letters(launch, name, script):
    launch()
    if not QFontDatabase.families(QFontDatabase.WritingSystem[script]):
        pytest.skip(f"This computer has no font for {script}.")
    text = f"{name}, your turn"
    layout = QTextLayout(text, theme.font(20, theme.BOLD, text))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    runs = layout.glyphRuns()
    assert runs and all(0 not in run.glyphIndexes() for run in runs)
    assert all(run.rawFont().styleName() != "ExtraLight" for run in runs)


@pytest.mark.parametrize(("pause", "presses"), [(0, 1), (40, 2)])
def test_a_release_and_a_press_at_one_instant_are_a_held_key(launch, pause, presses):
    """X11 repeats a key so."""
    driver, pressed = launch(), []
    driver.find("rules").action = lambda: pressed.append("rules")
    driver.find("rules").setFocus()
    down, up = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, when in ((down, 100), (up, 600), (down, 600 + pause)):
        stroke = QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, 65, 32, 0)
        stroke.setTimestamp(when)
        QCoreApplication.sendEvent(driver.shell.windowHandle(), stroke)
    assert len(pressed) == presses
