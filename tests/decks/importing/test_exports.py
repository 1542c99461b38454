"""What photo services export, and the titles that people give their photos."""

import json
import struct
from random import Random

import pillow_heif
import pytest
from PIL import ExifTags, Image

from tests.decks.family import (
    SAMPLES,
    answers,
    contents,
    mutated,
    photo,
    quartered,
    reasons,
    saved,
    unzipped,
    zipped,
)
from tests.sturdiness.fuzzing import tries

pillow_heif.register_heif_opener()

TAGS = ExifTags.Base
ALBUM = "Takeout/Google Photos/Trip/"
ID, OTHER_ID = "7C1D52A0-3B4E-4F61-9A27-D80E5B6C1F34", "7D1D52A0-3B4E-4F61-9A27-D80E5B6C1F35"


def xmp(title):
    entry = f'<rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt>'
    return f"<x:xmpmeta><dc:title>{entry}</dc:title></x:xmpmeta>".encode()


def with_exif(tags, kind="JPEG"):
    exif = Image.Exif()
    exif.update(tags)
    return saved(quartered(), kind, exif=exif)


def with_iptc(title):
    record = b"\x1c\2\5" + struct.pack(">H", len(title)) + title
    block = b"Photoshop 3.0\08BIM\4\4\0\0" + struct.pack(">I", len(record)) + record + b"\0"
    return b"\xff\xd8\xff\xed" + struct.pack(">H", len(block) + 2) + block + saved(quartered())[2:]


def sidecar(description, **more):
    return json.dumps({"title": "IMG_1.jpg", "description": description, **more}).encode()


TITLED = {
    "xmp": saved(quartered(), xmp=xmp("Löwe")),
    "xmp in a webp": saved(quartered(), "WEBP", xmp=xmp("L&#246;we")),
    "iptc": with_iptc("Löwe".encode()),
    "old iptc": with_iptc("Löwe".encode("cp1252")),
    "exif": with_exif({TAGS.ImageDescription: "Löwe".encode()}),
    "exif in a png": with_exif({TAGS.ImageDescription: "Löwe".encode()}, "PNG"),
    "exif in a tiff": with_exif({TAGS.ImageDescription: "Löwe".encode()}, "TIFF"),
    "windows": with_exif({TAGS.XPTitle: "Löwe\0".encode("utf-16-le"), 270: "SONY DSC"}),
}


@pytest.mark.parametrize("case", TITLED)
def test_a_title_names_a_photo_that_has_no_name(add, case):
    assert answers(add({"IMG_1.jpg": TITLED[case]})) == {"IMG_1.jpg": ("Löwe",)}


def test_a_name_or_a_sheet_overrules_a_title(add):
    sheet = b"file,answer\nIMG_1.jpg,Leo"
    result = add({"cat.jpg": TITLED["xmp"], "IMG_1.jpg": TITLED["iptc"], "answers.csv": sheet})
    assert answers(result) == {"cat.jpg": ("cat",), "IMG_1.jpg": ("Leo",)}


def test_a_title_comes_before_a_name_that_a_batch_shares(add):
    files = {f"Trip ({at}).jpg": photo() for at in (2, 3)} | {"Trip (1).jpg": TITLED["xmp"]}
    result = add(files | {"Trip (2).xmp": xmp("owl")})
    assert list(answers(result).values()) == [("Löwe", "Trip"), ("owl", "Trip"), ("Trip",)]


def test_what_a_camera_wrote_is_no_title(add):
    texts = (
        *("OLYMPUS DIGITAL CAMERA  ", "SONY DSC", "DCIM\\100GOPRO", "default", "dav", "   "),
        *("Exif_JPEG_PICTURE", "<Samsung D70 / D75>", "Acme Z9", "IMG_0042", "Created with GIMP"),
        *("KODAK Digital Still Camera", "Screenshot", "2024-07-12 10:15", "Processed with VSCO"),
        *("ACME", "030904-A-2140D-006"),
    )
    tags = ({270: text, TAGS.Make: "ACME", TAGS.Model: "Z9"} for text in texts)
    result = add({f"IMG_{at}.jpg": with_exif(each) for at, each in enumerate(tags)})
    assert list(answers(result).values()) == [()] * len(texts)


