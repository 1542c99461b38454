"""The same moves on two pictures that are alike only under the windows that get opened."""

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.rules.lid import CENTRES, RADIUS
from macroscope_desktop.rules.macroscope import TOKENS
from macroscope_desktop.sessions.macroscope import Choices, Macroscope, new_game
from macroscope_desktop.sessions.pictures import Selection
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit.announcements import Audience, announce
from macroscope_desktop.ui.screens.macroscope.screen import MacroscopeTable
from tests.ui.macroscope.tables import hidden_place, sit_down
from tests.ui.swapped_pictures import Seen, differences, listener, watch

OPENED = (0, 3, 4, 9)
FIRST_CARD = "deal window-0 turn window-3 pass turn window-4 turn turn turn window-9 guess"
SECOND_CARD = "deal window-3 turn"


SIX = builtin_deck().cards[:6]
BY_PICTURE = {
    "junior": "window-0 offer-0 window-3 window-4 pass window-9 offer-1",
    "standard": "window-0 pass window-3 hand-0 window-4 offer-2 offer-4",
}


def faces_in(colour):
    def face(card, side, look, seed=0):
        image = QImage(side, side, QImage.Format.Format_RGB32)
        image.fill(QColor(colour))
        with QPainter(image) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("black"))
            for window in OPENED:
                reach = RADIUS * side + 2  # the pixels that the window's edge cuts through
                painter.drawEllipse(QPointF(*CENTRES[window]) * side, reach, reach)
        return image

    return face


@pytest.fixture
def listening(launch, monkeypatch):
    return listener(launch, monkeypatch, faces_in)


@pytest.mark.parametrize("size", [(1024, 600), (1533, 901)])
def test_nothing_of_a_covered_window_reaches_the_screen(listening, tmp_path, size):
    games = []
    for theme, colour in (("animals", "magenta"), ("food", "lime")):
        driver = listening(colour, size=size, motion=True, folder=tmp_path / theme)
        sit_down(driver, dice=False, selection=Selection(themes=(theme,)))
        hidden = watch(driver, FIRST_CARD)
        driver.shell.resize(size[0] + 200, size[1] + 70)
        hidden += watch(driver, "turn")
        revealed = watch(driver, "go-on right")
        games.append((hidden + watch(driver, SECOND_CARD), revealed))
    assert games[0][0] == games[1][0]
    assert len({shot for seen in games[0][0] for shot in seen.pixels}) > 40
    assert differences(games[0][1][:1], games[1][1][:1]) == set(Seen._fields[1:])


def play_twice(listening, tmp_path, variant, presses, **options):
    """Make the same presses with the same six pictures on offer, and another one hidden."""
    games = []
    for hidden, colour in ((SIX[2], "magenta"), (SIX[4], "lime")):
        driver = listening(colour, folder=tmp_path / colour, **options)
        seats = [Player("ada", "Ada"), Player("ben", "Ben", 1, 1)]
        save = new_game(seats, Choices(variant, dice=False, offers=6), first=0, seed=1)
        extras = save.extras | {"offers": msgspec.to_builtins(SIX)}
        moves = ({"do": "card", "card": hidden.id, "tokens": TOKENS},)
        driver.shell.router.play(replace(save, moves=moves, extras=extras))
        games.append(watch(driver, presses))
    return games


@pytest.mark.parametrize(
    ("variant", "reveal"), [("junior", "window-7 offer-2"), ("standard", "lift")]
)
def test_nothing_tells_the_card_from_the_other_pictures(listening, tmp_path, variant, reveal):
    before = len(BY_PICTURE[variant].split())
    presses = f"{BY_PICTURE[variant]} {reveal}"
    one, other = play_twice(listening, tmp_path, variant, presses, motion=True)
    assert differences(one[:before], other[:before]) == set()
    assert sum(len(seen.speech) for seen in one[:before]) > before
    assert not any("Window" in text for seen in one for text in seen.speech)
    assert differences(one[-1:], other[-1:]) == set(Seen._fields[1:])


@pytest.mark.parametrize(
    ("leak", "found"),
    [
        (lambda table, name: table.board.reveal.banner.show_name(name), {"pixels"}),
        (lambda table, name: table.board.setToolTip(name), {"accessible_text"}),
        (lambda table, name: announce(table, name, Audience.PUBLIC, aloud=""), {"announcements"}),
        (lambda table, name: table.shell.voice.speech.say(name), {"speech"}),
    ],
    ids=["pixels", "accessible-text", "announcements", "speech"],
)
def test_a_planted_leak_is_found(listening, monkeypatch, tmp_path, leak, found):
    refresh = MacroscopeTable.refresh

    def leaking(table):
        refresh(table)
        leak(table, SIX[hidden_place(table)].name)

    monkeypatch.setattr(MacroscopeTable, "refresh", leaking)
    assert differences(*play_twice(listening, tmp_path, "junior", "window-0")) == found


def test_a_leak_planted_in_one_seats_sight_is_found(listening, monkeypatch, tmp_path):
    sight = Macroscope.sight

    def leaking(game, seat=None):
        return replace(sight(game), name=game.dealing.card.name) if seat == 1 else sight(game)

    monkeypatch.setattr(Macroscope, "sight", leaking)
    assert differences(*play_twice(listening, tmp_path, "junior", "window-0")) == {"sights"}


def test_the_scene_holds_only_the_open_windows(launch):
    driver = launch()
    device = sit_down(driver, dice=False).board.device
    driver.press("deal", "window-5")
    driver.settle()
    assert device.face.image is None
    assert [w for w, pane in enumerate(device.panes) if pane.image is not None] == [5]
    assert device.panes[5].image.pixelColor(0, 0).alpha() == 0
