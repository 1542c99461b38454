from contextlib import suppress
from random import Random

import pytest
from PySide6.QtTest import QTest

from macroscope_desktop.family.household import Household
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.sessions.macroscope import Choices, Macroscope, Step, new_game
from macroscope_desktop.sessions.macroscope.computers import TIME_TO_REACT, Decision, pause
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.system import background
from tests.decks.family import imported, photo


def dealt(household, players=3, seed=1, **choices):
    seats = [Player(str(n), f"P{n}") for n in range(players)]
    game = Macroscope(household, new_game(seats, Choices(**choices), first=0, seed=seed))
    game.deal()
    while game.sight().step is Step.COVER:  # a first deal by picture waits for look-alikes
        QTest.qWait(1)
    return game


def passed(game, *windows):
    for window in windows:
        game.open(window)
    game.pass_()


def raise_hands(game, *players):
    for player in players:
        game.set_hand(player, True)


def is_shown(game):
    """Whether the whole card can be had, once it has been drawn."""
    game.set_side(256)
    while background.is_busy():
        QTest.qWait(1)
    return game.picture() is not None


def test_the_poorest_challenger_goes_first_and_the_active_player_breaks_ties(household):
    game = dealt(household, 4, dice=False)
    passed(game, 0, 1)
    game.open(2)
    raise_hands(game, 0, 2, 3)
    game.pass_()
    assert (game.sight().step, game.sight().next_up) == (Step.PICK, (2, 3))
    game.pick(3)
    for _ in range(3):
        game.guess()
    assert game.record.view().guessers == (3, 2, 0)
    assert game.record.view().scores == (2, 9, 0, 0)
    assert game.sight().step is Step.JUDGE


def test_a_challenger_who_thinks_better_of_it_pays_nothing(household):
    game = dealt(household, dice=False)
    passed(game, 0)
    raise_hands(game, 2)
    game.withdraw()
    assert (game.record.view().turn, game.record.view().scores) == (1, (3, 2, 2))


def test_nobody_is_asked_who_could_not_guess(household):
    game = dealt(household, dice=False, variant="easy")
    game.open(0)
    game.guess()
    assert game.sight().step is Step.LIFT


def test_a_pass_can_be_taken_back_until_the_next_window(household):
    game = dealt(household, dice=False)
    game.open(0)
    before = game.record.view()
    game.pass_()
    game.undo()
    assert game.record.view() == before
    game.pass_()
    game.open(1)
    with pytest.raises(Illegal):
        game.undo()


def test_a_roll_is_never_taken_back_or_rolled_again(household):
    game = dealt(household, roll_by_hand=True)
    waiting = save_of(game)
    game.roll()
    assert not game.sight().can_undo
    crashed = Macroscope(household, waiting)
    crashed.roll()
    assert crashed.record.view() == game.record.view()


def test_after_the_reveal_only_the_verdict_changes_until_the_next_card(household):
    game = dealt(household, dice=False)
    game.open(0)
    game.guess()
    game.close_call()
    assert is_shown(game) and not game.sight().can_undo
    game.score()
    assert game.record.view().scores == (0, 2, 2)
    game.undo()
    assert not game.sight().can_undo
    game.tick(0, True)
    game.score()
    assert game.record.view().scores == (13, 2, 2)
    game.deal()
    assert not is_shown(game) and not game.sight().can_undo


def test_the_twelfth_window_shows_the_card_and_keeps_the_round(household):
    game = dealt(household, 2, dice=False)
    for window in range(0, 10, 2):
        passed(game, window, window + 1)
    game.open(10)
    game.open(11)
    sight = game.sight()
    assert (sight.step, sight.table.round, sight.table.scores) == (Step.VOID, 1, (8, 8))
    assert sight.name and is_shown(game)


def test_no_picture_returns_until_its_theme_has_been_seen(household, data):
    selection, seen = Selection(themes=("tools",), levels=(1, 2)), []
    count = len(dealt(Household(data / "other"), selection=selection).known_cards)
    for seed in range(count):
        household.writer.flush()
        household = Household(data)
        seen.append(save_of(dealt(household, seed=seed, selection=selection)).moves[0]["card"])
    household.writer.flush()
    assert len(set(seen)) == count > 5


def test_a_review_shows_the_picture_only_where_the_table_saw_it(household):
    game = dealt(household, dice=False, rounds=1)
    game.open(0)
    game.guess()
    game.close_call()
    game.score()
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
        game.deal()
        known.append({card.id for card in game.guessers().cards})
        assert save_of(game).moves[-1]["card"] in known[-1]
        while game.sight().step is not Step.VOID:
            game.open(game.record.view().covered[0])
            if game.record.view().opened_this_turn == 2:
                game.pass_()
                if game.sight().step is Step.WAIT:
                    game._carry_out(Decision())
    assert len(known[0]) == len(known[1]) == 2 and len(known[2]) > 400


def test_computers_leave_time_to_react_before_they_close_a_turn_to_late_hands(household):
    game = dealt(household, dice=False)
    assert pause(game.sight()) < TIME_TO_REACT
    passed(game, 0)
    assert pause(game.sight()) == TIME_TO_REACT >= 2000


def test_named_lists_the_right_junior_guesses_with_their_windows(household):
    game = dealt(household, 2, variant="junior", dice=False, rounds=1)
    for window in range(6):
        game.open(window)
        game.choose(window)
        if game.record.over:
            break
    [named] = game.named()
    assert named == (window % 2, game.sight().offers[window].card, window + 1)
    assert game.scores_by_round() == [(0, 0), game.record.view().scores]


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
    moves = [
        *(game.deal, game.roll, game.pass_, game.close_call, game.withdraw, game.lift, game.score),
        *[lambda: game.open(chance.randrange(12))] * 6,
        lambda: game.choose(chance.randrange(6)),
        lambda: game.by_picture or game.guess(f"thing {chance.random()}" if game.typed else None),
        lambda: game.set_hand(chance.randrange(3), chance.random() < 0.7),
        lambda: game.sight().step is Step.PICK and game.pick(game.sight().next_up[-1]),
        game.undo,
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
