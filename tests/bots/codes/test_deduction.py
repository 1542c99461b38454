from collections import Counter, defaultdict
from math import log2

import numpy as np
import pytest

from macroscope_desktop.bots.codes.deduction import MOST_DEALS, Clues, Deduction
from macroscope_desktop.bots.codes.hands import ROW, encode, hands_of
from macroscope_desktop.bots.codes.ranking import outcomes, rank
from macroscope_desktop.rules.break_the_code import view
from macroscope_desktop.rules.break_the_code.questions import answer, cards_for, ways_to_ask
from tests.bots.codes.games import code_of, enumerated, named, others, random_game


@pytest.mark.parametrize("size", [4, 5])
def test_the_arrays_answer_as_the_rules_do(size):
    hands = hands_of(size)
    racks = [hands.rack(hand) for hand in range(len(hands.masks))]
    for card in cards_for(4 if size == 4 else 2):
        for ask in ways_to_ask(card):
            answers = [answer(ask, rack) for rack in racks]
            encoded = {each: encode(each) for each in set(answers)}
            assert len(set(encoded.values())) == len(encoded)
            assert hands.answers[ROW[ask]].tolist() == [encoded[each] for each in answers]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_solver_counts_the_deals_that_plain_enumeration_finds(players):
    undecided = 0
    for seen, deals in enumerated(players, range(12)):
        deduction = Deduction(Clues.of(seen))
        weights = dict(
            zip(map(deduction.hands.rack, deduction.codes), deduction.weights, strict=True)
        )
        assert weights == Counter(code_of(seen, hands) for hands in deals)
        for at, player in enumerate(others(seen)):
            racks = set(map(deduction.hands.rack, deduction.racks[player]))
            assert racks == set(map(named, {hands[at] for hands in deals}))
        undecided += len(weights) > 1
    assert undecided >= 20


@pytest.mark.parametrize(("players", "deals"), [(2, 3003), (3, 756_756), (4, 63_063_000)])
def test_every_deal_is_counted_at_the_start(players, deals):
    assert Deduction(Clues.of(view(random_game(players, 0)[0].state, 0))).total == deals


def bits(counts):
    return -sum(count / counts.total() * log2(count / counts.total()) for count in counts.values())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_cards_are_rated_over_the_true_deal_counts(players):
    cases = [case for case in enumerated(players, range(4)) if 1 < len(case[1]) < 200]
    assert len(cases) >= 4
    for seen, deals in cases:
        now = bits(Counter(code_of(seen, hands) for hands in deals))
        for rating in rank(Deduction(Clues.of(seen)), seen.questions):
            cells = defaultdict(Counter)
            for hands in deals:
                said = tuple(answer(rating.ask, named(hand)) for hand in hands[:-1])
                cells[said][code_of(seen, hands)] += 1
            shares = [(codes.total() / len(deals), codes) for codes in cells.values()]
            expected = (
                now - sum(share * bits(codes) for share, codes in shares),
                sum(share * len(codes) for share, codes in shares),
                sum(share for share, codes in shares if len(codes) == 1),
            )
            found = (rating.information, rating.codes_left, rating.solves)
            assert found == pytest.approx(expected, abs=1e-6)


def test_a_sample_of_the_deals_rates_cards_as_all_of_them_do():
    seen = view(random_game(3, 0)[0].state, 0)
    deduction = Deduction(Clues.of(seen))
    everything = deduction.list_deals(deduction.total)
    assert (len(deduction.deals.codes), len(everything.codes)) == (MOST_DEALS, 756_756)
    for rating in rank(deduction, seen.questions):
        counts = outcomes(deduction.hands.answers[ROW[rating.ask]], everything).deals
        exact = -(counts / counts.sum() * np.log2(counts / counts.sum())).sum()
        assert rating.about_racks == pytest.approx(exact, abs=0.2)


def test_the_public_table_has_no_deduction():
    with pytest.raises(ValueError, match="a player who has a rack"):
        Clues.of(view(random_game(3, 0)[0].state, None))
