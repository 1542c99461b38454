"""The analysis of a finished game, held against a plain enumeration of the deals."""

from collections import defaultdict

import pytest

from macroscope_desktop.rules.break_the_code import view
from macroscope_desktop.rules.break_the_code.questions import answer
from macroscope_desktop.sessions.break_the_code.analysis import analyse
from tests.bots.codes.games import code_of, plain_deals, random_game


def game(players, seed):
    states = [position.state for position in random_game(players, seed)[:12]]
    return states, analyse(states)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_codes_left_and_the_first_certainty_are_each_players_own(players):
    states, analysis = game(players, 1)
    counted = 0
    for seat in range(players):
        for state, count in zip(states, analysis.codes_left[seat], strict=True):
            if count < 40 and (deals := plain_deals(seen := view(state, seat), 5_000)):
                assert count == len({code_of(seen, hands) for hands in deals})
                counted += 1
        sure = (s for s, n in zip(states, analysis.codes_left[seat], strict=True) if n == 1)
        assert analysis.questions_to_know(seat) == next((len(s.table.asked) for s in sure), None)
    assert counted >= players


def average_left(seen, ask):
    codes = [code_of(seen, hands) for hands in plain_deals(seen)]
    by_answer = defaultdict(set)
    for code in codes:
        by_answer[answer(ask, code)].add(code)
    return sum(len(by_answer[answer(ask, code)]) for code in codes) / len(codes)


def test_a_better_question_lay_face_up_and_leaves_fewer_codes_on_average():
    states, analysis = game(2, 1)
    assert 0 < len(analysis.better) < len(states[-1].table.asked)
    for index, better in analysis.better.items():
        move = analysis.history[index]
        seen = view(states[index], move.player)
        assert better.ask in seen.questions
        fewer, more = average_left(seen, better.ask), average_left(seen, move.ask)
        assert fewer < more and better.codes_left == pytest.approx((fewer, more), abs=0.5)
