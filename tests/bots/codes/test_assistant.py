from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from macroscope_desktop.bots.codes.assistant import codes_left, contradicted_answer, known, progress
from macroscope_desktop.bots.codes.coach import advise
from macroscope_desktop.bots.codes.deduction import Clues, deduce
from macroscope_desktop.bots.codes.players import MEDIUM, choose
from macroscope_desktop.rules.break_the_code import GAME, Ask, Guess, Pass, view
from macroscope_desktop.rules.break_the_code.phrases import tile_names
from macroscope_desktop.rules.break_the_code.tiles import TILES, read_rack
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.sessions.break_the_code.draft import Draft, plain_warning
from tests.bots.codes.games import (
    code_of,
    enumerated,
    named,
    others,
    plain_deals,
    random_game,
    set_up,
)

TWO = "R0 R3 B6 B7 R9, R1 R2 B4 R8 B9"


def by_position(racks):
    return [set(column) for column in zip(*racks, strict=True)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_notes_cross_out_all_that_is_impossible_and_nothing_else(players):
    for seen, deals in enumerated(players, range(6)):
        notes, left = known(seen), {code_of(seen, hands) for hands in deals}
        assert codes_left(seen) == len(left)
        assert list(notes[seen.hidden[0]].possible) == by_position(left)
        held = {None: left} if players > 2 else {}
        for at, player in enumerate(others(seen)):
            held[player] = set(map(named, {hands[at] for hands in deals}))
        for owner, racks in held.items():
            assert list(notes[owner].possible) == by_position(racks)
            assert set(notes[owner].most) == {tile for rack in racks for tile in rack}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_warning_names_an_answer_that_rules_the_guess_out(players):
    kinds, rng = Counter(), Random(0)
    for seen, deals in enumerated(players, range(6)):
        left = {code_of(seen, hands) for hands in deals}
        assert contradicted_answer(seen, min(left)) is None
        earlier = plain_deals(replace(seen, history=seen.history[:-1]), 60_000) or ()
        for guess in sorted({code_of(seen, hands) for hands in earlier} - left)[:2]:
            repeated = "tried this" in plain_warning(Draft(seen.viewer, guess), seen)
            assert repeated or contradicted_answer(seen, guess) == len(seen.asked) - 1
            by_itself = deduce(replace(Clues.of(seen), asked=seen.asked[-1:]))
            kinds[not by_itself.allows(guess)] += 1
        clash = (seen.rack[0], *rng.sample([t for t in TILES if t not in seen.rack], seen.size - 1))
        if seen.rack[0] != "G5":
            warning = plain_warning(Draft(seen.viewer, clash), seen)
            assert warning.endswith(f"rack has: {tile_names(seen.rack[:1])}.")
    assert kinds[True] > 0
    assert (kinds[False] > 0) == (players > 2)


def test_a_repeated_guess_is_warned_of_and_an_impossible_one_refused():
    guess = Guess(0, ("B0", "B1", "B2", "G5", "G5"))
    seen = view(set_up(TWO, "", (), guess), 0)
    assert plain_warning(Draft(0, guess.tiles), seen) == "You have tried this guess before."
    with pytest.raises(Illegal, match="5 tiles"):
        read_rack(guess.tiles[:2], seen.size)


def test_the_plot_follows_each_player_and_shows_the_others_only_at_the_end():
    states = [position.state for position in random_game(3, 1)]
    last = states[-1]
    assert list(progress(view(last, 2))) == [2]
    assert progress(view(last, None)) == {}
    for player in last.table.in_play:
        last = GAME.apply(last, Pass(player))
    by_question = {len(state.table.asked): state for state in states}.values()
    assert progress(view(last, None)) == {
        player: tuple(codes_left(view(state, player)) for state in by_question)
        for player in range(3)
    }


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_coach_gives_a_legal_move_and_one_true_sentence(players):
    promises = 0
    for _, state in (each for seed in range(6) for each in random_game(players, seed)[:10]):
        seen = view(state, state.turn)
        advice = advise(seen)
        assert advice.reason[-1] in ".!"
        assert ". " not in advice.reason
        then = GAME.apply(state, advice.move)
        if advice.reason.startswith("Whatever"):
            assert codes_left(view(then, seen.viewer)) == 1
            promises += 1
        if advice.reason.startswith("You know"):
            assert seen.viewer in then.table.declared
    assert promises


def test_the_coach_keeps_a_rare_answer_to_itself():
    cards = ("sum-all", "sum-left", "where-0", "where-5", "count-pairs", "count-red")
    state = set_up("R0 B0 R1 B1 R2, R3 B4 G5 R8 B9", "", cards)
    assert choose(view(state, 0), MEDIUM, Random(0)) == Ask("sum-all")
    assert advise(view(state, 0)).move == Ask("sum-left")


def test_the_coach_waits_out_of_turn_and_is_silent_once_its_player_is_done():
    assert advise(view(set_up(TWO, "", ()), 1)).move is None
    solved = set_up(TWO, "", (), Guess(0, ("R1", "R2", "B4", "R8", "B9")))
    assert advise(view(solved, 0)) is None
    assert isinstance(advise(view(solved, 1)).move, Guess)
