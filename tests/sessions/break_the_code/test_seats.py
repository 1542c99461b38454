"""Seats that think and answer at the same time, each through its own commands and sight."""

from itertools import islice
from random import Random
from typing import get_args

import msgspec
import pytest

from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.session import BreakTheCode
from macroscope_desktop.sessions.break_the_code.set_up import Assistant
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.saves import stopped_early
from macroscope_desktop.words import Refusal
from tests.sessions.break_the_code.test_session import guess, guessers, nobody_else, rest
from tests.ui.break_the_code.tables import asks, code, dealt, game
from tests.ui.break_the_code.test_secrets import ASKED, deals


def sights(session):
    return [msgspec.json.encode(session.sight(at)) for at in (None, *range(len(session.seats)))]


def test_four_seats_mark_undo_draft_and_take_hints_at_once(sit, qtbot):
    session, seats = sit(game((0,) * 4, moves=asks(4, 3), assistant=Assistant.OFF)), range(4)
    for commands in (
        [do.WriteNotes(str(seat)) for seat in seats],
        [do.Cross(None, seat, "7") for seat in seats],
        [do.Undo(), do.StartGuess(), do.StartGuess(), do.Undo()],
        [do.AskHint(None), do.LayOut(("R1", None, None, None)), do.CheckMarks(None), do.Redo()],
    ):
        for seat, command in enumerate(commands):
            session.act(seat, command)
    rest(qtbot)
    seen = [session.sight(seat) for seat in seats]
    assert [bool(sight.desk.hint) for sight in seen] == [True, False, True, False]
    assert [sight.draft and sight.draft.slots[0] for sight in seen] == [None, "R1", None, None]
    memos = [sit(save_of(session)).sight(seat).desk.pad.memo for seat in seats]
    assert [(memo.text, *memo.marks) for memo in memos] == [
        ("0",),
        ("1", "centre/1/7"),
        ("2", "centre/2/7"),
        ("3", "centre/3/7"),
    ]


def test_a_call_stays_open_until_each_person_has_answered_for_themselves(sit, qtbot):
    session = sit(game((0, 0, 0, 0)))
    guess(session, 1, code(session, 1))
    session.act(0, do.Decline())
    session.act(2, do.RaiseHand())
    for seat, command in ((None, do.Decline()), (0, do.Decline()), (0, do.GoOn())):
        with pytest.raises(Refusal):
            session.act(seat, command)
    rest(qtbot)
    assert (session.sight().undecided, guessers(session)) == ((3,), [])
    session.act(3, do.Decline())
    qtbot.waitUntil(lambda: session.sight().awaited == 2 and guessers(session) == [1])
    session.act(2, do.CancelGuess())
    session.act(3, do.RaiseHand())
    assert session.sight().undecided == (0, 2)


def test_a_game_that_is_ended_during_a_call_has_a_result(sit):
    session = sit(game((0, 0, 0), moves=asks(3, 3)))
    session.act(1, do.RaiseHand())
    ended = stopped_early(save_of(session))
    assert BreakTheCode(session.record.household, ended, Mode.REVIEW).sight().table.over


def test_a_draft_outlasts_anothers_question_and_is_held_against_its_answer(sit, qtbot):
    session = sit(game((0, 0, 0)))
    wrong = dealt(3).racks[0]
    for command in (do.StartGuess(), do.LayOut(wrong)):
        session.act(1, command)
    rest(qtbot)
    assert session.sight(1).draft.warning == ""
    for turn, question in enumerate(asks(3, 6)):
        session.act(turn % 3, do.AskCard(question.card, question.number))
    rest(qtbot)
    draft = session.sight(1).draft
    assert draft.guess == wrong and "does not fit" in draft.warning


def random_command(chance, session):
    """One of any kind, as it would arrive from another device. Many make no sense."""
    page, at = chance.choice((None, 0, 1, 3, 9)), chance.randrange(-1, 6)
    sign, index = chance.choice(("3", "R", "G", "B7", "G5", "", "R5")), chance.randrange(-1, 22)
    slots = chance.choice((*dealt(len(session.seats)).racks, (), ("R1",) * 5, ("x",) * 4))
    fields = {
        do.Cross: (page, at, sign),
        do.Circle: (page, at, sign),
        do.CrossOnMap: (page, index),
        do.CircleOnMap: (page, index),
        do.WriteNotes: (sign,),
        do.AskHint: (page,),
        do.CheckMarks: (page,),
        do.LayOut: (slots,),
        do.Propose: (at < 0,),
        do.RaiseHand: (at < 1,),
        do.AskCard: (chance.choice(("x", *session.sight().table.cards)), at if at > 3 else None),
    }
    kind = chance.choice((*get_args(do.CodeCommand), *[do.AskCard] * 4))
    return msgspec.json.decode(
        msgspec.json.encode(kind(*fields.get(kind, ()))), type=session.commands
    )


