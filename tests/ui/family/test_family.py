import re
import time
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from macroscope_desktop.family.measure import Naming
from macroscope_desktop.family.outcomes import INDEX_FILE, HistoryIndex
from macroscope_desktop.rules import record
from macroscope_desktop.sessions import every_day
from macroscope_desktop.storage import files, saves
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.screens.family import self_test
from macroscope_desktop.ui.screens.family.page import FamilyPage
from macroscope_desktop.ui.shared.table.results import Results
from tests.ui.audit import accessible_text
from tests.ui.family.games import DECK, FAMILY, MONDAY, file_away, junior_game, random_game
from tests.ui.family.tour import tour


def names(driver):
    return [player.name for player in driver.shell.household.family]


def listed_ids(driver):
    return [outcome.id for outcome in driver.find("games").rows.items]


def add(driver, name):
    driver.press("add-player")
    driver.type("name", name)
    driver.key(Qt.Key.Key_Return)


@pytest.mark.parametrize("keyboard", [False, True])
def test_profiles_are_added_changed_and_removed_and_they_last(launch, keyboard):
    driver = launch(keyboard=keyboard)
    self_test.enter(driver)
    for name in ("Ada", "<b>Ben</b>", "CON"):
        add(driver, name)
    driver.pick("players", 1)
    driver.press("edit", "colour-6", "done", "remove", "no", "edit")
    driver.type("name", "Ben")
    driver.press("done")
    driver.pick("players", 0)
    driver.press("remove", "yes")
    assert "Ada" not in accessible_text(driver.shell)
    family = launch().shell.household.family
    assert [(p.name, p.colour) for p in family] == [("Ben", 6), ("CON", 2)]


@pytest.mark.parametrize(("name", "why"), [("  ", "needs a name"), ("ADA", "that name already")])
def test_a_blank_or_taken_name_is_refused_with_the_reason(launch, name, why):
    driver = launch()
    driver.shell.household.enrol(FAMILY[:1])
    self_test.enter(driver)
    add(driver, name)
    assert why in driver.shell.toast.text
    driver.press("cancel")
    assert names(driver) == ["Ada"]


@pytest.mark.parametrize("keyboard", [False, True])
def test_two_players_are_joined_and_separated_and_a_removed_one_returns_whole(
    launch, data, keyboard
):
    mia, twin = Player("mia", "Mia"), Player("twin", "Mia 2")
    file_away(
        data, [junior_game([p], [(0, DECK[n], 2)], number=n) for n, p in enumerate((mia, twin))]
    )
    driver = launch(keyboard=keyboard)
    driver.shell.household.enrol([mia, twin])
    self_test.enter(driver)
    whole = {"Sticker album: 2 stickers", "Macroscope: 2 games, 2 wins"}
    driver.pick("players", 1)
    driver.press("join")
    driver.pick("candidates", 0)
    driver.press("yes")
    assert names(driver) == ["Mia"] and whole <= set(accessible_text(driver.shell))
    driver.press("remove")
    assert driver.shell.layer.first_control() is driver.find("no")
    driver.press("yes")
    driver.shell.household.writer.flush()
    driver = launch(keyboard=keyboard)
    self_test.enter(driver)
    driver.press("bring-back")
    driver.pick("candidates", 0)
    assert whole <= set(accessible_text(driver.shell))
    driver.press("bring-back")
    driver.pick("candidates", 0)
    assert names(driver) == ["Mia", "Mia 2"] and "bring-back" not in driver.controls()
    assert "Sticker album: 1 sticker" in accessible_text(driver.shell)


def test_a_player_whose_name_has_been_taken_meanwhile_returns_with_a_number(launch):
    household = launch().shell.household
    household.enrol(FAMILY[:1])
    household.forget(FAMILY[0])
    household.enrol([Player("new", "ada")])
    household.bring_back(FAMILY[0])
    assert {player.name for player in household.family} == {"ada", "Ada 2"}


