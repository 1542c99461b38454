from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from benchmarks import tournament
from macroscope_desktop.bots.codes import race
from macroscope_desktop.bots.codes.assistant import codes_left
from macroscope_desktop.bots.codes.deduction import Clues, deduce
from macroscope_desktop.bots.codes.duel import Duel
from macroscope_desktop.bots.codes.players import EASY, HARD, MEDIUM, choose, declare, remembered
from macroscope_desktop.rules.break_the_code import GAME, Ask, Guess, view
from macroscope_desktop.rules.break_the_code.questions import answer
from tests.bots.codes.games import named, plain_deals, random_game, set_up

LOW = "R0 B0 R1 B1 R2, R3 B4 G5 R8 B9"
DULL = ("where-0", "where-5", "count-pairs", "middle-above-4")


@pytest.mark.parametrize("level", [EASY, MEDIUM, HARD])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_move_is_legal_even_after_aimless_play(players, level):
    for _, state in random_game(players, 2) + random_game(players, 3):
        moves = [choose(view(state, state.turn), level, Random(0))]
        moves += [declare(view(state, at), level, Random(0)) for at in range(players)]
        assert {GAME.objection(state, move) for move in moves if move} == {None}


def test_nobody_moves_out_of_turn_with_two_players():
    seen = view(set_up(LOW, "", ()), 1)
    assert declare(seen, HARD, Random(0)) is None
    with pytest.raises(ValueError, match="not this player's turn"):
        choose(seen, HARD, Random(0))


@pytest.mark.parametrize("level", [MEDIUM, HARD])
def test_a_solved_centre_is_declared_out_of_turn(level):
    state = random_game(3, 2)[-2].state
    player = next(at for at in state.table.in_play if at != state.turn)
    assert declare(view(state, player), level, Random(0)) == Guess(player, state.centre)
    assert declare(view(state, player), EASY, Random(0)) is None


def test_easy_forgets_for_good_but_not_the_latest_answers():
    clues = Clues.of(view(random_game(2, 0)[-1].state, 0))
    kept, earlier = remembered(clues), remembered(replace(clues, asked=clues.asked[:10]))
    assert len(kept.asked) < len(clues.asked) - 3
    assert kept.asked[-2:] == clues.asked[-2:]
    assert set(kept.asked) & set(clues.asked[:8]) == set(earlier.asked[:-2])


def test_hard_shuns_a_shared_card_that_would_give_its_rack_away():
    state = set_up(LOW, "", ("sum-all", "count-red", *DULL))
    assert choose(view(state, 0), MEDIUM, Random(0)) == Ask("sum-all")
    assert choose(view(state, 0), HARD, Random(0)) != Ask("sum-all")


@pytest.mark.parametrize(
    ("rack", "telling"), [("R0 B0 R1 R8 B8", "sum-left"), ("R1 B1 R8 R9 B9", "sum-right")]
)
def test_hard_takes_the_card_that_it_could_least_afford_to_leave(rack, telling):
    state = set_up(f"{rack}, R2 B3 R4 G5 B6", "", ("sum-left", "sum-right", *DULL))
    assert choose(view(state, 0), MEDIUM, Random(0)) != Ask(telling)
    assert choose(view(state, 0), HARD, Random(0)) == Ask(telling)


def test_hard_gambles_when_its_opponent_is_about_to_win():
    top = ("count-red", "sum-all", "range", *DULL[:3])
    state = set_up("R0 B0 R1 B1 R2, B2 R7 R8 R9 B9", "", top)
    state = GAME.apply(GAME.apply(state, Ask("sum-all")), Ask("range"))
    seen = view(state, 0)
    assert (codes_left(seen), codes_left(view(state, 1))) == (4, 1)
    assert isinstance(choose(seen, MEDIUM, Random(0)), Ask)
    assert isinstance(choose(seen, HARD, Random(0)), Guess)


def test_look_ahead_scores_a_known_ending_exactly():
    """The first player is sure, so only a lucky reply can take half of the point."""
    state = set_up("R0 B0 R1 B1 R2, R6 R7 R8 R9 G5", "", ("sum-red", "where-5", "sum-blue"))
    for move in (Ask("sum-red"), Ask("where-0"), Ask("sum-blue"), Ask("where-1-2", 1)):
        state = GAME.apply(state, move)
    state = GAME.apply(GAME.apply(state, Ask("where-5")), Ask("where-3-4", 3))
    seen = view(state, 0)
    assert codes_left(seen) == 1
    points = Duel(seen, deduce(Clues.of(seen)), np.random.default_rng(0)).points(None)
    assert points == pytest.approx(1 - 0.5 / codes_left(view(state, 1)))


@pytest.mark.parametrize("players", [3, 4])
def test_the_race_foresees_who_would_be_sure_as_their_own_deduction_does(players):
    foreseen = set()
    for _, state in (each for seed in range(10) for each in random_game(players, seed)[3:9]):
        seen = view(state, state.turn)
        deduction = deduce(Clues.of(seen))
        if deduction.total > 8:
            continue
        ahead = race.Race(seen, deduction, np.random.default_rng(0))
        racks = [deduction.hands.rack(hand) for hand in ahead._racks[:, 0]]
        then = replace(state, racks=tuple(racks))
        for rival, sure in ahead._sure.items():
            if ahead._deals_left(rival) <= race.FAR_BEHIND:
                left = codes_left(view(GAME.apply(then, seen.questions[0]), rival))
                assert sure[0, 0] == (left == 1)
                foreseen.add(left == 1)
    assert foreseen == {True, False}


@pytest.mark.parametrize("players", [3, 4])
def test_hard_risks_a_guess_in_a_close_race_and_never_at_long_odds(players):
    risks = []
    for _, state in (each for seed in range(10) for each in random_game(players, seed)[:8]):
        for seen in (view(state, player) for player in state.table.in_play):
            if codes_left(seen) > 1 and declare(seen, HARD, Random(0)):
                risks.append(deduce(Clues.of(seen)).odds)
                assert declare(seen, MEDIUM, Random(0)) is None
    assert 0.2 <= min(risks) < 1


def test_the_baseline_asks_the_card_whose_answers_remove_most_on_average():
    for _, state in random_game(2, 1)[2:6]:
        seen = view(state, state.turn)
        left = {named(hands[0]) for hands in plain_deals(seen)}

        def removed(ask, left=left):
            said = [answer(ask, code) for code in left]
            return np.mean([1 - said.count(each) / len(left) for each in set(said)])

        asked = tournament.baseline_choose(seen, Random(0))
        assert removed(asked) == pytest.approx(max(map(removed, seen.questions)))


@pytest.mark.parametrize(("better", "worse"), [("hard", "medium"), ("medium", "easy")])
def test_the_levels_are_in_order(better, worse):
    pair = tournament.PLAYERS[better], tournament.PLAYERS[worse]
    assert np.mean([tournament.play_round(*pair, 2, seed)[0] for seed in range(20)]) > 0.6


def test_hard_makes_no_wild_guess():
    """In this deal, looking ahead rates a guess among many codes as high as any card."""
    among = []

    def watched(seen, rng):
        if isinstance(move := choose(seen, HARD, rng), Guess) and seen.may_ask:
            among.append(codes_left(seen))
        return move

    tournament.play([tournament.Player(watched, None), tournament.PLAYERS["medium"]], 2)
    assert max(among) <= 8
