"""What a family earns and makes in games, on its way between two computers."""

import shutil
from datetime import date

import pytest
from msgspec.structs import replace

from macroscope_desktop.backup.replacing import Taken
from macroscope_desktop.decks.builtin import builtin_card
from macroscope_desktop.decks.sets import card_sets
from macroscope_desktop.family.albums import store_album, stored_album
from macroscope_desktop.family.decks import steps
from macroscope_desktop.family.history import outcomes_now
from macroscope_desktop.family.prizes import award
from macroscope_desktop.family.scene import Scene
from macroscope_desktop.family.sketch import FILL, Point, Stroke
from macroscope_desktop.family.sticker import Sticker
from macroscope_desktop.sessions.all_at_once.head_starts import head_start, with_head_start
from macroscope_desktop.sessions.draw_and_guess import commands as do
from macroscope_desktop.sessions.draw_and_guess.session import DrawAndGuess
from macroscope_desktop.sessions.draw_and_guess.set_up import Choices, new_game
from macroscope_desktop.sessions.every_day import Book, PuzzleId
from macroscope_desktop.storage.album import Album, Stuck
from macroscope_desktop.storage.own_edition import Question
from macroscope_desktop.storage.puzzles import Progress, Solved
from macroscope_desktop.storage.saves import stopped_early
from tests.backup.conftest import SAMPLES
from tests.decks.family import write
from tests.sessions.test_draw_and_guess import COLOURS, THIN, draw, drawn, family, play_card


def change(home, **changes):
    home.enrol([replace(home.family[0], **changes)])


def test_a_head_start_from_there_and_a_name_from_here_both_stay(a, b):
    b.restore(a)
    change(a, name="Mimi")
    b.enrol([with_head_start(b.family[0], 2)])
    change(a, animal=5)
    b.enrol([with_head_start(b.family[0], 3)])
    a.restore(b), b.restore(a)
    change(a, colour=4)
    b.enrol([with_head_start(b.family[0], 4)])
    change(a, colour=3)
    a.restore(b), b.restore(a)
    for [mia] in (a.family, b.family):
        assert (mia.name, mia.animal, mia.colour, head_start(mia)) == ("Mimi", 5, 3, 4)


@pytest.mark.parametrize("name", ["Mia", "Mimi"])
def test_a_joined_player_has_the_age_head_start_prizes_and_scenes_of_both(computer, name):
    a, b = computer(), computer(name)
    change(b, age="little", head_start_shift=1)
    change(a, animal=5)
    for each, card in ((a, "dog"), (b, "cat")):
        award(each, each.player, card, among=[card])
        store_album(each, each.player, Album(scenes={"pets": {card: Stuck(1, 0.5, 0.5, 0.2)}}))
    a.restore(b)
    if len(a.family) == 2:
        a.join(*a.family)
    [mia] = a.family
    album = stored_album(a, mia)
    assert (mia.animal, mia.age, head_start(mia)) == (5, "little", 4)
    assert {prize.card for prize in album.prizes} == set(album.scenes["pets"]) == {"dog", "cat"}


def make_keepsakes(home, card, crystals, steps):
    """Stick a card into a scene, move the head start, and take some first steps."""
    scene = Scene(home, home.family[0], card_sets()["pets"], [Sticker(builtin_card(card), 1)])
    scene.hold(scene.stickers[0])
    scene.move(0.25, crystals / 10), scene.grow(1), scene.mirror()
    home.enrol([with_head_start(home.family[0], crystals)])
    Book(home, home.family[0]).finish_step(steps)
    return {card: scene.place_of(scene.held)}


@pytest.mark.parametrize("target", ["empty", "her own", "one with her name", "a stranger's"])
def test_scenes_drawings_head_starts_and_first_steps_arrive(computer, target):
    there = computer()
    here = computer({"one with her name": "Mia", "a stranger's": "Ben"}.get(target))
    if target == "her own":
        here.restore(there)
    own = make_keepsakes(here, "cat", 1, 2) if here.family else {}
    scene = make_keepsakes(there, "dog", 4, 5)
    strokes = (THIN, Stroke("#2b7fe0", FILL, (Point(5, 5),)))
    there.sketch.add(strokes[0]), there.sketch.add(strokes[1]), there.sketch.set_name("boat")
    drawn(there)

    assert "scenes" in here.restore(there).restored()[-1]
    *others, mia = here.family
    assert (mia.name, head_start(mia), Book(here, mia).steps) == ("Mia", 4, 5)
    assert stored_album(here, mia).scenes == {"pets": scene if others else scene | own}
    assert (here.sketch.drawing.strokes, here.sketch.name) == (strokes, "boat")
    assert colours_drawn(here) == colours_drawn(there) and colours_drawn(here)[0]
    for ben in others:
        assert (head_start(ben), Book(here, ben).steps) == (1, 2)
        assert stored_album(here, ben).scenes == {"pets": own}


