from pathlib import Path

import pytest
from msgspec.structs import replace

from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.memo import Mark, map_spot, spot
from macroscope_desktop.sessions.break_the_code.set_up import Assistant
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.saves import read_save
from macroscope_desktop.system import background
from macroscope_desktop.words import Refusal
from tests.ui.break_the_code.tables import asks, code, dealt, game

SAMPLE = Path(__file__).parents[2] / "samples" / "save-1-break-the-code.macrogame"
SOLVED = 12  # after this many cards of the tests' deal, everybody knows the centre


def rest(qtbot):
    qtbot.waitUntil(lambda: not background.is_busy())
    qtbot.wait(20)


def guess(session, seat, tiles):
    for command in (do.StartGuess(), do.LayOut(tiles), do.Propose(), do.Confirm()):
        session.act(seat, command)


def nobody_else(session):
    for seat in session.sight().undecided:
        session.act(seat, do.Decline())


def ask(session, seat, question):
    session.act(seat, do.AskCard(question.card, question.number))


def guessers(session):
    return [guess.player for guess in session.record.view().guesses]


def test_callers_are_taken_in_turn_order_from_the_last_asker_and_share_a_rank(sit, qtbot):
    session = sit(game((0, 0, 0, 0), moves=asks(4, 3)))
    guess(session, 1, code(session, 1))
    session.act(3, do.RaiseHand(True))
    guess(session, 2, code(session, 2))
    rest(qtbot)
    assert session.sight().undecided and guessers(session) == []
    assert session.sight().why_not_ask
    nobody_else(session)
    qtbot.waitUntil(lambda: session.sight().awaited == 3 and guessers(session) == [2])
    session = sit(save_of(session))  # a call survives being quit
    guess(session, 3, session.record.view(3).rack)
    qtbot.waitUntil(lambda: not session.sight().hands)
    assert guessers(session) == [2, 3, 1]
    assert session.record.view().ranks == (None, 1, 1, None)


def test_a_hand_can_be_lowered_but_a_sealed_guess_stands(sit):
    session = sit(game((0, 0, 0)))
    session.act(1, do.RaiseHand(True))
    session.act(1, do.RaiseHand(False))
    assert session.sight().why_not_ask is None
    guess(session, 1, code(session, 1))
    with pytest.raises(Refusal, match="only once"):
        session.act(1, do.RaiseHand(False))


@pytest.mark.parametrize("in_turn", [True, False])
def test_computers_declare_only_once_the_people_have_moved_on(sit, qtbot, in_turn):
    session = sit(game((0, 2, 2), moves=asks(3, SOLVED), first=0 if in_turn else 1))
    rest(qtbot)
    assert session.sight().hands == () and guessers(session) == []
    assert session.sight().can_go_on != in_turn
    ask(session, 0, session.record.view().questions[0]) if in_turn else session.act(0, do.GoOn())
    qtbot.waitUntil(lambda: bool(session.sight().undecided))
    assert (sorted(session.sight().hands), len(session.record.view().asked)) == ([1, 2], SOLVED)
    nobody_else(session)
    qtbot.waitUntil(lambda: session.record.over)
    assert sorted(session.record.state.winners) == [1, 2]


def test_computers_join_a_persons_call_in_turn_order(sit, qtbot):
    session = sit(game((0, 2, 2), moves=asks(3, SOLVED)))
    guess(session, 0, code(session, 0))
    qtbot.waitUntil(lambda: session.record.over)
    assert session.record.state.winners == (2, 0)


def test_a_new_game_is_dealt_by_its_seed(sit):
    bare = replace(game((0, 0, 0)), moves=())
    first, again, other = (save_of(sit(s)).moves for s in (bare, bare, replace(bare, seed=4)))
    assert first == again != other


@pytest.mark.parametrize(
    "extras",
    [
        {"assistants": {"0": "oracle"}},
        {"memos": {"0": {"marks": {"9/9/9": "crossed"}}}},
        {"memos": {"0": {"text": "x" * 2001}}},
        {"memos": []},
        {"call": {"hands": {"7": None}}},
        {"call": {"hands": {"0": ["R5"] * 5}}},
        {"call": {"hands": {"0": []}}},
        {"call": {"queue": [1]}},
    ],
)
def test_unsound_extras_are_refused(sit, extras):
    assert sit(replace(game((0, 0, 0)), extras={"call": {"hands": {"0": None}}})).sight().hands == (
        0,
    )
    with pytest.raises(Refusal):
        sit(replace(game((0, 0, 0)), extras=extras))


def test_the_sample_save_opens_with_its_memo_pads(sit):
    session = sit(read_save(SAMPLE))
    first, second = (session.sight(seat).desk for seat in (0, 1))
    assert first.pad.memo.marks[spot(None, 0, "9")] is Mark.CROSSED
    assert second.pad.memo.text == "Ada has no 0"
    assert [first.assistant, second.assistant] == [Assistant.COACH, Assistant.OFF]
    assert save_of(session).extras["call"]["hands"][1]


@pytest.mark.parametrize(
    ("crossed", "circled", "draft"),
    [
        ([], [spot(1, 0, "5")], ["G5", None, None, None, None]),
        ([], [], [None] * 5),
        ([spot(1, 1, sign) for sign in "012456789R"], [], [None, "B3", None, None, None]),
        ([map_spot(18)], [spot(1, 4, "9")], [None, None, None, None, "B9"]),
        ([], [map_spot(10), map_spot(11)], ["G5", "G5", None, None, None]),
    ],
)
def test_a_guess_starts_from_what_a_stored_pad_settles(sit, crossed, circled, draft):
    marks = dict.fromkeys(crossed, "crossed") | dict.fromkeys(circled, "circled")
    racks = (("R0", "R1", "R2", "R4", "R6"), ("B3", "G5", "G5", "B8", "B9"))
    save = game((0, 0), deal=replace(dealt(2), racks=racks))
    session = sit(replace(save, extras={"memos": {"0": {"marks": marks}}}))
    session.act(0, do.StartGuess())
    assert list(session.sight(0).draft.slots) == draft


def test_only_a_review_has_a_final_table(sit):
    with pytest.raises(LookupError):
        sit(game((0, 0))).final_table()


def test_the_save_counts_each_persons_hints(sit, qtbot):
    session = sit(game((0, 0), moves=asks(2, 8), assistant=Assistant.OFF))
    session.act(1, do.AskHint(0))
    qtbot.waitUntil(lambda: session.sight(1).desk.hint is not None)
    session.act(1, do.AskHint(0))  # the same step, in full
    assert session.record.extras.hints == {1: 1}


def test_a_mark_does_not_have_the_table_worked_out_again(sit):
    session = sit(game((0, 0, 0)))
    before = session.sight(1)
    session.act(0, do.Cross(None, 0, "7"))
    assert session.sight(1).table is before.table and session.sight(0).desk.pad.memo.marks
