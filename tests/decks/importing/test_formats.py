"""Every picture comes out as a viewer shows it."""

import base64
import io
import struct
import zlib
from pathlib import Path
from random import Random

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageCms, PngImagePlugin
from PySide6.QtGui import QColorSpace

from macroscope_desktop.decks.cards import PAPER
from tests.decks.family import (
    BLUE,
    QUARTERS,
    is_near,
    mutated,
    quartered,
    quarters,
    reasons,
    saved,
    write,
)

pillow_heif.register_heif_opener()

GREYS = [(level,) * 3 for level in (20, 100, 160, 240)]
CLEAR = quartered(colours=[(0, 0, 0, 0), *((*colour, 255) for colour in QUARTERS[1:])], mode="RGBA")
ON_PAPER = [PAPER, *QUARTERS[1:]]
LEVELS = np.asarray(quartered(colours=GREYS).convert("L"))
DEEP = Image.fromarray(LEVELS.astype(np.uint16) * 257)
PALETTE = quartered().quantize(4)
MORE = {"save_all": True, "append_images": [quartered(colours=GREYS)]}
QUICK = {"HEIF": {"enc_params": {"preset": "ultrafast"}}, "AVIF": {"speed": 10}}
P3 = QColorSpace(QColorSpace.NamedColorSpace.DisplayP3).iccProfile().data()

# What a camera stores for each orientation, given the upright picture.
STORED = {
    1: lambda upright: upright,
    2: np.fliplr,
    3: lambda upright: np.rot90(upright, 2),
    4: np.flipud,
    5: lambda upright: upright.swapaxes(0, 1),
    6: np.rot90,
    7: lambda upright: np.rot90(upright, 2).swapaxes(0, 1),
    8: lambda upright: np.rot90(upright, 3),
}

FORMATS = {
    "progressive": (quartered(), "JPEG", {"progressive": True}, QUARTERS),
    "cmyk": (quartered().convert("CMYK"), "JPEG", {}, QUARTERS),
    "grey": (Image.fromarray(LEVELS), "JPEG", {}, GREYS),
    "multi-picture": (quartered(), "MPO", MORE, QUARTERS),
    "damaged profile": (quartered(), "JPEG", {"icc_profile": b"nonsense"}, QUARTERS),
    "unfit profile": (Image.fromarray(LEVELS), "JPEG", {"icc_profile": P3}, GREYS),
    "damaged exif": (quartered(), "JPEG", {"exif": b"Exif\0\0nonsense"}, QUARTERS),
    "gif": (quartered(), "GIF", MORE, QUARTERS),
    "animated png": (quartered(), "PNG", MORE, QUARTERS),
    "animated webp": (quartered(), "WEBP", MORE, QUARTERS),
    "bmp": (quartered(), "BMP", {}, QUARTERS),
    "packed tiff": (quartered(), "TIFF", {"compression": "tiff_lzw"}, QUARTERS),
    "cmyk tiff": (quartered().convert("CMYK"), "TIFF", {}, QUARTERS),
    "lab tiff": (quartered().convert("LAB"), "TIFF", {}, QUARTERS),
    "palette": (PALETTE, "PNG", {"transparency": PALETTE.getpixel((0, 0))}, ON_PAPER),
    "colour key": (quartered(), "PNG", {"transparency": QUARTERS[0]}, ON_PAPER),
    "grey and alpha": (Image.new("LA", (8, 8), (0, 128)), "PNG", {}, [(127, 125, 119)] * 4),
    "one bit": (Image.new("1", (8, 8), 1), "PNG", {}, [(255,) * 3] * 4),
    "16-bit png": (DEEP, "PNG", {}, GREYS),
    "16-bit tiff": (DEEP, "TIFF", {}, GREYS),
    "big-endian": (Image.fromarray(np.asarray(DEEP).astype(">u2")), "TIFF", {}, GREYS),
    "32-bit": (DEEP.convert("I"), "TIFF", {}, GREYS),
    "floats": (Image.fromarray(LEVELS.astype(np.float32) / 255), "TIFF", {}, GREYS),
    "10-bit heic": (DEEP, "HEIF", {}, GREYS),
    "panorama": (quartered((9000, 90)), "JPEG", {}, QUARTERS),
    "in strips": (CLEAR.resize((3301, 701), 0), "PNG", {"compress_level": 1}, ON_PAPER),
    **{
        f"clear {kind}": (CLEAR, kind, {}, ON_PAPER)
        for kind in ("PNG", "GIF", "WEBP", "TIFF", "AVIF", "HEIF")
    },
}


