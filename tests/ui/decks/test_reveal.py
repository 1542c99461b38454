"""A family's photo on the reveal, in every game that hides one."""

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint

from macroscope_desktop.decks.cards import Crop
from macroscope_desktop.sessions import macroscope, probe
from macroscope_desktop.sessions.all_at_once import commands as at_once_commands
from macroscope_desktop.sessions.all_at_once import set_up as at_once
from macroscope_desktop.sessions.photo import NamePhoto, month_and_year
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.sessions.recorder import Mode
from macroscope_desktop.sessions.session import save_of
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit.buttons import Pressable
from macroscope_desktop.words import Refusal
from tests.decks.family import QUARTERS, is_near, quartered, saved
from tests.ui.audit import accessible_text, pixels
from tests.ui.decks.shelves import make_deck, names, told

SEATS = [Player("ada", "Ada"), Player("ben", "Ben", 1, 1)]
GAMES = pytest.mark.parametrize(
    "game", [macroscope, probe, at_once], ids=["macroscope", "probe", "all-at-once"]
)


def deal(driver, game, name="", taken="2024-07", outside=None):
    """Hide a photo of four colours, of which the card shows only the first."""
    picture = quartered((900, 600))
    if outside:
        picture.paste(outside, (500, 0, 900, 600))
    deck = make_deck(driver, "Zoo", [name], [saved(picture, "PNG")])
    fields = {"crop": Crop(0.2, 0.25, 0.3), "taken": taken}
    driver.shell.household.library.update_entries(deck.id, lambda entry: replace(entry, **fields))
    chosen = Selection((deck.id,))
    if game is probe:
        save = probe.new_game(SEATS, probe.Choices(1, bool(name), chosen), seed=1)
    elif game is at_once:
        save = at_once.new_game(SEATS, at_once.Choices(2, chosen), first=0, seed=1)
    else:
        choices = macroscope.Choices(rounds=2, dice=False, selection=chosen)
        save = macroscope.new_game(SEATS, choices, first=0, seed=1)
    driver.shell.router.play(save)
    if game is not probe:
        driver.press("deal", "window-3")
    driver.settle()
    return driver.shell.layer.session


def reveal(driver, session):
    if isinstance(session, probe.Probe):
        session.act(0, probe.commands.GiveUp())
    elif not isinstance(session, macroscope.Macroscope):
        for seat in (0, 1):
            session.act(seat, at_once_commands.Pass())
        while not session.sight().photo:
            session.act(None, at_once_commands.Reveal())
    else:
        session.act(0, macroscope.commands.Guess())
        session.act(None, macroscope.commands.CloseCall())
    driver.settle()


def test_another_word_for_a_family_s_photo_is_left_to_the_table(launch):
    driver = launch()
    session = deal(driver, macroscope, "dog")
    session.record.update_extras(typed=True)
    session.act(0, macroscope.commands.Guess("puppy"))
    driver.press("lift")
    assert session.sight().said[0].right is None
    driver.press("right")
    assert session.sight().gain(0) == 11


def corners(driver, name):
    """The colours in the middle of each quarter of a control."""
    control, window = driver.find(name), driver.shell.grab().toImage()
    shares = [(x, y) for y in (0.3, 0.7) for x in (0.3, 0.7)]
    places = (QPoint(int(x * control.width()), int(y * control.height())) for x, y in shares)
    return [window.pixelColor(control.mapTo(driver.shell, at)).toTuple()[:3] for at in places]


@GAMES
@pytest.mark.parametrize("keyboard", [False, True])
def test_the_crop_widens_to_the_whole_photo_and_a_press_shows_it_large(launch, game, keyboard):
    driver = launch(keyboard=keyboard)
    reveal(driver, deal(driver, game, "Mia"))
    assert is_near(corners(driver, "photo"), QUARTERS) and told(driver, "July 2024")
    assert not driver.can_press("name-photo")
    driver.press("photo")
    view = driver.shell.layer
    large = view.findChild(Pressable, "large-photo")
    assert large.height() > 0.8 * driver.shell.height() and large.image.width() == 900
    assert view.title.text() == "Mia"
    driver.press("close")
    assert not driver.shell.sheets


@GAMES
def test_the_table_names_a_photo_for_the_game_and_for_its_deck(launch, game):
    driver = launch()
    session = deal(driver, game)
    reveal(driver, session)
    assert not told(driver, "no name")
    driver.press("name-photo")
    assert not driver.can_press("done")
    driver.type("photo-name", " <b>Mia</b> ")
    driver.press("done")
    assert session.picture.photo()  # it is not drawn anew, which would close the lid
    assert names(driver) == ["<b>Mia</b>"] and not driver.can_press("name-photo")
    assert driver.shell.layer.board.reveal.print.name == "<b>Mia</b>"
    assert type(session)(driver.shell.household, save_of(session)).sight().name == "<b>Mia</b>"


@GAMES
def test_only_the_unnamed_photo_that_lies_open_can_be_named(launch, game):
    driver = launch()
    session = deal(driver, game)

    def is_refused(dealt, name):
        with pytest.raises(Refusal):
            session.act(None, NamePhoto(dealt, name))
        return True

    assert is_refused(1, "early")
    reveal(driver, session)
    assert is_refused(1, " \n") and is_refused(0, "late")
    review = type(session)(driver.shell.household, save_of(session), Mode.REVIEW)
    review.seek(review.record.length)
    assert not (review.sight().photo and review.sight().photo.can_be_named)
    session.act(None, NamePhoto(1, "Mia"))
    assert is_refused(1, "again") and names(driver) == ["Mia"]


@GAMES
def test_nothing_outside_the_crop_and_no_date_shows_before_the_reveal(launch, game):
    seen = []
    for taken, outside in (("2024-07", None), ("", (0, 0, 0))):
        driver = launch()
        session = deal(driver, game, "Mia", taken, outside)
        board = driver.shell.layer.board
        assert session.picture.photo() is None and board.reveal.print.photo is None
        seen.append((msgspec.json.encode(session.sight()), accessible_text(board), pixels(board)))
    assert seen[0] == seen[1]


def test_the_next_card_takes_the_photo_away(launch):
    driver = launch()
    session = deal(driver, probe, "Mia")
    reveal(driver, session)
    driver.press("onward")
    board = driver.shell.layer.board
    assert board.reveal.print.photo is None and board.grid.opacity() == 1
    assert not driver.can_press("photo") and not told(driver, "July")


@pytest.mark.parametrize("taken", ["", "2024-13", "soon"])
def test_an_unknown_date_is_left_out(taken):
    assert month_and_year(taken) == ""
