import pytest
from msgspec.structs import asdict

from macroscope_desktop.rules import record
from macroscope_desktop.ui.screens.macroscope import self_test
from macroscope_desktop.ui.shared.set_up.driving import choose_more
from macroscope_desktop.ui.shared.table.results import Results


def finished_game(driver):
    assert isinstance(driver.shell.layer, Results)
    driver.look("results")
    [save] = driver.shell.household.saves.finished()
    assert driver.shell.household.saves.unfinished() == []
    assert record.replay(save).over
    return save


# Each pair of options meets once.
@pytest.mark.parametrize(
    ("variant", "dice", "typed"),
    [
        ("standard", True, False),
        ("standard", False, True),
        ("easy", True, True),
        ("easy", False, False),
    ],
)
def test_a_whole_game_by_clicks(launch, variant, dice, typed):
    driver = launch()
    driver.press("macroscope", "seat-0", "seat-1", "add-player")
    options = (f"variant-{variant}", "dice-hand" if dice else "dice-none")
    choose_more(driver, *["rounds-less"] * 8, *options, *["guesses-typed"] * typed)
    driver.press("play")
    self_test.play_out(driver)
    save = finished_game(driver)
    kinds = [move["do"] for move in save.moves]
    assert kinds.count("score") == 2
    assert ("roll" in kinds) == dice
    assert record.replay(save).table.options.variant == variant
    assert {"text" in move for move in save.moves if move["do"] == "guess"} == {typed}


@pytest.mark.parametrize("typed", [False, True])
def test_a_whole_game_by_keyboard(launch, typed):
    driver = launch(keyboard=True)
    driver.press("macroscope", "seat-0", "seat-1", *["add-player"] * 4)
    choose_more(driver, *["rounds-less"] * 8, *["guesses-typed"] * typed)
    driver.look("set-up")
    driver.press("play")
    self_test.play_out(driver)
    assert len(finished_game(driver).players) == 6


@pytest.mark.parametrize(
    ("keyboard", "presses", "expected"),
    [
        (True, "way-little seat-1", {"variant": "junior", "players": 1}),
        (False, "way-little add-computer", {"variant": "junior", "players": 3}),
        (False, "way-little more variant-together done", {"variant": "junior", "together": True}),
        (False, "more guesses-6 done add-computer", {"variant": "standard", "players": 3}),
        (True, "more guesses-12 variant-easy done", {"variant": "easy"}),
        (True, "add-player age-0 age-1 age-1 age-2 age-2 age-2 way-little", {"waits": None}),
    ],
    ids=["alone", "with-a-computer", "together", "six", "twelve-easy", "mixed-ages"],
)
def test_a_whole_game_by_picture(launch, keyboard, presses, expected):
    driver = launch(keyboard=keyboard)
    driver.press("macroscope", "seat-0", "seat-1", *presses.split())
    driver.shell.layer.choose(rounds=2)
    driver.press("play")
    self_test.play_out(driver)
    save = finished_game(driver)
    options = asdict(record.replay(save).table.options) | {"players": len(save.players)}
    assert expected.items() <= options.items()
    guesses = [move for move in save.moves if move["do"] == "guess"]
    assert len(guesses) >= 2 and all(move["text"] for move in guesses)


def test_the_self_test_plays_with_motion_and_the_largest_text(launch):
    driver = launch(motion=True, text_size=130)
    self_test.play(driver)
    assert len(driver.shell.household.saves.finished()) == 2
