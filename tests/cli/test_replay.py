import json
import os
import subprocess
import sys
from random import Random

import pytest

from macroscope_desktop.cli import main
from macroscope_desktop.storage import files
from tests.rules.adapters import ADAPTERS

MOVES = [{"do": "card", "card": "owl"}, {"do": "probe", "square": 3}]
RECORD = {"format": 1, "game": "probe", "players": ["Ada"], "first": 0, "moves": MOVES}
LINE = {"game": "probe", "over": False, "winners": [], "turn": 0, "scores": [0], "worth": 55}


def record(**changes):
    return json.dumps(RECORD | changes)


def with_key(key, text):
    return f'{record()[:-1]}, "{key}": {text}}}'


@pytest.fixture
def replay(tmp_path, capsys):
    def replay(*texts):
        """The exit code, then each line printed. A text of None is a file that is not there."""
        paths = [tmp_path / f"Семья {n}.macrogame" for n in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            if text is not None:
                path.write_text(text, encoding="utf-8")
        code = main(["replay", *map(str, paths)])
        printed = capsys.readouterr()
        assert printed.err == ""
        return code, *map(json.loads, printed.out.splitlines())

    return replay


def test_every_game_replays_without_qt_in_any_locale(tmp_path, data):
    for name, adapter in ADAPTERS.items():
        (tmp_path / name).write_bytes(files.encode(adapter.play(Random(0))[0]))
    (tmp_path / "bad").write_text(record(game="шахматы"))
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "macroscope_desktop", "replay"]
        + [str(tmp_path / name) for name in (*ADAPTERS, "bad")],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        text=True,
    )
    *played, bad = map(json.loads, done.stdout.splitlines())
    assert [line["game"] for line in played] == list(ADAPTERS)
    assert done.returncode == 1 and "шахматы" in bad["error"]
    assert "msgspec" in done.stderr and "PySide6" not in done.stderr
    assert not data.exists()


def test_each_file_gets_a_line(replay):
    assert replay(record(), record(moves=[])) == (0, LINE, LINE | {"worth": None})


def test_it_goes_on_after_a_bad_file(replay):
    code, missing, illegal, malformed, fine = replay(
        None, record(moves=MOVES * 2), record(moves=[MOVES[0], 7]), record()
    )
    assert (code, fine) == (1, LINE)
    assert illegal == {"error": "A new card is not due.", "move": 2}
    assert (missing["move"], malformed["move"]) == (None, 1)


@pytest.mark.parametrize("words", [[], ["--fast", "file"]])
def test_wrong_usage_exits_with_2(words, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["replay", *words])
    assert stop.value.code == 2
    assert "usage: macroscope replay" in capsys.readouterr().err


@pytest.mark.parametrize("key", ["seats", "seed", "extras", "played", "id", "anything"])
@pytest.mark.parametrize("text", ["null", '"\\ud800"', "1e999", '[{"a": [1]}, 2]', "9" * 50])
def test_further_keys_of_any_shape_are_ignored(replay, key, text):
    assert replay(with_key(key, text)) == (0, LINE)


def test_further_keys_in_moves_and_options_are_ignored(replay):
    moves = [move | {"at": [1.5], "\ud800": None} for move in MOVES]
    assert replay(record(moves=moves, options={"theme": {}})) == (0, LINE)


def test_half_an_emoji_is_just_text(replay):
    guess = {"do": "guess", "text": "owl \ud83e", "right": False}
    assert replay(record(players=["\udc00"], moves=[*MOVES, guess])) == (0, LINE)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "empty"),
        (record()[:-5], "truncated"),
        (record() * 2, "trailing"),
        (record(format=2), "newer version"),
        (record(game="chess"), "chess"),
        (record(players="Ada"), "players"),
        (record(players=[]), "1 to 6 players"),
        (record(first=-1), "first player"),
        (record(moves={}), "moves"),
        (record(options={"pictures": 0}), "pictures"),
        (with_key("deep", "[" * 10**5 + "]" * 10**5), "damaged"),
        (with_key("huge", f'"{"x" * files.MOST_BYTES}"'), "16 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_record_is_refused_by_its_cause(replay, text, why):
    code, line = replay(text)
    assert (code, line["move"]) == (1, None)
    assert why in line["error"]
