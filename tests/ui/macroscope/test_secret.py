"""The same moves on two pictures that are alike only under the windows that get opened."""

import zlib

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from macroscope_desktop.controllers import background, hidden_picture
from macroscope_desktop.controllers.pictures import Selection
from macroscope_desktop.rules.lid import CENTRES, RADIUS
from tests.ui.audit import accessible_text
from tests.ui.frames import frames, hold_motions
from tests.ui.macroscope.tables import sit_down

OPENED = (0, 3, 4, 9)
FIRST_CARD = "deal window-0 turn window-3 pass turn window-4 turn turn turn window-9 guess"
SECOND_CARD = "deal window-3 turn"


def faces_in(colour):
    def face(card, side, look):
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


def watch(driver, presses):
    seen = []
    for name in presses.split():
        driver.press(name)
        driver.wait_for(lambda: not background.is_busy(), "the card is drawn")
        shots = [zlib.crc32(frame.constBits()) for frame in frames(driver.shell, 4)]
        seen.append((name, shots, accessible_text(driver.shell)))
    return seen


@pytest.mark.parametrize("size", [(1024, 600), (1533, 901)])
def test_nothing_of_a_covered_window_reaches_the_screen(launch, monkeypatch, tmp_path, size):
    hold_motions(monkeypatch)
    games = []
    for theme, colour in (("animals", "magenta"), ("food", "lime")):
        monkeypatch.setattr(hidden_picture, "face_in_look", faces_in(colour))
        driver = launch(size=size, motion=True, folder=tmp_path / theme)
        sit_down(driver, dice=False, selection=Selection(themes=(theme,)))
        hidden = watch(driver, FIRST_CARD)
        driver.shell.resize(size[0] + 200, size[1] + 70)
        hidden += watch(driver, "turn")
        revealed = watch(driver, "go-on right")
        games.append((hidden + watch(driver, SECOND_CARD), revealed))
    assert games[0][0] == games[1][0]
    assert len({shot for _, shots, _ in games[0][0] for shot in shots}) > 40
    for one, other in zip(games[0][1], games[1][1], strict=True):
        assert one[1] != other[1] and one[2] != other[2]


def test_the_scene_holds_only_the_open_windows(launch):
    driver = launch()
    device = sit_down(driver, dice=False).board.device
    driver.press("deal", "window-5")
    driver.settle()
    assert device.face.image is None
    assert [w for w, pane in enumerate(device.panes) if pane.image is not None] == [5]
    assert device.panes[5].image.pixelColor(0, 0).alpha() == 0
