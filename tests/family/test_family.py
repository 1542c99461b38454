import pytest
from msgspec.structs import replace

from macroscope_desktop.family.career import career
from macroscope_desktop.family.measure import Feat
from macroscope_desktop.family.outcomes import Outcome, measure_of, outcome_of
from macroscope_desktop.rules import record
from macroscope_desktop.rules.break_the_code.questions import CARDS
from macroscope_desktop.sessions import seating
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import Save
from macroscope_desktop.words import Refusal
from tests.ui.family.games import FAMILY, random_game

ADA, BEN = FAMILY[:2]


def saved(game, seats, moves, **options):
    names = tuple(seat.name for seat in seats)
    return Save(game=game, players=names, seats=seats, first=0, options=options, moves=moves)


def test_every_scored_game_has_a_measure():
    assert all(measure_of(game).title for game in record.GAMES)


def test_a_game_of_probe_alone_is_scored_by_the_picture_and_is_a_win():
    card, right = {"do": "card", "card": "owl"}, {"do": "guess", "text": "owl", "right": True}
    moves = (card, {"do": "probe", "square": 3}, right, card, {"do": "give-up"})
    so_far = career([outcome_of(saved("probe", (ADA,), moves, pictures=2))], ADA, "probe")
    assert (so_far.games, so_far.alone, so_far.wins) == (1, 1, 1)
    assert [feat.value for feat in so_far.best] == [37.5]


@pytest.mark.parametrize(
    ("feats", "more", "games", "wins"),
    [
        ((Feat(0),), {}, 1, 0),
        ((Feat(9),), {"is_daily": True}, 0, 0),
        ((Feat(3), Feat(9)), {"stars": 1}, 1, 1),
    ],
)
def test_the_wins_are_the_podium_s_cups(feats, more, games, wins):
    outcome = Outcome("", "all-at-once", 0, FAMILY[: len(feats)], (), feats, **more)
    so_far = career([outcome], ADA, "all-at-once")
    assert (so_far.games, so_far.wins) == (games, wins)


def test_break_the_code_counts_the_questions_that_told_a_player_something():
    racks = [["R0", "R1", "R2", "R3", "R4"], ["B0", "B1", "B2", "B3", "B4"]]
    asked = ["count-red", "count-odd", "sum-all", "count-even"]
    pile = [*asked, *(card for card in CARDS if card not in asked)]
    moves = (
        {"do": "deal", "racks": racks, "centre": [], "questions": pile},
        *({"do": "ask", "card": card} for card in asked),
        {"do": "guess", "player": 0, "tiles": racks[1]},
        {"do": "guess", "player": 1, "tiles": racks[0]},
    )
    tie = outcome_of(save := saved("break-the-code", (ADA, BEN), moves))
    assert tie.winners == (0, 1)
    assert tie.feats == (Feat(2), Feat(3))  # Ada's shared card told Ben something too
    lost = outcome_of(replace(save, moves=(*moves[:-1], {"do": "pass", "player": 1})))
    assert tie.conditions[0].text == "no help · against people"
    assert lost.winners == (0,) and lost.feats == (Feat(2), None)


def test_macroscope_is_scored_by_the_round():
    games = (random_game("macroscope", number) for number in range(50))
    save = next(game for game in games if game.options["rounds"] > 1)
    scores, rounds = record.replay(save).table.scores, save.options["rounds"]
    assert rounds > 1 and any(scores)
    assert [feat.value for feat in outcome_of(save).feats] == [score / rounds for score in scores]


def test_an_unfinished_game_is_no_outcome():
    save = random_game("probe", 1)
    with pytest.raises(Refusal, match="not finished"):
        outcome_of(replace(save, moves=save.moves[:-1]))


@pytest.mark.parametrize(
    ("game", "feats", "best"),
    [
        ("macroscope", [Feat(30, 10), Feat(8, 2), Feat(0, 5), Feat(3, 1)], [1, 0, 3]),
        ("probe", [Feat(0, 5), Feat(80, 1)], [1]),
        ("break-the-code", [Feat(9), Feat(4), Feat(12), Feat(6)], [1, 3, 0]),
    ],
)
def test_the_best_scores_do_not_favour_long_games(game, feats, best):
    newest_first = [
        Outcome("", game, 0, (BEN, ADA), (1,), (None, feat)) for feat in reversed(feats)
    ]
    so_far = career(newest_first, replace(ADA, name="Renamed"), game)
    assert so_far.feats == feats and so_far.best == [feats[index] for index in best]
    assert so_far.wins == so_far.games == len(feats)
    assert career(newest_first, BEN, game).wins == 0
    assert career(newest_first, Player("namesake", ADA.name), game).games == 0


@pytest.mark.parametrize(("name", "fine"), [("", False), (" ada ", False), ("Adam", True)])
def test_names_are_unique(name, fine):
    assert (seating.name_objection(Player("new", name), FAMILY) is None) == fine


def test_a_player_may_respell_their_own_name():
    assert seating.name_objection(replace(ADA, name="ADA"), FAMILY) is None


def test_a_newcomer_looks_unlike_the_others():
    newcomer = seating.newcomer([ADA, FAMILY[2]])
    assert (newcomer.colour, newcomer.animal) == (1, 1)
