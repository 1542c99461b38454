from collections import Counter

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from benchmarks.offers import settle
from macroscope_desktop.family.history import History
from macroscope_desktop.family.household import Household
from macroscope_desktop.rules import record
from macroscope_desktop.rules.game import Illegal
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.probe import Choices, Probe, bests, lesson_game, new_game
from macroscope_desktop.sessions.probe import commands as do
from macroscope_desktop.sessions.probe.dealers import CLEAR
from macroscope_desktop.sessions.probe.measure import Guessing
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.storage.saves import read_save
from macroscope_desktop.words import Refusal
from tests.decks.family import SAMPLES, imported, photo
from tests.sessions.playing import give, offered

ADA, BEN = Player("ada", "Ada"), Player("ben", "Ben")
NONSENSE = ("xylograph", "quodlibet", "zeugma", "oxymoron")


@pytest.fixture
def deck(household, tmp_path):
    def make(*names):
        files = {f"{name}.jpg": photo() for name in names}
        return imported(household.library, tmp_path / "photos", files).deck

    return make


def begin(household, seats=(ADA,), seed=1, **choices):
    chosen = Choices(**{"typed": True} | choices)
    game = Probe(household, new_game(seats, chosen, first=0, seed=seed))
    settle()
    return game


def drawn(game):
    game.picture.set_side(256)
    settle()


def test_the_next_wrong_guess_is_priced_as_the_rules_charge_it(household):
    game, fines = begin(household), []
    for square in range(9):
        give(game, do.Uncover(square))
    for text in NONSENSE:
        fines.append((game.record.view().worth, game.sight().fine))
        give(game, do.Guess(text))
    assert fines == [(15, 0), (15, 10), (5, 5), (0, None)]
    assert game.sight().result.points == 0


@pytest.mark.parametrize("text", ["Xylographs", "a xylograph", " XYLOGRAPH ", "", "?"])
def test_a_repeated_or_empty_guess_is_refused_and_costs_nothing(household, text):
    game = begin(household)
    give(game, do.Guess("xylograph"))
    before = save_of(game).moves
    with pytest.raises(Illegal):
        give(game, do.Guess(text))
    assert save_of(game).moves == before


def test_overruling_rewrites_the_guess_and_drops_the_later_moves(household):
    game = begin(household, (ADA, BEN), pictures=1)
    give(game, do.Guess("zeugma"))
    give(game, do.GiveUp())
    game.act(None, do.Deal())
    for square, text in enumerate(NONSENSE):
        give(game, do.Uncover(square))
        give(game, do.Guess(text))
    assert game.record.over
    assert game.sight().appeals == tuple(zip(NONSENSE, (75, 70, 55, 40), strict=True))
    game.act(None, do.Overrule(1))
    assert save_of(game).moves[-1] == {"do": "guess", "text": "quodlibet", "right": True}
    assert len(save_of(game).moves) == 8
    assert record.replay(household.saves.unfinished()[0]).table.scores == (0, 70)
    assert game.sight().appeals == (("xylograph", 75),)


def test_nothing_is_overruled_in_play_or_with_no_guess(household):
    game = begin(household)
    for step in (
        lambda: give(game, do.Guess("zeugma")),
        lambda: (give(game, do.GiveUp()), game.act(None, do.Deal()), give(game, do.GiveUp())),
    ):
        step()
        with pytest.raises(Illegal):
            game.act(None, do.Overrule(0))


def test_the_twelve_survive_a_restart_with_their_marks(household, data):
    game = begin(household, typed=False)
    give(
        game,
        do.Choose(next(n for n, card in enumerate(offered(game)) if card != game.dealing.card)),
    )
    household.writer.flush()
    later = Household(data)
    again = Probe(later, later.saves.unfinished()[0])
    assert again.sight() == game.sight()
    assert Counter(offer.right for offer in again.sight().offers) == {None: 11, False: 1}


def test_a_topped_up_game_plays_every_own_picture_at_no_fixed_turn(household, deck):
    selection, turns = Selection((deck("grandpa").id,), top_up=True), set()
    for seed in range(12):
        game = begin(household, seed=seed, pictures=3, selection=selection)
        for _ in range(2):
            give(game, do.GiveUp())
            game.act(None, do.Deal())
        give(game, do.GiveUp())
        turns.add([card.name for card in game.dealing.played_cards()].index("grandpa"))
    assert turns == {0, 1, 2}


