import json
import shutil
from functools import cached_property
from itertools import count

import pytest
from msgspec.structs import replace

from macroscope_desktop.backup.merging import MERGED_FILES
from macroscope_desktop.backup.summary import Summary
from macroscope_desktop.backup.writing import write_backup
from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.library import Library
from macroscope_desktop.family.household import Household
from macroscope_desktop.storage import files, store
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import read_save
from macroscope_desktop.words import Refusal
from tests.backup.conftest import PICTURE, SAMPLES, contents, fill, restore_file
from tests.decks.family import use_on

GAME = "saves/Семья.macrogame"


def meaning(folder):
    """The files, with those that a restore writes anew parsed."""

    def parse(name, data):
        if name in MERGED_FILES:
            return MERGED_FILES[name].kind.decode(data)
        return manifest.decode(data) if name.endswith("/deck.json") else data

    return {name: parse(name, data) for name, data in contents(folder).items()}


def stamps(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def test_everything_arrives_and_a_second_run_changes_nothing(old, back_up, data):
    summary = restore_file(back_up(), data)
    assert meaning(data) == meaning(old)
    assert +summary.added == {"players": 1, "decks": 1, "games": 3}
    before = stamps(data)
    assert restore_file(back_up(), data) == Summary()
    assert stamps(data) == before


def test_the_sample_of_the_released_format_restores_whole(data):
    summary = restore_file(SAMPLES / "backup-1.macrobackup", data)
    assert +summary.added == {"players": 1, "decks": 1, "games": 3}
    assert len(contents(data)) == 18
    assert len(Library(data).deck("zoo").cards) == 2


def test_a_backup_knows_every_file_that_the_household_keeps(qapp, data, monkeypatch, old, back_up):
    opened, init = set(), store.StoredValue.__init__
    monkeypatch.setattr(
        store.StoredValue,
        "__init__",
        lambda self, *given: opened.add(given[1]) or init(self, *given),
    )
    household = Household(data / "other")
    for name, member in vars(Household).items():
        if isinstance(member, cached_property):
            getattr(household, name)
    restore_file(back_up(), data)
    assert len(opened) >= 7 and opened <= contents(data).keys()


def test_a_restore_stopped_at_any_file_is_finished_by_the_next(old, back_up, tmp_path):
    path = back_up()
    for stop in count():
        folder, calls = tmp_path / str(stop), count()

        def progress(done, total, calls=calls, stop=stop):
            if next(calls) == stop:
                raise KeyboardInterrupt

        try:
            restore_file(path, folder, progress)
            break
        except KeyboardInterrupt:
            assert Library(folder).problems() == []
        restore_file(path, folder)
        assert meaning(folder) == meaning(old)
    assert stop > 12


def test_two_families_merge_and_ours_wins(qapp, old, back_up, data):
    theirs, ours = Household(old), Household(data)
    theirs.enrol([Player("ben", "Ben")])
    theirs.change_settings(games_on_phones=("a-game",))
    theirs.writer.flush()
    first = theirs.family[0]
    ours.enrol([Player("new", first.name.upper()), replace(theirs.family[1], name="Renamed")])
    ours.change_settings(volume=90)
    ours.discards.discard("ours")
    ours.sketch.add(replace(theirs.sketch.drawing.strokes[0], width=99))
    ours.writer.flush()
    [note] = restore_file(back_up(), data).notes
    ours = Household(data)
    assert [p.name for p in ours.family] == [first.name.upper(), "Renamed"]
    assert (ours.settings.volume, ours.settings.language) == (90, theirs.settings.language)
    assert ours.settings.games_on_phones == ()
    assert json.loads((data / "discards.json").read_text())["seen"][-1] == "ours"
    assert [stroke.width for stroke in ours.sketch.drawing.strokes] == [99]
    assert "set-aside" in note and "set-aside/drawing.json" in contents(data)
    assert restore_file(back_up(), data) == Summary()


def test_a_deck_regains_its_cards_pictures_and_names_and_keeps_our_edits(old, back_up, data):
    library = Library(fill(data))
    first, second = library.deck("zoo").cards
    Library(old).update_card("zoo", replace(second, answers=("theirs",)))
    library.rename("zoo", "Ours")
    library.update_card("zoo", replace(second, answers=(), turns=2))
    library.remove_cards("zoo", [first.id])
    library.delete("zoo")
    (data / "deck-bin/zoo" / second.image.rpartition("/")[2]).write_bytes(b"rot")
    assert restore_file(back_up(), data).added["decks"] == 1
    deck = library.deck("zoo")
    assert deck.name == "Ours" and deck.cards[1] == first
    assert (deck.cards[0].answers, deck.cards[0].turns) == (("theirs",), 2)
    assert contents(data / "decks/zoo").keys() == contents(old / "decks/zoo").keys()
    assert b"rot" not in contents(data / "decks").values()


@pytest.mark.parametrize("ours", [b"", b'{"format": 2}', "full"])
def test_a_deck_that_cannot_take_the_cards_loses_none(back_up, data, ours, monkeypatch):
    path = fill(data) / "decks/zoo/deck.json"
    if ours == "full":
        monkeypatch.setattr(limits, "CARDS", 2)
        stored = manifest.read(path.parent)
        ours = manifest.encode(replace(stored, cards=(replace(stored.cards[0], id="0" * 32),)))
    path.write_bytes(ours)
    for _ in range(2):
        restore_file(back_up(), data)
        assert [len(deck.cards) for deck in Library(data).decks()].count(2) == 1
    assert ours in contents(data).values()


def test_a_photo_added_since_the_backup_outlasts_its_decks_repair(back_up, data):
    deck = fill(data) / "decks/zoo"
    (deck / "deck.json").write_text("{")
    (newer := deck / manifest.picture_name(b"newer")).write_bytes(b"newer")
    restore_file(back_up(), data)
    use_on(Library(data), range(40))
    assert contents(data / "set-aside")[newer.name] == b"newer"


def test_a_deck_without_its_list_of_cards_is_named(old, tmp_path):
    (old / "decks/zoo/deck.json").unlink()
    [note] = write_backup(old, tmp_path / "b").notes
    assert "decks/zoo" in note and "no deck.json" in note


def test_damaged_files_here_are_set_aside_and_mended(old, back_up, data):
    for name in ("profiles.json", GAME, f"pictures/{PICTURE}"):
        (fill(data) if not data.exists() else data).joinpath(name).write_bytes(b"{")
    restore_file(back_up(), data)
    before, after = meaning(old), meaning(data)
    assert set(before.pop("profiles.json").players) <= set(after["profiles.json"].players)
    assert before.items() <= after.items()
    assert list(contents(data / "set-aside").values()).count(b"{") == 3


def test_our_players_outlast_a_restore_over_damaged_profiles(qapp, old, back_up, data):
    game, zoe = read_save(old / GAME), Player("zoe", "Zoe")
    ours = replace(game, seats=(zoe, *game.seats[1:]))
    files.write_atomically(data / "history/ours.macrogame", files.encode(ours))
    (data / "profiles.json").write_text("{")
    restore_file(back_up(), data)
    assert {zoe, *Household(old).family} <= set(Household(data).family)


def test_later_marks_on_a_pad_stay_when_the_clock_was_set_back(old, back_up, data):
    game = read_save(old / GAME)
    ours = files.encode(replace(game, played=1, recency=game.order + 1))
    files.write_atomically(data / GAME, ours)
    restore_file(back_up(), data)
    assert (data / GAME).read_bytes() == ours


def test_a_newer_file_here_stops_a_restore_before_it_begins(back_up, data):
    data.mkdir()
    (data / "puzzles.json").write_text('{"format": 2}')
    with pytest.raises(Refusal, match=r"puzzles\.json.*newer version"):
        restore_file(back_up(), data)
    assert list(contents(data)) == ["puzzles.json"]


def test_a_backup_that_does_not_fit_is_refused_before_it_begins(back_up, data, monkeypatch):
    usage = shutil.disk_usage(data.parent)._replace(free=100)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(Refusal, match="It needs 1 MB"):
        restore_file(back_up(), data)
    assert not data.exists()


def moves_here(folder):
    paths = [*folder.glob("*/Семья*")]
    return sorted((path.parent.name, len(read_save(path).moves)) for path in paths)


@pytest.mark.parametrize(
    ("ours", "theirs", "merged"),
    [
        (("saves", 1), ("saves", 2), [("saves", 2)]),
        (("saves", 2), ("saves", 1), [("saves", 2)]),
        (("history", 3), ("saves", 2), [("history", 3)]),
        (("put-away", 2), ("saves", 2), [("put-away", 2)]),
        (("saves", 2), ("history", 3), [("history", 3)]),
        (("saves", 3), ("history", 3), [("history", 3)]),
        (("saves", -2), ("history", 3), [("history", 3), ("saves", 2)]),
        (("history", 3), ("history", -2), [("history", 2), ("history", 3)]),
        (("saves", 3), ("saves", -2), [("saves", 2), ("saves", 3)]),
    ],
)
def test_no_move_of_either_computer_is_lost(back_up, tmp_path, ours, theirs, merged):
    """A negative number is the game's last moves, and so another way that it went."""
    game = read_save(SAMPLES / "save-1.macrogame")
    here, there = tmp_path / "here", tmp_path / "there"
    for folder, (kind, moves) in ((here, ours), (there, theirs)):
        save = replace(game, moves=game.moves[:moves] if moves > 0 else game.moves[moves:])
        files.write_atomically(folder / kind / "Семья.macrogame", files.encode(save))
    for source, target in ((there, here), (here, there), (there, here)):
        restore_file(back_up(source), target)
        assert moves_here(here) == merged


def test_what_cannot_be_used_travels_as_set_aside(old, data, tmp_path):
    (old / GAME).write_bytes(b"\0" * 10**6)
    (old / "settings.json").write_text('{"format": 9}')
    shutil.copytree(old / "decks/zoo", old / "decks/torn")
    (old / "decks/torn/deck.json").write_text("{")
    (old / "decks/zoo").rename(old / "decks/a:b?")
    notes = write_backup(old, tmp_path / "b").notes
    assert len(notes) == 3 and "newer version" in notes[0]
    restore_file(tmp_path / "b", data)
    unchanged = {data for name, data in contents(old).items() if not name.endswith(".json")}
    assert unchanged | {b"{", b'{"format": 9}'} <= set(contents(data).values())
    assert [len(deck.cards) for deck in Library(data).decks()] == [2]
