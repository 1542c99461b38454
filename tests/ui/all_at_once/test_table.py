from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks.offers import family_deck
from macroscope_desktop.sessions.all_at_once import commands as do
from macroscope_desktop.sessions.all_at_once.sight import Step
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.profiles import GENTLE, Player
from macroscope_desktop.ui.screens.all_at_once import self_test
from macroscope_desktop.ui.shared.all_at_once.driving import make_a_move, play_out, sight
from macroscope_desktop.ui.shared.set_up.page import SetUp
from tests.sturdiness.monkey import Monkey
from tests.ui.all_at_once.tables import TOOLS, family, open_until, sit_down


@pytest.mark.parametrize("keyboard", [False, True])
def test_a_whole_game_is_kept_in_the_history(launch, keyboard):
    driver = launch(keyboard=keyboard, motion=not keyboard)
    self_test.play(driver)
    [save] = driver.shell.household.saves.finished()
    assert save.game == "all-at-once" and list(save.options["head_starts"]) == [0, 0, 1]
    assert sum(move["do"] == "guess" for move in save.moves) == 6


def test_locking_in_takes_two_presses_aloud_and_one_and_the_typing_in_secret(launch):
    driver = launch()
    table = sit_down(driver)
    driver.press("window-0", "hand-2", "aloud")
    driver.press("hand-0")
    driver.key(Qt.Key.Key_A, Qt.Key.Key_X, Qt.Key.Key_Return)
    driver.key(Qt.Key.Key_2, Qt.Key.Key_O, Qt.Key.Key_X, Qt.Key.Key_Return)
    guesses = [(move["player"], move.get("text")) for move in save_of(table.session).moves[2:]]
    assert guesses == [(2, None), (0, "ax"), (1, "ox")]


def test_the_youngest_picks_first(launch):
    driver = launch()
    sit_down(driver)
    open_until(driver, 8)
    driver.press("hand-0", "offer-0")
    assert not sight(driver).said and "Mia" in driver.shell.toast.text
    driver.press("cancel", "offer-0", "hand-1", "offer-0", "hand-0", "offer-1")
    assert list(sight(driver).table.guesses) == [2, 1, 0]


@pytest.mark.parametrize("answer", ["offer-0", "pass"])
def test_no_second_press_however_late_answers_for_the_next_player(launch, answer):
    driver = launch()
    sit_down(driver)
    open_until(driver, 8)
    place, heard = driver.centre(answer), []
    driver.shell.announced.connect(lambda said: heard.append(said.aloud))
    for _ in range(3):
        driver.click(place)
    assert sight(driver).table.waiting == (0, 1)
    assert not {offer.name for offer in sight(driver).offers} & set(heard)


def test_a_slow_double_click_neither_begins_the_reveal_nor_judges_the_next_guess(launch):
    driver = launch()
    sit_down(driver)

    def press_twice(name):
        window, place = driver.shell.windowHandle(), driver.centre(name)
        for _ in range(2):  # 0.8 seconds apart
            QTest.mouseClick(window, Qt.MouseButton.LeftButton, pos=place, delay=400)
            driver.process_events()

    driver.press("window-0", "hand-2", "aloud", "hand-1", "aloud", "hand-0")
    press_twice("pass")
    assert sight(driver).speakers == (1, 2)
    driver.press("reveal")
    press_twice("right")
    assert sight(driver).undecided == (2,)
    driver.press("wrong", "overrule-2")
    assert [bool(gain) for gain in sight(driver).gains] == [False, True, True]


def test_a_little_one_hears_how_to_guess_on_every_card_and_is_not_told_to_type(launch):
    driver, heard = launch(), []
    game = sit_down(driver).session
    driver.shell.announced.connect(lambda said: heard.append(said.aloud))
    for _ in range(2):
        driver.press("window-0", "hand-2")
        assert heard[-2].endswith("Know it? Press your animal!") and "type" not in heard[-1]
        assert not driver.can_press("pass")
        for seat in range(3):
            game.act(seat, do.Pass())
        driver.press("reveal", "deal")


