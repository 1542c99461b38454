import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from macroscope_desktop.controllers.family.history import History
from macroscope_desktop.rules import record
from macroscope_desktop.storage import saves
from macroscope_desktop.ui.screens.family import self_test
from macroscope_desktop.ui.screens.family.page import FamilyPage
from macroscope_desktop.ui.shared.table.results import Results
from tests.ui.audit import accessible_text
from tests.ui.family.games import FAMILY, file_away, random_game
from tests.ui.family.tour import tour
from tests.ui.long_words import speak_at_length


def names(driver):
    return [player.name for player in driver.shell.household.family]


def listed_ids(driver):
    return [outcome.save.id for outcome in driver.find("games").rows.items]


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


def test_a_player_s_figures_follow_them_through_a_rename(launch, data):
    played = [random_game("macroscope", number) for number in range(5)]
    wins = sum(0 in record.replay(save).winners for save in played)
    file_away(data, played)
    driver = launch()
    driver.shell.household.enrol([replace(FAMILY[0], name="Adelaide")])
    self_test.enter(driver)
    text = accessible_text(driver.shell)
    assert wins > 1 and {"5 games", f"{wins} wins"} <= set(text)
    driver.press("game-probe")
    assert "Adelaide has not finished this game yet." in accessible_text(driver.shell)
    driver.press("tab-history")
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


def test_500_games_are_read_between_events_and_none_at_launch(launch, data, monkeypatch):
    short = random_game("probe", 1)
    file_away(data, [replace(short, id=f"game-{n}", played=n) for n in range(500)])
    read, read_save = [], saves.read_save
    monkeypatch.setattr(saves, "read_save", lambda path: read.append(path) or read_save(path))
    monkeypatch.setattr(History, "slice", 0)
    driver = launch()
    assert not read
    driver.press("family", "tab-history", "back")
    assert 0 < (before := len(read)) < 100
    driver.breathe()
    assert len(read) == before
    self_test.enter(driver)
    driver.press("tab-history")
    assert listed_ids(driver) == [f"game-{n}" for n in reversed(range(500))]


def test_the_empty_states_lead_to_a_game(launch):
    driver = launch()
    driver.shell.household.enrol(FAMILY[:1])
    self_test.enter(driver)
    driver.press("play")
    assert driver.find("seat-0").accessibleName() == "Ada"
    driver.press("back")
    self_test.enter(driver)
    driver.press("tab-history", "pick-game")
    assert len(driver.shell.screens) == 1


def test_the_screens_have_room_for_long_and_large_words(launch, monkeypatch):
    speak_at_length(monkeypatch)
    driver = launch(text_size=130, keyboard=True)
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
