"""The same public moves are played again with the secrets swapped, and nothing may differ."""

from random import Random

import pytest
from msgspec.structs import replace

from macroscope_desktop.bots.codes.assistant import known, progress
from macroscope_desktop.bots.codes.coach import advise
from macroscope_desktop.bots.codes.deduction import deduce
from macroscope_desktop.bots.codes.players import EASY, HARD, MEDIUM, choose, declare
from macroscope_desktop.rules.break_the_code import Deal, Guess, view
from macroscope_desktop.rules.break_the_code.questions import FACE_UP
from tests.bots.codes.games import named, others, plain_deals, played, random_game


def swapped(moves, state, viewer):
    """Other racks, another centre, another pile and other secret guesses, if the answers allow."""
    seen = view(state, viewer)
    truth = [state.racks[player] for player in others(seen)]
    for hands in plain_deals(seen, 200_000) or ():
        racks, centre = list(map(named, hands[:-1])), named(hands[-1]) if seen.players > 2 else ()
        if racks == truth or (seen.centre and seen.centre != centre):
            continue
        racks.insert(viewer, seen.rack)
        cards, drawn = moves[0].questions, FACE_UP + len(seen.asked)
        deal = Deal(tuple(racks), centre, cards[:drawn] + cards[drawn:][::-1])
        return played((deal, *(_another_miss(move, viewer, deal) for move in moves[1:])))
    return None


def _another_miss(move, viewer, deal):
    secret = isinstance(move, Guess) and deal.centre and move.player != viewer
    return replace(move, tiles=deal.racks[1]) if secret else move


def twins(players):
    for seed in range(8):
        for moves, state in random_game(players, seed)[:8]:
            for viewer in (state.turn, (state.turn + 1) % players):
                if twin := swapped(moves, state, viewer):
                    yield state, twin, viewer


def all_that_follows(state, viewer):
    deduce.cache_clear()
    seen = view(state, viewer)
    found = [seen, view(state, None), known(seen), advise(seen), progress(seen)]
    for level in (EASY, MEDIUM, HARD):
        found.append(declare(seen, level, Random(1)))
        found.append(seen.may_ask and choose(seen, level, Random(1)))
    return found


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_view_shows_a_secret(players):
    cases = list(twins(players))
    assert any(state.table.guesses for state, _, _ in cases)
    for state, twin, viewer in cases:
        assert (state.racks != twin.racks, state.pile != twin.pile) == (True, True)
        assert (view(state, viewer), view(state, None)) == (view(twin, viewer), view(twin, None))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_secret_changes_the_assistant_or_a_bots_choice(players):
    for state, twin, viewer in Random(0).sample(list(twins(players)), 14):
        assert all_that_follows(state, viewer) == all_that_follows(twin, viewer)
