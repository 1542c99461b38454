import pytest

from macroscope_desktop.controllers.household import Household
from macroscope_desktop.controllers.macroscope import Choices, Macroscope, Step, new_game
from macroscope_desktop.controllers.pictures import Selection
from macroscope_desktop.controllers.session import Mode, save_of
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.storage.profiles import Player
from tests.decks.family import imported, photo


def dealt(household, players=3, seed=1, **choices):
    seats = [Player(str(n), f"P{n}") for n in range(players)]
    game = Macroscope(household, new_game(seats, Choices(**choices), first=0, seed=seed))
    game.deal()
    return game


def passed(game, *windows):
    for window in windows:
        game.open(window)
    game.pass_()


def raise_hands(game, *players):
    for player in players:
        game.set_hand(player, True)
    game.close_call()


def test_the_poorest_challenger_goes_first_and_the_active_player_breaks_ties(household):
    game = dealt(household, 4, dice=False)
    passed(game, 0, 1)
    game.close_call()
    passed(game, 2)
    raise_hands(game, 0, 2, 3)
    assert (game.sight().step, game.sight().next_up) == (Step.PICK, (2, 3))
    game.pick(3)
    for _ in range(3):
        game.guess()
    assert game.view().guessers == (3, 2, 0)
    assert game.view().scores == (2, 9, 0, 0)
    assert game.sight().step is Step.JUDGE


def test_a_challenger_who_thinks_better_of_it_pays_nothing(household):
    game = dealt(household, dice=False)
    passed(game, 0)
    raise_hands(game, 2)
    game.withdraw()
    assert (game.view().turn, game.view().scores) == (1, (3, 2, 2))


def test_nobody_is_asked_who_could_not_guess(household):
    game = dealt(household, dice=False, variant="easy")
    game.open(0)
    game.guess()
    assert game.sight().step is Step.LIFT


def test_a_pass_can_be_taken_back_until_the_next_window(household):
    game = dealt(household, dice=False)
    game.open(0)
    before = game.view()
    game.pass_()
    game.close_call()
    game.undo()
    assert game.view() == before
    game.pass_()
    game.close_call()
    game.open(1)
    with pytest.raises(Illegal):
        game.undo()


def test_a_roll_is_never_taken_back_or_rolled_again(household):
    game = dealt(household)
    waiting = save_of(game)
    game.roll()
    assert not game.sight().can_undo
    crashed = Macroscope(household, waiting)
    crashed.roll()
    assert crashed.view() == game.view()


def test_after_the_reveal_only_the_verdict_changes_until_the_next_card(household):
    game = dealt(household, dice=False)
    game.open(0)
    game.guess()
    game.close_call()
    assert game.picture() is not None and not game.sight().can_undo
    game.score()
    assert game.view().scores == (0, 2, 2)
    game.undo()
    assert not game.sight().can_undo
    game.tick(0, True)
    game.score()
    assert game.view().scores == (13, 2, 2)
    game.deal()
    assert game.picture() is None and not game.sight().can_undo


def test_the_twelfth_window_shows_the_card_and_keeps_the_round(household):
    game = dealt(household, 2, dice=False)
    for window in range(0, 10, 2):
        passed(game, window, window + 1)
        game.close_call()
    game.open(10)
    game.open(11)
    sight = game.sight()
    assert (sight.step, sight.table.round, sight.table.scores) == (Step.VOID, 1, (8, 8))
    assert sight.name and game.picture() is not None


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
    for position in range(1, review.length + 1):
        review.seek(position)
        shown.append(review.picture() is not None)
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
            game.open(game.view().covered[0])
            if game.view().opened_this_turn == 2:
                game.pass_()
                game.close_call() if game.sight().step is Step.HANDS else game.hear_computers(())
    assert len(known[0]) == len(known[1]) == 2 and len(known[2]) > 400
