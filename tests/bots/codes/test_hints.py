"""Hints in games of two, three and four, held against a plain enumeration of the deals."""

import pytest

from macroscope_desktop.bots.codes import hints, puzzles
from macroscope_desktop.rules.break_the_code import Ask, view
from tests.bots.codes.games import enumerated, named, others, random_game, set_up

NAMES = ("Ada", "Ben", "Cy", "Di")
RACKS = "R6 B6 R8 R9 B9, R0 B1 R3 G5 B7"


def standing(seen, deals):
    """The tiles that stand at each position of each page in at least one deal."""
    owners = others(seen) + ([None] if seen.players > 2 else [])
    racks = {owner: {named(hands[n]) for hands in deals} for n, owner in enumerate(owners)}
    return {owner: tuple(map(set, zip(*racks[owner], strict=True))) for owner in owners}


def followed(seen, pad):
    steps = []
    while step := hints.next_step(seen, pad, NAMES):
        steps.append(step)
        assert step.removes and all(tile in pad[owner][at] for owner, at, tile in step.removes)
        assert all(seen.asked[index].answers[seat] is not None for index, seat in step.answers)
        pad = hints.crossed(pad, step.removes)
    return steps, pad


@pytest.mark.parametrize("players", [2, 3, 4])
def test_hints_lead_from_the_outright_marks_to_exactly_what_can_be_known(players):
    positions = list(enumerated(players, range(3), effort=20_000))[::4]
    assert positions
    for seen, deals in positions:
        assert followed(seen, hints.outright(seen))[1] == standing(seen, deals)


@pytest.mark.parametrize("players", [3, 4])
def test_hints_reason_from_the_racks_to_the_centre(players):
    seen = view(random_game(players, 1)[9].state, 0)
    steps, _ = followed(seen, hints.blank_pad(seen))
    assert {step.owner for step in steps} == set(hints.pages(seen))
    assert any(s.owner is None and any(owner for owner, _ in s.uses) for s in steps)
    assert all(s.text.startswith("Ben's tiles: ") for s in steps if s.owner == 1)


def test_outright_marks_go_no_further_than_the_answer():
    seen = view(set_up(RACKS, "", ["sum-red"], Ask("sum-red")), 0)
    for tiles in hints.outright(seen)[1]:
        assert {tile for tile in tiles if tile[0] == "R"} == {"R0", "R1", "R2", "R3"}
        assert {"B0", "G5", "B8"} <= tiles and not tiles & {"B6", "B9"}


def test_a_hint_nudges_first_and_then_gives_the_reason():
    seen = view(set_up(RACKS, "", ["sum-red"], Ask("sum-red")), 0)
    own = hints.next_step(seen, {})
    assert own.nudge == "Look at your own tiles."
    steps, _ = followed(seen, hints.blank_pad(seen))
    step = next(step for step in steps if step.answers)
    assert (step.nudge, step.answers) == ("Look at the red sum.", ((0, 1),))
    assert step.text == "The red tiles add up to 3. So no red tile is above 3."
    assert {tile for _, _, tile in step.removes} == {"R4", "R7"}


def test_a_swapped_secret_changes_no_hint():
    seen = []
    for racks in (RACKS, "R6 B6 R8 R9 B9, R1 R2 B3 B4 B8"):
        own = view(set_up(racks, "", ["sum-red"], Ask("sum-red")), 0)
        unproven = hints.crossed(hints.blank_pad(own), [(1, 0, "R0")])
        seen.append((followed(own, hints.outright(own)), hints.next_step(own, unproven)))
    assert seen[0] == seen[1]


def test_a_wrong_mark_stops_the_hints():
    puzzle = puzzles.from_seed(1, 0)
    blank, mark = hints.blank_pad(puzzle.view), (1, 3, puzzle.code[3])
    assert hints.next_step(puzzle.view, blank)
    assert hints.next_step(puzzle.view, hints.crossed(blank, [mark])) is None
