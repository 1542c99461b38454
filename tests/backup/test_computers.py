"""A family with several computers, which pass backups to one another."""

import shutil
import time
import zipfile
from datetime import date
from itertools import permutations
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from macroscope_desktop.backup.replacing import Taken
from macroscope_desktop.backup.writing import write_backup
from macroscope_desktop.decks.cards import Crop
from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.every_day import Book, PuzzleId
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.probe.set_up import Choices
from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.puzzles import Begun
from tests.backup.computers import Computer
from tests.backup.conftest import SAMPLES, contents, restore_file
from tests.decks.family import photo, write
from tests.ui.family.games import DECK, junior_game


def names(household):
    return [player.name for player in household.family]


@pytest.mark.parametrize("spelling", ["Zoë", "ZOË", "zoe", "Zoe\u0308"])
def test_a_player_of_one_name_and_a_deck_of_the_same_pictures_are_joined(computer, spelling):
    a, b = computer("Zoë"), computer(spelling)
    a.play(), b.play()
    ours = a.zoo.id
    assert "now joined: Zoë and Zoo." in a.restore(b).restored()[1]
    assert a.family == (a.player,) and a.zoo.id == ours and a.owners() == ["Zoë"] * 2


def test_names_that_one_family_keeps_apart_stay_apart(computer):
    a, b = computer("Rene"), computer("René")
    a.enrol([Player("other", "René"), Player("kana", "かな")])
    b.enrol([Player("gana", "がな")])
    b.play()
    a.restore(b)
    assert names(a) == ["Rene", "René", "かな", "がな"] and a.owners() == ["René"]


@pytest.mark.parametrize("seed", range(4))
def test_three_computers_agree_whatever_the_order(computer, seed):
    computers, chance = [computer() for _ in range(3)], Random(seed)
    pairs = chance.sample(list(permutations(computers, 2)), 6)
    for each in computers:
        each.play()
    for target, source in pairs:
        target.restore(source)
    first, second, third = computers
    first.enrol([replace(first.player, name="Mimi")])
    second.edit(answers=("emmet",))
    third.library.rename(third.zoo.id, "Ark")
    import_pictures(
        third.library, [write(third.folder / "new", {"x.jpg": photo()})], into=third.zoo.id
    )
    for target, source in pairs:
        target.restore(source)
    for each in computers:
        assert names(each) == ["Mimi"] and each.owners() == ["Mimi"] * 3
        assert (each.zoo.name, len(each.zoo.cards), each.zoo.cards[0].name) == ("Ark", 4, "emmet")


@pytest.mark.parametrize("damaged", [["profiles.json"], ["profiles.json", "spare-profiles.json"]])
def test_every_game_finds_its_owner_after_the_profiles_are_damaged(a, b, damaged):
    a.play(), b.play()
    a.restore(b)
    write(a.folder, dict.fromkeys(damaged, b"\0"))
    a.reload()
    assert a.owners() == ["Mia"] * 2 and names(a) == ["Mia"]


def test_a_join_by_hand_outlasts_damage_and_old_backups_and_so_does_its_undoing(computer):
    a, b = computer("Mia"), computer("Mimi")
    a.play(), b.play()
    a.restore(b)
    apart = a.back_up()
    a.join(*a.family)
    joined = a.back_up()
    write(a.folder, {"profiles.json": b"{"})
    a.restore(apart), b.restore(joined)
    assert a.owners() == b.owners() == ["Mia"] * 2
    a.bring_back(b.player)
    a.restore(joined)
    assert sorted(a.owners()) == ["Mia", "Mimi"]


def test_a_joined_player_has_the_stars_and_the_streak_of_both(a, b, monkeypatch):
    for each, day in ((a, date(2030, 1, 1)), (b, date(2030, 1, 2))):
        monkeypatch.setattr(f"{Book.__module__}.today", lambda day=day: day)
        Book(each, each.player).finish(PuzzleId(1, day), 3)
    Book(a, a.player).store_begun(PuzzleId(2, 7), Begun(hints=1))
    Book(b, b.player).finish(PuzzleId(2, 7), 1)
    a.restore(b)
    book = Book(a, a.player)
    assert (book.total_stars, book.streak(), book.begun(PuzzleId(2, 7))) == (7, 2, None)


