from contextlib import suppress
from functools import partial
from random import Random

import pytest
from PySide6.QtTest import QTest

from macroscope_desktop.family.household import Household
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.sessions.guessers import Thought, guessers_for
from macroscope_desktop.sessions.macroscope import Choices, Macroscope, Step, new_game
from macroscope_desktop.sessions.macroscope import commands as do
from macroscope_desktop.sessions.macroscope.decisions import TIME_TO_REACT, Decision, pause
from macroscope_desktop.sessions.macroscope.summary import summary_of
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.system import background
from tests.decks.family import imported, photo
from tests.sessions.playing import give, offered


def dealt(household, players=3, seed=1, **choices):
    seats = [Player(str(n), f"P{n}") for n in range(players)]
    game = Macroscope(household, new_game(seats, Choices(**choices), first=0, seed=seed))
    game.act(None, do.Deal())
    while game.sight().step is Step.COVER:  # a first deal by picture waits for look-alikes
        QTest.qWait(1)
    return game


def passed(game, *windows):
    for window in windows:
        give(game, do.Open(window))
    give(game, do.Pass())


def raise_hands(game, *players):
    for player in players:
        game.act(player, do.Hand(True))


def is_shown(game):
    """Whether the whole card can be had, once it has been drawn."""
    game.picture.set_side(256)
    while background.is_busy():
        QTest.qWait(1)
    return game.picture.whole() is not None


def test_the_poorest_challenger_goes_first_and_the_active_player_breaks_ties(household):
    game = dealt(household, 4, dice=False)
    passed(game, 0, 1)
    give(game, do.Open(2))
    raise_hands(game, 0, 2, 3)
    give(game, do.Pass())
    assert (game.sight().step, game.sight().next_up) == (Step.PICK, (2, 3))
    give(game, do.Pick(3))
    for _ in range(3):
        give(game, do.Guess())
    assert game.record.view().guessers == (3, 2, 0)
    assert game.record.view().scores == (2, 9, 0, 0)
    assert game.sight().step is Step.JUDGE


def test_a_challenger_who_thinks_better_of_it_pays_nothing(household):
    game = dealt(household, dice=False)
    passed(game, 0)
    raise_hands(game, 2)
    game.act(2, do.Hand(False))
    assert (game.record.view().turn, game.record.view().scores) == (1, (3, 2, 2))


def test_nobody_is_asked_who_could_not_guess(household):
    game = dealt(household, dice=False, variant="easy")
    give(game, do.Open(0))
    give(game, do.Guess())
    assert game.sight().step is Step.LIFT


def test_a_pass_can_be_taken_back_until_the_next_window(household):
    game = dealt(household, dice=False)
    give(game, do.Open(0))
    before = game.record.view()
    give(game, do.Pass())
    game.act(None, do.Undo())
    assert game.record.view() == before
    give(game, do.Pass())
    give(game, do.Open(1))
    with pytest.raises(Illegal):
        game.act(None, do.Undo())


def test_a_roll_is_never_taken_back_or_rolled_again(household):
    game = dealt(household, roll_by_hand=True)
    waiting = save_of(game)
    give(game, do.Roll())
    assert not game.sight().can_undo
    crashed = Macroscope(household, waiting)
    give(crashed, do.Roll())
    assert crashed.record.view() == game.record.view()


def test_after_the_reveal_only_the_verdict_changes_until_the_next_card(household):
    game = dealt(household, dice=False)
    give(game, do.Open(0))
    give(game, do.Guess())
    game.act(None, do.CloseCall())
    assert is_shown(game) and not game.sight().can_undo
    game.act(None, do.Score())
    assert game.record.view().scores == (0, 2, 2)
    game.act(None, do.Undo())
    assert not game.sight().can_undo
    game.act(None, do.Tick(0, True))
    game.act(None, do.Score())
    assert game.record.view().scores == (13, 2, 2)
    game.act(None, do.Deal())
    assert not is_shown(game) and not game.sight().can_undo


def test_the_twelfth_window_shows_the_card_and_keeps_the_round(household):
    game = dealt(household, 2, dice=False)
    for window in range(0, 10, 2):
        passed(game, window, window + 1)
    give(game, do.Open(10))
    give(game, do.Open(11))
    sight = game.sight()
    assert (sight.step, sight.table.round, sight.table.scores) == (Step.VOID, 1, (8, 8))
    assert sight.name and is_shown(game)


