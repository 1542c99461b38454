"""What holds in every game, checked on seeded random play."""

import json
from functools import cache
from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from macroscope_desktop.rules import record as records
from macroscope_desktop.rules.game import Illegal, Malformed
from macroscope_desktop.storage import files
from tests.rules.adapters import ADAPTERS

SEEDS = range(25)


@cache
def games(adapter):
    return [adapter.play(Random(seed)) for seed in SEEDS]


@pytest.fixture(params=records.GAMES)
def adapter(request):
    return ADAPTERS[request.param]


def test_games_end_with_winners_and_use_every_kind_of_move(adapter):
    made = set()
    for record, states in games(adapter):
        players = range(len(record.players))
        assert all(state.turn in players and not state.winners for state in states[:-1])
        winners = states[-1].winners
        assert len(set(winners) & set(players)) == len(winners)
        made.update(type(adapter.game.parse(move)) for move in record.moves)
    assert made == set(get_args(adapter.game.moves) or [adapter.game.moves])
    assert any(states[-1].winners for _, states in games(adapter))


def test_the_games_own_invariants_hold(adapter):
    for record, states in games(adapter):
        for raw, (before, after) in zip(record.moves, pairwise(states), strict=True):
            adapter.check(before, adapter.game.parse(raw), after)


def test_a_move_gives_a_new_state_or_a_sentence_and_changes_nothing(adapter):
    chance, refusals = Random(0), set()
    for _, states in games(adapter):
        for state in states:
            before = repr(state), hash(state)  # a state with anything mutable in it has no hash
            for move in adapter.tries(state, chance):
                try:
                    assert adapter.game.apply(state, move) != state
                    assert not state.over
                except Illegal as refusal:
                    refusals.add(str(refusal))
            assert (repr(state), hash(state)) == before
    assert len(refusals) >= adapter.least_refusals
    assert all(text[0].isupper() and text.endswith(".") for text in refusals)


def test_a_record_goes_through_json_and_replays_to_the_same_states(adapter):
    for record, states in games(adapter):
        read = files.decode(files.encode(record), records.Record, records.FORMAT)
        assert list(records.states(read)) == states
        line = records.summary(read, records.replay(read))
        assert json.loads(json.dumps(line))["winners"] == list(states[-1].winners)
        assert (line["over"], line["turn"]) == (True, None)


def test_views_hide_the_secret(adapter):
    view, swapped = adapter.game.view, 0
    for record, states in games(adapter):
        for state in states:
            for viewer in (None, *range(len(record.players))):
                other = adapter.disguised(state, viewer)
                assert view(other, viewer) == view(state, viewer)
                swapped += other != state
    assert bool(swapped) == adapter.has_secret


@pytest.mark.parametrize("raw", [None, 7, "pass", [], {}, {"do": "dance"}, {"do": "x" * 10**5}])
def test_what_is_not_a_move_is_malformed(adapter, raw):
    with pytest.raises(Malformed) as refusal:
        adapter.game.parse(raw)
    assert len(str(refusal.value)) < 300
