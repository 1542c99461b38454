"""Nothing is lost, and nothing goes wrong in silence."""

import os
import shutil
import signal
import subprocess
import sys
import threading
import time

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QTimer

from macroscope_desktop.cli import main
from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.recorder import new_save
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.settings import Settings
from macroscope_desktop.system.single_instance import SingleInstance
from macroscope_desktop.ui.shell import waiting
from tests.ui.audit import accessible_text

MIA, BEN = Player("m", "Mia", 2, 3, age="little"), Player("b", "Ben", 1, 1)
ROBOT = Player("r", "Robo", level=2)


def said(driver):
    driver.process_events()
    return "\n".join(accessible_text(driver.shell))


@pytest.fixture
def profiles(qapp, data):
    """Mia has played a game, and Ben has only a profile."""
    household = Household(data)
    household.enrol([BEN])
    household.remember_set_up("probe", [MIA, ROBOT], Settings())
    household.remember_set_up("probe", [ROBOT], Settings())
    for seats in ([Player("removed", "mia")], [MIA, ROBOT]):
        household.saves.keep(new_save("probe", seats, extras=Settings()))
        household.writer.flush()
    saves = sorted(household.saves.unfinished(), key=lambda save: len(save.seats))
    for played, save in enumerate(saves):
        household.saves.finish(replace(save, played=played))
    household.writer.flush()
    return data / "profiles.json"


@pytest.mark.parametrize(
    ("damage", "family"),
    [
        (lambda path: path.write_bytes(b"\0" * 99), {MIA}),
        (lambda path: path.unlink(), {MIA}),
        (lambda path: path.write_bytes(path.read_bytes()[:-40]), {MIA, BEN}),
    ],
)
def test_players_are_recovered_with_their_ids(profiles, data, damage, family):
    (data / "spare-profiles.json").unlink()  # as in a folder of release 1.1
    damage(profiles)
    household = Household(data)
    assert set(household.family) == family
    assert "Mia" in household.take_notices()[-1]
    household.writer.flush()
    assert set(Household(data).family) == family


def test_players_who_were_removed_stay_away(profiles, data):
    household = Household(data)
    household.forget(MIA)
    household.forget(BEN)
    household.writer.flush()
    assert Household(data).family == ()


def test_a_change_to_a_newer_file_brings_a_warning_that_stays(launch, data):
    data.mkdir()
    (data / "profiles.json").write_text('{"format": 2}')
    driver = launch()
    driver.shell.household.enrol([MIA])
    driver.press("ok", "settings", "motion-True", "back")
    driver.shell.household.writer.flush()
    assert "Changes to “profiles.json” are not being saved" in said(driver)
    driver.look("newer-profiles")
    assert (data / "profiles.json").read_text() == '{"format": 2}'


def test_a_missing_drive_is_named_once_and_not_overwritten_on_its_return(launch, data, tmp_path):
    data.symlink_to(drive := tmp_path / "usb")
    driver = launch()
    assert driver.shell.household.family == ()
    assert "Is its drive connected?" in said(driver)
    assert len(driver.shell.sheets) == 1
    drive.mkdir()
    (drive / "profiles.json").write_text('{"format": 1, "players": [{"id": "b", "name": "Ben"}]}')
    driver.shell.household.enrol([MIA])
    driver.shell.household.writer.flush()
    driver.shell.reload()
    assert [player.name for player in driver.shell.household.family] == ["Ben"]
    assert "drive connected" not in said(driver)


@pytest.mark.qt_log_ignore("Could not remove our own lock file")
@pytest.mark.parametrize("replacement", [shutil.copytree, lambda old, new: None])
def test_a_replaced_folder_still_has_one_app(qtbot, data, tmp_path, replacement):
    first = SingleInstance(data)
    assert first.claim()
    first.listen()
    time.sleep(0.02)  # files' clocks tick slowly
    replacement(data.rename(tmp_path / "old"), data)
    second = SingleInstance(data)
    assert not second.claim()
    signals = [first.folder_replaced, first.open_requested]
    with qtbot.waitSignals(signals, order="strict", timeout=60_000):
        launched = subprocess.Popen([sys.executable, "-m", "macroscope_desktop"])
    assert launched.wait(60) == 0
    (tmp_path / "alias").symlink_to(data)
    assert not SingleInstance(tmp_path / "alias").claim()
    first.release()


