"""Settings, profiles and the other values that each live in one file."""

import shutil
from pathlib import Path

import pytest

from macroscope_desktop.storage.discards import Pile
from macroscope_desktop.storage.profiles import GENTLE, Player, Profiles
from macroscope_desktop.storage.settings import Settings, SetUps
from macroscope_desktop.storage.store import StoredValue

SAMPLES = Path(__file__).parents[1] / "samples"
ADA, ROBOT = Player("ada", "Ada", 2, 5), Player("robot", "Robo", 1, 3, level=2)


def settings(store):
    return StoredValue(store, "settings.json", Settings)


def change(store, **changes):
    kept = settings(store)
    kept.update(**changes)
    store.writer.flush()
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
def test_every_released_format_opens(data, store, name, value):
    shutil.copy(SAMPLES / name, data)
    assert StoredValue(store, name, type(value)).value == value


def test_a_first_start_has_the_defaults_and_says_nothing(data, store, notices):
    assert settings(store).value == Settings()
    assert (notices, list(data.iterdir())) == ([], [])


def test_changes_last(store):
    change(store, volume=5)
    change(store, language="fr")
    assert settings(store).value == Settings(volume=5, language="fr")


def test_a_damaged_file_is_set_aside_and_its_place_used(data, store, notices):
    (data / "settings.json").write_bytes(b'{"format": 1, "vol')
    change(store, volume=5)
    assert settings(store).value.volume == 5
    aside = data / "set-aside" / "settings.json"
    assert aside.read_bytes() == b'{"format": 1, "vol'
    [notice] = notices
    assert "damaged" in notice and str(aside) in notice


def test_a_newer_file_is_named_once_and_never_touched(data, store, notices):
    (data / "settings.json").write_bytes(b'{"format": 2}')
    assert change(store, volume=5).volume == 5
    assert settings(store).value == Settings()
    assert (data / "settings.json").read_bytes() == b'{"format": 2}'
    [notice] = notices
    assert "settings.json" in notice and "newer version" in notice


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(data, store, disk, notices):
    (data / "settings.json").write_bytes(b"oops")
    disk.lock()
    kept = settings(store)
    disk.mend()
    kept.update(volume=5)
    store.writer.flush()
    assert (data / "settings.json").read_bytes() == b"oops"
    assert "left as it is" in notices[0]


def test_an_age_and_the_gentle_level_last(store):
    players = (Player("mia", "Mia", age="little"), Player("robot", "Robo", level=GENTLE))
    StoredValue(store, "profiles.json", Profiles).update(players=players)
    store.writer.flush()
    assert StoredValue(store, "profiles.json", Profiles).value.players == players
