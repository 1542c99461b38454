"""Nothing is lost, whatever happens around a game."""

import errno
import gc
import json
import os
import shutil
import subprocess
import sys
import weakref
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from macroscope_desktop.sessions.macroscope import Step
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage import files
from macroscope_desktop.system.single_instance import SingleInstance
from macroscope_desktop.ui.screens.home.page import Home
from macroscope_desktop.ui.screens.macroscope.self_test import play_out, sight
from macroscope_desktop.ui.shared.table.results import Results
from macroscope_desktop.ui.shell.error_reporter import report
from tests.ui.audit import accessible_text
from tests.ui.macroscope.tables import sit_down

SAMPLES = Path(__file__).parents[1] / "samples"


def said(driver):
    driver.process_events()
    return "\n".join(accessible_text(driver.shell))


def saved_game(launch, data):
    driver = launch()
    sit_down(driver, rounds=1)
    driver.press("deal", "roll")
    driver.shell.household.writer.flush()
    [path] = (data / "saves").iterdir()
    return path


def test_a_returning_family_plays_after_two_clicks(launch):
    driver = launch()
    driver.press(
        "macroscope", "seat-0", "seat-1", "add-player", "more", "variant-easy", "done", "edit-0"
    )
    driver.type("name", "Zoë")
    driver.press("done", "play")
    driver = launch()
    driver.press("macroscope", "play")
    session = driver.shell.screens[-1].session
    assert [seat.name for seat in session.seats] == ["Zoë", "Panda", "Frog"]
    assert session.record.view().options.easy


def test_typing_replaces_a_name_and_enter_keeps_it(launch):
    driver = launch()
    driver.press("macroscope")
    for place, letter in enumerate((Qt.Key.Key_A, Qt.Key.Key_B)):
        driver.press(f"edit-{place}")
        driver.key(letter, Qt.Key.Key_Return)
    driver.press("play")
    assert [seat.name for seat in driver.shell.screens[-1].session.seats] == ["a", "b"]


def test_a_full_screen_offers_a_way_to_quit(launch):
    driver = launch()
    assert "quit" not in driver.controls()
    driver.key(Qt.Key.Key_F11)
    driver.find("quit").click()
    assert not driver.shell.isVisible()


def test_several_games_wait_and_one_put_away_keeps_its_file(launch, data):
    driver = launch()
    for players in (2, 3, 4):
        sit_down(driver, players)
        driver.press("deal")
    driver = launch()
    driver.press("unfinished", "put-away-0")
    assert driver.shell.layer.first_control() is driver.find("no")
    driver.press("yes", "game-1")
    assert len(sight(driver).table.scores) == 2
    driver.shell.household.writer.flush()
    assert len(list((data / "put-away").iterdir())) == 1


@pytest.mark.parametrize("way", [(), ("close", "family")])
def test_the_only_game_comes_back_after_it_was_put_away(launch, data, way):
    path = saved_game(launch, data)
    moves = json.loads(path.read_text())["moves"]
    driver = launch(keyboard=bool(way))
    driver.press("unfinished", "put-away-0", "yes", *way, "games-put-away", "bring-back-0")
    driver.press("leave")
    driver = launch()
    driver.press("continue")
    assert json.loads(path.read_text())["moves"] == moves and not any(data.glob("put-away/*"))


@pytest.mark.parametrize("damage", ["cut short", "illegal move", "bad extras"])
def test_a_damaged_save_is_set_aside_with_a_message(launch, data, damage):
    path = saved_game(launch, data)
    save = json.loads(path.read_text())
    path.write_text(
        {
            "cut short": json.dumps(save)[:90],
            "illegal move": json.dumps(save | {"moves": [{"do": "pass"}]}),
            "bad extras": json.dumps(save | {"extras": {"hands": "all"}}),
        }[damage]
    )
    damaged = path.read_bytes()
    driver = launch()
    driver.press(*driver.pressable("continue"))
    assert "set aside" in said(driver)
    driver.look("damaged")
    driver.press("ok")
    assert "continue" not in driver.controls()
    assert (data / "set-aside" / path.name).read_bytes() == damaged


