import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from resvg_py import svg_to_bytes

from macroscope_desktop.decks.builtin import builtin_card, builtin_deck
from macroscope_desktop.decks.cards import PAPER, Card, Look, Placement
from macroscope_desktop.decks.drawings import cutout, drawing_face, drawing_svg
from macroscope_desktop.decks.faces import face, face_in_look
from macroscope_desktop.rules.lid import PICTURE_FILL
from tools.contact_sheets import COLUMNS, ROWS, write_sheets

CARDS = builtin_deck().cards
IN_LINES = [card for card in CARDS if not card.needs_colour]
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


def test_a_placement_scales_shifts_and_turns_the_line_drawing():
    def box(**placement):
        card = Card("a", emoji=PLUNGER, placement=Placement(**placement))
        return ink_box(as_array(face(card, SIDE, colour=False)))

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
    faces = {card.id: as_array(face_in_look(card, SIDE, Look.LINES)) for card in IN_LINES}
    assert [name for name, picture in faces.items() if is_coloured(picture)] == []


def test_a_card_without_a_line_drawing_is_shaded_instead():
    card = builtin_card("eraser")
    assert face_in_look(card, SIDE, Look.LINES) == face_in_look(card, SIDE, Look.SHADED)


def test_no_white_card_vanishes_on_the_paper():
    for name in ("cloud", "ghost", "swan", "bone", "tooth", "ice-cream", "baseball"):
        across = as_array(face(builtin_card(name), SIDE, colour=True))[SIDE // 2 + 5].sum(axis=1)
        ink = np.nonzero(across != sum(PAPER))[0]
        for edge in (ink[:3], ink[-3:]):
            assert sum(PAPER) - across[edge].min() > 100, name


def test_a_cutout_is_the_cards_drawing_without_its_paper():
    image = cutout(APPLE, SIDE)
    assert image.pixelColor(0, 0).alpha() == 0
    assert image.pixelColor(50, 60) == drawing_face(APPLE, SIDE, colour=True).pixelColor(50, 60)


def test_qt_draws_every_card_as_resvg_does():
    """resvg draws all of SVG. Small differences along edges are anti-aliasing."""
    unlike = []
    for card in CARDS:
        svg = drawing_svg(card.emoji)
        named = svg.decode().replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
        png = svg_to_bytes(named, width=SIDE, background="white", skip_system_fonts=True)
        image = QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
        image.fill(0xFFFFFF)
        with QPainter(image) as painter:
            QSvgRenderer(QByteArray(svg)).render(painter)
        apart = np.abs(as_array(image) - as_array(QImage.fromData(bytes(png)))).max(axis=2)
        if (apart > 80).mean() > 0.01:
            unlike.append(card.id)
    assert unlike == []


def test_a_close_up_is_enlarged_and_changes_with_the_seed_alone():
    def close_up(seed):
        return as_array(face_in_look(Card("a", emoji=APPLE), SIDE, Look.CLOSE_UP, seed))

    def ink(picture):
        return (picture != PAPER).any(axis=2).mean()

    assert ink(close_up(1)) > 1.3 * ink(pixels(APPLE, colour=True))
    assert (close_up(1) == close_up(1)).all()
    assert len({close_up(seed).tobytes() for seed in range(6)}) == 6


def test_threads_draw_the_same_faces():
    def draw(card):
        return drawing_face(card.emoji, SIDE, colour=True)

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
