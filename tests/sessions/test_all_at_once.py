import msgspec
import pytest
from msgspec.structs import replace

from benchmarks.offers import family_deck, settle
from macroscope_desktop.cli import main
from macroscope_desktop.family.household import Household
from macroscope_desktop.sessions.all_at_once import commands as do
from macroscope_desktop.sessions.all_at_once import head_starts, wording
from macroscope_desktop.sessions.all_at_once.session import AllAtOnce
from macroscope_desktop.sessions.all_at_once.set_up import Choices, new_game
from macroscope_desktop.sessions.all_at_once.sight import Step
from macroscope_desktop.sessions.all_at_once.summary import summary_of
from macroscope_desktop.sessions.all_at_once.wording import head_starts_moved
from macroscope_desktop.sessions.macroscope.ways import SetUpChoices, proposed
from macroscope_desktop.sessions.offers import key_of
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.words import Refusal

MIA = Player("mia", "Mia", age="little")
BEN = Player("ben", "Ben", age="child")
DAD = Player("dad", "Dad", age="grown-up")
FAMILY = (MIA, BEN, DAD)
ANIMALS = Selection(themes=("animals",), levels=(1,))


def dealt(household, seats=FAMILY, selection=ANIMALS, **choices):
    household.enrol(seats)
    save = new_game(seats, Choices(selection=selection, **choices), first=0, seed=1)
    game = AllAtOnce(household, save)
    game.act(None, do.Deal())
    settle()
    return game


def open_until(game, windows):
    while len((table := game.sight().table).opened) < windows:
        game.act(table.turn, do.Open(table.covered[0]))


def reveal(game):
    while not game.sight().step.revealed:
        game.act(None, do.Reveal())


def right_place(game):
    return [card.id for card in game.dealing.offers.cards].index(game.dealing.card.id)


def test_the_lid_stands_until_everybody_who_is_answering_is_done(household):
    game = dealt(household)
    open_until(game, 1)
    game.act(0, do.Hand(True))
    game.act(2, do.Hand(True))
    for seat, command in ((0, do.Guess()), (2, do.Hand(False))):
        with pytest.raises(Refusal, match="Wait for"):
            game.act(1, do.Open(5))
        game.act(seat, command)
    game.act(1, do.Open(5))


def test_an_answer_can_be_taken_back_until_the_next_window(household):
    game = dealt(household)
    open_until(game, 2)
    game.act(0, do.Guess("owl"))
    game.act(1, do.Pass())
    game.act(0, do.TakeBack())
    assert game.sight().table.waiting == (0, 2)
    open_until(game, 3)
    with pytest.raises(Refusal):
        game.act(1, do.TakeBack())


def test_nobody_can_change_an_answer_after_hearing_anothers(household):
    game = dealt(household)
    open_until(game, 2)
    game.act(0, do.Guess("owl"))
    game.act(1, do.Guess())
    assert game.sight().may_take_back == (0, 1)
    game.act(2, do.Pass())
    assert game.sight().speakers == game.sight().may_take_back == (1,)
    with pytest.raises(Refusal):
        game.act(0, do.TakeBack())


@pytest.mark.parametrize(
    ("seats", "windows"), [(FAMILY, 8), ((MIA, replace(BEN, age="little")), 4)]
)
def test_pictures_come_late_and_only_for_whoever_has_not_answered(household, seats, windows):
    game = dealt(household, seats)
    key = key_of(game.dealing.card)
    open_until(game, windows - 1)
    game.act(1, do.Guess())
    assert not any(game.sight(s).offers or game.offered(key, s) for s in (None, 0, 1))
    with pytest.raises(Refusal):
        game.act(0, do.Choose(0))
    open_until(game, windows)
    assert [len(game.sight(seat).offers) for seat in (None, 0, 1)] == [6, 6, 0]
    assert game.offered(key, 0) == game.dealing.card and game.offered(key, 1) is None


def test_the_app_judges_pictures_and_typing_and_the_table_speech(household):
    game = dealt(household)
    open_until(game, 8)
    game.act(2, do.Guess(f"a {game.dealing.card.name.upper()}"))
    game.act(1, do.Guess())
    game.act(0, do.Choose(right_place(game)))
    turned = [game.sight().speakers]
    for _ in range(2):
        game.act(None, do.Reveal())
        turned.append(game.sight().turned[-1].player)
    assert turned == [(1,), 0, 2] and game.picture.whole() is None and not game.sight().name
    game.act(None, do.Reveal())
    assert game.sight().undecided == (1,)
    game.act(None, do.Judge(1, False))
    assert game.sight().table.scores == (8, 0, 5)
    assert game.sight().may_overrule == (1, 2)
    game.act(None, do.Overrule(1, True))
    assert (game.sight().step, game.sight().table.scores) == (Step.SCORED, (8, 6, 5))
    game.act(None, do.Overrule(2, False))
    assert game.sight().table.scores == (8, 6, 0)


@pytest.mark.parametrize("names", [(), ("dog",)])
def test_the_table_judges_a_miss_at_a_familys_photo_and_never_an_exact_match(household, names):
    deck = family_deck(household.library, 8, 1)
    household.library.name_cards(deck.id, {card.id: names for card in deck.cards})
    game = dealt(household, (BEN, DAD), Selection((deck.id,)))
    open_until(game, 1)
    game.act(0, do.Guess("puppy"))
    game.act(1, do.Guess("Dog"))
    reveal(game)
    assert set(game.sight().undecided) == ({0} if names else {0, 1})
    for player in game.sight().undecided:
        game.act(None, do.Judge(player, True))
    assert set(game.sight().may_overrule) == ({0} if names else {0, 1})


