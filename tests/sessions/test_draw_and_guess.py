import json

import msgspec
import pytest
from msgspec.structs import replace

from benchmarks.offers import settle
from macroscope_desktop.backup.writing import write_backup
from macroscope_desktop.cli import main
from macroscope_desktop.decks.builtin import builtin_card
from macroscope_desktop.family.albums import cards_owned
from macroscope_desktop.family.household import Household
from macroscope_desktop.family.outcomes import outcome_of
from macroscope_desktop.family.sketch import FILL, Point, Stroke
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.sessions.all_at_once import commands as guess
from macroscope_desktop.sessions.all_at_once.summary import summary_of
from macroscope_desktop.sessions.draw_and_guess import commands as do
from macroscope_desktop.sessions.draw_and_guess.artworks import MOST_POINTS
from macroscope_desktop.sessions.draw_and_guess.session import DrawAndGuess
from macroscope_desktop.sessions.draw_and_guess.set_up import Choices, new_game
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage import files, saves
from macroscope_desktop.storage.profiles import AGES, Player
from macroscope_desktop.words import Refusal
from tests.backup.conftest import restore_file

COLOURS = ("#ff0000", "#00ff00", "#0000ff")
THIN = Stroke("#000000", 12, (Point(100, 500), Point(900, 500)))


def family(count=3):
    return [Player(f"id-{n}", f"P{n}", n, n, age=AGES[n % 3]) for n in range(count)]


def blob(colour):
    return Stroke(colour, 200, (Point(150, 150),))


def draw(game, seat, colour=None, place=0):
    for command in (do.Pick(place), do.Draw(blob(colour or COLOURS[seat % 3])), do.Finish()):
        game.act(seat, command)
    settle()


def drawn(household, players=3, seed=1, **choices):
    game = DrawAndGuess(household, new_game(family(players), Choices(**choices), seed=seed))
    while artists := game.sight().artists:
        draw(game, artists[-1])
    return game


def play_card(game, windows=3):
    """Everybody names the prompt, one window after the other."""
    game.act(None, guess.Deal())
    table = game.sight().table
    for window in range(windows - 1):
        game.act(table.artist, guess.Open(window))
    for window, seat in enumerate(table.waiting, windows - 1):
        game.act(table.artist, guess.Open(window))
        game.act(seat, guess.Guess(game.dealing.card.name))
    while not game.sight().step.revealed:
        game.act(None, guess.Reveal())
    return game.sight()


@pytest.fixture
def game(household):
    return DrawAndGuess(household, new_game(family(), Choices(), seed=1))


@pytest.mark.parametrize(("age", "level"), [("little", 1), ("child", 2), ("grown-up", 3)])
def test_prompts_suit_the_youngest_and_no_card_is_dealt_twice(age, level):
    seats = [replace(each, age=age if each.id == "id-5" else "grown-up") for each in family(8)]
    artworks = new_game(seats, Choices(2), seed=3).extras["artworks"]
    cards = {card for a in artworks for card in (*a["prompts"], *a["decoys"])}
    assert len(cards) == 16 * 7
    assert max(builtin_card(card, "en").level for card in cards) == level


def test_a_whole_game_is_a_record_of_all_at_once_with_no_stroke_in_its_moves(household, capsys):
    game = drawn(household, drawings=2, head_starts=False)
    sights = [play_card(game) for _ in range(6)]
    assert sorted(sight.exhibit.artist for sight in sights) == [0, 0, 1, 1, 2, 2]
    for sight in sights:
        assert sorted(sight.gains) == [9, 10, 10] and sight.gains[sight.exhibit.artist] == 10
        assert sight.exhibit.strokes == (blob(COLOURS[sight.exhibit.artist]),)
        assert game.offered(sight.exhibit.prompt.key) or sight is not sights[-1]
    save = save_of(game)
    assert "#" not in json.dumps(save.moves) and outcome_of(save).game == "draw-and-guess"
    household.writer.flush()
    main(["replay", str(household.folder / "saves" / f"{save.id}.macrogame")])
    said = json.loads(capsys.readouterr().out)
    assert (said["game"], said["over"]) == ("all-at-once", True)
    assert tuple(said["scores"]) == sights[-1].table.scores


def test_the_drawings_come_in_an_order_of_chance_among_six_pictures(household):
    firsts, places = set(), set()
    for seed in range(5):
        game = drawn(household, seed=seed)
        game.act(None, guess.Deal())
        artist, offers = game.sight().table.artist, game.dealing.offers.cards
        assert len(offers) == 6
        firsts.add(artist)
        places.add(offers.index(game.dealing.card))
    assert len(firsts) > 1 < len(places)


def test_the_lid_shows_the_fitted_drawing_and_not_the_prompt(household):
    game = drawn(household)
    game.act(None, guess.Deal())
    artist = game.sight().table.artist
    game.act(artist, guess.Open(8))
    game.picture.is_ready()
    settle()
    assert game.picture.part(8).pixelColor(27, 27).name() == COLOURS[artist]
    assert game.picture.whole() is None and game.sight().exhibit is None and not game.gallery()