def test_set_ups_and_unfinished_games_follow_a_joined_player_and_deck(a, b):
    b.remember_set_up("probe", [b.player], Choices(selection=Selection((b.zoo.id,))))
    game = junior_game([b.player], [(0, DECK[0], 2)])
    b.saves.keep(replace(game, moves=(), extras={"selection": {"decks": [b.zoo.id]}}))
    a.restore(b)
    [save] = a.saves.unfinished()
    assert a.as_now(save.seats) == a.last_seats("probe") == (a.player,)
    assert save.extras["selection"]["decks"] == [a.zoo.id]
    assert a.last_choices("probe", Choices).selection.decks == (a.zoo.id,)


def test_two_who_played_each_other_keep_their_seats_when_joined(a):
    a.enrol([ben := Player("ben", "Ben")])
    a.join(a.player, ben)
    assert a.as_now([ben, a.player]) == (ben, a.player) and a.as_now([ben]) == (a.player,)


@pytest.mark.parametrize("id_there", ["game", "opened-as-a-file"])
def test_a_game_that_was_finished_elsewhere_is_finished_and_counts_once(a, b, id_there):
    game = replace(junior_game([a.player], [(0, DECK[0], 2)]), id="game", seed=5)
    a.saves.keep(replace(game, moves=game.moves[:2]))
    begun = a.back_up()
    b.saves.finish(replace(game, id=id_there))
    assert a.restore(b).updated["games"] == 1
    for each in (a, b):
        each.restore(begun)
        assert (len(each.saves.unfinished()), len(each.saves.finished())) == (0, 1)
    a.back_up(begun)


@pytest.mark.parametrize("id_when_finished", ["game", "opened-as-a-file"])
def test_a_backup_with_a_game_before_and_after_its_end_brings_it_once(a, b, id_when_finished):
    game = replace(junior_game([a.player], [(0, DECK[0], 2)]), id="game", seed=5)
    a.saves.finish(replace(game, id=id_when_finished))
    a.writer.flush()
    a.saves.keep(replace(game, moves=game.moves[:2]))
    assert b.restore(a).added["games"] == 1 and not b.saves.unfinished()


def test_both_ways_that_our_game_went_elsewhere_arrive(a, b):
    game = replace(junior_game([a.player], [(0, DECK[0], 2)]), id="game")
    a.saves.keep(replace(game, moves=game.moves[:1]))
    for name, window in (("game", 3), ("game~other", 4)):
        moves = (game.moves[0], {"do": "open", "window": window})
        b.saves.keep(replace(game, id=name, moves=moves))
    a.restore(b)
    assert sorted(save.moves[1]["window"] for save in a.saves.unfinished()) == [3, 4]


def test_the_later_edit_wins_in_both_directions_and_the_report_says_so(a, b):
    b.edit(answers=("earlier",), crop=Crop(0.6, 0.6, 0.5))
    earlier = b.back_up()
    a.edit(answers=("later",), crop=Crop(0.3, 0.3, 0.4))
    assert "Updated with later changes from the backup: 1 card." in b.restore(a).restored()
    a.restore(earlier)
    for each in (a, b):
        assert (each.zoo.cards[0].answers, each.zoo.cards[0].crop.x) == (("later",), 0.3)


def test_a_name_from_here_and_a_crop_from_there_both_stay(a, b):
    a.edit(answers=("emmet",)), b.edit(crop=Crop(0.3, 0.3, 0.4))
    a.restore(b)
    assert (a.zoo.cards[0].name, a.zoo.cards[0].crop.x) == ("emmet", 0.3)


def test_an_edit_wins_over_one_that_it_followed_whatever_the_clocks_say(a, b, monkeypatch):
    with monkeypatch.context() as ahead:
        ahead.setattr(time, "time", lambda: 4e9)
        a.edit(answers=("first",))
    b.restore(a)
    b.edit(answers=("second",))
    a.restore(b)
    assert a.zoo.cards[0].answers == ("second",)


def test_a_question_is_reworded_and_never_doubled(a, b):
    a.own_edition.update(questions=(Question("1", "Wy?"), Question("2", "Who?")))
    b.own_edition.update(questions=(Question("1", "Why?", edited=5), Question("3", "who?")))
    a.restore(b)
    assert [question.text for question in a.own_edition.value.questions] == ["Why?", "Who?"]


def test_an_exported_crop_never_takes_the_place_of_the_whole_photo(a, b, tmp_path):
    a.edit(crop=Crop(0.3, 0.3, 0.4))
    a.library.export(a.zoo.id, tmp_path / "zoo.macrodeck")
    shutil.rmtree(b.folder / "decks")
    import_pictures(b.library, [tmp_path / "zoo.macrodeck"])
    b.edit(crop=Crop(0.5, 0.5, 0.5))
    whole = a.zoo.cards[0]
    a.restore(b), b.restore(a)
    for card in (a.zoo.cards[0], b.zoo.cards[0]):
        assert (Path(card.image).name, card.crop) == (Path(whole.image).name, whole.crop)


