from math import cos, pi, sin

import pytest
from PySide6.QtGui import QColor

from macroscope_desktop.family.ink import fitted, picture_of
from macroscope_desktop.family.sketch import FILL, PAPER_COLOUR, Frame, Point, Stroke
from macroscope_desktop.rules.lid import FIT_WINDOWS

RED, BLACK = "#ff0000", "#000000"


def line(*places, width=12):
    return Stroke(BLACK, width, tuple(Point(round(x), round(y)) for x, y in places))


def ring(x, y, radius, gap=0, start=0.0):
    sweep = 2 * pi - (gap + 12) / radius
    turns = (start + sweep * n / 60 for n in range(61))
    return line(*((x + radius * cos(turn), y + radius * sin(turn)) for turn in turns))


def fill(x, y, colour=RED):
    return Stroke(colour, FILL, (Point(x, y),))


def colour_at(picture, x, y):
    return picture.pixelColor(x * picture.width() // 1000, y * picture.width() // 1000).name()


@pytest.mark.parametrize("side", [200, 1400])
@pytest.mark.parametrize(("gap", "start", "leaks"), [(12, 0, 0), (12, 0.8, 0), (40, 0, 1)])
def test_a_fill_holds_at_a_small_gap_whatever_the_size(side, gap, start, leaks):
    picture = picture_of([ring(500, 500, 300, gap, start), fill(500, 500)], side)
    assert colour_at(picture, 400, 400) == RED
    assert colour_at(picture, 50, 50) == (RED if leaks else PAPER_COLOUR)


def test_a_fill_reaches_into_a_sharp_tip_and_leaves_no_pale_rim():
    sides = [((100, 400), (900, 500)), ((900, 500), (100, 600)), ((100, 600), (100, 400))]
    picture = picture_of([*(line(*ends) for ends in sides), fill(200, 500)], 700)
    assert colour_at(picture, 820, 500) == RED
    assert max(QColor(colour_at(picture, 300, y)).green() for y in range(425, 575)) < 40


def test_the_bucket_recolours_a_line_and_works_in_the_last_corner():
    picture = picture_of([line((0, 500), (1000, 500)), fill(9, 500), fill(1000, 1000, BLACK)])
    assert [colour_at(picture, 900, y) for y in (100, 500, 900)] == [PAPER_COLOUR, RED, BLACK]


@pytest.mark.parametrize("ground", [[], [fill(900, 900, "#0000ff")]])
def test_a_small_drawing_in_a_corner_is_enlarged_to_the_lid(ground):
    strokes = [ring(135, 135, 100), fill(135, 135), *ground]
    frame, windows = fitted(strokes)
    picture = picture_of(strokes, 300, frame)
    assert len(windows) == 12 and colour_at(picture, 150, 500) == RED
    assert colour_at(picture, 5, 5) == colour_at(picture, 995, 995)


def test_a_thin_drawing_shows_in_few_windows_and_bare_colour_in_none():
    assert len(fitted([line((100, 500), (900, 500))])[1]) < FIT_WINDOWS
    assert fitted([fill(1, 1)]) == (Frame(), ())
