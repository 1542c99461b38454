import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PySide6.QtGui import QImage

from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import PAPER
from macroscope_desktop.decks.drawings import drawing_face
from macroscope_desktop.rules.lid import FIT_WINDOWS, PICTURE_FILL
from tools.contact_sheets import COLUMNS, ROWS, inked_windows, write_sheets

CARDS = builtin_deck().cards
TEAPOT, APPLE, PLUNGER = "1FAD6", "1F34E", "1FAA0"
SIDE = 100

# Any warning from Qt fails a test, so the sweeps also show that it can read every drawing.
pytestmark = pytest.mark.usefixtures("qapp")


def pixels(code, *, colour):
    image = drawing_face(code, SIDE, colour=colour).convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits(), dtype=int).reshape(SIDE, SIDE, 4)[..., :3]


def is_coloured(picture):
    return np.ptp(picture, axis=2).max() > np.ptp(PAPER) + 5


def test_every_card_has_ink_in_enough_windows():
    assert [card.id for card in CARDS if inked_windows(card.emoji) < FIT_WINDOWS] == []


def test_a_thin_drawing_is_unfit():
    assert inked_windows(PLUNGER) < FIT_WINDOWS


def test_every_picture_is_centred_and_fills_the_card():
    for card in CARDS:
        rows, columns = np.nonzero((pixels(card.emoji, colour=True) != PAPER).any(axis=2))
        longest = max(np.ptp(rows), np.ptp(columns)) + 1
        assert longest == pytest.approx(PICTURE_FILL * SIDE, abs=3), card.id
        for ink in (rows, columns):
            assert ink.min() + ink.max() + 1 == pytest.approx(SIDE, abs=3), card.id


def test_colour_shows_only_when_asked_for():
    assert is_coloured(pixels(APPLE, colour=True))
    assert [card.id for card in CARDS if is_coloured(pixels(card.emoji, colour=False))] == []


def test_the_lines_stay_put_when_colour_is_added():
    black = pixels(TEAPOT, colour=False).sum(axis=2) == 0
    assert black.any()
    assert not pixels(TEAPOT, colour=True)[black].any()


def test_threads_draw_the_same_faces():
    def draw(card):
        return drawing_face(card.emoji, SIDE, colour=False)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, CARDS[:40])) == [draw(card) for card in CARDS[:40]]


def test_drawing_loads_nothing_heavy():
    script = f"""
import sys
from macroscope_desktop.decks.drawings import drawing_face
assert not drawing_face("{TEAPOT}", 64, colour=False).isNull()
assert not {{"numpy", "PIL"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_contact_sheets_hold_every_card(tmp_path):
    full, rest = (QImage(str(path)) for path in write_sheets(CARDS[: COLUMNS * ROWS + 1], tmp_path))
    assert full.height() == ROWS * rest.height() > 0