@pytest.fixture
def stored(add):
    def picture(data, name="wrong.TXT"):
        result = add({name: data})
        assert result.skipped == ()
        return Image.open(io.BytesIO(Path(result.cards[0].card.image).read_bytes()))

    return picture


@pytest.mark.parametrize("case", FORMATS)
def test_formats(stored, case):
    picture, kind, options, wanted = FORMATS[case]
    result = stored(saved(picture, kind, **options, **QUICK.get(kind, {})))
    assert is_near(quarters(result), wanted)
    assert result.width == min(picture.width, 1600)
    assert result.height == round(picture.height * result.width / picture.width)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF"])
@pytest.mark.parametrize("orientation", STORED)
def test_orientations(stored, kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    picture = Image.fromarray(STORED[orientation](np.asarray(quartered())))
    result = stored(saved(picture, kind, exif=exif.tobytes(), **QUICK.get(kind, {})))
    assert result.size == (96, 64) and is_near(quarters(result), QUARTERS)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF", "numbered"])
def test_a_colour_profile_is_applied(stored, kind):
    srgb, p3 = ImageCms.createProfile("sRGB"), ImageCms.ImageCmsProfile(io.BytesIO(P3))
    wide = ImageCms.profileToProfile(quartered(), srgb, p3)
    assert not is_near(quarters(wide), QUARTERS)
    if kind == "numbered":
        wide.info = {}
        data = saved(wide, "HEIF", color_primaries=12, transfer_characteristics=13, **QUICK["HEIF"])
    else:
        data = saved(wide, kind, icc_profile=P3, **QUICK.get(kind, {}))
    result = stored(data)
    assert is_near(quarters(result), QUARTERS, 8) and "icc_profile" not in result.info


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_metadata_is_dropped(add, kind):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x010E], exif[0x8825] = "private", {1: "N", 28: "private"}
    text.add_text("Place", "private")
    data = saved(
        quartered(), kind, exif=exif.tobytes(), comment="private", xmp=b"private", pnginfo=text
    )
    assert b"private" in data
    assert b"private" not in Path(add({"a": data}).cards[0].card.image).read_bytes()


