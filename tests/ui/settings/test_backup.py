import errno
import shutil
import threading

import pytest
from PySide6.QtWidgets import QFileDialog

from macroscope_desktop.backup.reading import Backup
from macroscope_desktop.family.albums import Albums
from macroscope_desktop.sessions.every_day import Book, PuzzleId
from tests.backup.conftest import SAMPLES, contents, restore_file
from tests.ui.audit import accessible_text

SAMPLE = SAMPLES / "backup-1-played.macrobackup"  # written by release 1.1


def said(driver):
    driver.find("ok")
    return "\n".join(accessible_text(driver.shell))


def choose(monkeypatch, path):
    def pick(dialog):
        dialog.selectedFiles = lambda: [str(path)]
        dialog.accepted.emit()

    monkeypatch.setattr(QFileDialog, "open", pick)


@pytest.mark.parametrize("keyboard", [False, True])
def test_a_family_moves_to_a_new_computer(launch, monkeypatch, tmp_path, keyboard):
    driver = launch(keyboard=keyboard)
    choose(monkeypatch, SAMPLE)
    driver.press("settings", "backup", "restore")
    assert "3 players, 1 deck and 11 games" in said(driver)
    driver.press("ok")
    assert "continue" in driver.controls() and len(driver.shell.household.family) == 3
    choose(monkeypatch, tmp_path / "new.macrobackup")
    driver.press("settings", "backup", "make")
    assert "“new.macrobackup” is ready, with 3 players, 1 deck and 11 games." in said(driver)


def test_what_release_1_1_stored_opens_whole(launch, data):
    restore_file(SAMPLE, data)
    driver = launch()
    home = driver.shell.household
    albums = Albums(home, home)
    driver.wait_for(lambda: albums.is_read, "the albums are read")
    pages = {page.title for page in albums.pages(albums.stickers(home.family[0]))}
    assert len(albums.history.outcomes) == 7 and {"Rare stickers", "Zoo"} <= pages
    assert Book(home, home.family[0]).begun(PuzzleId(2, 7)).memo["text"] == "no 7"
    unfinished = home.saves.unfinished()
    assert len(unfinished) == 4
    for save in unfinished:
        driver.shell.router.play(save)
        driver.settle()
        assert driver.shell.layer.session.record.id == save.id
    assert not home.library.problems() and not (data / "set-aside").exists()


def test_another_computers_backup_stays_and_ours_is_saved_beside_it(launch, monkeypatch, tmp_path):
    driver, path = launch(), tmp_path / "family.macrobackup"
    shutil.copy(SAMPLE, path)
    choose(monkeypatch, path)
    driver.press("settings")
    for _ in range(2):
        driver.press("backup", "make")
        assert "left as it is" in said(driver) and "“family (2).macrobackup” is ready" in said(
            driver
        )
        driver.press("ok")
    assert path.read_bytes() == SAMPLE.read_bytes()


def test_a_wrong_file_is_named_as_such(launch, monkeypatch):
    driver = launch()
    choose(monkeypatch, SAMPLES / "deck-1.macrodeck")
    driver.press("settings", "backup", "restore")
    assert "not a Macroscope backup" in said(driver)


def test_a_name_with_a_date_gets_the_suffix(launch, monkeypatch, tmp_path):
    driver = launch()
    choose(monkeypatch, tmp_path / "Familie 25.12.2030")
    driver.press("settings", "backup", "make")
    assert "“Familie 25.12.2030.macrobackup” is ready" in said(driver)


def test_unsaved_changes_are_named_by_a_backup_and_stop_a_restore(launch, monkeypatch, tmp_path):
    def fail():
        raise OSError(errno.ENOSPC, "")

    driver = launch()
    writer = driver.shell.household.writer
    writer.do("game", fail)
    choose(monkeypatch, tmp_path / "new.macrobackup")
    driver.press("settings", "backup", "make")
    assert "It lacks the latest changes, which could not be saved" in said(driver)
    choose(monkeypatch, SAMPLE)
    driver.press("ok", "backup", "restore")
    assert "Nothing was restored" in said(driver) and not driver.shell.household.family
    writer.do("game", int)


def test_cancel_stops_a_restore_and_says_how_to_go_on(launch, monkeypatch, data):
    driver, read, reached, go_on = launch(), Backup.read, threading.Event(), threading.Event()

    def slow_read(backup, path):
        if (data / "profiles.json").exists():
            reached.set()
            go_on.wait(20)
        return read(backup, path)

    monkeypatch.setattr(Backup, "read", slow_read)
    driver.shell.router.open_paths([SAMPLE])
    driver.press("yes")
    driver.wait_for(reached.is_set, "the restore is under way")
    driver.find("cancel").click()
    go_on.set()
    assert "Restore the backup again" in said(driver)
    assert len(driver.shell.household.family) == 3
    assert not any(name.startswith("saves") for name in contents(data))