def test_a_takeout_gives_the_edited_versions_with_their_titles(add):
    pictures = ("IMG_1.jpg", "IMG_1-edited.jpg", "IMG_1(1).jpg", "IMG_2.HEIC", "IMG_3.jpg")
    first = {ALBUM + name: photo() for name in (*pictures, "IMG_3-bearbeitet.jpg")}
    second = {
        ALBUM + "IMG_1.jpg.supplemental-metadata.json": sidecar("cow"),
        ALBUM + "IMG_1.jpg.suppl(1).json": sidecar("owl"),
        ALBUM + "IMG_2.HEIC.json": sidecar(""),
        ALBUM + "IMG_2.MP4": b"a Live Photo's film",
        ALBUM + "metadata.json": b"{}",
        "Takeout/Google Photos/Trash/IMG_9.jpg": photo(),
        "Takeout/archive_browser.html": b"<html>",
    }
    result = add({"takeout-001.zip": zipped(first), "takeout-002.zip": zipped(second)})
    assert {name.rpartition("/")[2]: each for name, each in answers(result).items()} == {
        "IMG_1-edited.jpg": ("cow",),
        "IMG_1(1).jpg": ("owl",),
        "IMG_2.HEIC": (),
        "IMG_3-bearbeitet.jpg": (),
    }
    assert result.skipped == ()


def dated(when, kind="JPEG"):
    exif = Image.Exif()
    exif[TAGS.DateTime] = "2025:01:05 09:00:00"  # when it was last edited
    exif[ExifTags.IFD.Exif] = {TAGS.DateTimeOriginal: when}
    return saved(quartered(), kind, exif=exif.tobytes())


def test_a_photo_keeps_its_month_and_year_and_an_export_does_not(add, library, data, tmp_path):
    taken = {"photoTakenTime": {"timestamp": "1565870400"}, "creationTime": {"timestamp": "1"}}
    files = {f"{kind}.jpg": dated("2024:07:23 10:15:30", kind) for kind in ("JPEG", "PNG", "HEIF")}
    files |= {
        "unset.jpg": dated("0000:00:00 00:00:00"),
        "reset.jpg": dated("2000:01:01 00:00:07"),
        "plain.jpg": photo(),
        "IMG_1.jpg": dated("2001:02:03 04:05:06"),
        "IMG_1-edited.jpg": photo(),
        "IMG_1.jpg.json": sidecar("", **taken),
        "scan.jpg": photo(),
        "scan.xmp": b'<rdf:Description photoshop:DateCreated="1987-12-24T18:00"/>',
    }
    result = add(files)
    assert {added.source: added.card.taken for added in result.cards} == {
        **dict.fromkeys(("JPEG.jpg", "PNG.jpg", "HEIF.jpg"), "2024-07"),
        **dict.fromkeys(("unset.jpg", "reset.jpg", "plain.jpg"), ""),
        **{"IMG_1-edited.jpg": "2019-08", "scan.jpg": "1987-12"},
    }
    assert not any(b"2024:07" in each for each in contents(data).values())
    library.export(result.deck.id, tmp_path / "a.macrodeck")
    listed = unzipped(tmp_path / "a.macrodeck")["deck.json"]
    assert b"taken" not in listed and b"file_key" not in listed


def test_an_iphone_export_gives_the_edited_versions(add):
    files = {name: photo() for name in ("IMG_0001.HEIC", "IMG_E0001.JPG", "IMG_0002.JPG")}
    extras = {"IMG_0001.AAE": b"<plist/>", "IMG_0001.MOV": b"film", "IMG_0002.xmp": xmp("cow")}
    result = add(files | extras | {".IMG_0003.HEIC.icloud": b"bplist00"})
    assert answers(result) == {"IMG_0002.JPG": ("cow",), "IMG_E0001.JPG": ()}
    assert ["cloud" in why for why in reasons(result).values()] == [True]


def test_an_apple_library_gives_no_thumbnails(add):
    names = (
        f"originals/7/{ID}.jpeg",
        f"resources/renders/7/{ID}_1_201_a.jpeg",
        f"resources/derivatives/7/{ID}_1_105_c.jpeg",
        f"resources/derivatives/masters/7/{OTHER_ID}_4_5005_c.jpeg",
        "database/Photos.sqlite",
    )
    result = add({f"Family.photoslibrary/{name}": photo() for name in names})
    assert answers(result) == {f"Family.photoslibrary/{names[1]}": ()}
    assert ["cloud" in why for why in reasons(result).values()] == [True]


def test_photos_beside_a_deck_file_do_not_take_its_name(add):
    deck_file = {"a.macrodeck": min(SAMPLES.rglob("*.macrodeck")).read_bytes()}
    alone, mixed = add(deck_file).deck, add(deck_file | {"cat.jpg": photo()}).deck
    assert mixed.name == "folder 1" and not alone.name.startswith("folder")


@pytest.mark.filterwarnings("ignore")
def test_fuzzed_titles_and_sidecars_never_end_an_import(add):
    chance, titled, files = Random(5), list(TITLED.values()), {}
    for number in range(count := tries(64)):
        data = titled[number % len(titled)]
        files[f"IMG_{number}.jpg"] = mutated(data[:150], chance) + data[150:]
        files[f"IMG_{number}.jpg.json"] = mutated(sidecar(""), chance)
        files[f"IMG_{number}.xmp"] = mutated(xmp(""), chance)
    result = add(files)
    assert result.cards and len({each.source for each in result.cards + result.skipped}) == count
