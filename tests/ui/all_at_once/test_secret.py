"""The same presses with another hidden card, or with other locked guesses."""

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from macroscope_desktop.sessions.all_at_once.set_up import Choices, new_game
from macroscope_desktop.ui.shared.offers import OfferedPictures
from tests.ui.all_at_once.tables import family
from tests.ui.macroscope.test_secret import OPENED, SIX, faces_in
from tests.ui.swapped_pictures import Seen, differences, listener, watch

WINDOWS = " ".join(f"window-{window}" for window in OPENED)
WAYS = set(Seen._fields[1:])


@pytest.fixture
def table(launch, monkeypatch, tmp_path):
    """Opens a game whose pictures come after four windows, with one of `SIX` hidden."""
    listening, folders = listener(launch, monkeypatch, faces_in), iter("ab")

    def start(hidden=0, colour="lime"):
        driver = listening(colour, folder=tmp_path / next(folders), motion=True)
        monkeypatch.setattr("macroscope_desktop.sessions.computers.Computers.pace", 1000)
        save = new_game(family(), Choices(), first=0, seed=1)
        extras = save.extras | {"offers": msgspec.to_builtins(SIX), "pictures_at": len(OPENED)}
        moves = ({"do": "card", "card": SIX[hidden].id},)
        driver.shell.router.play(replace(save, moves=moves, extras=extras))
        return driver

    return start


def unseen_by(seat, seen):
    """Leave out what a seat knows by right: its own sight, and the name of what it pressed."""
    return [s._replace(press="", sights=s.sights[: seat + 1] + s.sights[seat + 2 :]) for s in seen]


def test_nothing_tells_the_card_before_the_lid_lifts(table):
    presses = f"{WINDOWS} offer-0 hand-1 offer-1 hand-0 aloud reveal hurry hurry"
    one, other = (watch(table(*card), presses) for card in ((0, "lime"), (1, "magenta")))
    assert differences(one[:-1], other[:-1]) == set()
    assert differences(one[-1:], other[-1:]) == WAYS


def picks(table, later="hand-1 offer-3 hand-0 offer-3 reveal hurry hurry"):
    games = []
    for place in (1, 5):
        driver = table()
        watch(driver, WINDOWS)
        games.append(watch(driver, f"offer-{place} {later}"))
    return [unseen_by(2, seen) for seen in games]


def test_a_chosen_picture_is_secret_until_it_turns_over(table):
    one, other = picks(table)
    assert differences(one[:-1], other[:-1]) == set()
    assert differences(one[-1:], other[-1:]) == WAYS


def test_a_planted_leak_of_the_chosen_picture_is_found(table, monkeypatch):
    monkeypatch.setattr(OfferedPictures, "keep_choice_secret", lambda self: None)
    assert differences(*picks(table, later="")) >= {"announcements", "speech"}


def test_the_voice_does_not_follow_a_choice_by_keyboard(table):
    driver = table()
    watch(driver, WINDOWS)
    driver.tab_to(driver.find("offer-5"))
    driver.settle()
    names = {f"{driver.find(name).accessibleName()}." for name in driver.pressable("offer-")}
    assert len(names) == 6 and not names & set(driver.spoken)


def typing(table, presses="window-3 lock hand-2 aloud hand-1 pass reveal"):
    games = []
    for text in ("teapot", "walrus"):
        driver = table()
        watch(driver, "window-0 hand-0")
        driver.retype(text)
        games.append(unseen_by(0, watch(driver, presses)))
    return games


def test_a_typed_guess_is_secret_until_it_turns_over(table):
    one, other = typing(table)
    assert differences(one[:-1], other[:-1]) == set()
    assert differences(one[-1:], other[-1:]) == WAYS


def test_a_planted_leak_of_the_typing_is_found(table, monkeypatch):
    monkeypatch.setattr(QLineEdit, "setEchoMode", lambda self, mode: None)
    assert differences(*typing(table, "window-3")) >= {"pixels", "accessible_text"}
