from pathlib import Path

import pytest
from msgspec.structs import replace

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


def open_desk(session, seat):
    session.approach(seat)
    session.open_desk()
    return session.sight().desk


def guessers(session):
    return [guess.player for guess in session.record.view().guesses]


def test_callers_are_taken_in_turn_order_from_the_last_asker_and_share_a_rank(sit, qtbot):
    session = sit(game((0, 0, 0, 0), moves=asks(4, 3)))
    session.guess(1, code(session, 1))
    session.raise_hand(3, True)
    session.guess(2, code(session, 2))
    rest(qtbot)
    assert session.asking_who_else and guessers(session) == []
    assert session.why_not_ask()
    session.go_on()
    qtbot.waitUntil(lambda: session.awaited == 3 and guessers(session) == [2])
    session = sit(save_of(session))  # a call survives being quit
    session.guess(3, session.record.view(3).rack)
    qtbot.waitUntil(lambda: not session.hands)
    assert guessers(session) == [2, 3, 1]
    assert session.record.view().ranks == (None, 1, 1, None)


def test_a_hand_can_be_lowered_but_a_sealed_guess_stands(sit):
    session = sit(game((0, 0, 0)))
    session.raise_hand(1, True)
    session.raise_hand(1, False)
    assert session.why_not_ask() is None
    session.guess(1, code(session, 1))
    with pytest.raises(Refusal, match="only once"):
        session.raise_hand(1, False)


@pytest.mark.parametrize("in_turn", [True, False])
def test_computers_declare_only_once_the_people_have_moved_on(sit, qtbot, in_turn):
    session = sit(game((0, 2, 2), moves=asks(3, SOLVED), first=0 if in_turn else 1))
    rest(qtbot)
    assert session.hands == () and guessers(session) == []
    assert session.can_go_on != in_turn
    session.ask(session.record.view().questions[0]) if in_turn else session.go_on()
    qtbot.waitUntil(lambda: session.asking_who_else)
    assert (sorted(session.hands), len(session.record.view().asked)) == ([1, 2], SOLVED)
    session.go_on()
    qtbot.waitUntil(lambda: session.record.over)
    assert sorted(session.record.state.winners) == [1, 2]


def test_computers_join_a_persons_call_in_turn_order(sit, qtbot):
    session = sit(game((0, 2, 2), moves=asks(3, SOLVED)))
    session.guess(0, code(session, 0))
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
    assert sit(replace(game((0, 0, 0)), extras={"call": {"hands": {"0": None}}})).hands == (0,)
    with pytest.raises(Refusal):
        sit(replace(game((0, 0, 0)), extras=extras))


def test_the_sample_save_opens_with_its_memo_pads(sit):
    session = sit(read_save(SAMPLE))
    first, second = (open_desk(session, seat) for seat in (0, 1))
    assert first.pad.mark_at(spot(None, 0, "9")) is Mark.CROSSED
    assert second.pad.memo.text == "Ada has no 0"
    assert [first.assistant, second.assistant] == [Assistant.COACH, Assistant.OFF]
    assert session.has_sealed(1)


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
    open_desk(session, 0)
    session.start_guess(0)
    assert session.sight().draft.slots == draft
