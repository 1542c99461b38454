import json
from itertools import combinations

import pytest

from macroscope_desktop.cli import main
from macroscope_desktop.rules.break_the_code import GAME, Ask, Deal, Guess, Pass, Phase, view
from macroscope_desktop.rules.break_the_code.questions import answer, cards_for, ways_to_ask
from macroscope_desktop.rules.break_the_code.tiles import TILES
from macroscope_desktop.rules.game import Illegal


def rack(text):
    return tuple(text.split())


FIVES = [rack("R0 R3 B6 B7 R9"), rack("R1 R2 B4 R8 B9"), rack("B1 B2 B3 G5 G5")]
FOURS = [rack("B7 R8 B8 R9"), rack("R0 B0 R1 B1"), rack("R2 R3 G5 G5"), rack("B2 B3 R4 B9")]
CENTRES = {2: (), 3: rack("B0 R4 R6 R7 B8"), 4: rack("B4 R6 B6 R7")}


def deal(players, *top):
    racks = FOURS if players == 4 else FIVES[:players]
    cards = (*top, *(card for card in cards_for(players) if card not in top))
    return Deal(tuple(racks), CENTRES[players], cards)


def after(state, *moves):
    for move in moves:
        state = GAME.apply(state, move)
    return state


def dealt(players, *top, first=0):
    return after(GAME.start(players, first, {}), deal(players, *top))


def ask(state, times=1):
    for _ in range(times):
        state = after(state, state.table.questions[0])
    return state


def right(players, player):
    return Guess(player, CENTRES[players] or FIVES[1 - player])


def wrong(players, player):
    return Guess(player, FOURS[0] if players == 4 else FIVES[2])


def test_the_box_makes_as_many_racks_as_the_rules_say():
    assert [len(set(combinations(TILES, size))) for size in (5, 4)] == [12_444, 4_029]


@pytest.mark.parametrize(
    ("tiles", "question", "expected"),
    [
        ("R0 R3 B6 B7 R9", Ask("same-colour"), ((1, 2), (3, 4))),
        ("R1 R2 B4 R8 B9", Ask("consecutive"), ((1, 2), (4, 5))),
        ("B7 R8 B8 R9", Ask("consecutive"), ((1, 2), (3, 4))),
        ("R1 B2 R3 G5 G5", Ask("consecutive"), ((1, 2, 3),)),
        ("R1 B2 R3 G5 G5", Ask("same-colour"), ((4, 5),)),
        ("R1 B1 R3 G5 G5", Ask("count-pairs"), 2),
        ("R1 B1 R3 G5 G5", Ask("where-5"), (4, 5)),
        ("R1 B1 R3 G5 G5", Ask("where-1-2", 1), (1, 2)),
        ("R1 B1 R3 G5 G5", Ask("where-1-2", 2), ()),
        ("R0 R3 B6 B7 R9", Ask("where-0"), (1,)),
        ("R0 R3 B6 B7 R9", Ask("count-even"), 2),
        ("R0 R3 B6 B7 R9", Ask("count-odd"), 3),
        ("R0 R3 G5 B7 R9", Ask("count-red"), 3),
        ("R0 R3 G5 B7 R9", Ask("count-blue"), 1),
        ("R0 R3 G5 B7 R9", Ask("sum-red"), 12),
        ("R0 R3 G5 R7 R9", Ask("sum-blue"), 0),
        ("R0 R3 B6 B7 R9", Ask("sum-left"), 9),
        ("R0 R3 B6 B7 R9", Ask("sum-middle"), 16),
        ("B7 R8 B8 R9", Ask("sum-right"), 25),
        ("R0 R3 B6 B7 R9", Ask("sum-all"), 25),
        ("R1 R3 B6 B7 R9", Ask("range"), 8),
        ("R1 R2 B4 R8 B9", Ask("middle-above-4"), False),
        ("R1 R2 G5 R8 B9", Ask("middle-above-4"), True),
    ],
)
def test_answers(tiles, question, expected):
    given = answer(question, rack(tiles))
    assert (given, type(given)) == (expected, type(expected))


@pytest.mark.parametrize(
    ("players", "card", "answers"),
    [
        (2, "count-red", (None, 3)),
        (2, "range", (9, 8)),
        (3, "count-red", (None, 3, 0)),
        (3, "range", (9, 8, 4)),
        (4, "count-red", (2, 2, 2, 1)),
    ],
)
def test_who_answers(players, card, answers):
    assert after(dealt(players, card), Ask(card)).table.asked[0].answers == answers


