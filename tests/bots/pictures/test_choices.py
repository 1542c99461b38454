import numpy as np
import pytest
from msgspec.structs import replace

from macroscope_desktop.bots.pictures import Choice, Hunch, choose
from macroscope_desktop.rules.macroscope import TOKENS, Guess, Options, Phase, View

GUESS, PASS = Choice(guess=True), Choice()


def table(opened, this_turn=2, scores=(20, 20), **options):
    view = View(Options(**{"dice": False} | options), scores, 0, Phase.TURN, tokens=TOKENS)
    return replace(view, opened=tuple(range(opened)), opened_this_turn=this_turn)


def passed(opened, **keywords):
    return replace(table(opened, **keywords), phase=Phase.CHALLENGE)


def choice(view, odds, player=0, blind=0.04, level=2):
    """Later windows tell much more."""
    return choose(view, player, level, Hunch(0, odds, blind, 2.0 ** np.arange(12)), 1)


def test_it_opens_the_most_telling_window_that_the_dice_allow():
    assert choice(table(0, 0), 0.04) == Choice(11)
    assert choice(replace(table(0, 0, dice=True), dice=(1, 3)), 0.04) == Choice(5)


def test_a_wild_die_opens_the_most_telling_window_of_all():
    assert choice(replace(table(2, 0, dice=True), dice=(1, 3)), 0.1) == Choice(11)


def test_it_takes_the_second_window_unless_it_is_sure():
    assert choice(table(5, 1), 0.95) == GUESS
    assert choice(table(5, 1), 0.6) == Choice(11)


def test_it_guesses_on_good_odds_and_passes_on_poor_ones():
    assert (choice(table(4), 0.7), choice(table(4), 0.5)) == (GUESS, PASS)


def test_with_little_to_lose_it_dares_more_but_never_guesses_wildly():
    broke = table(4, scores=(0, 20))
    assert (choice(broke, 0.5), choice(broke, 0.3)) == (GUESS, PASS)


def test_easy_is_rash():
    assert (choice(table(8), 0.5, level=1), choice(table(8), 0.5)) == (GUESS, PASS)


def test_luck_on_a_small_deck_is_no_reason_to_guess():
    assert choice(table(2, scores=(0, 0)), 0.55, blind=0.5) == PASS


def test_it_never_guesses_at_the_first_window():
    assert choice(table(1, 1), 1.0) == Choice(11)
    assert choice(passed(1, this_turn=1), 1.0, player=1) == PASS


def test_it_guesses_rather_than_waste_the_card():
    assert choice(table(11, 1), 0.1) == GUESS
    assert choice(table(11, 0), 1.0) == Choice(11)


def test_it_keeps_the_house_rule():
    assert choice(table(4, min_open=5), 1.0) == PASS
    assert choice(passed(4, min_open=5), 1.0, player=1) == PASS


@pytest.mark.parametrize(
    ("view", "expected"),
    [
        (passed(4), GUESS),
        (passed(9), PASS),  # the stake does not repay the fee
        (passed(9, variant="easy"), GUESS),
        (passed(4, scores=(20, 1)), PASS),
    ],
)
def test_it_challenges_when_the_stake_repays_the_fee(view, expected):
    assert choice(view, 0.95, player=1) == expected


def test_it_challenges_sooner_if_its_own_turn_is_not_next():
    view = passed(6, scores=(20, 20, 20))
    assert (choice(view, 0.75, player=1), choice(view, 0.75, player=2)) == (PASS, GUESS)


def test_it_does_not_end_a_game_that_it_would_lose():
    last = passed(4, scores=(30, 5), rounds=1)
    assert choice(last, 0.95, player=1) == PASS
    assert choice(replace(last, guesses=(Guess(0),)), 0.95, player=1) == GUESS


def test_in_a_junior_game_every_level_tries_in_its_first_turn():
    first_turn = table(2, variant="junior")
    assert {choice(first_turn, 0.1, level=level) for level in (1, 2, 3, 4)} == {GUESS}
