"""Files as cameras, scanners, editors and archivers really write them."""

import gzip
import io
import struct
import sys
import tarfile
import zipfile
import zlib
from random import Random

import numpy as np
import pillow_heif
import pillow_jxl  # noqa: F401 (registers the format)
import pytest
from PIL import Image, PngImagePlugin

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.cards import PAPER
from macroscope_desktop.decks.importing.job import import_pictures
from tests.decks.family import (
    BLUE,
    QUARTERS,
    answers,
    is_near,
    mutated,
    photo,
    quartered,
    quarters,
    reasons,
    saved,
    write,
    zipped,
)
from tests.sturdiness.fuzzing import tries

pillow_heif.register_heif_opener()

JPEG = saved(quartered())
PAGES = [quartered(colours=QUARTERS[at:] + QUARTERS[:at]) for at in range(3)]
FILM = b"\0\0\0\x18ftypmp42" + Random(1).randbytes(20_000)


def wrong_pictures(result, wanted=QUARTERS, tolerance=14):
    """Return the sources that were skipped, or whose card does not have the wanted quarters."""
    seen = {added.source: quarters(added.card.image) for added in result.cards}
    wrong = {name: each for name, each in seen.items() if not is_near(each, wanted, tolerance)}
    return wrong | reasons(result)


def feeder_scan(stated_height):
    at = JPEG.index(b"\xff\xc0") + 5
    height = struct.pack(">H", stated_height)
    return JPEG[:at] + height + JPEG[at + 2 : -2] + b"\xff\xdc\0\4\0\x40\xff\xd9"


def much_edited(size):
    info = PngImagePlugin.PngInfo()
    info.add_text("History", "edit " * size, zip=True)
    return saved(quartered(), "PNG", pnginfo=info)


def paged(kind, pages=PAGES, **options):
    first, *more = (page.copy() for page in pages)
    return saved(first, kind, save_all=True, append_images=more, **options)


def tarred(files, mode="w:gz"):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode=mode) as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            if isinstance(data, str):
                member.type, member.linkname, data = tarfile.SYMTYPE, data, b""
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return file.getvalue()


def deflate64(name, data, stated_size=None):
    """Zip `data` twice over. The repeat is one match, longer and further than Deflate allows."""
    data = data.ljust(50_000, b"\0")
    stored_block = b"\0" + struct.pack("<HH", len(data), len(data) ^ 0xFFFF) + data
    # The last block, with fixed codes: length code 285, distance code 31, and the end.
    fields = [(0b011, 3), (0b10100011, 8), (50_000 - 3, 16), (31, 5), (50_000 - 49_153, 14), (0, 7)]
    bits = "".join(f"{value:0{width}b}" for value, width in reversed(fields))
    packed, data = stored_block + int(bits, 2).to_bytes(7, "little"), data * 2
    archive = bytearray(zipped({name: packed}, zipfile.ZIP_STORED))
    for method_at in (8, archive.rindex(b"PK\1\2") + 10):
        struct.pack_into("<H", archive, method_at, 9)
        struct.pack_into("<I", archive, method_at + 6, zlib.crc32(data))
        struct.pack_into("<I", archive, method_at + 14, stated_size or len(data))
    return bytes(archive)


def test_odd_but_sound_jpegs_and_pngs_open(add):
    files = {
        "large with a preview": paged("MPO") + bytes(9 * limits.MEGABYTE),
        "film for an end marker": JPEG[:-2] + FILM,
        "progressive, then a film": saved(quartered(), progressive=True)[:-2] + FILM,
        "film after the end marker": JPEG + FILM,
        "height, then the scanner's note": feeder_scan(200) + b"ADF",
        "long history": much_edited(300_000),
        **{f"height {height}": feeder_scan(height) for height in (0, 200, 65_535)},
    }
    result = add(files)
    assert wrong_pictures(result) == {} and len(result.cards) == len(files)


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "PNG"])
@pytest.mark.parametrize("blank", [(0, 0, 0, 0), "white", "black"])
def test_an_animation_that_starts_blank_gives_a_later_frame(add, kind, blank):
    frames = [Image.new("RGBA", (96, 64), blank)] * 2 + [quartered().convert("RGBA")]
    assert wrong_pictures(add({"a": paged(kind, frames, lossless=True)})) == {}