def test_the_top_of_the_pile_takes_the_place_of_an_asked_card():
    cards = deal(2).questions
    table = after(dealt(2), ways_to_ask(cards[2])[0]).table
    assert (table.slots, table.pile) == ((*cards[:2], cards[6], *cards[3:6]), 14)


def test_a_dealt_rack_stands_in_order():
    mixed = Deal((rack("G5 B1 R9 R1 B0"), rack("R0 R3 B6 B7 B9")), (), deal(2).questions)
    assert after(GAME.start(2, 0, {}), mixed).racks[0] == rack("B0 R1 B1 G5 R9")


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(
    ("asked", "turns", "winners"),
    [
        (0, "right right", "both"),
        (0, "right wrong", "first"),
        (0, "right pass", "first"),
        (0, "wrong right", "second"),
        (1, "right", "second"),
        (20, "wrong wrong wrong right", "second"),
        # The first player asks the last card.
        (21, "right", "second"),
        (21, "wrong pass", "nobody"),
        (21, "pass right right", "both"),
        (21, "wrong right wrong", "first"),
        # The second player does.
        (20, "wrong ask wrong wrong", "nobody"),
        (20, "wrong ask pass right", "second"),
        (20, "wrong ask right right", "both"),
        (20, "wrong ask right pass", "first"),
    ],
)
def test_how_two_players_end(first, asked, turns, winners):
    state = ask(dealt(2, first=first), asked)
    for turn in turns.split():
        moves = {"right": right(2, state.turn), "wrong": wrong(2, state.turn)}
        state = ask(state) if turn == "ask" else after(state, moves.get(turn, Pass(state.turn)))
    expected = {"both": (0, 1), "first": (first,), "second": (1 - first,), "nobody": ()}
    assert (state.over, state.winners) == (True, expected[winners])


def test_the_reply_is_a_guess_and_nobody_has_won_before_it():
    state = after(dealt(2), right(2, 0))
    assert (state.table.phase, state.turn, state.winners) == (Phase.REPLY, 1, ())
    assert "only a guess" in GAME.objection(state, Ask("where-0"))
    assert "your turn" in GAME.objection(state, Pass(0))


def test_a_wrong_guess_costs_two_players_only_the_turn():
    table = after(dealt(2), wrong(2, 0), wrong(2, 1)).table
    assert (table.turn, table.phase) == (0, Phase.PLAY)
    assert (table.can_guess(0), table.can_guess(1)) == (True, False)


def test_whoever_has_guessed_is_skipped_and_still_answers():
    state = after(dealt(3, "count-red"), wrong(3, 1), Ask("count-red"))
    assert (state.turn, state.table.asked[0].answers) == (2, (None, 3, 0))
    assert "only once" in GAME.objection(state, right(3, 1))
    assert ask(after(state, right(3, 2))).turn == 0


@pytest.mark.parametrize(
    ("players", "guesses", "winners"),
    [
        (3, [(right, 2), (right, 0)], (2, 0)),
        (3, [(wrong, 2), (right, 1), (wrong, 0)], (1,)),
        (3, [(wrong, 0), (wrong, 1), (wrong, 2)], ()),
        (4, [(right, 3), (right, 1), (right, 2)], (3, 1, 2)),
        (4, [(right, 3), (wrong, 0), (right, 1), (wrong, 2)], (3, 1)),
    ],
)
def test_how_three_and_four_end(players, guesses, winners):
    state = after(dealt(players), *(guess(players, player) for guess, player in guesses))
    assert (state.over, state.winners) == (True, winners)


def test_those_who_declare_after_the_same_answer_share_a_rank():
    state = after(ask(dealt(4), 2), right(4, 3), wrong(4, 2), right(4, 0))
    assert after(ask(state), right(4, 1)).table.ranks == (1, 3, None, 1)


def test_callers_are_taken_clockwise_from_the_last_asker():
    assert after(ask(dealt(4, first=1), 2), wrong(4, 0)).table.callers == (2, 3, 1)


@pytest.mark.parametrize("players", [3, 4])
def test_a_pass_comes_only_after_the_last_card_and_in_any_order(players):
    state = ask(dealt(players), len(cards_for(players)) - 1)
    assert "pass only" in GAME.objection(state, Pass(state.turn))
    state = after(ask(state), *(Pass(player) for player in reversed(range(players))))
    assert (state.over, state.winners) == (True, ())


def test_only_the_guesser_sees_the_centre_and_their_guess():
    state = after(dealt(3), wrong(3, 1))
    seen = [(each.centre, each.guesses[0].tiles) for each in (view(state, p) for p in (1, 0, None))]
    assert seen == [(CENTRES[3], FIVES[2]), (None, None), (None, None)]


