"""A stored file that has been mangled, in a backup or in the data folder, never breaks the app."""

import shutil
import zipfile
from datetime import date
from random import Random

import pytest

from macroscope_desktop.backup import index
from macroscope_desktop.backup.summary import Summary
from macroscope_desktop.backup.writing import write_backup
from macroscope_desktop.sessions import every_day
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.screens.album import self_test as album
from macroscope_desktop.ui.screens.break_the_code.self_test import ask_for_help
from macroscope_desktop.ui.screens.family import self_test as family
from macroscope_desktop.words import Refusal
from tests.backup.conftest import SAMPLES, contents, fill, restore_file
from tests.backup.test_guards import repacked
from tests.storage.test_fuzz import spoiled
from tests.sturdiness.fuzzing import tries
from tests.ui.conftest import launch as launch
from tests.ui.family.games import FAMILY, file_away, junior_game

WINDOWS = max(2, tries(0) // 20)  # opening one takes as long as reading many files


def test_a_fuzzed_file_in_a_backup_is_merged_once_or_refused(tmp_path):
    sound, path, chance, refused = tmp_path / "sound", tmp_path / "mangled", Random(2), 0
    write_backup(fill(tmp_path / "old"), sound)
    with zipfile.ZipFile(sound) as archive:
        texts = {n: archive.read(n) for n in archive.namelist() if not index.is_picture(n)}
    for _ in range(count := tries(40)):
        folder, name = fill(tmp_path / "here"), chance.choice([*texts, index.NAME, index.NAME])
        before, changes = contents(folder), {name: spoiled(texts[name], chance)}
        repacked(shutil.copy(sound, path), changes, listed=name != index.NAME)
        try:
            restore_file(path, folder)
        except Refusal:
            refused += 1
            assert contents(folder) == before
        else:
            after = contents(folder)
            assert before.keys() <= after.keys()
            assert (restore_file(path, folder), contents(folder)) == (Summary(), after)
        shutil.rmtree(folder)
    assert 0 < refused < count


def continue_the_puzzle(driver):
    driver.press("puzzles")
    driver.settle()
    if driver.shell.sheets:  # the file has been set aside
        driver.press("ok")
    driver.press("daily-2")
    driver.find("hint")
    ask_for_help(driver)


def look_through_the_history(driver):
    family.enter(driver)
    driver.shell.grab()
    driver.press("game-macroscope", "close", "tab-history")
    driver.shell.grab()
    driver.pick("games", 0)
    driver.shell.home()
    album.enter(driver)


def continue_the_drawing(driver):
    driver.press("decks", "draw")


def look_at_the_album(driver):
    album.enter(driver)
    driver.settle()
    if driver.shell.sheets:  # the file has been set aside
        driver.press("ok")
    driver.pick("pages", 0)


@pytest.mark.parametrize(
    ("name", "use"),
    [
        ("puzzles-1", continue_the_puzzle),
        ("history-index-1", look_through_the_history),
        ("drawing-2", continue_the_drawing),
        ("album-1", look_at_the_album),
    ],
)
def test_the_window_works_on_a_fuzzed_file(launch, tmp_path, monkeypatch, name, use):
    monkeypatch.setattr(every_day, "today", lambda: date(2026, 12, 25))
    chance, sound = Random(3), (SAMPLES / f"{name}.json").read_bytes()
    for number in range(WINDOWS):
        folder = tmp_path / str(number)
        file_away(folder, [junior_game(FAMILY[:2], [(0, "owl", 3)])])
        (folder / f"{name[:-2]}.json").write_bytes(spoiled(sound, chance))  # a failure leaves it
        driver = launch(folder=folder)
        driver.shell.household.enrol([*FAMILY[:2], Player("ada", "Adele")])
        use(driver)
        driver.settle()
        assert not driver.shell.grab().isNull()


def test_a_fuzzed_save_is_played_or_refused(launch, tmp_path):
    chance, samples = Random(4), sorted(SAMPLES.glob("*.macrogame"))
    for number in range(WINDOWS * 3):
        saves = tmp_path / str(number) / "saves"
        saves.mkdir(parents=True)
        sample = samples[number % len(samples)]
        (saves / sample.name).write_bytes(spoiled(sample.read_bytes(), chance))
        driver = launch(folder=saves.parent)
        driver.settle()
        if not driver.shell.sheets and driver.can_press("continue"):
            driver.press("continue")
            for _ in range(4):
                driver.settle()
                if names := [name for name in driver.pressable() if name != "leave"]:
                    driver.press(chance.choice(names))
        assert driver.shell.household.writer.flush()
        assert [*saves.parent.glob("*/*.macrogame*")], "it is kept, if only set aside"
