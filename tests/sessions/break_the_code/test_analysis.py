"""The analysis of a finished game, held against a plain enumeration of the deals."""

import re
from collections import Counter
from itertools import pairwise
from math import log2

import msgspec
import pytest

from macroscope_desktop.bots.codes.assistant import codes_left
from macroscope_desktop.rules.break_the_code import GAME, Ask, Guess, view
from macroscope_desktop.rules.break_the_code.questions import SHARED, answer
from macroscope_desktop.sessions.break_the_code import commands as do
from macroscope_desktop.sessions.break_the_code.analysis import analyse, first_certainty, verdict
from macroscope_desktop.sessions.break_the_code.set_up import Assistant, Extras
from macroscope_desktop.sessions.session import save_of
from tests.bots.codes.games import code_of, plain_deals, random_game
from tests.ui.break_the_code.tables import asks, dealt
from tests.ui.break_the_code.tables import game as saved_game


def game(players, seed):
    states = [position.state for position in random_game(players, seed)[:12]]
    return states, analyse(states, Extras())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_codes_left_and_the_first_certainty_are_each_players_own(players):
    states, moments = game(players, 1)
    counted = 0
    for seat in range(players):
        counts = [moment.codes_left[seat] for moment in moments]
        for state, count, moment in zip(states, counts, moments, strict=True):
            if count < 40 and (deals := plain_deals(seen := view(state, seat), 5_000)):
                codes = {code_of(seen, hands) for hands in deals}
                assert count == len(codes)
                assert set(moment.few_codes[seat]) == (codes if count <= 4 else set())
                counted += 1
        sure = (state for state, count in zip(states, counts, strict=True) if count == 1)
        assert first_certainty(moments, seat) == next((len(s.table.asked) for s in sure), None)
    assert counted >= players


def test_every_face_up_card_is_ranked_with_what_it_promised_and_would_have_left():
    states, moments = game(2, 1)
    for state, (move, offers, *_) in zip(states[3:7], moments[4:], strict=False):
        if not offers:
            continue
        seen, rival = view(state, move.player), state.racks[1 - move.player]
        codes = [code_of(seen, hands) for hands in plain_deals(seen)]
        promises = [offer.promise for offer in offers]
        assert sorted(p.ask.card for p in promises) == sorted(seen.cards)
        assert move.ask in [p.ask for p in promises]
        assert all(a.net >= b.net - 1e-6 for a, b in pairwise(promises))
        for (promise, left), ask in zip(offers, (p.ask for p in promises), strict=True):
            tally = Counter(answer(ask, code) for code in codes).values()
            bits = sum(n / len(codes) * log2(len(codes) / n) for n in tally)
            assert promise.tells == pytest.approx(bits)
            assert not promise.gives or ask.card in SHARED
            fitting = {code for code in codes if answer(ask, code) == answer(ask, rival)}
            assert left[move.player] == len(fitting)


def test_a_question_that_hands_the_opponent_the_code_is_named_as_such():
    judged = []
    for seed in range(12):
        states = [position.state for position in random_game(2, seed)]
        for state in states[4:12]:
            asker = state.table.turn
            for card in SHARED.intersection(state.table.cards):
                after = GAME.apply(state, Ask(card))
                own, rival = (codes_left(view(after, seat)) for seat in (asker, 1 - asker))
                if own > 1 == rival < codes_left(view(state, 1 - asker)):
                    judged.append(verdict(analyse([state, after], Extras()), 1, ("Ada", "Ada")))
    assert judged
    assert all(re.fullmatch("This handed Ada the code. “.*” would not have.", t) for t in judged)


def test_the_review_has_each_pad_as_it_was(sit):
    session = sit(saved_game((0, 0), assistant=Assistant.OFF))
    for ask, command in zip(
        asks(2), (do.Cross(1, 0, "9"), do.Cross(1, 0, "8"), do.Undo()), strict=False
    ):
        session.act(0, command)
        session.act(session.sight().awaited, do.AskCard(ask.card, ask.number))
    extras = msgspec.convert(save_of(session).extras, Extras, str_keys=True)
    moments = analyse(session.record.all_states[1:], extras)
    marks = [sorted(moment.pads[0].memo.marks) for moment in moments]
    assert marks == [["1/0/9"], ["1/0/8", "1/0/9"], ["1/0/9"], ["1/0/9"]]
    assert not moments[-1].pads[1].memo.marks


def test_a_guess_that_was_secret_is_shown(sit):
    centre = dealt(3).centre
    session = sit(saved_game((0, 0, 0), moves=[Guess(0, centre), Guess(1, centre)]))
    moments = analyse(session.record.states[1:], Extras())
    assert [moment.move.tiles for moment in moments[1:]] == [centre, centre]