def test_no_picture_returns_until_its_theme_has_been_seen(household, data):
    selection, seen = Selection(themes=("tools",), levels=(1, 2)), []
    count = len(dealt(Household(data / "other"), selection=selection).dealing.known_cards)
    for seed in range(count):
        household.writer.flush()
        household = Household(data)
        seen.append(save_of(dealt(household, seed=seed, selection=selection)).moves[0]["card"])
    household.writer.flush()
    assert len(set(seen)) == count > 5


def test_a_review_shows_the_picture_only_where_the_table_saw_it(household):
    game = dealt(household, dice=False, rounds=1)
    give(game, do.Open(0))
    give(game, do.Guess())
    game.act(None, do.CloseCall())
    game.act(None, do.Score())
    review = Macroscope(household, save_of(game), Mode.REVIEW)
    shown = []
    for position in range(1, review.record.length + 1):
        review.seek(position)
        shown.append(is_shown(review))
    assert shown == [False, False, False, False, True]


def test_computers_know_the_built_in_cards_once_the_chosen_ones_have_run_out(household, tmp_path):
    photos = {"otter.jpg": photo(), "seal.jpg": photo()}
    deck = imported(household.library, tmp_path / "photos", photos).deck
    seats = [Player("ada", "Ada"), Player("robo", "Robo", level=3)]
    choices = Choices(dice=False, selection=Selection((deck.id,)))
    game, known = Macroscope(household, new_game(seats, choices, first=0, seed=1)), []
    for _ in range(3):
        game.act(None, do.Deal())
        known.append({card.id for card in guessers_for(game.dealing, None).cards})
        assert save_of(game).moves[-1]["card"] in known[-1]
        while game.sight().step is not Step.VOID:
            table = game.sight().table
            window = table.covered[0] if table.opened_this_turn < 2 else None
            game._carry_out(Decision(Thought(window)))
    assert len(known[0]) == len(known[1]) == 2 and len(known[2]) > 400


def test_computers_leave_time_to_react_before_they_close_a_turn_to_late_hands(household):
    game = dealt(household, dice=False)
    assert pause(game.sight()) < TIME_TO_REACT
    passed(game, 0)
    assert pause(game.sight()) == TIME_TO_REACT >= 2000


def test_stickers_are_the_right_junior_guesses_with_their_windows(household):
    game = dealt(household, 2, variant="junior", dice=False, rounds=1)
    for window in range(6):
        give(game, do.Open(window))
        give(game, do.Choose(window))
        if game.record.over:
            break
    stickers = list(summary_of(game).stickers)
    assert stickers.pop(window % 2) == [Sticker(offered(game)[window], window + 1)]
    assert stickers == [[]]
    assert summary_of(game).scores == [(0, 0), game.record.view().scores]


@pytest.mark.parametrize(
    "choices",
    [
        {"waits": (0, 3, 5)},
        {"variant": "easy", "offers": 6, "roll_by_hand": True},
        {"offers": 12, "dice": False},
        {"variant": "junior", "together": True, "waits": (0, 0, 11)},
        {"variant": "junior", "typed": True, "roll_by_hand": True},
    ],
)
def test_random_presses_end_the_game_and_its_saves_open_as_they_were(household, choices):
    game = dealt(household, rounds=3, selection=Selection(themes=("tools",)), **choices)
    chance, reopened = Random(1), set()
    for_table = (do.Deal(), do.CloseCall(), do.Lift(), do.Score(), do.Undo())
    moves = [
        *(partial(game.act, None, command) for command in for_table),
        *(partial(give, game, command) for command in (do.Roll(), do.Pass(), do.Hand(False))),
        *[lambda: give(game, do.Open(chance.randrange(12)))] * 6,
        lambda: give(game, do.Choose(chance.randrange(6))),
        lambda: give(game, do.Guess(f"thing {chance.random()}" if game.sight().typed else None)),
        lambda: game.act(chance.randrange(3), do.Hand(chance.random() < 0.7)),
        lambda: game.sight().step is Step.PICK and give(game, do.Pick(game.sight().next_up[-1])),
    ]
    for _ in range(3000):
        with suppress(Illegal):
            chance.choice(moves)()
        if (moment := (game.sight().step, game.record.view().round)) not in reopened:
            reopened.add(moment)
            assert Macroscope(household, save_of(game)).sight() == game.sight()
        if game.record.over:
            break
    assert game.record.over