def test_a_player_s_figures_follow_them_through_a_rename(launch, data):
    played = [random_game("macroscope", number) for number in range(5)]
    wins = sum(0 in record.replay(save).winners for save in played)
    file_away(data, played)
    driver = launch()
    driver.shell.household.enrol([replace(FAMILY[0], name="Adelaide")])
    self_test.enter(driver)
    assert wins > 1 and f"Macroscope: 5 games, {wins} wins" in accessible_text(driver.shell)
    driver.press("game-macroscope")
    assert {"5 games", f"{wins} wins"} <= set(accessible_text(driver.shell))
    driver.press("close", "game-probe")
    assert "Adelaide has not finished this game yet." in accessible_text(driver.shell)
    driver.press("close", "tab-history")
    text = "\n".join(accessible_text(driver.shell))
    assert "Adelaide" in text and "Ada" not in text


@pytest.mark.parametrize("keyboard", [False, True])
@pytest.mark.parametrize("game", record.GAMES)
def test_a_finished_game_opens_and_is_stepped_through(launch, data, game, keyboard):
    file_away(data, [random_game(game, number) for number in (2, 3, 1)])
    driver = launch(keyboard=keyboard)
    self_test.enter(driver)
    driver.press("tab-history")
    assert listed_ids(driver) == [f"{game}-{number}" for number in (3, 2, 1)]
    driver.pick("games", 1)
    driver.press("review", "next", "next", "leave")
    assert isinstance(driver.shell.layer, Results)
    driver.press("home")
    assert isinstance(driver.shell.layer, FamilyPage) and "games" in driver.controls()


def test_unsound_games_are_set_aside_and_the_rest_are_shown(launch, data):
    sound, illegal, odd = (random_game("macroscope", number) for number in range(3))
    illegal, odd = replace(illegal, moves=illegal.moves[1:]), replace(odd, extras={"cards": 7})
    file_away(data, [sound, illegal, odd])
    (data / "history" / "torn.macrogame").write_text('{"format": 1, "ga')
    driver = launch()
    self_test.enter(driver)
    while driver.shell.sheets:
        driver.press("ok")
    driver.press("tab-history")
    assert listed_ids(driver) == [odd.id, sound.id]
    driver.pick("games", 0)
    driver.press("ok")
    assert listed_ids(driver) == [sound.id]
    assert {path.stem for path in (data / "set-aside").iterdir()} == {illegal.id, odd.id, "torn"}


def test_500_games_are_read_between_events_only_once_and_none_at_launch(launch, data, monkeypatch):
    short = random_game("probe", 1)
    file_away(data, [replace(short, id=f"game-{n}", played=n) for n in range(500)])
    read, read_save = [], saves.read_save
    monkeypatch.setattr(saves, "read_save", lambda path: read.append(path) or read_save(path))
    monkeypatch.setattr("macroscope_desktop.family.history._SLICE", 0)
    driver = launch()
    assert not read
    driver.press("family", "tab-history")
    driver.wait_for(lambda: read, "a game is read")
    driver.press("back")
    assert (before := len(read)) < 100
    driver.process_events()
    assert len(read) == before
    self_test.enter(driver)
    driver.press("tab-history")
    assert listed_ids(driver) == [f"game-{n}" for n in reversed(range(500))]
    driver.shell.household.writer.flush()
    read.clear()
    driver = launch()
    assert len(self_test.enter(driver).albums.history.outcomes) == 500 and not read


def test_puzzles_and_the_streak_are_shown_and_lead_to_that_player_s_calendar(launch):
    driver = launch()
    household = driver.shell.household
    every_day.Book(household, FAMILY[0]).finish_pictures(every_day.today(), 2)
    every_day.Book(household, FAMILY[1]).remember_player()
    self_test.enter(driver)
    text = accessible_text(driver.shell)
    assert {"Every day: 1 puzzle, 2 stars, 1 day in a row", "Probe: 0 games"} <= set(text)
    driver.press("game-puzzles")
    assert driver.find("solver-0").accessibleName() == "Ada"
    every_day.Book(household, FAMILY[0]).finish(every_day.PuzzleId(1, 1), 1)
    driver.key(Qt.Key.Key_Escape)
    assert "Every day: 2 puzzles, 3 stars, 1 day in a row" in accessible_text(driver.shell)


