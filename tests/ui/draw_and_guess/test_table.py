import zlib

import pytest
from PySide6.QtCore import Qt

from macroscope_desktop.decks.photos import whole_picture
from macroscope_desktop.family.albums import cards_owned
from macroscope_desktop.family.sketch import PENS
from macroscope_desktop.sessions.draw_and_guess.commands import Reopen
from macroscope_desktop.ui.kit import motion
from macroscope_desktop.ui.screens.album.self_test import enter as enter_album
from macroscope_desktop.ui.screens.draw_and_guess.screen import DrawTable
from macroscope_desktop.ui.screens.draw_and_guess.self_test import play
from macroscope_desktop.ui.shared.all_at_once.driving import play_out, sight
from macroscope_desktop.ui.shared.set_up.driving import seat_players
from macroscope_desktop.ui.shared.unfinished import Chooser
from macroscope_desktop.words import Refusal
from tests.ui.all_at_once.tables import family
from tests.ui.decks.shelves import decks, drag, scribble
from tests.ui.draw_and_guess.tables import hand_in, sit_down
from tests.ui.frames import hold_motions


def test_a_whole_game_by_keyboard_keeps_all_drawings_under_their_prompts(launch):
    driver = launch(keyboard=True)
    play(driver)
    driver.settle()
    [save] = driver.shell.household.saves.finished()
    cards = decks(driver)["Our drawings"].cards
    kept = {whole_picture(card).pixelColor(500, 500).name(): card.name for card in cards}
    artworks, dealt = save.extras["artworks"], save.extras["cards"]
    assert kept == {
        PENS[1 + seat][1]: dealt[artworks[seat]["prompt"]]["answers"][0] for seat in range(3)
    }
    for seat, player in enumerate(save.seats):
        owned = cards_owned(driver.shell.household, player)
        own = [card.name for card in cards if card.id in owned]
        assert own == [kept[PENS[1 + seat][1]]], "an artist's album has their own drawing"
    driver.shell.home()
    pages = enter_album(driver).albums.pages([])
    assert [(len(p.stickers), p.gaps) for p in pages if p.title == "Our drawings"] == [(3, 0)]


@pytest.mark.parametrize("drawn", [0, 1])
def test_a_game_that_is_ended_early_keeps_its_drawings_beyond_undo(launch, drawn):
    driver = launch()
    if drawn:  # Undo would take back the making of the whole deck
        driver.press("decks", "draw")
        scribble(driver)
        driver.press("keep", "done", "back")
    game = sit_down(driver, 2)
    hand_in(driver, game, 0)
    hand_in(driver, game, 1, "#0000ff")
    driver.press("deal", "window-0")
    driver.press(*driver.pressable("hand-"), "pass", "reveal", "leave")
    Chooser(driver.shell).open()
    driver.press("end-0", "yes")
    driver.settle()
    assert len(decks(driver)["Our drawings"].cards) == 2 + drawn
    driver.shell.home()
    driver.press("decks")
    assert not driver.can_press("undo")


def test_two_are_told_that_they_are_a_team_and_have_no_head_starts(launch):
    driver = launch()
    driver.shell.household.enrol(family(2))
    driver.press("draw-and-guess")
    seat_players(driver, "Ada", "Ben")
    driver.look("draw-team")
    assert "head-starts" not in driver.controls()
    driver.press("play")
    assert sight(driver).jar_goals and sight(driver).table.options.head_starts is None


def test_a_line_under_the_pen_outlasts_quitting_and_comes_back_behind_the_curtain(launch):
    driver = launch(keyboard=True)
    sit_down(driver)
    driver.press("artist-1", "show", "prompt-1", "paper")
    driver.key(Qt.Key.Key_Right)
    driver = launch()
    driver.shell.router.play(*driver.shell.household.saves.unfinished())
    assert "paper" not in driver.controls() and not driver.shell.is_private
    driver.press("artist-1", "show")
    [stroke] = driver.screen(DrawTable).session.sight(1).desk.drawing.strokes
    assert len(stroke.points) == 2 and driver.can_press("done") and driver.shell.is_private


