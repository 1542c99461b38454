from io import BytesIO
from itertools import product

import pytest
from PIL import Image
from PySide6.QtTest import QTest

from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import BUILTIN, Look
from macroscope_desktop.rules import record
from macroscope_desktop.sessions.guessers import Guessers
from macroscope_desktop.sessions.macroscope import Choices, Step, new_game
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.screens.macroscope import self_test
from macroscope_desktop.ui.screens.macroscope.self_test import sight
from tests.decks.family import imported, photo
from tests.ui.audit import accessible_text, pixels

THEME = "tools"  # few cards, so that the computers learn them quickly


@pytest.fixture(autouse=True, scope="module")
def learnt():
    """So that no game depends on how far the learning has got."""
    Guessers([card for card in builtin_deck().cards if card.theme == THEME], Look.COLOUR).learn()


def sit_down(driver, levels, *, first=0, **choices):
    seats = [Player(f"id-{n}", f"Player {n}", n, n, level) for n, level in enumerate(levels)]
    choices.setdefault("selection", Selection(themes=(THEME,)))
    driver.shell.router.play(new_game(seats, Choices(**choices), first=first, seed=7))
    driver.process_events()
    return driver.shell.screens[-1]


def pass_until(driver, reached):
    """The people never guess. The table stands still the moment that `reached` holds."""
    session = driver.shell.screens[-1].session

    def watch():
        if reached(session.sight()):
            session.computers.set_paused(True)

    session.changed.connect(watch)
    while not reached(now := session.sight()):
        assert not now.table.over
        if name := self_test.next_press(driver, now):
            driver.press(name)
        else:
            driver.wait_for(lambda now=now: session.sight() != now, "a computer moves")
    session.changed.disconnect(watch)
    return now


@pytest.mark.parametrize(
    ("levels", "choices"),
    [
        ((3, 0), {}),
        ((0, 1), {"typed": True}),
        ((0, 3, 0), {"variant": "easy", "dice": False}),
        ((2, 3, 1, 0, 3, 3), {"typed": True, "min_open": 5}),
    ],
)
def test_a_whole_game(launch, levels, choices):
    driver = launch()
    sit_down(driver, levels, rounds=2, **choices)
    pass_until(driver, lambda now: now.step is Step.SCORED)
    driver.shell.screens[-1].session.computers.set_paused(False)
    self_test.play_out(driver)
    [save] = driver.shell.household.saves.finished()
    assert record.replay(save).over
    guesses = [move for move in save.moves if move["do"] == "guess" and levels[move["player"]]]
    assert guesses
    assert {move["text"] for move in guesses} <= {card.name for card in builtin_deck().cards}


@pytest.mark.parametrize(("level", "variant"), [(4, "junior"), (3, "standard")])
def test_they_choose_among_the_pictures_on_offer(launch, level, variant):
    driver = launch()
    sit_down(driver, (0, level), variant=variant, offers=6, dice=False)
    now = pass_until(driver, lambda now: bool(now.said))
    taken = [(offer.taken_by, offer.name) for offer in now.offers if offer.taken_by]
    assert taken == [(1, now.said[0].text)]


@pytest.mark.parametrize("step", [Step.COVER, Step.TURN, Step.LIFT, Step.SCORED])
def test_they_wait_for_the_people(launch, step):
    driver = launch()
    session = sit_down(driver, (0, 3, 3)).session
    before = pass_until(driver, lambda now: now.step is step)
    session.computers.set_paused(False)
    driver.settle()
    QTest.qWait(30)
    assert sight(driver) == before


def test_they_let_a_person_say_their_guess_before_they_show_their_own(launch):
    driver = launch()
    sit_down(driver, (0, 3), dice=False)
    driver.press("deal", "window-3", "guess")
    driver.settle()
    QTest.qWait(30)
    driver.look("saying-aloud")
    assert sight(driver).step is Step.HANDS
    driver.press("go-on")
    driver.wait_for(lambda: sight(driver).step is Step.JUDGE, "the lid is lifted")


@pytest.mark.parametrize(
    "moment",
    [
        lambda now: now.step is Step.TURN and now.speaker == 1,
        lambda now: now.step is Step.TURN and now.speaker == 1 and now.table.opened_this_turn,
        lambda now: now.step is Step.WAIT and len(now.table.opened) > 3,
        lambda now: now.step is Step.SAY,
    ],
    ids=["rolled", "turn", "asked", "challenge"],
)
def test_quitting_in_the_middle_changes_nothing(launch, tmp_path, moment):
    def moves(*, quitting):
        folder = tmp_path / str(quitting)
        driver = launch(folder=folder)
        session = sit_down(driver, (0, 1, 3, 3)).session
        position = pass_until(driver, moment) and session.record.position
        if quitting:
            driver = launch(folder=folder)
            assert len(driver.shell.household.saves.unfinished()[0].moves) == position
            driver.press("continue")
        session = driver.shell.screens[-1].session
        session.computers.set_paused(False)
        pass_until(driver, lambda now: now.step is Step.JUDGE)
        return save_of(session).moves

    assert moves(quitting=True) == moves(quitting=False)


@pytest.mark.parametrize("decks", [(BUILTIN,), ("deleted",)], ids=["own", "topped-up"])
def test_a_guess_is_shown_and_announced_in_words(launch, decks):
    driver, heard = launch(), []
    driver.shell.announced.connect(lambda each: heard.append(each.aloud))
    sit_down(driver, (0, 3), selection=Selection(decks, themes=(THEME,), top_up=True))
    driver.press(*["other-cards"] * (decks != (BUILTIN,)))
    [said] = pass_until(driver, lambda now: now.said).said
    driver.look("computer-guess")
    assert f"Player 1 says: {said.text}." in heard
    assert any(f"Player 1: {said.text}" in text for text in accessible_text(driver.shell))


def test_a_right_guess_on_a_family_deck_does_not_show_the_photo(launch, tmp_path):
    driver = launch()
    Image.new("RGB", (300, 300), "magenta").save(file := BytesIO(), "PNG")
    deck = imported(
        driver.shell.household.library, tmp_path / "photos", {"otter.png": file.getvalue()}
    ).deck
    table = sit_down(driver, (0, 3), selection=Selection((deck.id,)), rounds=1)
    [said] = pass_until(driver, lambda now: now.step is Step.LIFT).said
    driver.settle()
    board = table.board
    lid = board.mapFromScene(board.device.resting_area()).boundingRect()
    beside = pixels(board).copy(lid.right(), 0, board.width() - lid.right(), board.height())
    assert said.text == "otter"
    assert has_magenta(pixels(board)) and not has_magenta(beside)


def has_magenta(image):
    points = product(range(0, image.width(), 4), range(0, image.height(), 4))
    return any(
        r > 240 < b and g < 15 for r, g, b, _ in (image.pixelColor(*p).getRgb() for p in points)
    )


def test_one_unnamed_picture_is_played_by_picture_with_a_computer(launch, tmp_path):
    driver = launch()
    deck = imported(driver.shell.household.library, tmp_path / "in", {"IMG_0001.jpg": photo()}).deck
    driver.press("macroscope", "seat-0", "seat-1", "add-computer")
    driver.shell.layer.choose_deck(deck.id)
    driver.find("by-picture")
    assert not driver.can_press("play")
    driver.press("by-picture", "shorten", "play")
    self_test.play_out(driver)
    [save] = driver.shell.household.saves.finished()
    assert {move["text"] for move in save.moves if move["do"] == "guess"} == {deck.cards[0].id}