def test_all_is_turned_over_at_the_end():
    table = view(after(dealt(3), right(3, 0), right(3, 1)), None)
    assert (table.racks, table.centre) == (tuple(FIVES), CENTRES[3])


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [
        ("R0 R1 R2 R3", "5 tiles, not 4"),
        ("R0 R1 R2 R3 R4 R6", "5 tiles, not 6"),
        ("R0 R1 R3 R3 R4", "that many of the tile R3"),
        ("R0 R1 G5 G5 G5", "that many of the tile G5"),
        ("R0 R1 R2 R3 R5", "no tile “R5”"),
        ("R0 R1 R2 R3 G4", "no tile “G4”"),
    ],
)
def test_a_guess_that_no_rack_could_be_is_refused(tiles, cause):
    with pytest.raises(Illegal, match=cause):
        after(dealt(3), Guess(0, rack(tiles)))


def raw_deal(players, **changes):
    made = deal(players)
    return {"do": "deal", "racks": made.racks, "centre": made.centre} | {
        "questions": made.questions,
        **changes,
    }


@pytest.fixture
def replay(tmp_path, capsys):
    def run(players, *moves):
        names, path = ["Ada", "Ben", "Cleo", "Dev"][:players], tmp_path / "game.macrogame"
        record = {"format": 1, "game": "break-the-code", "players": names, "first": 1}
        path.write_text(json.dumps(record | {"moves": moves}))
        return main(["replay", str(path)]), json.loads(capsys.readouterr().out)

    return run


def test_replay_before_the_deal(replay):
    empty = {"winners": [], "table": [], "answers": [], "candidates": []}
    assert replay(3) == (0, {"game": "break-the-code", "over": False, "turn": 1, **empty})


def test_replay_counts_own_wrong_guesses_only_with_two_players(replay):
    guess = {"do": "guess", "player": 1, "tiles": rack("B0 B1 B2 B3 R4")}
    assert replay(2, raw_deal(2), guess)[1]["candidates"] == [2288, 2287]
    assert replay(3, raw_deal(3), guess)[1]["candidates"] == [2288, 2288, 3003]


@pytest.mark.parametrize(
    ("players", "move"),
    [
        (2, {"do": "ask", "card": "where-0"}),
        (3, {"do": "pass", "player": 1}),
        (2, raw_deal(2, centre=CENTRES[3])),
        (3, raw_deal(3, centre=[])),
        (3, raw_deal(3, centre=rack("B0 R4 G5 R7 B8"))),
        (3, raw_deal(3, racks=FIVES[:2])),
        (2, raw_deal(2, racks=FOURS[:2])),
        (2, raw_deal(2, racks=[FIVES[0], "R1R2B"])),
        (2, raw_deal(2, racks=[FIVES[0], [1, 2, 4, 8, 9]])),
        (4, raw_deal(4, questions=cards_for(2))),
        (2, raw_deal(2, questions=cards_for(4))),
        (2, raw_deal(2, questions=[*cards_for(2)[:-1], "where-0"])),
        (2, raw_deal(2, questions=None)),
    ],
)
def test_replay_refuses_a_bad_opening(replay, players, move):
    code, printed = replay(players, move)
    assert (code, printed["move"]) == (1, 0)


@pytest.mark.parametrize(
    "move",
    [
        raw_deal(3),
        {"do": "ask", "card": "range"},
        {"do": "ask", "card": None},
        {"do": "ask", "card": "where-0", "number": 0},
        {"do": "ask", "card": "where-1-2"},
        {"do": "ask", "card": "where-1-2", "number": 3},
        {"do": "ask", "card": "where-1-2", "number": True},
        {"do": "ask", "card": "where-1-2", "number": "1"},
        {"do": "guess", "player": True, "tiles": CENTRES[3]},
        {"do": "guess", "player": -1, "tiles": CENTRES[3]},
        {"do": "guess", "player": 3, "tiles": CENTRES[3]},
        {"do": "guess", "tiles": CENTRES[3]},
        {"do": "guess", "player": 0, "tiles": []},
        {"do": "guess", "player": 0, "tiles": [["R0"], "R1", "R2", "R3", "R4"]},
        {"do": "roll", "dice": [1, 2]},
        "pass",
    ],
)
def test_replay_refuses_a_bad_move(replay, move):
    code, printed = replay(3, raw_deal(3), move)
    assert (code, printed["move"]) == (1, 1)
