from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image, ImageDraw

from macroscope_desktop.decks.cards import PAPER, Card, Crop
from macroscope_desktop.decks.doubts import windows_showing
from macroscope_desktop.decks.photos import (
    auto_crop,
    photo_face,
    turned,
    whole_picture,
)
from macroscope_desktop.decks.placeholder import placeholder_face
from tests.decks.family import (
    BLUE,
    GREEN,
    QUARTERS,
    RED,
    YELLOW,
    is_near,
    quartered,
    quarters,
    saved,
)


@pytest.fixture
def card_of(add):
    return lambda picture, kind="PNG": add({"it": saved(picture, kind)}).cards[0].card


def seen(card, side=120):
    face = photo_face(card, side)
    assert (face.width(), face.height(), face.hasAlphaChannel()) == (side, side, False)
    return Image.frombytes("RGB", (side, side), bytes(face.constBits()), "raw", "BGRX")


def dark(picture):
    return np.asarray(picture.convert("L")) < 128


def ring(ground, box=(500, 60, 700, 260), width=8):
    picture = Image.new("RGBA", (800, 600), ground)
    ImageDraw.Draw(picture).ellipse(box, outline="black", width=width)
    return picture


def meadow_with_ball():
    blades = np.random.default_rng(0).integers(0, 90, (30, 45, 1)) + np.array((20, 90, 20))
    picture = Image.fromarray(blades.astype(np.uint8)).resize((900, 600), Image.Resampling.BICUBIC)
    ImageDraw.Draw(picture).ellipse((600, 280, 840, 520), RED)
    return picture


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_face_honours_crop_and_turns(card_of, kind):
    card = replace(card_of(quartered((900, 600)), kind), crop=None)
    assert is_near(quarters(seen(card)), QUARTERS)
    assert is_near(quarters(seen(replace(card, turns=1))), [BLUE, RED, YELLOW, GREEN])
    assert is_near(quarters(seen(replace(card, crop=Crop(0.75, 0.25, 0.3)))), [GREEN] * 4)
    assert is_near(quarters(seen(replace(card, crop=Crop(0, 0, 0.5)))), [PAPER] * 3 + [RED])
    assert is_near(quarters(seen(replace(card, crop=Crop(2, 2, 0.5)))), [PAPER] * 4, 0)
    assert whole_picture(replace(card, turns=1)).size().toTuple() == (600, 900)


@pytest.mark.parametrize("steps", [1, 2, 3, -1])
def test_turning_keeps_the_crop_on_its_spot(card_of, steps):
    card = replace(card_of(quartered((90, 60))), crop=Crop(0.75, 0.25, 0.3))
    assert is_near(quarters(seen(turned(card, steps))), [GREEN] * 4)


@pytest.mark.parametrize("data", [None, b"", b"junk", saved(quartered())[:-300]])
def test_a_missing_or_damaged_picture_is_a_placeholder(tmp_path, data):
    card = Card("id", image=str(tmp_path / "a.jpg"))
    if data is not None:
        Path(card.image).write_bytes(data)
    assert photo_face(card, 120) == placeholder_face(120)
    assert (windows_showing(card), auto_crop(card)) == (0, Crop(0.5, 0.5, 1))


@pytest.mark.parametrize("size", [(1, 1), (1600, 1), (2, 900), (3, 3)])
@pytest.mark.parametrize("side", [1, 40])
def test_slivers_make_cards(card_of, size, side):
    card = card_of(Image.new("RGB", size, BLUE))
    assert is_near([seen(card, side).getpixel((0, 0))], [BLUE])


@pytest.mark.parametrize("ground", [(0, 0, 0, 0), "white", (205, 200, 190), (150, 200, 255)])
@pytest.mark.parametrize("width", [2, 12])
def test_a_drawing_fills_as_much_as_a_built_in_one(card_of, ground, width):
    picture = ring(ground, width=width)
    picture.putpixel((40, 550), (0, 0, 0, 255))  # dust
    card = card_of(picture)
    box = Image.fromarray(dark(seen(card, 400))).getbbox()
    assert box == pytest.approx((36, 36, 364, 364), abs=6)
    assert auto_crop(card) == card.crop


def test_a_wide_drawing_is_never_cut(card_of):
    card = card_of(ring((0, 0, 0, 0), (0, 200, 799, 400)))
    left, _, right, _ = Image.fromarray(dark(seen(card, 400))).getbbox()
    assert (left, right) == pytest.approx((36, 364), abs=4)


def test_a_photo_is_cropped_to_its_subject_and_shows_no_paper(card_of):
    card = card_of(meadow_with_ball(), "JPEG")
    pixels = np.asarray(seen(card), int)
    ball = np.pi * (120 / (card.crop.side * 600)) ** 2
    assert np.mean(pixels[..., 0] > 160) == pytest.approx(ball, rel=0.1) and ball > 0.4
    assert pixels[..., 2].max() < 160
    again, spot = auto_crop(replace(card, turns=1)), turned(card, 1).crop
    assert (again.x, again.y) == pytest.approx((spot.x, spot.y), abs=0.06)


def test_windows_are_counted_where_there_is_more_than_ground(card_of):
    stripe = Image.new("RGB", (400, 400), "white")
    stripe.paste(BLUE, (0, 145, 400, 165))
    assert windows_showing(replace(card_of(stripe), crop=None)) == 4
    assert windows_showing(card_of(Image.new("RGB", (90, 60), BLUE))) == 0
    assert windows_showing(card_of(ring("white"))) == 8
    assert windows_showing(card_of(meadow_with_ball())) == 12


@pytest.mark.parametrize(("x", "y", "radius"), [(250, 450, 35), (600, 300, 60), (450, 220, 45)])
def test_a_small_thing_between_grass_and_sky_fills_the_card(card_of, x, y, radius):
    picture = Image.new("RGB", (900, 600), (130, 180, 235))
    picture.paste(GREEN, (0, 310, 900, 600))
    ImageDraw.Draw(picture).ellipse((100, 40, 300, 100), "white")
    ImageDraw.Draw(picture).circle((x, y), radius, RED)
    crop = card_of(picture, "JPEG").crop
    assert (crop.x * 900, crop.y * 600) == pytest.approx((x, y), abs=8)
    assert 0.6 < 2 * radius / (crop.side * 600) < 0.95