def test_a_deck_of_one_name_with_other_pictures_is_another_deck(a, b, tmp_path):
    b.library.delete(b.zoo.id)
    import_pictures(b.library, [write(tmp_path / "other/Zoo", {"owl.jpg": photo()})])
    a.restore(b)
    assert sorted(len(deck.cards) for deck in a.library.decks()) == [1, 3]


DELETIONS = [
    lambda home: home.library.delete(home.zoo.id),
    lambda home: home.library.remove_cards(home.zoo.id, [home.zoo.cards[0].id]),
]


def copy_beside_the_saves(home):
    path = Path(home.zoo.cards[0].image)
    picture = path.read_bytes()
    write(home.folder, {f"pictures/{path.name}": picture, f"set-aside/{path.name}": picture})
    return picture


@pytest.mark.parametrize("delete", DELETIONS)
def test_a_backup_holds_nothing_deleted_and_still_replaces_the_one_before(a, delete):
    picture, path = copy_beside_the_saves(a), a.back_up()
    delete(a)
    with zipfile.ZipFile(a.back_up(path)) as archive:
        members = [archive.read(name) for name in archive.namelist()]
    assert picture not in members and not any(b'"ant"' in member for member in members)


@pytest.mark.parametrize("delete", DELETIONS)
def test_a_backup_brings_back_what_was_deleted_even_for_good(a, delete):
    path = a.back_up()
    delete(a)
    a.restore(path)
    assert len(a.zoo.cards) == 3 and not a.library.deleted()
    picture, path = copy_beside_the_saves(a), a.back_up()
    delete(a)
    a.library.erase(*a.library.deleted())
    assert picture not in contents(a.folder).values()
    a.restore(path)
    assert len(a.zoo.cards) == 3 and picture in contents(a.folder).values()


@pytest.mark.parametrize(
    "more",
    [
        Computer.play,
        lambda home: home.enrol([Player("ben", "Ben")]),
        lambda home: home.edit(answers=("emmet",)),
        lambda home: home.library.create("Holiday"),
        lambda home: Book(home, home.player).finish(PuzzleId(1, 1), 3),
        lambda home: home.own_edition.update(questions=(Question("1", "Why?"),)),
    ],
)
def test_a_backup_that_holds_more_is_replaced_only_once_it_has_been_restored(a, b, more):
    b.restore(path := a.back_up())
    more(a)
    before = a.back_up(path).read_bytes()
    with pytest.raises(Taken, match="not on this computer"):
        b.back_up(path)
    assert path.read_bytes() == before
    b.restore(path)
    b.play()
    assert b.back_up(path).read_bytes() != before


@pytest.mark.parametrize(
    "name", ["history/*", "profiles.json", "decks/*/deck.json", "decks/*/*.jpg"]
)
def test_the_backup_that_could_mend_a_file_is_not_replaced(a, name):
    a.play()
    path = a.back_up()
    next(a.folder.glob(name)).write_bytes(b"rot")
    with pytest.raises(Taken):
        a.back_up(path)
    a.restore(path)
    a.back_up(path)


def test_a_backup_of_format_1_is_replaced_by_the_data_that_it_came_from_and_no_other(a, tmp_path):
    path = Path(shutil.copy(SAMPLES / "backup-1.macrobackup", tmp_path))
    with pytest.raises(Taken):
        a.back_up(path)
    a.restore(path)
    (a.folder / "backups.json").unlink()
    a.library.delete("zoo")
    assert a.back_up(path).read_bytes() != (SAMPLES / "backup-1.macrobackup").read_bytes()


def test_the_sample_of_format_2_restores_whole(qapp, data):
    restore_file(SAMPLES / "backup-2.macrobackup", data)
    home = Household(data)
    assert names(home) == ["Mia"] and [player.name for player in home.profiles.removed] == ["Ben"]
    assert {home.as_now(game.seats) for game in home.saves.finished()} == {home.family}
    [entry, *_] = home.library.entries(home.library.decks()[0].id)
    assert entry.answers == ("emmet",) and entry.named and entry.cropped


def test_the_sample_of_the_known_backups_opens(data, tmp_path):
    restore_file(path := Path(shutil.copy(SAMPLES / "backup-2.macrobackup", tmp_path)), data)
    shutil.rmtree(data / "decks")
    shutil.copy(SAMPLES / "backups-1.json", data / "backups.json")
    assert write_backup(data, path).added["decks"] == 0
