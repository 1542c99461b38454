from random import Random

import numpy as np
import pytest

from macroscope_desktop.bots.pictures import PANE, Memory, impressions
from macroscope_desktop.rules.macroscope import TOKENS, Options, View


def deck(size):
    return np.random.default_rng(size).normal(0, 0.2, (size, 12, 8)).astype(np.float32)


def trials(pictures, memory, level, windows, count=400):
    """The mean of its odds, and how often it is right."""
    rng, results = Random(level), []
    for _ in range(count):
        card, opened = rng.randrange(len(pictures)), tuple(rng.sample(range(12), windows))
        view = View(Options(), (2, 2), 0, tokens=tuple(rng.sample(TOKENS, 12)), opened=opened)
        hunch = memory.hunch(view, 0, level, {w: pictures[card, w] for w in opened})
        results.append((hunch.odds, hunch.picture == card))
    return np.mean(results, 0)


def memory_of(pictures, unlearnt=0):
    return Memory(pictures, [str(n) for n in range(len(pictures))], unlearnt)


@pytest.mark.parametrize(("level", "windows"), [(1, 9), (2, 6), (3, 4), (4, 11)])
def test_each_level_is_half_right_at_its_windows_and_knows_it(level, windows):
    odds, right = trials(deck(200), memory_of(deck(200)), level, windows)
    assert right == pytest.approx(0.5, abs=0.08)
    assert odds == pytest.approx(right, abs=0.06)


@pytest.mark.parametrize("size", [2, 3, 8])
def test_one_window_of_a_small_deck_is_little_better_than_luck(size):
    assert trials(deck(size), memory_of(deck(size)), 3, 1)[1] < 1 / size + 0.2


def test_it_is_less_sure_while_it_has_not_learnt_the_whole_deck():
    odds, right = trials(deck(400), memory_of(deck(400)[:100], unlearnt=300), 3, 4)
    assert odds == pytest.approx(right, abs=0.1)


def test_pictures_of_one_name_add_their_odds():
    view = View(Options(), (2, 2), 0, tokens=TOKENS)
    hunch = Memory(deck(4), ["gran", "gran", "gran", "dog"]).hunch(view, 0, 1, {})
    assert hunch.odds == pytest.approx(0.75)


def test_the_telling_window_is_where_the_pictures_differ():
    pictures = np.zeros((6, 12, 8), np.float32)
    pictures[:, 7] = deck(6)[:, 7]
    hunch = memory_of(pictures).hunch(View(Options(), (2, 2), 0, tokens=TOKENS), 0, 2, {})
    assert hunch.telling.argmax() == 7


def test_a_line_looks_most_like_a_line_that_runs_the_same_way():
    panes = np.full((5, PANE, PANE, 3), 250, np.uint8)
    panes[0, :, 6:9] = panes[1, :, 7:10] = panes[2, 6:9] = 0
    panes[4] = (250, 40, 40)
    upright, beside, *others = impressions(panes)
    assert all(2 * abs(upright - beside).sum() < abs(upright - other).sum() for other in others)
