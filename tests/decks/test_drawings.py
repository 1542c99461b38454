import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PySide6.QtGui import QImage

from macroscope_desktop.decks.builtin import builtin_deck
from macroscope_desktop.decks.cards import PAPER, Card, Look, Placement
from macroscope_desktop.decks.drawings import drawing_face
from macroscope_desktop.decks.faces import face, face_in_look
from macroscope_desktop.rules.lid import PICTURE_FILL
from tools.contact_sheets import COLUMNS, ROWS, write_sheets

CARDS = builtin_deck().cards
TEAPOT, APPLE, PLUNGER, STAR = "1FAD6", "1F34E", "1FAA0", "2B50"
SIDE = 100

# Any warning from Qt fails a test, so the sweeps also show that it can read every drawing.
pytestmark = pytest.mark.usefixtures("qapp")


def pixels(code, *, colour):
    return as_array(drawing_face(code, SIDE, colour=colour))


def as_array(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits(), dtype=int).reshape(SIDE, SIDE, 4)[..., :3]


def is_coloured(picture):
    return np.ptp(picture, axis=2).max() > np.ptp(PAPER) + 5


def ink_box(picture):
    rows, columns = np.nonzero((picture != PAPER).any(axis=2))
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])


def test_a_placement_scales_shifts_and_turns_the_drawing():
    def box(**placement):
        card = Card("a", emoji=PLUNGER, placement=Placement(**placement))
        return ink_box(as_array(face(card, SIDE, colour=True)))

    left, top, right, bottom = plain = box()
    assert box(x=0.05, y=-0.04) == pytest.approx(plain + np.array([5, -4, 5, -4]), abs=1)
    assert box(scale=0.5) == pytest.approx(SIDE / 4 + plain / 2, abs=1.5)
    assert box(turn=90) == pytest.approx([top, left, bottom, right], abs=1.5)


def test_yellow_stands_out_from_the_paper_in_the_shaded_look():
    picture = as_array(face_in_look(Card("a", emoji=STAR), SIDE, Look.SHADED))
    assert not np.ptp(picture, axis=2).any()
    assert picture[0, 0, 0] - picture[SIDE // 2, SIDE // 2, 0] >= 40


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