def test_a_save_whose_twelve_are_unsound_is_played_by_typing(household):
    save = save_of(begin(household, typed=False))
    twelve = save.extras["offers"]
    without = [card for card in twelve if card["id"] != save.moves[0]["card"]]
    for unsound in ([], twelve[:1] * 12, twelve * 2, [*without, {"id": "x", "answers": ["x"]}]):
        game = Probe(household, replace(save, extras=save.extras | {"offers": unsound}))
        assert game.sight().offers == ()
    with pytest.raises(Refusal):
        Probe(household, replace(save, extras={"twelve": 7}))


def test_the_sample_save_opens(household):
    sight = Probe(household, read_save(SAMPLES / "probe-save-1.macrogame")).sight()
    assert (sight.table.scores, sight.player, sight.table.worth) == ((70, 0), 1, 55)
    assert [offer.right for offer in sight.offers].count(False) == 1


def finished(name, played, probes, seats=(ADA,), pictures=1, typed=True):
    picture = [
        {"do": "card", "card": "apple"},
        *({"do": "probe", "square": square} for square in range(probes)),
        {"do": "guess", "text": "apple", "right": True},
    ]
    save = new_game(seats, Choices(pictures, typed), first=0)
    return replace(save, id=name, played=played, moves=tuple(picture * pictures * len(seats)))


def test_best_scores_compare_games_of_one_length_and_way_of_guessing(household, qtbot):
    games = [
        finished("first", 1, 4),
        finished("chosen", 1.5, 0, typed=False),
        finished("longer", 2, 0, pictures=2),
        finished("equal", 3, 4, (ADA, BEN)),
        finished("better", 4, 2),
        replace(finished("broken", 5, 0), moves=({"do": "give-up"},)),
    ]
    for save in games:
        household.saves.finish(save)
    household.writer.flush()
    history = History(household, household)
    qtbot.waitUntil(lambda: history.is_read)
    scores = bests.scores_of(history.outcomes, household.family)
    tables = {Guessing.TYPED: [(ADA, 70), (BEN, 60)], Guessing.AMONG_TWELVE: [(ADA, 80)]}
    for way, table in (tables | {Guessing.AMONG_SIX: []}).items():
        assert [best[:2] for best in bests.bests(scores, bests.Contest(1, way))] == table
    contests = [
        bests.Contest(save.options["pictures"], Guessing.of(save.extras["typed"], 12))
        for save in games
    ]
    cheered = [bests.new_bests(scores, g.id, c) for g, c in zip(games, contests, strict=True)]
    assert cheered == [[ADA], [ADA], [ADA], [BEN], [ADA], []]


def test_a_clock_set_back_makes_no_worse_game_a_new_best(household, qtbot):
    for save in (finished("better", 4e9, 0), finished("worse", 1, 4)):
        household.saves.finish(replace(save, recency=household.saves.next_recency()))
    history = History(household, household)
    qtbot.waitUntil(lambda: history.is_read)
    assert [outcome.id for outcome in history.outcomes] == ["worse", "better"]
    scores = bests.scores_of(history.outcomes, household.family)
    assert bests.new_bests(scores, "worse", bests.Contest(1, Guessing.TYPED)) == []


def test_a_review_shows_each_picture_only_when_it_ends(household):
    game = Probe(household, finished("done", 1, 1), Mode.REVIEW)
    seen = []
    for position in (1, 2, 3):
        game.seek(position)
        drawn(game)
        seen.append(
            (game.picture.part(0) is not None, game.picture.whole() is not None, game.sight().name)
        )
    assert seen == [(False, False, ""), (True, False, ""), (False, True, "apple")]


@pytest.mark.parametrize(
    ("probes", "fines"), [(0, (0, 10, 10, None)), (9, (0, 10, 5, None)), (12, (0, 0, 0, None))]
)
def test_the_fines_shown_are_those_taken(household, probes, fines):
    game = Probe(household, new_game([ADA], Choices(1, typed=True)))
    for square in range(probes):
        give(game, do.Uncover(square))
    for made, text in enumerate(NONSENSE[:-1]):
        assert game.sight().fine == fines[made]
        worth = game.record.view().worth
        give(game, do.Guess(text))
        assert worth - game.record.view().worth == fines[made]


@pytest.mark.parametrize("card", CLEAR)
def test_the_middle_of_a_lessons_picture_is_in_bold_colour(household, monkeypatch, card):
    monkeypatch.setattr("macroscope_desktop.sessions.probe.dealers.CLEAR", (card,))
    game = Probe(household, lesson_game(), Mode.LESSON)
    give(game, do.Uncover(12))
    drawn(game)
    assert not household.settings.colour_windows
    assert (
        game.picture.part(12)
        .scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation)
        .pixelColor(0, 0)
        .saturation()
        > 80
    )
