"""The same moves on two pictures that are alike only in the squares that get probed."""

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.sessions.probe import Choices, new_game
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.screens.probe.drawing import square_of
from macroscope_desktop.ui.screens.probe.screen import ProbeTable
from tests.ui.swapped_pictures import Seen, differences, listener, watch

PROBED = (0, 7, 12, 24)
TWELVE = builtin_deck().cards[:12]
SECRETS = ((TWELVE[3], "magenta"), (TWELVE[8], "lime"))


def faces_in(colour):
    def face(card, side, look, seed=0):
        image = QImage(side, side, QImage.Format.Format_RGB32)
        image.fill(QColor(colour))
        with QPainter(image) as painter:
            for number in PROBED:  # with the pixels that the square's edge cuts through
                area = square_of(QRectF(image.rect()), number)
                painter.fillRect(area.toAlignedRect(), QColor("black"))
        return image

    return face


def sit_down(driver, hidden, *, typed):
    save = new_game([Player("ada", "Ada")], Choices(2, typed), seed=1)
    extras = save.extras | {"offers": [] if typed else msgspec.to_builtins(TWELVE)}
    moves = ({"do": "card", "card": hidden.id},)
    driver.shell.router.play(replace(save, moves=moves, extras=extras))
    return driver.shell.layer


@pytest.fixture
def listening(launch, monkeypatch):
    monkeypatch.setattr(Field, "paintEvent", lambda *_: None)  # its cursor blinks
    return listener(launch, monkeypatch, faces_in)


@pytest.mark.parametrize(("typed", "size"), [(True, (1024, 600)), (False, (1333, 801))])
def test_nothing_of_a_covered_square_reaches_the_players(listening, tmp_path, typed, size):
    covered, revealed = [], []
    for card, colour in SECRETS:
        driver = listening(colour, size=size, motion=True, folder=tmp_path / colour)
        sit_down(driver, card, typed=typed)
        seen = watch(driver, "square-0 square-7")
        if typed:
            driver.type("text", "zeugma")
        seen += watch(driver, "guess" if typed else "offer-0")
        driver.shell.resize(size[0] + 200, size[1] + 70)
        seen += watch(driver, "square-12 square-24 give-up")
        revealed.append(watch(driver, "yes"))
        covered.append(seen + (watch(driver, "onward square-7") if typed else []))
        assert any(card.name in text for text in revealed[-1][0].speech)
    assert differences(*covered) == set()
    assert len({shot for seen in covered[0] for shot in seen.pixels}) > 15
    assert any("That is not it" in text for seen in covered[0] for text in seen.speech)
    assert differences(*revealed) == set(Seen._fields[1:])


@pytest.mark.parametrize(
    ("leak", "found"),
    [
        (lambda table, name: table.board.reveal.banner.show_name(name), "pixels"),
        (lambda table, name: table.board.setToolTip(name), "accessible_text"),
        (lambda table, name: announce(table, name, Audience.PUBLIC, aloud=""), "announcements"),
        (lambda table, name: table.shell.voice.speech.say(name), "speech"),
    ],
)
def test_a_planted_leak_is_found(listening, monkeypatch, tmp_path, leak, found):
    refresh, games = ProbeTable.refresh, []

    def leaking(table):
        refresh(table)
        leak(table, table.session.dealing.card.name)

    monkeypatch.setattr(ProbeTable, "refresh", leaking)
    for card, colour in SECRETS:
        driver = listening(colour, folder=tmp_path / colour)
        sit_down(driver, card, typed=False)
        games.append(watch(driver, "square-0"))
    assert differences(*games) == {found}


def test_the_scene_holds_only_the_probed_squares(launch):
    driver = launch()
    grid = sit_down(driver, TWELVE[0], typed=True).board.grid
    for presses, held in ((["square-5"], [5]), (["give-up", "yes", "onward", "square-6"], [6])):
        driver.press(*presses)
        driver.settle()  # the card is drawn in the background
        assert grid.face.image is None
        assert [n for n, pane in enumerate(grid.panes) if pane.image is not None] == held
