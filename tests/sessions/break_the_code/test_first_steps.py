"""The first steps: each has one solution, and each wrong move a true reason."""

from itertools import combinations, permutations

import pytest

from macroscope_desktop.bots.codes import levels
from macroscope_desktop.rules.break_the_code import questions
from macroscope_desktop.rules.break_the_code.tiles import TILES, in_order, surplus
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.puzzles.attempt import Attempt
from macroscope_desktop.sessions.break_the_code.puzzles.first_steps import STEPS

RACKS = set(combinations(TILES, 5))
each_step = pytest.mark.parametrize("step", STEPS, ids=lambda step: step.number)


def solutions(step, clues):
    """Every rack that shows the face-up tiles, is filled from the offers, and fits the clues."""
    up = [at for at in range(5) if at not in step.gaps]
    fillings = set(permutations(step.offers, len(step.gaps)))
    return {
        rack
        for rack in RACKS
        if all(rack[at] == step.code[at] for at in up)
        and (not step.offers or tuple(rack[at] for at in step.gaps) in fillings)
        and all(questions.answer(clue.ask, rack) == clue.answer for clue in clues)
    }


@each_step
def test_a_step_has_exactly_one_solution_and_needs_its_clues(step):
    assert solutions(step, step.clues) == {step.code}
    assert not step.clues or len(solutions(step, ())) > 1
    face_up = [tile for at, tile in enumerate(step.code) if at not in step.gaps]
    assert step.code == in_order(step.code) and not surplus((*face_up, *step.offers))


def test_the_path_grows_as_the_rules_say():
    assert len(STEPS) == 40
    assert (len(STEPS[0].gaps), STEPS[0].clues) == (1, ())
    assert [not step.offers for step in STEPS] == [False] * 30 + [True] * 10
    assert [len(step.gaps) for step in STEPS[30:]] == [1, 1, 1, 2, 2, 3, 3, 4, 4, 5]
    assert levels.easy([(clue.ask, clue.answer) for clue in STEPS[-1].clues])
    seen = set()
    for step in STEPS:
        kinds = {"where" if c.ask.card in questions.WHERE else c.ask.card for c in step.clues}
        assert kinds <= seen or len(step.clues) == len(step.gaps) == 1
        seen |= kinds
    assert seen == {"where", *questions.CARDS} - {*questions.WHERE}


@pytest.mark.parametrize("step", STEPS[:30], ids=lambda step: step.number)
def test_a_wrong_tile_is_refused_with_clues_that_rule_it_out(step):
    attempt = Attempt(step)
    for gap in step.gaps:
        for tile in set(step.offers) - {step.code[gap]}:
            verdict = attempt.place(tile, gap)
            assert not verdict.right and attempt.open_gaps == list(step.gaps)
            cited = [step.clues[at] for at in verdict.broken]
            assert all(rack[gap] != tile for rack in solutions(step, cited))
            assert all(step.clues[at].text in verdict.text for at in verdict.broken)


@each_step
def test_the_advice_solves_a_step_with_one_clue_at_a_time(step):
    attempt = Attempt(step)
    while attempt.open_gaps:
        clues, position, sign = attempt.advice()
        assert len(clues) <= 1
        if step.offers:
            assert attempt.place(sign).right
        else:
            assert attempt.mark(
                (do.Circle if step.has_ring else do.Cross)(None, position, sign)
            ).right
    assert tuple(attempt.rack) == step.code


def test_the_pad_takes_no_untrue_mark():
    attempt = Attempt(STEPS[30])  # a red 6 at c
    marks = attempt.pad.memo.marks
    for sign in ("6", "R", "R6"):
        assert not attempt.mark(do.Cross(None, 2, sign)).right
    assert "There is no 4." in attempt.mark(do.Circle(None, 2, "4")).text
    assert "low to high" in attempt.mark(do.Circle(None, 2, "9")).text
    assert attempt.pad.memo.marks == marks


def test_a_wrong_tile_is_told_what_it_would_make():
    verdict = Attempt(STEPS[20]).place("R6")  # beside a red 2
    assert verdict.text == "That would make 8, not 6. The red tiles add up to 6."
