import json
import os
import subprocess
import sys

import pytest

from macroscope_desktop.cli import main, window


def run(*words, **environment):
    command = [sys.executable, "-X", "importtime", "-m", "macroscope_desktop", "puzzle", *words]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_a_date_prints_the_same_in_any_process_and_loads_no_qt(capsys, data):
    words = ["--level", "3", "--date", "2027-01-01"]
    done = run(*words, PYTHONHASHSEED="7", PYTHONIOENCODING="ascii")
    assert done.returncode == 0 and "numpy" in done.stderr and "PySide6" not in done.stderr
    assert main(["puzzle", *words]) == 0
    assert capsys.readouterr().out == done.stdout and "The code: " in done.stdout
    assert not data.exists()


def test_json_counts_positions_from_one_and_its_steps_leave_the_code(capsys):
    assert main(["puzzle", "--level", "1", "--seed", "1", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["code"] == ["R3", "B4", "G5", "G5", "B6"]
    assert {"card": "where-6-7", "number": 6, "answer": [5]} in printed["clues"]
    assert {"card": "range", "answer": 3} in printed["clues"]
    removed = {(at, tile) for step in printed["steps"] for at, tile in step["removes"]}
    assert len(removed) == 5 * 18 and not removed & set(enumerate(printed["code"], start=1))
    assert all(set(step) == {"clues", "removes", "text"} for step in printed["steps"])


@pytest.mark.parametrize(
    "words",
    [
        "--level 4 --seed 1",
        "--level 1",
        "--seed 1",
        "--level 1 --seed 1 --date 2027-01-01",
        "--level 1 --date 2027-02-30",
        "--level 1 --date 20270101",
    ],
)
def test_wrong_usage_exits_with_2(words, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["puzzle", *words.split()])
    assert stop.value.code == 2 and "macroscope puzzle: error" in capsys.readouterr().err


def test_the_bare_word_still_opens_a_folder_of_that_name(monkeypatch, tmp_path):
    (tmp_path / "puzzle").mkdir()
    monkeypatch.chdir(tmp_path)
    opened = []
    monkeypatch.setattr(window, "main", opened.append)
    main(["puzzle"])
    assert opened == [["puzzle"]]
