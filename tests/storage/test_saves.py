import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from macroscope_desktop.rules import record as records
from macroscope_desktop.storage.saves import Save, Saves, read_save
from macroscope_desktop.storage.store import Store
from macroscope_desktop.words import Refusal

SAMPLE = Path(__file__).parents[1] / "samples" / "save-1.macrogame"
BARE = {"format": 1, "game": "probe", "players": ["Ada", "Ben"], "first": 1, "moves": []}


def game(name, played=0):
    return replace(read_save(SAMPLE), id=name, played=played)


def after_restart(store):
    assert store.writer.flush()
    return Saves(store)


def put(data, text):
    path = data / "saves" / "Семья.macrogame"
    path.parent.mkdir()
    path.write_text(text)
    return path


def test_the_released_format_opens():
    save = read_save(SAMPLE)
    assert (save.id, save.seed, save.round) == ("save-1", 7, 1)
    assert [(seat.name, seat.is_computer) for seat in save.seats] == [
        ("Ada", False),
        ("Robo", True),
    ]
    state = records.replay(save)
    assert (state.card, state.table.dice, state.table.opened) == ("teapot", (2, 5), (0,))


def test_several_games_are_kept_the_latest_first(store):
    saves = Saves(store)
    for save in (game("a", 1), game("b", 2), game("a", 3)):
        saves.keep(save)
    assert saves.unfinished() == after_restart(store).unfinished() == [game("a", 3), game("b", 2)]


def test_a_finished_game_moves_to_the_history(store):
    saves = Saves(store)
    saves.keep(game("a"))
    saves.finish(game("a", 9))
    for listed in (saves, after_restart(store)):
        assert (listed.unfinished(), listed.finished()) == ([], [game("a", 9)])


def test_a_game_that_is_put_away_keeps_its_file(data, store):
    Saves(store).put_away(game("a"))
    assert after_restart(store).unfinished() == []
    assert read_save(data / "put-away" / "a.macrogame") == game("a")


@pytest.mark.parametrize("written", [True, False])
def test_a_game_that_was_put_away_comes_back_and_goes_on(data, store, disk, written):
    saves = Saves(store)
    saves.keep(game("a", 1))
    assert store.writer.flush()
    if not written:
        disk.fill()
    saves.put_away(game("a", 2))
    saves = after_restart(store) if written else saves
    [back] = map(saves.bring_back, saves.each_put_away())
    saves.keep(replace(back, played=3))
    disk.mend()
    for listed in (saves, after_restart(store)):
        assert (listed.unfinished(), list(listed.each_put_away())) == ([game("a", 3)], [])


def test_a_game_that_comes_back_replaces_no_other_of_its_id(store):
    saves = Saves(store)
    saves.put_away(game("a", 1))
    saves.keep(game("a", 2))
    after_restart(store).bring_back(game("a", 1))
    assert [save.played for save in after_restart(store).unfinished()] == [2, 1]


@pytest.mark.parametrize("fault", ["fill", "lock"])
def test_play_goes_on_while_the_disk_fails(store, disk, fault):
    saves = after_restart(store)
    saves.keep(game("a", 1))
    store.writer.flush()
    getattr(disk, fault)()
    saves.keep(game("a", 2))
    saves.finish(game("b"))
    assert not store.writer.flush()
    assert (saves.unfinished(), saves.finished()) == ([game("a", 2)], [game("b")])
    assert Saves(store).unfinished() == [game("a", 1)]
    disk.mend()
    saves = after_restart(store)
    assert (saves.unfinished(), saves.finished()) == ([game("a", 2)], [game("b")])


def test_a_folder_that_cannot_be_listed_holds_no_games(data, store, notices):
    assert Saves(Store(data / ("x" * 300), store.writer, notices.append)).unfinished() == []


def test_a_bare_record_gets_seats_and_its_files_name(data, store):
    put(data, json.dumps(BARE | {"id": "../elsewhere"}))
    [save] = Saves(store).unfinished()
    assert (save.id, [seat.name for seat in save.seats]) == ("Семья", ["Ada", "Ben"])


@pytest.mark.parametrize(
    "text",
    ["", json.dumps(BARE)[:30]]
    + [json.dumps(BARE | bad) for bad in ({"players": []}, {"first": 2}, {"played": 1e300})],
)
def test_a_damaged_save_is_set_aside(data, store, notices, text):
    path = put(data, text)
    Saves(store).keep(game("a"))
    assert after_restart(store).unfinished() == [game("a")]
    assert not path.exists()
    assert (data / "set-aside" / path.name).read_text() == text
    assert path.name in notices[0]


@pytest.mark.parametrize("newer", [{"format": 2, "moves": "?"}, {"game": "chess"}])
def test_a_save_from_a_later_release_is_named_and_left(data, store, notices, newer):
    path, saves = put(data, json.dumps(BARE | newer)), Saves(store)
    assert saves.unfinished() == saves.unfinished() == []
    assert json.loads(path.read_text()) == BARE | newer
    [notice] = notices
    assert path.name in notice


def test_a_save_that_breaks_the_rules_leaves_the_list(data, store, notices):
    saves, save = Saves(store), Save(**BARE, id="a")
    saves.keep(save)
    saves.reject(save, Refusal("That window is not covered."))
    assert saves.unfinished() == after_restart(store).unfinished() == []
    assert (data / "set-aside" / "a.macrogame").exists()
    assert "not covered" in notices[0]


@pytest.mark.parametrize("written", [True, False])
@pytest.mark.parametrize(("move", "folder"), [("finish", "history"), ("put_away", "put-away")])
def test_a_game_never_replaces_another_of_its_id(store, data, move, folder, written):
    saves = Saves(store)
    for played in (1.0, 1.0, 2.0):
        getattr(saves, move)(game("same", played))
        saves = after_restart(store) if written else saves
    assert store.writer.flush()
    assert sorted(read_save(path).played for path in (data / folder).iterdir()) == [1, 2]
    assert not list((data / "saves").iterdir())


def test_the_game_played_last_comes_first_whatever_the_clock_says(store):
    Saves(store).keep(game("future", played=4e9))
    for name in ("a", "b"):
        saves = after_restart(store)
        saves.keep(replace(game(name, played=5), recency=saves.next_recency()))
    assert [save.id for save in after_restart(store).unfinished()] == ["b", "a", "future"]


def test_the_history_stays_in_order_when_the_clock_is_set_back(store):
    Saves(store).finish(replace(game("future", played=4e9), recency=4e9))
    for name in ("b", "a"):
        saves = after_restart(store)
        saves.finish(replace(game(name, played=5), recency=saves.next_recency()))
    assert [save.id for save in after_restart(store).finished()] == ["a", "b", "future"]