def test_a_newer_save_is_refused_by_name_and_left_alone(launch, data):
    path = saved_game(launch, data)
    path.write_text('{"format": 2}')
    text = said(launch())
    assert path.name in text and "newer version" in text
    assert path.read_text() == '{"format": 2}'


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_play_goes_on_under_a_warning_until_saving_works(launch, monkeypatch, code, cause):
    def refuse(path, data):
        raise OSError(code, os.strerror(code))

    driver = launch()
    sit_down(driver, dice=False)
    with monkeypatch.context() as broken:
        broken.setattr(files, "write_atomically", refuse)
        driver.press("deal", "window-0")
        driver.wait_for(lambda: cause in said(driver), "there is a warning")
        driver.look("warning")
        driver.press("leave", "continue", "window-1")
        for _ in range(2):
            assert not driver.shell.close()
            driver.look("quit")
            driver.press("no")
    driver.press("pass")
    driver.wait_for(lambda: cause not in said(driver), "the warning has gone")
    driver = launch()
    driver.press("continue")
    assert sight(driver).table.opened == (0, 1)


def test_an_error_is_logged_and_explained_and_loses_no_move(launch, data, monkeypatch):
    driver = launch()
    board = sit_down(driver).board
    driver.press("deal")
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: report(driver.shell, error))
    monkeypatch.setattr(board, "show_sight", lambda *_, **__: 1 / 0)
    driver.press("roll")
    assert "Something went wrong" in said(driver)
    driver.look("error")
    assert "ZeroDivisionError" in (data / "errors.log").read_text()
    driver.press("ok", "continue")
    assert sight(driver).step is Step.TURN


def test_a_save_opens_as_a_file_and_is_never_written_to(launch, data, tmp_path):
    path = tmp_path / "From Gran.macrogame"
    saved_game(launch, data).rename(path)
    before = path.read_bytes()
    driver = launch()
    driver.shell.router.open_paths([path])
    driver.press(driver.pressable("window-")[0])
    driver.shell.router.open_paths([path])
    assert len(sight(driver).table.opened) == 1
    play_out(driver)
    driver.shell.household.writer.flush()
    driver.shell.router.open_paths(list((data / "history").iterdir()))
    assert isinstance(driver.shell.layer, Results)
    assert path.read_bytes() == before


def test_a_file_that_is_no_save_is_refused_and_stays(launch, tmp_path):
    path = tmp_path / "<i>notes.macrogame"
    path.write_text("shopping")
    driver = launch()
    driver.shell.router.open_paths([path])
    assert "“<i>notes.macrogame” has been left as it is" in said(driver)
    driver.key(Qt.Key.Key_Escape)
    assert isinstance(driver.shell.layer, Home)
    assert path.read_text() == "shopping"


def test_a_second_copy_hands_over_its_file_and_its_token(qtbot, data, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_ACTIVATION_TOKEN", "spent")
    (folder := tmp_path / "Зоо 1").mkdir()
    first = SingleInstance(data)
    assert first.claim()
    first.listen()
    with qtbot.waitSignal(first.open_requested, timeout=20_000) as request:
        command = [sys.executable, "-m", "macroscope_desktop", str(folder)]
        second = subprocess.Popen(command, env=os.environ | {"XDG_ACTIVATION_TOKEN": "new one"})
    assert second.wait(60) == 0
    assert (request.args, os.environ["XDG_ACTIVATION_TOKEN"]) == ([folder], "new one")
    first.release()


@pytest.mark.parametrize("left", [b"", b"999999999\nmacroscope\nanother-computer\n"])
def test_a_lock_left_by_a_power_cut_does_not_shut_the_family_out(qapp, data, left):
    data.mkdir()
    (data / "app.lock").write_bytes(left)
    only = SingleInstance(data)
    assert only.claim()
    only.release()


def holds(new, old):
    """Whether JSON has all that it had. Objects may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.macrogame")), ids=lambda path: path.stem)
def test_a_save_of_every_released_format_opens_whole(launch, data, sample):
    (data / "saves").mkdir(parents=True)
    shutil.copy(sample, data / "saves")
    stored = json.loads(sample.read_text())
    driver = launch()
    driver.press("continue")
    kept = json.loads(files.encode(save_of(driver.shell.layer.session)))
    assert kept["moves"][: len(stored["moves"])] == stored["moves"]
    for name, old in stored["extras"].items():
        assert holds(kept["extras"][name], old), name


def test_a_closed_table_is_freed_without_waiting_for_python_s_next_full_collection(launch):
    driver = launch()
    driver.press("macroscope", "seat-0", "seat-1", "play", "deal")
    table = weakref.ref(driver.shell.screens[-1])
    driver.settle()
    gc.collect()  # as in any game of some length, the table is now in the oldest generation
    driver.shell.home()
    driver.wait_for(lambda: table() is None, "the table is freed")