def test_a_thin_drawing_is_invited_to_grow_and_the_prompt_can_be_chosen_again(launch):
    driver = launch()
    game = sit_down(driver)
    driver.press("artist-0", "show", "prompt-0", "model", "pick-again", "prompt-1")
    assert game.sight(0).desk.picked == game.sight(0).desk.prompts[1]
    drag(driver, "paper", (0.3, 0.5), (0.7, 0.5), touch=True)
    driver.settle()
    plain = driver.find("paper").grab().toImage()
    driver.press("done")
    driver.settle()
    assert "a little more" in driver.screen(DrawTable).prompt.text()
    assert driver.find("paper").grab().toImage() != plain
    driver.press("done")
    driver.settle()
    assert game.sight().artists == (1, 2)


def test_done_can_be_taken_back_behind_the_curtain_until_the_first_card(launch):
    driver = launch()
    game = sit_down(driver, 2)
    hand_in(driver, game, 0)
    hand_in(driver, game, 1)
    driver.press("artist-1", "not-now")
    assert driver.can_press("deal")
    driver.press("artist-1", "show")
    assert len(game.sight(1).desk.drawing.strokes) == 1 and driver.shell.is_private
    driver.press("done", "deal")
    with pytest.raises(Refusal):
        game.act(1, Reopen())


def test_an_artist_who_takes_a_phone_leaves_the_shared_screen(launch):
    driver = launch()
    sit_down(driver)
    driver.press("artist-0", "show", "prompt-0")
    table = driver.screen(DrawTable)
    table.phones = {0: True}
    table.refresh()
    assert driver.pressable("artist-") == ["artist-1", "artist-2"] and not table.is_private()


def test_the_reveal_replays_the_strokes_and_the_next_card_ends_that(launch, monkeypatch):
    driver = launch(motion=True)
    hold_motions(monkeypatch)
    game = sit_down(driver, 2)
    hand_in(driver, game, 0)
    hand_in(driver, game, 1)
    driver.press("deal", "window-0")
    driver.press(*driver.pressable("hand-"), "pass")
    driver.wait_for(game.picture.is_ready, "the card is drawn")
    driver.press("reveal")
    board, faces = driver.screen(DrawTable).board, []
    replay = max(motion.motions(board), key=lambda each: each.duration())
    for time in (1, replay.duration() - 1):
        replay.setCurrentTime(time)
        faces.append(zlib.crc32(board.device.face.image.constBits()))
    assert faces[0] != faces[1]
    driver.press("deal")
    assert board.device.face.image is None and replay not in motion.motions(board)


def test_a_game_for_two_can_be_reviewed_and_played_again(launch):
    driver = launch()
    game = sit_down(driver, 2)
    hand_in(driver, game, 0)
    hand_in(driver, game, 1)
    play_out(driver)
    assert "star" in driver.shell.layer.headline
    driver.press("review", *["next"] * 12, "leave", "rematch")
    assert driver.pressable("artist-") == ["artist-0", "artist-1"]


def test_the_voice_says_how_to_guess_although_the_artist_keeps_the_turn(launch):
    driver, heard = launch(), []
    game = sit_down(driver)
    for seat in range(3):
        hand_in(driver, game, seat)
    driver.shell.announced.connect(lambda said: heard.append(said.aloud))
    driver.press("deal", "window-0", "window-1")
    assert heard.count("Know it? Press your animal!") == 1


def test_a_little_one_turns_the_voice_on_once_and_is_not_told_to_get_up(launch):
    driver, heard = launch(), []
    household = driver.shell.household
    household.enrol(family())
    driver.shell.announced.connect(lambda said: heard.append(said.aloud))
    for is_first in (True, False):
        driver.press("draw-and-guess", "play")
        assert household.settings.read_aloud is is_first
        household.change_settings(read_aloud=False)
        driver.shell.home()
    assert "All set? Press the yellow button." in heard
    assert "Who is playing? Press your animal." not in heard
