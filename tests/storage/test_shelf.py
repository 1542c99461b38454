"""Settings, profiles and the other values that each live in one file."""

import shutil
from pathlib import Path

import pytest

from macroscope_desktop.storage.discards import Pile
from macroscope_desktop.storage.profiles import GENTLE, Player, Profiles
from macroscope_desktop.storage.settings import Settings, SetUps
from macroscope_desktop.storage.shelf import Kept

SAMPLES = Path(__file__).parents[1] / "samples"
ADA, ROBOT = Player("ada", "Ada", 2, 5), Player("robot", "Robo", 1, 3, level=2)


def settings(shelf):
    return Kept(shelf, "settings.json", Settings)


def change(shelf, **changes):
    kept = settings(shelf)
    kept.update(**changes)
    shelf.writer.flush()
    return kept.value


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("settings-1.json", Settings(sound=False, volume=40, text_size=130, language="de")),
        ("profiles-1.json", Profiles(players=(ADA,))),
        ("set-ups-1.json", SetUps({"probe": (ADA, ROBOT)}, {"probe": {"pictures": 3}})),
        ("discards-1.json", Pile(seen=("owl", "teapot"), back=("owl",))),
    ],
)
def test_every_released_format_opens(data, shelf, name, value):
    shutil.copy(SAMPLES / name, data)
    assert Kept(shelf, name, type(value)).value == value


def test_a_first_start_has_the_defaults_and_says_nothing(data, shelf, notices):
    assert settings(shelf).value == Settings()
    assert (notices, list(data.iterdir())) == ([], [])


def test_changes_last(shelf):
    change(shelf, volume=5)
    change(shelf, language="fr")
    assert settings(shelf).value == Settings(volume=5, language="fr")


def test_a_damaged_file_is_set_aside_and_its_place_used(data, shelf, notices):
    (data / "settings.json").write_bytes(b'{"format": 1, "vol')
    change(shelf, volume=5)
    assert settings(shelf).value.volume == 5
    aside = data / "set-aside" / "settings.json"
    assert aside.read_bytes() == b'{"format": 1, "vol'
    [notice] = notices
    assert "damaged" in notice and str(aside) in notice


def test_a_newer_file_is_named_once_and_never_touched(data, shelf, notices):
    (data / "settings.json").write_bytes(b'{"format": 2}')
    assert change(shelf, volume=5).volume == 5
    assert settings(shelf).value == Settings()
    assert (data / "settings.json").read_bytes() == b'{"format": 2}'
    [notice] = notices
    assert "settings.json" in notice and "newer version" in notice


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(data, shelf, disk, notices):
    (data / "settings.json").write_bytes(b"oops")
    disk.lock()
    kept = settings(shelf)
    disk.mend()
    kept.update(volume=5)
    shelf.writer.flush()
    assert (data / "settings.json").read_bytes() == b"oops"
    assert "left as it is" in notices[0]


def test_an_age_and_the_gentle_level_last(shelf):
    players = (Player("mia", "Mia", age="little"), Player("robot", "Robo", level=GENTLE))
    Kept(shelf, "profiles.json", Profiles).update(players=players)
    shelf.writer.flush()
    assert Kept(shelf, "profiles.json", Profiles).value.players == players
