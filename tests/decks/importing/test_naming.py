import unicodedata

import pytest

from macroscope_desktop.decks.importing.naming import answers_in

ANSWERS = {
    "red panda": ["02_red-panda (1).JPG", "red%20panda.jpg", "red+panda.jfif", "red  panda .png"],
    "cat": [
        *("cat", "cat.jpg.jpg", "cat.JPG.png", "cat copy 2.png", "cat - Copy (2).jpg", "cat 2.jpg"),
        *("Copy of cat.jpg", "cat - Kopie.jpg", "cat (another copy).png", "cat(3).gif", "cat2.jpg"),
        *("cat_01.jpg", "cat-12.jpg", "1. cat.jpg", "003 cat.jpg", "12 - cat.jpg", "7) cat.jpg"),
        *("IMG_2041 cat.jpg", "2024-07-12 cat.jpg", "cat_20240712_101530.jpg", "cat@2x.png"),
        *("cat-300x200.jpg", "cat-edited.jpg", "cat (1) (1).jpg", "cat — копия.jpg", ".cat.jpg"),
        *(
            "20240712_cat.jpg",
            "cat_1920x1080.jpg",
            "cat [1].jpg",
            "cat - copie.jpg",
            "cat_IMG_1234.jpg",
        ),
    ],
    "Bär": [unicodedata.normalize("NFD", "Bär.jpg")],
    "T Rex": ["T-Rex.png"],
    "R2 D2": ["R2-D2.png"],
}
AS_THEY_ARE = [
    *(
        "St. Bernard",
        "Mr. Fox",
        "7 dwarfs",
        "101 Dalmatians",
        "Apollo 11",
        "Boeing 747",
        "猫",
        "🐈",
    ),
    *("кошка", "قطة", "बिल्ली", "camera", "picture frame", "photocopy", "scanner", "Grandma's hat"),
    *("screen", "signal", "imp", "DVD", "3D glasses", "bat (animal)", "decade", "100% juice"),
    *("photo album", "copy cat", "Sam", "4x4", "Dr.Who"),
    *("3-D glasses", "WD-40", "9-volt battery", "12-string guitar", "canvas", "frame", "paint"),
    *("portrait", "book cover", "selfie", "McDonald", "iPhone", "C3PO", "cat scan", "raw egg"),
]
CAMERA_NAMES = [
    *(
        "IMG_2041",
        "IMG_E2041",
        "img_1",
        "IMG_2041 (1)",
        "IMG_2041 2",
        "IMG_2041 - Copy",
        "_MG_1234",
    ),
    *(
        "IMG-20240712-WA0001",
        "IMG_20240712_101530_HDR",
        "IMG20240712101530",
        "DSC00123",
        "_DSC0042",
    ),
    *(
        "DSCN0001",
        "DSCF1234",
        "P1010001",
        "GOPR0042",
        "DJI_0042",
        "SAM_1234",
        "100_1234",
        "CIMG0001",
    ),
    *("PXL_20240712_101530123.PORTRAIT", "PXL_20240712_101530123.MP", "MVIMG_20190101_101010"),
    *(
        "20240712_101530",
        "2024-07-12 10.15.30",
        "Screenshot_20240712-101530_Chrome",
        "Screenshot (7)",
    ),
    *("Screen Shot 2020-01-02 at 9.15.30\u202fAM", "Bildschirmfoto 2024-07-12 um 10.15.30", "7"),
    *("Capture d’écran 2024-07-12 à 10.15.30", "Captura de pantalla 2024-07-12 101530", "image"),
    *("WhatsApp Image 2024-07-12 at 10.15.30 (1)", "signal-2024-07-12-101530_002", "unnamed (2)"),
    *("photo_2024-07-12_10-15-30", "FB_IMG_1720779330123", "received_1234567890123", "Untitled-1"),
    *(
        "3F2504E0-4F89-11D3-9A0C-0305E82C3301",
        "d41d8cd98f00b204e9800998ecf8427e",
        "scan0001",
        "___",
    ),
    *("WIN_20240712_10_15_30_Pro", "Snapchat-123456789", "image001", "Photo 12-07-2024, 10 15 30"),
    *(
        "00000IMG_00000_BURST20190101_COVER",
        "Foto 12.07.24, 10 15 30",
        "IMG_2041 (edited)",
        "0A1B2345",
    ),
    *("Scan 12 Jul 2024 at 10.15", "Photo Jul 12 2024, 10 15 30 AM", "dsc_0001", "p1010001"),
    *("Numérisation_20250304", "Escaneo_20250304", "Gescanntes Dokument 3", "BRN3C2AF4_000123"),
    *("Untitled design", "Design ohne Titel", "Illustration_sans_titre", "Diseño sin título"),
    *("2025-03-05_signal-2025-03-04-091233", "Neue Leinwand", "path1234", "Frame 12", "IMG_O1234"),
    *("00100lrPORTRAIT_00100_BURST20240601101500123_COVER", "00001XTR_00001_BURST20190101101010"),
    *(
        "ScanImage003",
        "ScanDoc0001",
        "VueScan001",
        "HPScan_20240601",
        "Scan to PC 001",
        "Scanbild001",
    ),
    *("Gescannte Dokumente", "Documents numérisés", "Documentos escaneados", "FastFoto_0001_a"),
    *("BeautyPlus_20240601101500123_save", "MagicEraser_240601_101500", "FaceApp_1717236900123"),
    *("WechatIMG123", "MicrosoftTeams-image (3)", "S__12345678", "GQx7Ab3WkAA9zKp", "JPEG-Bild 2"),
    *("Resized_IMG_1234", "IMG_1234 Large", "Schnappschuss (2024-06-01 10.15.00)", "Sans nom 1"),
]


@pytest.mark.parametrize("answer", ANSWERS)
def test_a_name_is_tidied(answer):
    assert {name: answers_in(name) for name in ANSWERS[answer]} == dict.fromkeys(
        ANSWERS[answer], (answer,)
    )


def test_a_plain_name_is_kept():
    assert [answers_in(f"{name}.jpg") for name in AS_THEY_ARE] == [(name,) for name in AS_THEY_ARE]


def test_a_cameras_name_is_no_answer():
    assert {name: found for name in CAMERA_NAMES if (found := answers_in(f"{name}.JPG"))} == {}


def test_a_scanning_app_and_the_time_of_day_are_no_answer():
    scans = ("CamScanner 03-01-2023 18.02", "Adobe Scan 3 Jan 2023_2", "Scanned Document 4")
    assert not any(answers_in(f"{name}.jpg") for name in (*scans, "2023-01-03 18h02"))
    assert answers_in("kite 2023-01-03 18.02.jpg") == ("kite",)