def as_hdr(colour, transfer):
    """Return an sRGB colour in BT.2020, with the curve PQ (16) or HLG (18)."""
    rows = ((0.6274, 0.3293, 0.0433), (0.0691, 0.9195, 0.0114), (0.0164, 0.0880, 0.8956))
    light = np.array(rows) @ ((np.array(colour) / 255 + 0.055) / 1.055) ** 2.4
    if transfer == 16:
        power = (light * 0.0203) ** 0.1593017578125
        signal = ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375
    else:
        light *= 0.265
        bright = 0.17883277 * np.log(np.maximum(12 * light - 0.28466892, 1e-9)) + 0.55991073
        signal = np.where(light <= 1 / 12, np.sqrt(3 * light), bright)
    return tuple(round(255 * level) for level in signal)


@pytest.mark.parametrize("transfer", [16, 18])
def test_hdr_pictures_have_natural_colours(add, transfer):
    picture = quartered(colours=[as_hdr(colour, transfer) for colour in QUARTERS])
    avif = bytearray(saved(picture, "AVIF", quality=95, speed=10))
    struct.pack_into(">HH", avif, avif.index(b"colrnclx") + 8, 9, transfer)
    codes = {"color_primaries": 9, "transfer_characteristics": transfer}
    heic = saved(picture, "HEIF", quality=95, enc_params={"preset": "ultrafast"}, **codes)
    info = PngImagePlugin.PngInfo()
    info.add(b"cICP", bytes([9, transfer, 0, 1]))
    files = {"avif": bytes(avif), "heic": heic, "png": saved(picture, "PNG", pnginfo=info)}
    assert not is_near(quarters(picture), QUARTERS, 40)
    assert wrong_pictures(add(files), tolerance=25) == {}


@pytest.mark.parametrize(("kind", "options"), [("PDF", {}), ("TIFF", {"compression": "tiff_lzw"})])
def test_a_scan_gives_a_card_for_each_page(add, kind, options):
    data = paged(kind, **options)
    result = add({"zoo": data})
    for added, page in zip(result.cards, PAGES, strict=True):
        assert is_near(quarters(added.card.image), quarters(page)) and not added.card.answers
    assert "already in the deck" in reasons(add({"zoo": data}, into=result.deck.id))["zoo"]


def test_what_was_typed_into_a_pdfs_form_is_drawn(add):
    form = b"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[4 0 R]/NeedAppearances true>>>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 40]/Annots[4 0 R]>> endobj
