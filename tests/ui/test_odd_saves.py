"""A save whose extras are well-typed, though no play leads to them, is played to its end."""

import pytest
from msgspec.structs import replace

from macroscope_desktop.sessions import macroscope, probe
from macroscope_desktop.sessions.macroscope import commands as do
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.screens.macroscope.self_test import play_out
from macroscope_desktop.ui.shared.table.results import Results
from tests.decks.family import photo
from tests.sessions.playing import give

SEATS = (Player("ada", "Ada"), Player("ben", "Ben", 1, 1), Player("robo", "Robo", 2, 2, 1))
NOTHING = {"decks": [], "themes": ["?"], "levels": [-1]}
CARDS = [
    {},
    {"answers": [""], "emoji": "../none"},
    {"answers": ["\0" + "W" * 5000], "image": "\0"},
    {"image": "odd.jpg", "turns": -(10**18), "crop": {"x": 0, "y": 0, "side": 0}},
    {"image": "odd.jpg", "outline": True, "crop": {"x": -1e300, "y": 1e300, "side": 1e300}},
    {"image": "odd.jpg", "crop": {"x": 0.5, "y": 0.5, "side": -1}},
]


@pytest.mark.parametrize(
    "extras",
    [
        {"hands": [-1, 0, 99], "picked": 99, "ticks": [-1, 99], "lifted": True},
        {"call": "closed", "hands": [2, 2, 1], "picked": -1},
        {"call": "computers", "selection": NOTHING, "cards": {}},
    ],
)
def test_macroscope_with_odd_hands(launch, extras):
    driver = launch()
    choices = macroscope.Choices(rounds=1, dice=False)
    save = macroscope.new_game(SEATS, choices, first=0, seed=1)
    game = macroscope.Macroscope(driver.shell.household, save)
    game.act(None, do.Deal())
    give(game, do.Open(0))
    give(game, do.Pass())
    driver.shell.router.play(replace(save_of(game), extras=save_of(game).extras | extras))
    play_out(driver)
    assert len(driver.shell.household.saves.finished()) == 1


@pytest.mark.parametrize("card", CARDS)
def test_probe_with_an_odd_card(launch, data, card):
    driver = launch()
    (data / "pictures").mkdir(parents=True)
    (data / "pictures" / "odd.jpg").write_bytes(photo())
    save = probe.new_game(SEATS[:1], probe.Choices(1, typed=False), seed=1)
    game = probe.Probe(driver.shell.household, save)
    driver.settle()  # the deal waits for the cards to be measured
    save = save_of(game)
    odd = {"id": save.moves[0]["card"]} | card
    twelve = [odd if each["id"] == odd["id"] else each for each in save.extras["twelve"]]
    extras = {"cards": {odd["id"]: odd}, "twelve": twelve, "selection": NOTHING}
    driver.shell.router.play(replace(save, extras=save.extras | extras))
    driver.press("square-12", "give-up", "yes", "onward")
    driver.settle()
    assert isinstance(driver.shell.layer, Results)
    driver.press("rematch", "square-0")
