from functools import reduce

import pytest

from macroscope_desktop.rules import probe
from macroscope_desktop.rules.game import Illegal, Malformed
from macroscope_desktop.rules.probe import GAME, Card, GiveUp, Guess, Probe, Result

CARD = Card("owl")
RIGHT = Guess("owl", True)


def play(*moves, players=1, first=0, **options):
    return reduce(GAME.apply, moves, GAME.start(players, first, options))


def probes(count):
    return [Probe(square) for square in range(count)]


def wrong(count):
    return [Guess(f"thing {n}", False) for n in range(count)]


@pytest.mark.parametrize(
    ("probed", "missed", "worth"),
    [(0, 0, 60), (1, 0, 55), (0, 1, 60), (0, 2, 50), (0, 3, 40), (12, 0, 0), (11, 3, 0)],
)
def test_a_right_guess_scores_the_worth_and_the_bonus(probed, missed, worth):
    state = play(CARD, *probes(probed), *wrong(missed))
    table = state.table
    assert (table.worth, table.prize) == (worth, worth + 20)
    assert (table.probes_left, table.guesses_left) == (12 - probed, 4 - missed)
    assert len(table.covered) == 25 - probed
    after = GAME.apply(state, RIGHT).table
    assert after.scores == (worth + 20,)
    assert after.results[-1].solved


def test_the_fourth_wrong_guess_ends_the_picture():
    state = play(CARD, Probe(7), *wrong(4), players=2)
    assert (state.card, state.turn, state.table.scores) == (None, 1, (0, 0))
    [result] = state.table.results
    assert result == Result(0, 0, (7,), ("thing 0", "thing 1", "thing 2", "thing 3"))
    assert not result.solved and not result.given_up


def test_giving_up_scores_nothing():
    table = play(CARD, *wrong(3), GiveUp()).table
    assert table.scores == (0,)
    assert table.results[-1].given_up


@pytest.mark.parametrize("right", [False, True])
@pytest.mark.parametrize("again", ["Große Eule", "  GROSSE   eule "])
def test_a_wrong_guess_cannot_be_repeated(again, right):
    table = play(CARD, Guess("Große Eule", False)).table
    assert probe.objection(table, Guess(again, right)) == "That guess has been made already."


def test_the_next_picture_starts_afresh():
    table = play(CARD, *probes(12), *wrong(3), GiveUp(), CARD, *probes(1), *wrong(1)).table
    assert (table.worth, table.probed, table.wrong) == (55, (0,), ("thing 0",))


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ([], Probe(0), "No picture"),
        ([], RIGHT, "No picture"),
        ([CARD, RIGHT], GiveUp(), "No picture"),
        ([CARD], CARD, "not due"),
        ([CARD], Probe(-1), "no such square"),
        ([CARD], Probe(25), "no such square"),
        ([CARD, Probe(3)], Probe(3), "uncovered already"),
        ([CARD, *probes(12)], Probe(24), "no probes left"),
        ([CARD, RIGHT] * 5, CARD, "over"),
    ],
)
def test_refusals_name_their_cause(before, move, why):
    state = play(*before)
    with pytest.raises(Illegal, match=why):
        GAME.apply(state, move)


def test_players_take_whole_pictures_in_turn_and_share_a_tie():
    state, turns = play(players=3, first=2, pictures=2), []
    while not state.over:
        turns.append((state.table.round, state.turn))
        state = GAME.apply(GAME.apply(state, CARD), GiveUp() if state.turn == 1 else RIGHT)
    assert turns == [(1, 2), (1, 0), (1, 1), (2, 2), (2, 0), (2, 1)]
    assert (state.table.scores, state.winners, state.table.round) == ((160, 0, 160), (0, 2), 2)


def test_an_overruled_guess_scores_the_picture_as_it_stood():
    moves = [CARD, *probes(2), *wrong(2), Guess("barn owl", False), Probe(9), GiveUp()]
    assert play(*moves).table.scores == (0,)
    assert play(*moves[:5], Guess("barn owl", True)).table.scores == (60 - 10 - 10 + 20,)


@pytest.mark.parametrize("pictures", [0, 21, True, "5", 2.5, None])
def test_pictures_are_1_to_20(pictures):
    with pytest.raises(Malformed, match="pictures"):
        play(pictures=pictures)


@pytest.mark.parametrize("raw", [{"text": "owl"}, {"right": True}, {"text": "owl", "right": 1}])
def test_a_guess_is_a_text_and_a_verdict(raw):
    with pytest.raises(Malformed):
        GAME.parse({"do": "guess", **raw})