def test_an_artist_wins_the_sticker_of_a_drawing_that_is_named(household):
    game = drawn(household, 2)
    artist, card = play_card(game).exhibit.artist, game.dealing.card
    game.act(None, guess.Deal())
    game.act(1 - artist, guess.Open(0))
    game.act(artist, guess.Pass())
    game.act(None, guess.Reveal())
    summary = summary_of(game)
    assert summary.stickers == [[Sticker(card, 3)]] * 2
    assert "knew" in summary.praise[1 - artist] and "knew" not in summary.praise[artist]
    household.writer.flush()
    assert cards_owned(household, game.seats[artist]) == {card.id}


def test_two_players_fill_one_jar(household):
    game = drawn(household, 2, head_starts=False)
    play_card(game)
    assert play_card(game, 9).jar_goals == (0, 20, 28)
    assert outcome_of(save_of(game)).stars == 3 and not drawn(household).sight().jar_goals


def test_a_drawing_that_shows_too_little_comes_back_and_may_be_handed_in_anyway(game):
    for command in (do.Pick(0), do.Draw(THIN), do.Finish(), do.Finish()):
        game.act(0, command)
    settle()
    assert len(game.sight(0).desk.too_few) < 8 and 0 in game.sight().artists
    game.act(0, do.Finish(anyway=True))
    settle()
    assert game.sight().artists == (1, 2)


def test_the_windows_lie_on_the_paper_as_it_was_fitted_until_it_is_wiped(game):
    for command in (do.Pick(0), do.Draw(Stroke("#000000", 40, (Point(50, 50), Point(450, 450))))):
        game.act(0, command)
    assert not game.sight(0).desk.windows
    game.act(0, do.Finish())
    settle()
    windows = game.sight(0).desk.windows
    assert {each.is_empty for each in windows} == {False, True}
    assert all(abs(w.x - w.y) < w.radius < w.x < 450 for w in windows if not w.is_empty)
    game.act(0, do.Draw(THIN))
    assert game.sight(0).desk.windows == tuple(replace(w, is_empty=False) for w in windows)
    game.act(0, do.Wipe())
    assert not game.sight(0).desk.windows


def test_a_stroke_made_while_the_drawing_is_fitted_is_kept(game):
    for command in (do.Pick(0), do.Draw(blob("#ff0000")), do.Finish(), do.Draw(THIN)):
        game.act(0, command)
    settle()
    assert len(game.sight(0).desk.drawing.strokes) == 2


def test_all_draw_at_once_and_a_crash_loses_nothing(game, household):
    for command in (do.Pick(1), do.Draw(THIN), do.Extend((Point(1, 2),)), do.Wipe()):
        for seat in (2, 0):
            game.act(seat, command)
    household.writer.flush()
    again = DrawAndGuess(household, *Household(household.folder).saves.unfinished())
    assert all(again.sight(seat) == game.sight(seat) for seat in range(3))
    again.act(2, do.Undo())
    assert again.sight(2).desk.drawing.strokes[0].points == (*THIN.points, Point(1, 2))


def test_each_backup_brings_the_drawing_under_way_up_to_date(game, household, tmp_path):
    game.act(1, do.Pick(0))
    for count in (1, 2):
        game.act(1, do.Draw(THIN))
        household.writer.flush()
        write_backup(household.folder, backup := tmp_path / f"{count}.macrobackup")
        restore_file(backup, tmp_path / "other")
        other = Household(tmp_path / "other")
        [save] = other.saves.unfinished()
        assert DrawAndGuess(other, save).sight(1).desk.drawing.strokes == (THIN,) * count


@pytest.mark.parametrize(
    "commands",
    [
        [do.Draw(THIN)],
        [do.Pick(2)],
        [do.Pick(0), do.Finish(anyway=True)],
        [do.Pick(0), do.Undo()],
        [do.Pick(0), do.Draw(replace(THIN, width=FILL)), do.Extend(THIN.points)],
        [do.Pick(0), do.Draw(THIN), do.Extend(THIN.points * (MOST_POINTS // 2))],
    ],
)
def test_what_does_not_fit_is_refused(game, commands):
    for command in commands[:-1]:
        game.act(0, command)
    before = save_of(game)
    with pytest.raises(Refusal):
        game.act(0, commands[-1])
    assert save_of(game) == before


def test_no_card_is_dealt_while_anybody_draws(game):
    draw(game, 0)
    with pytest.raises(Refusal, match="P1 and P2"):
        game.act(None, guess.Deal())


def test_only_an_artist_has_the_pictures_of_their_prompts(game):
    key = game.sight(1).desk.prompts[0].key
    assert [bool(game.offered(key, seat)) for seat in (None, 0, 1)] == [False, False, True]


@pytest.mark.parametrize("harm", [{"artworks": []}, {"offer_size": 0}])
def test_a_save_without_its_drawings_is_refused(household, harm):
    save = save_of(drawn(household))
    with pytest.raises(files.Damaged):
        DrawAndGuess(household, replace(save, extras=save.extras | harm))


def test_a_save_played_as_a_game_with_other_rules_is_refused(game):
    with pytest.raises(files.TooNew):
        saves.decode_save(msgspec.json.encode(replace(save_of(game), played_as="probe")), "x")