4 0 obj <</Subtype/Widget/FT/Tx/T(pet)/V(Daisy)/DA(/Helv 24 Tf 0 g)/Rect[0 0 200 40]/F 4>> endobj
trailer <</Root 1 0 R>>"""
    with Image.open(add({"form.pdf": form}).cards[0].card.image) as picture:
        assert picture.convert("L").getextrema() == (0, 255)


def test_a_fax_with_half_as_many_rows_is_not_squashed(add):
    fax = saved(quartered().resize((96, 32)), "TIFF", dpi=(200, 100))
    with Image.open(add({"fax": fax}).cards[0].card.image) as picture:
        assert picture.size == (96, 64)


def test_scans_past_the_limits_are_refused(add, monkeypatch):
    monkeypatch.setattr(limits, "PAGES", 2)
    one_page = saved(quartered(), "PDF")
    huge = one_page.replace(b"/Width 96", b"/Width 9999999")
    found = reasons(add({"a": paged("PDF"), "b": paged("TIFF"), "c": huge, "d": one_page[:300]}))
    assert found["a"] == found["b"] == "The file has more than 2 pages."
    assert "150 megapixels" in found["c"] and "damaged" in found["d"]


def test_jpeg_xl_opens_within_the_limits(add):
    grey = quartered().convert("L")
    huge = b"\xff\x0a" + (3 << 1 | 99_999 << 3 | 1 << 33).to_bytes(10, "little")
    files = {
        "lossy": saved(quartered(), "JXL"),
        "boxed": saved(quartered().convert("RGBA"), "JXL", lossless=True, use_container=True),
        "grey": saved(grey, "JXL", lossless=True),
        "huge": huge,
    }
    wrong = wrong_pictures(add(files))
    assert wrong.keys() == {"grey", "huge"} and "megapixels" in wrong["huge"]
    assert is_near(wrong["grey"], quarters(grey))


def test_svg_is_drawn_with_its_masks_and_style_sheet(add):
    blue, corner = f"rgb{BLUE}", '<rect x="20" width="20" height="2"'
    flowed = '<flowRoot><flowRegion><rect width="40" height="4"/></flowRegion></flowRoot>'
    bodies = [
        f'{corner} fill="{blue}"/>{flowed}',
        f'<mask id="m" style="mask-type:alpha">{corner}/></mask>'
        f'<rect width="40" height="4" fill="{blue}" mask="url(#m)"/>',
        f"<style>.root > rect {{ fill: {blue} }}</style>{corner}/>",
    ]
    start = '<svg xmlns="http://www.w3.org/2000/svg" class="root" viewBox="0 0 40 4">'
    files = {f"{at}.svg": f"{start}{body}</svg>".encode() for at, body in enumerate(bodies)}
    files["packed.svgz"] = gzip.compress(files["0.svg"])
    assert wrong_pictures(add(files), [PAPER, BLUE, PAPER, PAPER]) == {}


def test_svg_text_is_drawn_whatever_font_it_names(add):
    text = '<svg viewBox="0 0 40 4"><text y="3" font-size="4" font-family="Unknown">W</text></svg>'
    with Image.open(add({"a.svg": text.encode()}).cards[0].card.image) as picture:
        assert picture.convert("L").getextrema()[0] == 0


def test_a_drawing_that_takes_too_long_is_stopped(add, monkeypatch):
    monkeypatch.setattr(limits, "DRAWING_SECONDS", 0)
    noise = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="999"/></filter>'
    slow = f'<svg viewBox="0 0 9 9">{noise}<rect width="9" height="9" filter="url(#f)"/></svg>'
    result = add({"slow.svg": slow.encode(), "cat.jpg": JPEG})
    assert "takes too long" in reasons(result)["slow.svg"] and len(result.cards) == 1


def test_a_renderer_that_cannot_start_skips_only_its_files(add, monkeypatch, tmp_path):
    monkeypatch.setattr("multiprocessing.spawn.get_executable", lambda: bytes(tmp_path / "gone"))
    result = add({"a.pdf": paged("PDF"), "cat.jpg": JPEG})
    assert "Save it as a PNG" in reasons(result)["a.pdf"] and len(result.cards) == 1


@pytest.mark.parametrize(
    ("suffix", "mode"), [("tar", "w"), ("tgz", "w:gz"), ("tar.bz2", "w:bz2"), ("tar.xz", "w:xz")]
)
def test_tar_archives_open(library, tmp_path, suffix, mode):
    secret = write(tmp_path, {"secret.jpg": photo()}) / "secret.jpg"
    files = {
        "./Tiere/Löwe.jpg": photo(),
        "../owl.jpg": photo(),
        "Tiere/._Löwe.jpg": b"litter",
        "more.zip": zipped({"cat.jpg": photo()}),
        "link.jpg": str(secret),
    }
    path = write(tmp_path / "in", {f"Zoo.{suffix}": tarred(files, mode)}) / f"Zoo.{suffix}"
    result = import_pictures(library, [path])
    assert sorted(answers(result).values()) == [("Löwe",), ("cat",), ("owl",)]
    assert reasons(result) == {"link.jpg": "This is not an ordinary file."}
    assert result.deck.name == "Zoo" and not list(tmp_path.rglob("owl.jpg"))


def test_tar_archives_past_the_limits_or_cut_off_are_refused(add, monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE_BYTES", limits.MEGABYTE)
    large, cut = tarred({"a.jpg": bytes(2 * limits.MEGABYTE)}), tarred({"a.jpg": FILM})[:9000]
    found = reasons(add({"large.tgz": large, "cut.tgz": cut}))
    assert "larger than" in found["large.tgz"] and "damaged" in found["cut.tgz"]


def test_a_tar_header_past_the_limit_is_not_read(add, monkeypatch):
    monkeypatch.setattr(limits, "TEXT_BYTES", 2 * limits.MEGABYTE)
    files = {"a.jpg": JPEG, "b" * 3 * limits.MEGABYTE: JPEG}
    result = add({"long.tgz": tarred(files), "cat.jpg": photo()})
    assert "files" in reasons(result)["long.tgz"]


def test_a_missing_library_is_not_called_damage(add, monkeypatch, tmp_path):
    files = {"a.zip": deflate64("a.jpg", JPEG), "b.jxl": saved(quartered(), "JXL")}
    (tmp_path / "pillow_jxl.py").write_text("raise ImportError")
    monkeypatch.syspath_prepend(tmp_path)  # which the drawing process takes over
    monkeypatch.setitem(sys.modules, "inflate64", None)
    assert ["lacks the part" in why for why in reasons(add(files)).values()] == [True, True]


def test_deflate64_is_unpacked_and_held_to_its_stated_size(add):
    files = {"sound.zip": deflate64("a.jpg", JPEG), "lying.zip": deflate64("a.jpg", JPEG, 2000)}
    wrong = wrong_pictures(add(files))
    assert wrong == {"lying.zip/a.jpg": "This part of the archive is damaged."}


@pytest.mark.parametrize(
    "error",
    [
        MemoryError(),
        OSError("out of memory when reading image file"),
        OSError("cannot allocate memory"),
    ],
)
def test_a_lack_of_memory_is_not_called_damage(add, monkeypatch, error):
    def fail(*arguments, **options):
        raise error

    monkeypatch.setattr(Image.Image, "resize", fail)
    assert "not enough memory" in reasons(add({"a.jpg": JPEG}))["a.jpg"]


@pytest.mark.filterwarnings("ignore")
def test_fuzzed_scans_drawings_and_archives_are_cards_or_skipped(add):
    strips = [page.resize((96, 4)) for page in PAGES[:2]]
    drawing = (
        '<svg viewBox="0 0 90 2"><style>:root{--a:rgb(1 2 3/50%)}@media screen{a{fill:var(--a)}}'
        '</style><mask id="m"><path d="M0 0h9v2z"/></mask><use href="#m" mask="url(#m)"/></svg>'
    )
    sound = [
        ("pdf", paged("PDF", strips)),
        ("tiff", paged("TIFF", strips)),
        ("tiff", paged("TIFF", strips, compression="tiff_lzw")),
        ("jxl", saved(strips[0], "JXL")),
        ("jxl", saved(strips[0], "JXL", use_container=True)),
        ("svg", drawing.encode()),
        ("gif", paged("GIF", [Image.new("RGB", (96, 4)), *strips])),
        ("jpg", feeder_scan(0)),
        ("png", much_edited(300_000)),
        ("tar", tarred({"a.jpg": JPEG}, "w").rstrip(b"\0") + bytes(1024)),
        ("tgz", tarred({"a.jpg": JPEG})),
        ("zip", deflate64("a.jpg", JPEG)),
    ]
    chance, files = Random(4), {}
    for number in range(tries(96)):
        suffix, data = sound[number % len(sound)]
        files[f"{number}.{suffix}"] = mutated(data, chance)
    result = add(files)
    reported = {each.source.partition("/")[0] for each in result.cards + result.skipped}
    assert result.cards and result.skipped and reported == files.keys()