def random_steps(chance, session):
    while True:
        seat = chance.choice((None, -1, len(session.seats), *list(range(len(session.seats))) * 3))
        yield seat, random_command(chance, session)
        if chance.random() < 0.02:
            tiles = chance.choice((code(session, 0), code(session, 1), ("R1",) * 5))
            for command in (do.StartGuess(), do.LayOut(tiles), do.Propose(), do.Confirm()):
                yield seat, command


@pytest.mark.parametrize("levels", [(0, 0), (0, 0, 0), (0, 0, 0, 0)])
def test_any_command_is_done_or_refused_whole_and_private_ones_show_to_nobody_else(sit, levels):
    session, chance = sit(game(levels, assistant=Assistant.OFF)), Random(len(levels))
    refused = 0
    for seat, command in islice(random_steps(chance, session), 500):
        before, moves = sights(session), save_of(session).moves
        try:
            session.act(seat, command)
        except Refusal:
            refused += 1
            assert (sights(session), save_of(session).moves) == (before, moves)
            continue
        assert seat in session.people
        if isinstance(command, do.DeskCommand | do.StartGuess):
            changed = [a != b for a, b in zip(before, sights(session), strict=True)]
            assert not any(changed[: seat + 1] + changed[seat + 2 :])
    assert 100 < refused < 450 and len(save_of(session).moves) > 1
    assert sit(save_of(session)).sight().public == session.sight().public


def sights_of_one_seat(sit, qtbot, players, deal, viewer, variant):
    """Every other seat thinks, each time differently, and one of them guesses wrong."""
    session = sit(game((0,) * players, deal=deal, assistant=Assistant.NOTES))
    page = {seat: session.sight(seat).desk.pad.code.owner for seat in range(players)}
    others = [seat for seat in range(players) if seat != viewer]
    steps = [(at % players, do.AskCard(card)) for at, card in enumerate(ASKED)]
    for seat in others:
        thoughts = (do.Cross(page[seat], variant, "3"), do.WriteNotes(str(variant)))
        steps += [(seat, command) for command in (*thoughts, do.AskHint(page[seat]))]
    steps.append((viewer, do.AskHint(page[viewer])))
    if players > 2:  # of two players, a guess is made in the open
        own_rack = do.LayOut(deal.racks[others[0]])
        steps += [(others[0], c) for c in (do.StartGuess(), own_rack, do.Propose(), do.Confirm())]
    for seat, command in steps:
        session.act(seat, command)
        rest(qtbot)
        yield msgspec.json.encode([session.sight(), session.sight(viewer)])
    nobody_else(session)
    qtbot.waitUntil(lambda: not session.sight().hands)
    rest(qtbot)
    yield msgspec.json.encode([session.sight(), session.sight(viewer)])


@pytest.mark.parametrize(("players", "viewer"), [(n, at) for n in (2, 3, 4) for at in range(n)])
def test_swapped_secrets_change_no_byte_of_a_seats_sight(sit, qtbot, players, viewer):
    one, other = (
        list(sights_of_one_seat(sit, qtbot, players, deal, viewer, variant))
        for variant, deal in enumerate(deals(players, viewer))
    )
    assert one == other and len(set(one)) > 2


def test_drafts_and_answers_to_a_call_outlast_a_restart(sit):
    session, slots = sit(game((0, 0, 0, 0))), ("R1", None, "B4", None)
    session.act(0, do.StartGuess())
    session.act(0, do.LayOut(slots))
    session.act(1, do.RaiseHand())
    session.act(2, do.Decline())
    again = sit(save_of(session))
    assert (again.sight().undecided, again.sight(0).draft.slots) == ((0, 3), slots)
    assert again.sight(1).draft is None


def test_the_computers_wait_until_every_person_has_let_them_play(sit, qtbot):
    session = sit(game((0, 0, 1), moves=asks(3, 2)))
    session.act(0, do.GoOn())
    with pytest.raises(Refusal):
        session.act(0, do.GoOn())
    rest(qtbot)
    session = sit(save_of(session))
    assert (session.sight().studying, session.record.position) == ((1,), 3)
    session.act(1, do.GoOn())
    qtbot.waitUntil(lambda: session.record.position > 3, timeout=60_000)