def test_no_other_seat_can_tell_what_was_locked_in(household):
    save = save_of(dealt(household))
    sights = []
    for guess in (do.Guess("owl"), do.Guess("a teapot"), do.Guess(), do.Choose(0), do.Choose(5)):
        game = AllAtOnce(household, save)
        open_until(game, 8)
        game.act(0, guess)
        game.act(1, do.Guess())
        sights.append([msgspec.json.encode(game.sight(seat)) for seat in (0, None, 1, 2)])
    assert [len(set(each)) for each in zip(*sights, strict=True)] == [5, 1, 1, 1]


def test_all_speakers_speak_at_one_press_before_any_other_guess_is_seen(household):
    game = dealt(household)
    open_until(game, 1)
    for seat, guess in ((2, do.Guess()), (0, do.Guess()), (1, do.Guess("owl"))):
        game.act(seat, guess)
    assert game.sight().speakers == (0, 2) and b"owl" not in msgspec.json.encode(game.sight())
    game.act(None, do.Reveal())
    assert game.sight().turned[-1].text == "owl" and not game.sight().speakers


@pytest.mark.parametrize(
    ("rounds", "windows", "caption"),
    [
        (2, 5, "+ 3 head start\n= 11"),
        (2, 2, "+ 3 head start, but 12 is the most"),
        (1, 4, "+ 6 head start\n= 24"),
        (1, 3, "+ 6 head start, but 24 is the most"),
    ],
)
def test_the_stakes_caption_adds_the_head_start_up(household, rounds, windows, caption):
    table = dealt(household, rounds=rounds).sight().table
    assert wording.stake_caption(table, windows, 0) == caption


def test_a_game_continues_at_every_step_of_the_reveal(household):
    game = dealt(household)
    open_until(game, 8)
    answers = ((0, do.Choose(right_place(game))), (1, do.Guess()), (2, do.Guess("zeugma")))
    for seat, command in (*answers, *[(None, do.Reveal())] * 3, (None, do.Judge(1, True))):
        game.act(seat, command)
        before, game = game.sight(), AllAtOnce(household, household.saves.unfinished()[0])
        assert game.sight() == before
    assert (before.step, before.table.scores) == (Step.SCORED, (8, 6, 0))


def win_as(game, winner, runner_up):
    """Play one card, which two players name."""
    for seat, windows in ((winner, 1), (runner_up, 9)):
        open_until(game, windows)
        game.act(seat, do.Guess(game.dealing.card.name))
    game.act(3 - winner - runner_up, do.Pass())
    reveal(game)


@pytest.mark.parametrize(
    ("winner", "runner_up", "after", "note"),
    [
        (2, 1, [4, 1, 0], "Next time, a bigger head start for Mia!"),
        (0, 2, [2, 2, 0], "for Ben! Well played, Mia! A smaller head start will do."),
    ],
)
def test_head_starts_follow_a_result_once_it_is_filed(household, winner, runner_up, after, note):
    game = dealt(household, rounds=1)
    win_as(game, winner, runner_up)
    assert household.family == FAMILY
    game.record.finish()
    game.record.finish()
    household.reload()
    assert list(map(head_starts.head_start, household.family)) == after
    assert summary_of(game).note.endswith(note)
    assert game.rematch().options["head_starts"] == tuple(after)


def test_head_starts_come_back_from_a_backup(household, tmp_path, monkeypatch):
    household.enrol(head_starts.after_game(FAMILY, (0, 5, 9)))
    household.writer.flush()
    assert main(["backup", str(file := tmp_path / "ours.macrobackup")]) == 0
    monkeypatch.setenv("MACROSCOPE_DATA_DIR", str(tmp_path / "new"))
    assert main(["restore", str(file)]) == 0
    assert list(map(head_starts.head_start, Household(tmp_path / "new").family)) == [4, 1, 0]


def test_a_game_without_head_starts_or_alone_changes_none(household):
    game = dealt(household, rounds=1, head_starts=False)
    win_as(game, 0, 1)
    game.record.finish()
    assert household.family == FAMILY and game.rematch().options["head_starts"] is None
    assert head_starts.after_game([MIA], [24]) == [MIA]


def test_head_starts_stay_from_0_to_6_and_the_smallest_is_taken_off():
    seats = [MIA, BEN]
    assert head_starts.at_table(seats) == (2, 0)
    for _ in range(9):
        seats = head_starts.after_game(seats, (0, 1))
    assert head_starts.at_table(seats) == (6, 0)
    assert head_starts.at_table(head_starts.after_game(seats, (1, 0))) == (4, 0)


def test_a_winner_who_had_no_head_start_at_the_table_hears_of_no_smaller_one():
    note = head_starts_moved((MIA, BEN), had=(2, 0), changes=(1, -1))
    assert note == "Next time, a bigger head start for Mia!"


def test_the_set_up_proposes_it_for_mixed_ages_until_a_way_is_chosen():
    mixed = proposed(SetUpChoices(), (), FAMILY)
    assert (mixed.at_once, mixed.rounds, mixed.selection.levels) == (True, 8, (1, 2))
    assert proposed(mixed, FAMILY, (BEN, DAD)).selection.levels == (2, 3)
    assert proposed(mixed, FAMILY, (DAD,)) == SetUpChoices()
    for chosen in (SetUpChoices(way_chosen=True), SetUpChoices("junior")):
        assert proposed(chosen, (), FAMILY) == chosen
