import pytest

from macroscope_desktop.rules.all_at_once import GAME, Card, Guess, Open, Pass, Score
from macroscope_desktop.rules.game import Illegal, Malformed


def played(*moves, players=3, first=0, **options):
    state = GAME.start(players, first, options)
    for move in moves:
        state = GAME.apply(state, move)
    return state.table


def test_the_rulebooks_example():
    ben = (Card("owl"), *map(Open, range(3)), Guess(0, "owl"))
    mia = (*map(Open, range(3, 8)), Guess(1, "owl"))
    assert played(*ben, *mia, Score((0, 1)), players=2, head_starts=[0, 3]).scores == (10, 8)


def test_a_lone_player_opens_every_window_and_wins():
    table = played(Card("owl"), *map(Open, range(12)), Guess(0), Score((0,)), players=1, rounds=1)
    assert (table.scores, table.winners) == ((2,), (0,))


def test_a_player_who_is_listed_twice_is_paid_once():
    assert played(Card("owl"), Open(0), Guess(0), Score((0, 0)), players=1).scores == (12,)


def test_an_artist_whom_nobody_guesses_earns_nothing():
    assert played(Card("owl", 2), Open(0), Guess(0), Pass(1), Score(())).scores == (0, 0, 0)


@pytest.mark.parametrize("right", [(1,), (2,), (-1,), (3,)])
def test_neither_a_passer_nor_the_artist_can_be_right(right):
    with pytest.raises(Illegal):
        played(Card("owl", 2), Open(0), Guess(0), Pass(1), Score(right))


@pytest.mark.parametrize(
    "options",
    [{"rounds": 0}, {"rounds": 21}, {"head_starts": []}, {"head_starts": [0, 0, -1]}],
)
def test_options_out_of_range_are_refused(options):
    with pytest.raises(Malformed):
        played(**options)