def test_profiles_that_arrive_with_their_drive_are_not_overwritten(qapp, data):
    household = Household(data)
    assert household.family == ()
    data.mkdir()
    (data / "profiles.json").write_text('{"format": 1, "players": [{"id": "b", "name": "Ben"}]}')
    household.enrol([MIA])
    household.reload()
    assert [player.name for player in household.family] == ["Ben"]
    assert "“profiles.json” has been left as it is" in household.take_notices()[0]


def test_a_drive_that_is_away_for_a_while_loses_nothing(qtbot, data, tmp_path, capsys):
    (drive := tmp_path / "usb").mkdir()
    data.symlink_to(drive)
    instance, household = SingleInstance(data), Household(data)
    assert instance.claim() and household.family == ()
    away = drive.rename(tmp_path / "away")
    household.enrol([MIA])
    assert not household.writer.flush()
    assert main(["deck", "list"]) == 0 and "drive connected?" in capsys.readouterr().err
    with qtbot.assertNotEmitted(instance.folder_replaced):
        instance.check_folder()
    away.rename(drive)
    household.reload()
    assert household.family == (MIA,)
    instance.release()


def test_a_copy_that_starts_while_the_first_quits_runs(qapp, data):
    first, second = SingleInstance(data), SingleInstance(data)
    assert first.claim()
    quitting = threading.Timer(0.1, first.release)
    quitting.start()
    assert waiting.wait_for_turn(second, None)
    quitting.join()
    assert not SingleInstance(data).claim()
    second.release()


@pytest.mark.qt_log_ignore("does not support propagateSizeHints")
@pytest.mark.parametrize("is_cancelled", [False, True])
def test_a_launch_during_a_restore_says_why_it_waits(qapp, data, monkeypatch, capsys, is_cancelled):
    restore, app, show = SingleInstance(data), SingleInstance(data), waiting._show_notice

    def show_and_answer():
        notice = show()
        QTimer.singleShot(0, notice.reject if is_cancelled else restore.release)
        return notice

    monkeypatch.setattr(waiting, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(waiting, "_show_notice", show_and_answer)
    monkeypatch.setattr(waiting.language.QLocale, "system", waiting.language.QLocale.c)
    assert restore.claim()
    assert waiting.wait_for_turn(app, None) is not is_cancelled
    assert "restoring a backup" in capsys.readouterr().err
    restore.release()
    app.release()


def test_a_folder_whose_permissions_change_is_not_taken_for_another(qtbot, data):
    instance = SingleInstance(data)
    assert instance.claim()
    time.sleep(0.02)
    (data / "app.lock").chmod(0o600)
    with qtbot.assertNotEmitted(instance.folder_replaced):
        instance.check_folder()
    instance.release()


_ASKED_TO_STOP = """
import os, sys, time
from PySide6.QtCore import QTimer
from macroscope_desktop.system.background import Queue, in_background
from macroscope_desktop.ui.screens.home.page import Home
from macroscope_desktop.ui.shell import app

def unsaved_change(home):
    print("saving", flush=True)
    work = lambda: time.sleep(0.1) or home.household.library.create("Kept")
    in_background(home, work, queue=Queue.DECKS)

Home.about_to_close = unsaved_change
qt = app.application()
QTimer.singleShot(0, lambda: print("ready", flush=True))
os._exit(app.run(None))
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows logs out by window messages")
@pytest.mark.parametrize("names", [["SIGTERM"], ["SIGHUP", "SIGHUP"]])
def test_a_stop_signal_saves_what_a_screen_holds(qapp, data, names):
    with subprocess.Popen(
        [sys.executable, "-c", _ASKED_TO_STOP], stdout=subprocess.PIPE
    ) as running:
        for name in names:
            running.stdout.readline()
            running.send_signal(signal.Signals[name])
        assert running.wait(60) == 0
    assert [deck.name for deck in Household(data).library.decks()] == ["Kept"]
