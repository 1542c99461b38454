"""The same moves on two pictures that are alike only in the squares that get probed."""

import zlib

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from macroscope_desktop.controllers import background, hidden_picture
from macroscope_desktop.controllers.probe import Choices, new_game
from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit.inputs import Field
from macroscope_desktop.ui.screens.probe.drawing import square_of
from tests.ui.audit import accessible_text
from tests.ui.frames import frames, hold_motions

PROBED = (0, 7, 12, 24)
TWELVE = builtin_deck().cards[:12]


def faces_in(colour):
    def face(card, side, look):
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


def watch(driver, presses):
    seen, heard = [], []
    listening = driver.shell.announcer.announced.connect(heard.append)
    for name in presses.split():
        driver.press(name)
        driver.shell.repaint()
        driver.wait_for(lambda: not background.is_busy(), "the small pictures are drawn")
        shots = [zlib.crc32(frame.constBits()) for frame in frames(driver.shell, 3)]
        seen.append((name, shots, accessible_text(driver.shell), [*heard]))
        heard.clear()
    driver.shell.announcer.disconnect(listening)
    return seen


@pytest.mark.parametrize(("typed", "size"), [(True, (1024, 600)), (False, (1333, 801))])
def test_nothing_of_a_covered_square_reaches_the_screen(launch, monkeypatch, tmp_path, typed, size):
    hold_motions(monkeypatch)
    monkeypatch.setattr(Field, "paintEvent", lambda *_: None)  # its cursor blinks
    played = []
    for card, colour in ((TWELVE[3], "magenta"), (TWELVE[8], "lime")):
        monkeypatch.setattr(hidden_picture, "face_in_look", faces_in(colour))
        driver = launch(size=size, motion=True, folder=tmp_path / colour)
        sit_down(driver, card, typed=typed)
        hidden = watch(driver, "square-0 square-7")
        if typed:
            driver.type("text", "zeugma")
        hidden += watch(driver, "guess yes" if typed else "offer-0 yes")
        driver.shell.resize(size[0] + 200, size[1] + 70)
        hidden += watch(driver, "square-12 square-24 give-up")
        revealed = watch(driver, "yes")
        played.append((hidden + (watch(driver, "onward square-7") if typed else []), revealed))
    assert played[0][0] == played[1][0]
    assert len({shot for _, shots, *_ in played[0][0] for shot in shots}) > 15
    [(_, *one)], [(_, *other)] = played[0][1], played[1][1]
    assert all(mine != theirs for mine, theirs in zip(one, other, strict=True))
    assert sum(len(heard) for *_, heard in played[0][0]) >= 4
    assert TWELVE[3].name in one[2][-1].aloud and TWELVE[8].name in other[2][-1].aloud


def test_the_scene_holds_only_the_probed_squares(launch):
    driver = launch()
    grid = sit_down(driver, TWELVE[0], typed=True).board.grid
    for presses, held in ((["square-5"], [5]), (["give-up", "yes", "onward", "square-6"], [6])):
        driver.press(*presses)
        assert grid.face.image is None
        assert [n for n, pane in enumerate(grid.panes) if pane.image is not None] == held
