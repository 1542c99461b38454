import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from macroscope_desktop.cli import main
from macroscope_desktop.decks.importing.making import Maker
from tests.decks.family import contents, photo, write


@pytest.fixture
def farm(tmp_path):
    files = {"02_red-cow (1).JPG": photo(), "pens/IMG_2041.JPG": photo(), "notes.txt": b"milk"}
    return write(tmp_path / "Farm", files)


@pytest.fixture
def deck(capsys):
    """Runs the command, and gives its exit code, output and complaints."""
    return lambda *words: (main(["deck", *map(str, words)]), *capsys.readouterr())


def test_import_prints_json(deck, farm):
    code, out, err = deck("import", farm, "--json")
    report = json.loads(out)
    assert (code, err) == (0, "")
    assert [(card["source"], card["answers"]) for card in report["cards"]] == [
        ("02_red-cow (1).JPG", ["red cow"]),
        ("pens/IMG_2041.JPG", []),
    ]
    assert all(Path(card["image"]).is_absolute() for card in report["cards"])
    assert [skipped["source"] for skipped in report["skipped"]] == ["notes.txt"]
    builtin, ours = json.loads(deck("list", "--json")[1])
    assert builtin["builtin"] and builtin["cards"][0]["answers"]
    cards = [{"answers": ["red cow"]}, {"answers": []}]
    assert ours == {"deck": report["deck"], "name": "Farm", "builtin": False, "cards": cards}


def test_import_and_list_speak_plainly(deck, farm):
    lines = deck("import", farm, "--name", "<b>Pets</b>")[1].splitlines()
    assert lines[0].startswith("Skipped notes.txt: This is not a picture")
    assert lines[1].startswith("Added 2 cards to “<b>Pets</b>”")
    assert lines[2] == "1 card has no answer yet."
    assert deck("list")[1].endswith("2 cards  <b>Pets</b>\n")


@pytest.mark.parametrize(
    ("name", "cause"), [("notes.txt", "not a picture"), ("gone", "no such file")]
)
def test_no_card_means_no_deck(deck, farm, data, name, cause):
    code, out, err = deck("import", farm / name, "--json")
    report = json.loads(out)
    assert (code, report["deck"], report["cards"]) == (1, None, [])
    assert cause in report["skipped"][0]["reason"] and cause in err
    assert contents(data) == {}


def test_a_deck_is_found_by_id_or_name(deck, farm, tmp_path):
    first = json.loads(deck("import", farm, "--json")[1])["deck"]
    more = write(tmp_path / "more", {"hen.jpg": photo()})
    assert deck("import", more, "--into", "Farm")[0] == 0
    assert deck("export", "farm", tmp_path / "f.macrodeck")[0] == 0
    assert "Added 3 cards to “Farm”" in deck("import", tmp_path / "f.macrodeck")[1]
    code, _, err = deck("export", "Farm", tmp_path / "g.macrodeck")
    assert code == 1 and first in err
    assert deck("export", first, tmp_path / "g.macrodeck")[0] == 0
    assert (tmp_path / "g.macrodeck").read_bytes() == (tmp_path / "f.macrodeck").read_bytes()
    assert "no deck “Zoo”" in deck("export", "Zoo", tmp_path / "h")[2]
    assert "cannot be changed" in deck("import", more, "--into", "builtin")[2]


def test_names_that_arrive_later_are_a_success(deck, farm):
    deck("import", farm)
    write(farm, {"answers.csv": b"IMG_2041.JPG,Daisy"})
    code, out, _ = deck("import", farm, "--into", "Farm")
    assert code == 0 and out.endswith("1 picture has a new name.\n")


def test_list_names_a_broken_deck(deck, data):
    write(data, {"decks/torn/deck.json": b"{"})
    code, out, err = deck("list", "--json")
    assert (code, len(json.loads(out))) == (0, 1) and "torn" in err


def test_a_data_folder_that_cannot_be_made_is_a_sentence(deck, farm, data):
    data.write_text("in the way")
    code, _, err = deck("import", farm)
    assert code == 1 and err.startswith("The deck could not be saved.")


@pytest.mark.parametrize("words", [[], ["import"], ["import", ""], ["export", "x"], ["shuffle"]])
def test_wrong_usage(deck, words):
    with pytest.raises(SystemExit) as stopped:
        deck(*words)
    assert stopped.value.code == 2


def test_a_terminal_gets_a_progress_bar(farm, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", Terminal())
    assert main(["deck", "import", str(farm)]) == 0
    assert f"\r[{'#' * 10:30}] 1/3" in sys.stderr.getvalue()


def test_ctrl_c_leaves_no_half_deck(deck, farm, data, monkeypatch):
    make = Maker.make

    def interrupted(self, task):
        made = make(self, task)
        signal.raise_signal(signal.SIGINT)
        return made

    monkeypatch.setattr(Maker, "make", interrupted)
    assert deck("import", farm) == (130, "", "The import was cancelled.\n")
    assert contents(data) == {}


def test_text_is_drawn_with_no_display_in_an_ascii_locale(tmp_path, data):
    text = '<text y="8" font-size="9">Hi</text><rect width="1" height="1"/>'
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{text}</svg>'
    folder = write(tmp_path / "Семья", {"кошка.svg": drawing.encode()})
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    env = os.environ | ascii_only | {"QT_QPA_PLATFORM": "xcb", "DISPLAY": "", "WAYLAND_DISPLAY": ""}
    command = [sys.executable, "-m", "macroscope_desktop", "deck", "import", folder]
    done = subprocess.run(command, env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    (listed,) = data.glob("decks/*/deck.json")
    stored = json.loads(listed.read_bytes())
    assert (stored["name"], stored["cards"][0]["answers"]) == ("Семья", ["кошка"])
    with Image.open(listed.with_name(stored["cards"][0]["picture"])) as picture:
        assert picture.convert("L").getextrema()[0] == 0
