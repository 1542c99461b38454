"""Random input on each kind of table, which a monkey from the home screen seldom reaches."""

from random import Random

import pytest

from macroscope_desktop.sessions.pictures import Selection
from tests.sturdiness.monkey import Monkey
from tests.ui.macroscope.tables import deal, sit_down

ACTIONS = 70
MOST_ACTIONS = 500  # by bad luck, 70 can all miss the one control that moves the game on


@pytest.mark.parametrize(
    "choices",
    [
        {"variant": "junior", "together": True},
        {"offers": 12, "roll_by_hand": False, "waits": (0, 0, 2)},
        {"variant": "junior", "typed": True, "dice": False},
    ],
    ids=["junior", "by-picture", "junior-typed"],
)
def test_random_input_moves_the_game_on_and_breaks_nothing(launch, tmp_path, choices):
    driver = launch(motion=True)
    monkey, table, furthest = Monkey(driver.shell, Random(1), tmp_path, pictures=1), None, 0
    for count in range(MOST_ACTIONS):
        if count >= ACTIONS and furthest > 3:
            break
        if table not in driver.shell.screens:
            monkey.find_the_way_home()
            table = sit_down(driver, 3, selection=Selection(themes=("tools",)), **choices)
            deal(driver)
        monkey.act()
        if driver.shell.screens[-1] is table:
            furthest = max(furthest, table.session.record.position)
    assert furthest > 3
    monkey.find_the_way_home()