def test_an_older_backup_undoes_no_later_scene_head_start_step_or_drawing(a):
    make_keepsakes(a, "dog", 4, 2)
    a.sketch.add(THIN)
    older = a.back_up()
    scene = make_keepsakes(a, "dog", 2, 5)
    a.sketch.add(THIN)
    a.restore(older)
    [mia] = a.family
    assert (head_start(mia), Book(a, mia).steps, len(a.sketch.drawing.strokes)) == (2, 5, 2)
    assert stored_album(a, mia).scenes == {"pets": scene}
    assert (a.folder / "set-aside" / "drawing.json").exists()


def go_on(home):
    [save] = home.saves.unfinished()
    return DrawAndGuess(home, save)


def colours_drawn(home):
    games = (save.extras["artworks"] for save in home.saves.unfinished())
    return sorted([s[0] for a in game for s in a["drawing"].get("strokes", ())] for game in games)


@pytest.fixture
def begun(a, b):
    DrawAndGuess(a, new_game(family(), Choices(), seed=1)).act(0, do.Pick(0))
    b.restore(a)


@pytest.mark.usefixtures("begun")
def test_a_game_with_fewer_drawings_catches_up_though_it_was_touched_later(a, b):
    draw(go_on(b), 0)
    go_on(a).act(1, do.Pick(1))
    a.restore(b), b.restore(a)
    assert colours_drawn(a) == colours_drawn(b) == [[COLOURS[0]]]


@pytest.mark.usefixtures("begun")
@pytest.mark.parametrize("is_finished", [True, False])
def test_drawings_of_one_game_on_two_computers_are_all_kept(a, b, is_finished):
    if is_finished:
        draw(go_on(a), 1, THIN.colour)
    else:
        go_on(a).act(0, do.Draw(THIN))
    draw(go_on(b), 1)
    a.restore(b), b.restore(a)
    assert colours_drawn(a) == colours_drawn(b) == [[THIN.colour], [COLOURS[1]]]


@pytest.mark.usefixtures("begun")
def test_a_stroke_that_was_undone_makes_no_second_game(a):
    go_on(a).act(0, do.Draw(THIN))
    path = a.back_up()
    go_on(a).act(0, do.Undo())
    draw(go_on(a), 0)
    a.restore(path)
    assert colours_drawn(a) == [[COLOURS[0]]]


def test_a_game_that_was_ended_here_and_played_out_there_counts_once(a, b):
    play_card(drawn(a))
    b.restore(a)
    a.saves.finish(stopped_early(*a.saves.unfinished()))
    ended, game = a.back_up(), go_on(b)
    play_card(game), play_card(game)
    game.record.finish()
    assert a.restore(b).updated["games"] == 1
    for each in (a, b):
        each.restore(ended)
        [save] = each.saves.finished()
        assert not save.stopped and not each.saves.unfinished()


@pytest.mark.parametrize(
    ("name", "fill"),
    [
        ("album.json", lambda home, n: award(home, home.player, str(n))),
        ("puzzles.json", lambda home, n: Book(home, home.player).finish(PuzzleId(1, n), 3)),
        (
            "own-edition.json",
            lambda home, n: home.own_edition.update(
                questions=(*home.own_edition.value.questions, Question(str(n), f"Why {n}?"))
            ),
        ),
    ],
)
def test_a_backup_that_could_mend_what_the_app_has_set_aside_is_not_replaced(a, name, fill):
    fill(a, 1)
    path = a.back_up()
    write(a.folder, {name: b"rot"})
    a.reload()
    fill(a, 2)
    with pytest.raises(Taken):
        a.back_up(path)
    a.restore(path)
    a.back_up(path)
    a.own_edition.update(questions=())
    a.back_up(path)


def test_a_backup_with_another_drawing_under_way_is_replaced_only_once_restored(a, b):
    b.restore(a), a.restore(b)
    a.sketch.add(THIN)
    path = a.back_up()
    with pytest.raises(Taken):
        b.back_up(path)
    b.restore(path)
    assert b.sketch.drawing.strokes == (THIN,)
    b.back_up(path)


def test_the_sample_of_a_game_ended_early_arrives_as_a_shorter_game(a, b):
    shutil.copytree(SAMPLES / "history", b.folder / "history")
    a.restore(b)
    [outcome] = outcomes_now(a)
    assert outcome.feats[0].length == 1 and [naming.seat for naming in outcome.namings] == [0, 1]


def test_a_photo_keeps_its_month_and_a_name_from_the_table(a, b):
    a.library.update_entries(a.zoo.id, lambda entry: replace(entry, taken="2024-07", answers=()))
    b.restore(a)
    card = b.zoo.cards[0]
    steps.update_card(replace(card, answers=("Gran",)), card, card, b.library, b.zoo.id)
    a.restore(b)
    assert {(home.zoo.cards[0].name, home.zoo.cards[0].taken) for home in (a, b)} == {
        ("Gran", "2024-07")
    }


def test_a_joined_player_has_the_first_steps_and_daily_pictures_of_both(a, b):
    days = date(2030, 1, 1), date(2030, 1, 2)
    for home, day in zip((a, b), days, strict=True):
        done = Progress(pictures={day: Solved(2, day)}, steps=day.day)
        home.puzzles.update(players={home.player.id: done})
    a.restore(b)
    book = Book(a, a.player)
    assert (book.total_stars, book.steps) == (4, 2)