def test_a_lone_player_just_types_and_presses_enter(launch):
    driver = launch()
    game = sit_down(driver, family(1)).session
    driver.press("window-0")
    driver.key(Qt.Key.Key_O, Qt.Key.Key_X, Qt.Key.Key_Return)
    assert (game.sight().step, game.sight().guess_of(0).text) == (Step.SCORED, "ox")


def test_each_picker_has_the_pictures_in_an_order_of_their_own(launch):
    driver = launch()
    game = sit_down(driver).session
    open_until(driver, 8)
    orders = set()
    for seat in (2, 1, 0):
        driver.press(*[f"hand-{seat}"] * (seat < 2))
        orders.add(names := tuple(driver.find(f"offer-{n}").accessibleName() for n in range(6)))
        driver.press("offer-4")
        assert game.sight(seat).guess_of(seat).text == names[4]
    assert len(orders) == 3


def test_pressing_ones_animal_again_changes_a_guess_until_the_next_window(launch):
    driver = launch()
    sit_down(driver)
    driver.press("window-0", "hand-1", "pass", "hand-1", "aloud", "window-1")
    assert sight(driver).table.guesses == {1: 1}
    assert not driver.can_press("hand-1")
    driver.press("undo")
    assert "too late" in driver.shell.toast.text


def test_a_half_typed_guess_outlasts_a_guess_from_a_phone(launch):
    driver = launch()
    table = sit_down(driver)
    driver.press("window-0", "hand-0")
    driver.retype("tea")
    table.session.act(1, do.Guess("owl"))
    driver.key(Qt.Key.Key_M, Qt.Key.Key_Return)
    assert table.session.sight(0).guess_of(0).text == "team"


@pytest.mark.parametrize("has_names", [True, False])
def test_computers_open_windows_and_guess_every_card(launch, has_names):
    driver = launch()
    deck = family_deck(driver.shell.household.library, 8, 1)
    selection = TOOLS if has_names else Selection((deck.id,))
    robots = [Player(f"r{level}", f"R{level}", level, level, level) for level in (GENTLE, 3)]
    sit_down(driver, [*family(1), *robots], rounds=2, selection=selection)
    play_out(driver)
    [save] = driver.shell.household.saves.finished()
    guessers = [move["player"] for move in save.moves if move["do"] == "guess" and move["text"]]
    assert sorted(guessers) == [0, 0, 1, 1, 2, 2]


def test_the_lesson_leads_back_to_the_set_up_and_stores_nothing(launch):
    driver = launch()
    driver.press("macroscope", "way-at-once", "learn")
    while not (now := sight(driver)).table.over:
        make_a_move(driver, now)
    driver.press("finish")
    assert driver.screen(SetUp) and not driver.shell.household.saves.unfinished()


def test_mixed_ages_start_this_game_with_their_head_starts(launch):
    driver = launch()
    driver.press("macroscope", "seat-0", "seat-1", "age-0", "play")
    assert sight(driver).step is Step.COVER
    assert sight(driver).table.options.head_starts == (3, 0)


def test_seven_cannot_play_the_boxed_game(launch):
    driver = launch()
    driver.press("macroscope", "seat-0", "seat-1", *["add-player"] * 5)
    assert driver.can_press("play")
    driver.press("way-classic")
    assert not driver.can_press("play")


def test_a_monkey_at_the_table(launch, tmp_path):
    driver = launch(motion=True)
    monkey, table, moves = Monkey(driver.shell, Random(1), tmp_path, pictures=1), None, 0
    for _ in range(250):
        if table not in driver.shell.screens:
            monkey.find_the_way_home()
            table = sit_down(driver)
        before = table.session.record.position
        monkey.act()
        moves += table in driver.shell.screens and table.session.record.position != before
    assert moves > 3
    monkey.find_the_way_home()