def claiming(width, height):
    """A PNG whose header claims this size."""
    data = saved(quartered(), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jpg", b"", "empty"),
        ("a.jpg", b"<!doctype html><p><svg></svg>", "not a picture"),
        ("a.jpg", saved(quartered((400, 400)))[:1200], "damaged"),
        ("a.heic", b"\0\0\0\x18ftypheic" + bytes(99), "damaged"),
        ("a.mov", b"\0\0\0\x14ftypqt  " + bytes(99), "video"),
        ("a.NEF", saved(quartered(), "TIFF"), "raw file"),
        ("a.7z", b"7z\xbc\xaf\x27\x1c", "Only zip"),
        ("a.png", claiming(30_000, 30_000), "260 megapixels"),
        ("a.png", claiming(16_000, 16_000), "226 megapixels"),
        ("a.png", claiming(10_000_000, 1), "100000 pixels long"),
        ("a.svg", b"<svg><g></svg>", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.filterwarnings("ignore")
def test_a_bad_file_is_skipped_with_its_cause(add, qapp, name, content, cause):
    result = add({name: content, "good.png": saved(quartered(), "PNG")})
    assert cause in reasons(result)[name]
    assert len(result.cards) == 1


@pytest.mark.filterwarnings("ignore")
def test_fuzzed_pictures_are_cards_or_skipped(add):
    chance, kinds = Random(3), ("JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF", "AVIF", "HEIF")
    sound = [saved(quartered((32, 32)), kind, **QUICK.get(kind, {})) for kind in kinds]
    result = add({str(number): mutated(sound[number % 8], chance) for number in range(160)})
    assert result.cards and result.skipped and len(result.cards + result.skipped) == 160


def svg(body, before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink"'
    return f'{before}<svg {spaces} viewBox="0 0 40 4">{body}</svg>'.encode()


def inline(data, kind="png"):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


SIZED = 'width="40" height="4"'


@pytest.mark.parametrize(
    "content",
    [
        svg(
            f'<rect {SIZED} fill="rgb{BLUE}"/>', '\ufeff<?xml version="1.0"?><!-- made by hand -->'
        ),
        svg(f'<rect {SIZED} fill="&c;"/>', f'<!DOCTYPE svg [<!ENTITY c "rgb{BLUE}">]>'),
        svg(f'<defs><rect id="r" {SIZED} fill="rgb{BLUE}"/></defs><use href="#r"/>'),
        svg(f'<style>.a {{ fill: rgb{BLUE} }}</style><rect class="a" {SIZED}/>'),
        svg(f'<image {SIZED} l:href="{inline(saved(Image.new("RGB", (40, 4), BLUE), "PNG"))}"/>'),
        svg(f'<rect {SIZED} fill="rgb{BLUE}"/>').decode().encode("utf-16"),
    ],
    ids=range(6),
)
def test_svg_is_drawn(stored, qapp, content):
    result = stored(content)
    assert result.size == (1600, 160) and is_near(quarters(result), [BLUE] * 4)


def test_svg_percentages_are_of_the_whole_drawing(stored, qapp):
    result = stored(svg(f'<rect x="50%" width="50%" height="50%" fill="rgb{BLUE}"/>'))
    assert quarters(result) == [PAPER, BLUE, PAPER, PAPER]


@pytest.mark.no_qt_log
def test_svg_reads_no_other_file(add, qapp, tmp_path, monkeypatch):
    red = saved(Image.new("RGB", (40, 4), "red"), "PNG")
    files = {"red.png": red, "#red": red, "red.css": b"rect{fill:red}"}
    monkeypatch.chdir(write(tmp_path, files | {"red.xml": b'<rect width="9" height="9"/>'}))
    path = tmp_path / "red.png"
    direct = svg(f'<image {SIZED} l:href="{path}"/>')
    links = (
        path,
        "red.png",
        path.as_uri(),
        "#red",
        f" {path}",
        inline(direct, "svg+xml"),
        inline(direct),
    )
    unpainted = f"<style>rect{{fill:none}}</style><rect {SIZED}/>"
    drawings = [
        *(svg(f'<image {SIZED} {key}="{link}"/>') for link in links for key in ("href", "l:href")),
        svg(f'<filter id="f"><feImage l:href="{path}"/></filter><g filter="url(#f)"/>'),
        svg(f'<image {SIZED} l:href="&p;"/>', f'<!DOCTYPE svg [<!ENTITY p "{path}">]>'),
        svg(unpainted, '<?xml-stylesheet type="text/css" href="red.css"?>'),
        svg(f'{unpainted}<style>@import url("red.css");</style>'),
    ]
    entity = svg("&x;", '<!DOCTYPE svg [<!ENTITY x SYSTEM "red.xml">]>')
    result = add({f"{at}.svg": data for at, data in enumerate([entity, *drawings])})
    assert list(reasons(result)) == ["0.svg"]
    for picture in {added.card.image for added in result.cards}:
        assert Image.open(picture).getcolors() == [(1600 * 160, PAPER)]


@pytest.mark.parametrize(
    "body",
    [
        "<g>" * 5000 + "</g>" * 5000,
        '<g id="a"><use href="#a"/></g>',
        f'<pattern id="p" {SIZED}><rect {SIZED} fill="url(#p)"/></pattern>',
        f'<g fill="url(#p)"><pattern id="p" {SIZED}><rect {SIZED}/></pattern><rect {SIZED}/></g>',
        "".join(f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 10 + "</g>" for n in range(9)),
    ],
    ids=range(5),
)
def test_svg_that_never_ends_is_refused(add, body):
    assert "too intricate" in reasons(add({"a.svg": svg(body)}))["a.svg"]


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_a_jpeg_may_lack_its_end_marker_but_no_pixels(add, stored, options):
    grain = np.random.default_rng(1).integers(0, 256, (64, 96, 3), np.uint8)
    data = saved(Image.fromarray(grain), **options)
    for variant in (data[:-1], data[:-2], data[:-2] + bytes(500), data + b"trailer"):
        assert stored(variant).tobytes() == stored(data).tobytes()
    last_details = data.index(b"\1\x3f\x10") if "progressive" in options else -40
    cuts = {f"{at}.jpg": data[:at] for at in range(len(data))[700:last_details:97]}
    assert reasons(add(cuts | {"whole.jpg": data})).keys() == cuts.keys()


def test_wide_grey_is_not_stretched(stored):
    data = saved(Image.fromarray(LEVELS.astype(np.int32) * 0x010101), "TIFF")
    assert is_near(quarters(stored(data)), GREYS, 3)


FILLED = f'{SIZED} fill="rgb{BLUE}"'
CORNER = '<rect x="20" width="20" height="2" fill="none"/>'
CLIP = f'<clipPath id="c">{CORNER}</clipPath>'


@pytest.mark.parametrize(
    "body",
    [
        f'<g clip-path="url(#c)"><rect {FILLED}/></g><defs>{CLIP}</defs>',
        f'{CLIP}<rect {FILLED} style="clip-path: url(#c)"/>',
        f'<style>.a{{clip-path:url(#c)}}</style>{CLIP}<rect class="a" {FILLED}/>',
        f'{CLIP}<g fill="rgb{BLUE}" clip-path="url(#c)"><rect {SIZED}/></g>',
        f'<g fill="rgb{BLUE}">{CLIP}<rect {SIZED} clip-path="url(#c)"/></g>',
        f'{CLIP}<circle r="50" fill="rgb{BLUE}" clip-path="url(#c)"/>',
        f'{CLIP}<image {SIZED} clip-path="url(#c)" '
        f'href="{inline(saved(Image.new("RGB", (40, 4), BLUE), "PNG"))}"/>',
        '<defs><rect id="r" width="20" height="2"/></defs><clipPath id="c"><use href="#r"/>'
        f'</clipPath><g transform="translate(20)" clip-path="url(#c)"><rect {FILLED}/></g>',
        '<clipPath id="c" clipPathUnits="objectBoundingBox"><rect x=".5" width=".5" height=".5"/>'
        f'</clipPath><rect {FILLED} clip-path="url(#c)"/>',
        f'<rect x="20" width="20" height="2" fill="rgb{BLUE}" clip-path="none"/>',
        f'<rect x="20" width="20" height="2" fill="rgb{BLUE}" clip-path="url(#gone)"/>',
        f'<svg x="50%" width="20" height="2" viewBox="0 0 40 4"><rect {FILLED}/></svg>',
        f'<svg x="20" width="20" height="2" fill="rgb{BLUE}"><rect width="100%" height="2"/></svg>',
    ],
    ids=range(13),
)
def test_svg_clips_and_nests(stored, qapp, body):
    assert quarters(stored(svg(body))) == [PAPER, BLUE, PAPER, PAPER]


@pytest.mark.parametrize(
    ("paint", "colour"),
    [
        ('fill="rgba(40, 70, 200, 1)"', BLUE),
        ('style="fill: hsl(240, 100%, 50%)"', (0, 0, 255)),
        ('fill="#2846c8ff"', BLUE),
        ('style="fill:rgba(0,0,0,.5)"', [level // 2 for level in PAPER]),
    ],
)
def test_svg_colours_of_the_web(stored, qapp, paint, colour):
    assert is_near(quarters(stored(svg(f"<rect {SIZED} {paint}/>"))), [colour] * 4, 2)


def test_a_shape_too_large_to_clip_is_still_drawn(stored, qapp):
    body = f'{CLIP}<circle r="900" fill="rgb{BLUE}" clip-path="url(#c)"/>'
    assert quarters(stored(svg(body)))[1] == BLUE