def test_the_empty_states_lead_to_a_game(launch):
    driver = launch()
    driver.shell.household.enrol(FAMILY[:1])
    self_test.enter(driver)
    driver.press("game-macroscope", "play")
    assert driver.find("seat-0").accessibleName() == "Ada"
    driver.press("back")
    self_test.enter(driver)
    driver.press("tab-history", "pick-game")
    assert len(driver.shell.screens) == 1


def test_every_screen_by_keyboard(launch):
    driver = launch(keyboard=True)
    driver.look = lambda _name: driver.settle()  # the language tours audit these screens
    self_test.play(driver)
    tour(driver)
    assert len(driver.shell.household.saves.finished()) == 24


def test_the_mouse_and_the_arrows_take_turns_on_the_list_of_players(launch):
    driver = launch()
    driver.shell.household.enrol(FAMILY[:2])
    self_test.enter(driver)
    driver.pick("players", 0)
    driver.key(Qt.Key.Key_Down)
    driver.press("edit")
    assert driver.find("name").text() == "Ben"


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:50],
        lambda text: text.replace('"probe"', '"chess"'),
        lambda text: re.sub(r'"winners": ?\[[^]]*]', '"winners":[9]', text),
        lambda text: re.sub(r'"format": ?1', '"format":2', text),
    ],
)
def test_a_damaged_index_is_made_again_without_a_word(launch, data, damage):
    file_away(data, [random_game("probe", 3)])
    driver = launch()
    before = self_test.enter(driver).albums.history.outcomes
    driver.shell.household.writer.flush()
    sound = (index := data / INDEX_FILE).read_text()
    assert damage(sound) != sound
    index.write_text(damage(sound))
    driver = launch()
    assert self_test.enter(driver).albums.history.outcomes == before and not driver.shell.sheets


def test_the_index_follows_the_folder_and_the_language(launch, data):
    file_away(data, [random_game("break-the-code", 1), gone := random_game("probe", 2)])
    _, english = self_test.enter(launch()).albums.history.outcomes
    (data / "history" / f"{gone.id}{saves.SUFFIX}").unlink()
    [german] = self_test.enter(launch(language="de")).albums.history.outcomes
    assert german.id == english.id and german.conditions[0].text != english.conditions[0].text


def test_the_sample_index_opens():
    sample = Path(__file__).parents[2] / "samples" / "history-index-1.json"
    [outcome] = files.read(sample, HistoryIndex, 1).outcomes
    assert outcome.is_sound and outcome.namings == (Naming(0, "owl", 3),)


def test_an_unfinished_game_shows_its_day(launch):
    driver, game = launch(), random_game("probe", 1)
    for name, played in (("old", MONDAY), ("new", time.time())):
        driver.shell.household.saves.keep(replace(game, id=name, played=played, moves=()))
    driver.shell.home()
    driver.press("unfinished")
    text = accessible_text(driver.shell)
    assert any(line.startswith("Today · ") for line in text)
    assert any("November" in line and "2023" in line for line in text)


def test_nobody_plays_until_chosen_and_one_person_can_play_a_computer(launch):
    driver = launch()
    driver.press("break-the-code", "play")
    assert driver.shell.toast.text == "Who is playing? Press your animal."
    driver.press("seat-0")
    assert driver.shell.layer.title.text() == "Press another animal, or add a computer."
    assert not driver.find("seat-1").isChecked() and not driver.can_press("play")
    driver.press("add-computer")
    assert driver.can_press("play")
