"""Hints in games of two, three and four, held against a plain enumeration of the deals."""

from functools import cache

import pytest

from macroscope_desktop.bots.codes import hints, puzzles
from macroscope_desktop.bots.codes.assistant import codes_left
from macroscope_desktop.rules.break_the_code import Ask, view
from tests.bots.codes.games import enumerated, named, others, random_game, set_up
from tests.bots.codes.hinted import NAMES, check_named, hints_in_game

RACKS = "R6 B6 R8 R9 B9, R0 B1 R3 G5 B7"


@cache
def hinted_game(players, seed, easy_marks):
    return list(hints_in_game(players, seed, easy_marks=easy_marks))


def standing(seen, deals):
    """The tiles that stand at each position of each page in at least one deal."""
    owners = others(seen) + ([None] if seen.players > 2 else [])
    racks = {owner: {named(hands[n]) for hands in deals} for n, owner in enumerate(owners)}
    return {owner: tuple(map(set, zip(*racks[owner], strict=True))) for owner in owners}


def without(pad, position, tile):
    return {1: [left - {tile} if at == position else left for at, left in enumerate(pad[1])]}


def followed(seen, pad):
    steps = []
    while step := hints.next_step(seen, pad, NAMES):
        steps.append(step)
        assert step.removes and all(tile in pad[step.owner][at] for at, tile in step.removes)
        assert all(seen.asked[index].answers[seat] is not None for index, seat in step.answers)
        pad = hints.crossed(pad, step)
    return steps, pad


@pytest.mark.parametrize("players", [2, 3, 4])
def test_hints_cross_out_nothing_that_some_deal_has(players):
    positions = list(enumerated(players, range(3), effort=20_000))[::4]
    assert positions
    for seen, deals in positions:
        pad, exact = followed(seen, hints.outright(seen))[1], standing(seen, deals)
        assert all(a <= b for o in exact for a, b in zip(exact[o], pad[o], strict=True))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("easy_marks", [True, False])
def test_hints_lead_to_the_code_and_name_only_sums_and_tiles_that_the_pad_allows(
    players, easy_marks
):
    sums = 0
    for seed in range(4):
        given = hinted_game(players, seed, easy_marks)
        sums += sum(check_named(*hint) for hint in given)
        assert len(given) <= 30
    assert sums > 5


@pytest.mark.parametrize("players", [3, 4])
def test_hints_reason_from_the_racks_to_the_centre(players):
    steps = [hint.step for seed in range(3) for hint in hinted_game(players, seed, True)]
    assert sum(step.owner is None for step in steps) > len(steps) / 3
    assert any(step.text.endswith("out of the centre.") for step in steps)
    assert all(s.text.startswith("Ben's tiles: ") for s in steps if s.owner == 1)


def test_a_player_who_holds_a_5_is_not_told_of_two_more():
    moves = (Ask("where-1-2", 1), Ask("count-red"), Ask("sum-left"))
    state = set_up("R0 B0 R2 B2 G5, B1 R4 B6 R7 B7", "", [ask.card for ask in moves], *moves)
    step = hints.next_step(view(state, 0), hints.outright(view(state, 0)))
    assert step.text.startswith("One 5 is elsewhere") and ": 1 + 3 + 7; 1 + 4 + 6." in step.text


def test_a_small_sum_is_one_step_with_all_that_the_order_adds():
    seen = view(set_up("R6 B6 R8 R9 B9, B0 R1 B1 G5 B7", "", ["sum-left"], Ask("sum-left")), 0)
    step = hints.next_step(seen, {})
    assert (step.nudge, step.answers) == ("Look at the sum of the left three.", ((0, 1),))
    assert "0 + 0 + 2; 0 + 1 + 1" in step.text
    left = hints.crossed(hints.blank_pad(seen), step)[1]
    assert (left[0], left[2]) == ({"R0", "B0"}, {"B1", "R2", "B2"})
    assert "B1" not in left[1] | left[3] and "d is at least 2" in step.text


def test_with_two_codes_left_the_hint_is_to_guess():
    seen = next(
        seen
        for seed in range(20)
        for _, state in random_game(2, seed)
        if codes_left(seen := view(state, 0)) == 2 and seen.cards
    )
    assert hints.remark(seen, followed(seen, hints.outright(seen))[1]).startswith("Only two codes")


def test_outright_marks_keep_the_order_around_a_found_number():
    seen = view(set_up("R6 B6 R8 R9 B9, R0 B1 G5 G5 B7", "", ["where-5"], Ask("where-5")), 0)
    a, b, *_, e = hints.outright(seen)[1]
    assert e == {"R7", "B7", "B8"} and max(tile[1] for tile in a | b) == "4"


def test_outright_marks_go_no_further_than_the_answer():
    seen = view(set_up(RACKS, "", ["sum-red"], Ask("sum-red")), 0)
    for tiles in hints.outright(seen)[1]:
        assert {tile for tile in tiles if tile[0] == "R"} == {"R0", "R1", "R2", "R3"}
        assert {"B0", "G5", "B8"} <= tiles and not tiles & {"B6", "B9"}


def test_a_swapped_secret_changes_no_hint():
    seen = []
    for racks in (RACKS, "R6 B6 R8 R9 B9, R1 R2 B3 B4 B8"):
        own = view(set_up(racks, "", ["sum-red"], Ask("sum-red")), 0)
        unproven = without(hints.blank_pad(own), 0, "R0")
        seen.append((followed(own, hints.outright(own)), hints.next_step(own, unproven)))
    assert seen[0] == seen[1]


def test_a_wrong_mark_stops_the_hints():
    puzzle = puzzles.from_seed(1, 0)
    blank = hints.blank_pad(puzzle.view)
    assert hints.next_step(puzzle.view, blank)
    assert hints.next_step(puzzle.view, without(blank, 3, puzzle.code[3])) is None
