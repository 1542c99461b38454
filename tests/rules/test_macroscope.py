"""What the conformance cases leave out."""

from functools import reduce

import pytest
from msgspec.structs import replace

from macroscope_desktop.rules.game import Illegal, Malformed
from macroscope_desktop.rules.macroscope import (
    GAME,
    TOKENS,
    Card,
    Continue,
    Guess,
    Open,
    Pass,
    Phase,
    Roll,
    Score,
    State,
    challengers,
    objection,
    openable,
)

CARD = Card("pizza", TOKENS)  # windows 0 and 1 carry the 1s, 2 and 3 the 2s, and so on


def play(*moves, scores=(2, 2, 2), opened=(), **options):
    """Deals a card, lays the table out as asked, and makes the moves."""
    table = GAME.apply(GAME.start(len(scores), 0, options), CARD).table
    state = State(replace(table, scores=scores, opened=tuple(opened)), CARD.card)
    return reduce(GAME.apply, moves, state).table


def test_the_rule_pages_example():
    moves = Open(2), Guess(0, "pie"), Guess(1, "pizza"), Continue(), Score((1,))
    assert play(*moves[:3], opened=[0, 1], dice=False).scores == (4, 0, 2)
    table = play(*moves, opened=[0, 1], dice=False)
    assert (table.scores, table.round, table.turn, table.stake) == ((0, 9, 2), 2, 1, 12)


def test_a_die_turns_wild_at_the_moment_of_opening():
    assert openable(play(Roll((1, 1)), opened=[0])) == (1,)
    assert openable(play(Roll((1, 1)), Open(1), opened=[0])) == tuple(range(2, 12))


@pytest.mark.parametrize("dice", [(1, 2), (2, 1)])
def test_a_matching_token_spares_the_wild_die(dice):
    assert openable(play(Roll(dice), Open(2), opened=[0, 1])) == tuple(range(3, 12))
    assert openable(play(Roll(dice), Open(11), opened=[0, 1])) == (2, 3)


def test_nobody_challenges_between_the_two_windows():
    assert challengers(play(Open(0), dice=False)) == ()


def test_challengers_go_from_poor_to_rich_and_may_tie():
    def left(*guesses):
        return challengers(play(Open(0), Pass(), *guesses, scores=(0, 5, 1, 3, 3), dice=False))

    assert left() == (1, 3, 4)
    assert left(Guess(4)) == (1, 3)
    assert left(Guess(1)) == ()


def test_the_order_of_challengers_starts_afresh_with_each_card():
    first = Open(0), Pass(), Guess(1), Continue(), Score(())
    assert challengers(play(*first, CARD, Open(0), Pass(), scores=(0, 30, 2), dice=False)) == (2, 0)


def test_after_an_easy_pass_anybody_guesses_for_free_in_any_order():
    moves = Open(0), Pass(), Guess(1), Guess(2)
    assert play(*moves, scores=(0, 9, 0), variant="easy", dice=False).scores == (2, 9, 0)


@pytest.mark.parametrize(("moves", "before", "pay"), [([11], 11, 1), ([10, 11], 10, 2)])
def test_the_twelfth_window_voids_even_the_last_round(moves, before, pay):
    table = play(*map(Open, moves), opened=range(before), dice=False, rounds=1)
    assert (table.phase, table.round, table.turn) == (Phase.CARD, 1, 1)
    assert table.scores == (2 + pay, 2, 2)


def test_spoken_guesses_never_repeat_and_typed_ones_only_on_one_card():
    assert play(Open(0), Guess(0), Guess(1), Guess(2), dice=False).guessers == (0, 1, 2)
    first = Open(0), Guess(0, "Straße  eins")
    assert objection(play(*first, dice=False), Guess(1, " STRASSE eins"))
    again = play(*first, Continue(), Score(()), CARD, Open(0), dice=False)
    assert objection(again, Guess(1, "Straße  eins")) is None


