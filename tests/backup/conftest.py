import shutil
from itertools import count
from pathlib import Path

import pytest

from macroscope_desktop.backup.reading import open_backup
from macroscope_desktop.backup.restoring import restore
from macroscope_desktop.backup.writing import write_backup

SAMPLES = Path(__file__).parents[1] / "samples"
PICTURE = "a770842e07f3b25e8cf0b08c9c47bd01.jpg"
NOT_BACKED_UP = ("history-index.json", "spare-profiles.json", "backups.json", "bin.json")


def fill(folder):
    """Give a data folder one of everything that is stored."""
    shutil.copytree(SAMPLES / "deck-folder-1", folder / "decks/zoo")
    copies = {
        "saves/Семья.macrogame": "save-1.macrogame",
        "history/probe.macrogame": "probe-save-1.macrogame",
        "put-away/code.macrogame": "save-1-break-the-code.macrogame",
        f"pictures/{PICTURE}": f"deck-folder-1/{PICTURE}",
        "set-aside/broken.json": "discards-1.json",
    }
    copies |= {path.name.replace("-1", ""): path.name for path in SAMPLES.glob("*-1.json")}
    for name in NOT_BACKED_UP:
        copies.pop(name, None)
    for name, sample in copies.items():
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(SAMPLES / sample, folder / name)
    return folder


def contents(folder):
    paths = (p for p in folder.rglob("*") if p.is_file() and p.suffix not in (".lock", ".draft"))
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if path.name not in NOT_BACKED_UP
    }


def restore_file(path, folder, progress=lambda *_: None):
    with open_backup(path) as backup:
        backup.check()
        return restore(backup, folder, progress)


@pytest.fixture
def old(tmp_path):
    return fill(tmp_path / "old computer")


@pytest.fixture
def back_up(old, tmp_path):
    def write(folder=old):
        write_backup(folder, tmp_path / "family.macrobackup")
        return tmp_path / "family.macrobackup"

    return write


@pytest.fixture
def computer(qapp, tmp_path):
    from tests.backup.computers import Computer  # which uses this file's helpers

    numbers = count()
    return lambda player="Mia": Computer(tmp_path / f"computer{next(numbers)}", player)


@pytest.fixture
def a(computer):
    return computer()


@pytest.fixture
def b(computer):
    return computer()
