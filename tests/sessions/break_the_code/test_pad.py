"""The memo pad's model."""

from collections import Counter
from random import Random

import pytest

from macroscope_desktop.rules.break_the_code.tile_sets import Known
from macroscope_desktop.rules.break_the_code.tiles import KINDS, TILES
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.memo import Mark, Memo, map_spot, spot
from macroscope_desktop.sessions.break_the_code.pad import Pad, Place
from macroscope_desktop.sessions.break_the_code.pad_reading import wrong_marks
from macroscope_desktop.sessions.break_the_code.set_up import shuffled

CROSSED, CIRCLED = Mark.CROSSED, Mark.CIRCLED


def digits(pad, owner=None):
    return ["".join(sorted({tile[1] for tile in left})) for left in pad.possible(owner)]


def facts_of(rack):
    return Known(tuple(frozenset({tile}) for tile in rack), Counter(rack), Counter(rack))


def three(own=("R0", "R1", "R2", "R4", "G5")):
    return Pad(None, 5, (None, 1, 2), own)


def test_two_circles_say_that_the_fives_are_at_c_and_d():
    pad = Pad()
    pad.circle(None, 2, "5")
    pad.circle(None, 3, "5")
    assert digits(pad) == ["01234", "01234", "5", "5", "6789"]
    assert [tile.holder for tile in pad.tile_map(None)[10:12]] == [None, None]


def test_a_circle_replaces_the_one_beside_it_and_rubbing_it_out_brings_its_rivals_back():
    pad = Pad()
    pad.circle(None, 0, "7")
    pad.circle(None, 0, "R3")
    assert pad.settled(None)[0] == "R3"
    assert min(pad.possible(None)[1], key=TILES.index) == "B3"
    pad.circle(None, 0, "R3")
    assert pad.memo == Memo() and pad.possible(None) == (frozenset(KINDS),) * 5


def test_the_grid_and_the_map_follow_each_other():
    pad, red_3, blue_7 = Pad(), TILES.index("R3"), TILES.index("B7")
    pad.cross_on_map(None, red_3, True)
    assert not any("R3" in left for left in pad.possible(None))
    for position in range(5):
        pad.cross(None, position, "9", True)
    assert [tile.tile for tile in pad.tile_map(None) if not tile.possible] == ["R3", "R9", "B9"]
    pad.circle_on_map(None, blue_7)
    pad.cross_out([(position, "B7") for position in range(4)])
    assert pad.settled(None)[4] == "B7"


def test_a_tile_given_to_an_opponent_is_in_no_other_rack_and_in_no_guess():
    pad, blue_7 = three(), TILES.index("B7")
    pad.circle_on_map(None, blue_7)
    assert "B7" in pad.draft()
    pad.circle_on_map(1, blue_7)
    pad.circle(2, 4, "B9")
    assert pad.draft() == [None] * 5
    assert not any({"B7", "B9", "R0"} & left for left in pad.possible(None))
    holders = {tile.tile: tile.holder for tile in pad.tile_map(None)}
    assert [holders[tile] for tile in ("B7", "B9", "R0", "B0")] == [1, 2, Place.OWN, Place.UNKNOWN]


def test_one_five_is_left_until_both_are_accounted_for():
    pad = three(own=("R0", "R1", "R2", "R4", "B4"))
    pad.cross_on_map(None, 10, True)
    pad.circle(1, 2, "5")
    assert [(t.holder, t.possible) for t in pad.tile_map(None)[10:12]] == [
        (1, False),
        (Place.UNKNOWN, True),
    ]
    pad.circle_on_map(2, 11)
    assert "5" not in "".join(digits(pad))


def test_undo_takes_back_a_whole_drag_and_leaves_the_notes():
    pad = Pad()
    pad.circle(None, 4, "9")
    circled = pad.memo.marks
    for digit in "012":
        pad.cross(None, 0, digit, True, join=digit != "0")
    dragged = pad.memo.marks
    pad.act(do.WriteNotes("odd"))
    pad.act(do.Undo())
    assert pad.memo == Memo(circled, "odd")
    pad.act(do.Redo())
    assert pad.memo.marks == dragged and not pad.sight().can_redo
    pad.act(do.Undo())
    pad.cross(None, 1, "R", True)
    assert not pad.sight().can_redo


@pytest.mark.parametrize(
    ("old", "colours"),
    [
        ({"G": CROSSED}, "BR"),
        ({"G": CIRCLED}, "G"),
        ({"G": CIRCLED, "R": CIRCLED}, "GR"),
        ({"R": CIRCLED, "B": CIRCLED}, "BR"),
    ],
)
def test_an_old_pads_colours_keep_their_meaning(old, colours):
    pad = Pad(Memo({spot(None, 1, sign): mark for sign, mark in old.items()}))
    assert "".join(sorted({tile[0] for tile in pad.possible(None)[1]})) == colours


@pytest.mark.parametrize("seed", range(40))
def test_true_marks_never_rule_out_the_truth_and_pass_the_check(seed):
    rng = Random(seed)
    deal = shuffled(3 + seed % 2, rng)
    racks = {None: deal.centre, **dict(list(enumerate(deal.racks))[1:])}
    pad = Pad(None, len(deal.centre), tuple(racks), deal.racks[0])
    for _ in range(25):
        owner, position, sign = rng.choice(list(racks)), rng.randrange(4), rng.choice(KINDS)
        truth = racks[owner][position]
        if rng.random() < 0.2:
            pad.circle(owner, position, rng.choice((truth, truth[1])))
        elif sign not in racks[owner]:
            pad.cross_on_map(owner, TILES.index(sign), True)
        elif sign != truth:
            pad.cross(owner, position, sign, True)
        elif sign != "G5":
            pad.circle_on_map(owner, TILES.index(sign))
    for owner, rack in racks.items():
        assert all(tile in left for tile, left in zip(rack, pad.possible(owner), strict=True))
    assert (
        wrong_marks(
            pad.pages, pad.memo.marks, {owner: facts_of(rack) for owner, rack in racks.items()}
        )
        == []
    )


def test_the_check_tells_false_marks_from_unproven_ones():
    facts = Known((frozenset({"R1", "R2"}), *facts_of(("B3", "G5", "R7", "R9")).possible))
    facts = facts._replace(least={"G5": 1}, most={"G5": 1, "R1": 1})
    pad = Pad()
    pad.cross(None, 0, "1", True)
    pad.cross(None, 0, "B", True)
    pad.circle(None, 1, "4")
    pad.cross_on_map(None, 10, True)
    pad.circle_on_map(None, TILES.index("R1"))
    assert [
        (wrong.spot, wrong.disproved)
        for wrong in wrong_marks(pad.pages, pad.memo.marks, {None: facts})
    ] == [
        (spot(None, 1, "4"), True),
        (spot(None, 0, "1"), False),
        (map_spot(TILES.index("R1")), False),
    ]