def test_a_player_ticked_twice_is_paid_once():
    assert play(Open(0), Guess(0), Continue(), Score((0, 0)), dice=False).scores == (13, 2, 2)


def test_the_tables_wait_holds_back_every_guess():
    early = play(Open(0), Open(1), dice=False, min_open=3)
    assert objection(early, Guess(0)) == "Wait for 1 more window before you guess."
    assert challengers(play(Open(0), Open(1), Pass(), dice=False, min_open=3)) == ()
    assert objection(play(Open(2), opened=[0, 1], dice=False, min_open=3), Guess(0)) is None


@pytest.mark.parametrize(
    "move", [Open(-1), Open(12), Guess(-1), Guess(3), Roll((1, 2)), Score(()), Continue(), CARD]
)
def test_moves_out_of_range_or_out_of_turn(move):
    with pytest.raises(Illegal):
        play(Open(0), move, dice=False)


@pytest.mark.parametrize("dice", [(), (1,), (1, 2, 3), (0, 1)])
def test_a_roll_is_two_dice(dice):
    with pytest.raises(Illegal, match="two dice"):
        play(Roll(dice))


@pytest.mark.parametrize(
    ("name", "value"),
    [("rounds", 0), ("rounds", 21), ("dice", 0), ("variant", "hard"), ("min_open", 12)],
)
def test_a_bad_option_is_named(name, value):
    with pytest.raises(Malformed, match=name):
        play(**{name: value})


def junior(*moves, scores=(0, 0, 0), **options):
    return play(*moves, scores=scores, variant="junior", **options)


def test_a_right_junior_guess_wins_one_more_than_is_covered_and_ends_the_round():
    table = junior(Open(0), Open(1), Guess(0, "pizza", True), dice=False)
    assert (table.scores, table.round, table.turn, table.phase) == ((11, 0, 0), 2, 1, Phase.CARD)


def test_a_wrong_junior_guess_costs_nothing_ends_the_turn_and_stays_barred():
    table = junior(Open(0), Guess(0, "pie", False), Open(1), scores=(5, 0), dice=False)
    assert (table.scores, table.turn) == ((5, 0), 1)
    assert objection(table, Guess(1, " PIE", False)) == "That guess has been made already."


@pytest.mark.parametrize(
    "move", [Guess(0, "pie"), Guess(0, None, True), Guess(1, "pie", True), Continue(), Score(())]
)
def test_moves_that_the_junior_game_refuses(move):
    with pytest.raises(Illegal):
        junior(Open(0), move, dice=False)


@pytest.mark.parametrize("players", [1, 2, 6])
def test_everybody_has_one_junior_turn_with_all_twelve_open(players):
    def after(turns):
        moves = Roll((6, 6)), Open(11), *[Pass()] * turns
        return junior(*moves, scores=(0,) * players, opened=range(11))

    last = after(players - 1)
    assert (last.phase, last.stake, last.prize, openable(last)) == (Phase.TURN, 0, 1, ())
    assert objection(last, Roll((1, 2)))
    done = after(players)
    assert (done.phase, done.round, done.turn, done.jar) == (Phase.CARD, 2, 0, 0)


@pytest.mark.parametrize(("jar", "stars"), [(0, 1), (13, 1), (14, 2), (19, 2), (20, 3)])
def test_the_jar_earns_its_stars_by_the_round(jar, stars):
    assert junior(scores=(jar // 2, jar - jar // 2), rounds=2, together=True).stars == stars


def test_the_larger_of_the_two_waits_holds():
    table = play(Open(0), scores=(2, 2), dice=False, min_open=3, waits=[0, 6])
    assert [table.windows_to_wait(player) for player in range(2)] == [2, 5]


def test_outside_the_junior_game_a_guess_carries_no_verdict():
    assert play(Open(0), Guess(0, "pizza", True), dice=False).scores == (2, 2, 2)
