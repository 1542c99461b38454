import unicodedata
from contextlib import suppress
from random import Random

import pytest

from macroscope_desktop.decks.importing import sheet
from macroscope_desktop.words import Refusal
from tests.decks.family import answers, mutated, photo, reasons
from tests.sturdiness.fuzzing import tries

PLAIN = "file,answer,also\na.jpg,Éclair,cake|bun\nb.jpg,Rex,\n"
PATHS = sheet.Paths(["a.jpg", "b.jpg"])
SAVED = {
    **{page: PLAIN.encode(page) for page in ("utf-8-sig", "utf-16", "cp1252")},
    "mac": PLAIN.replace("\n", "\r"),
    "zero bytes": PLAIN.replace("Rex", "Rex\0"),
    "semicolons": PLAIN.replace(",", ";").replace("\n", "\r\n"),
    "tabs": PLAIN.replace(",", "\t"),
    "sep line": "sep=;\n" + PLAIN.replace(",", ";"),
    "title": "Our holiday; 2024,,\n\n" + PLAIN + ",,\n\n",
    "no header": PLAIN.partition("\n")[2],
    "header again": PLAIN + "file,answer,also\n",
    "spaces": ' File Name , ANSWER ,Also\n a.jpg , "Éclair", cake | bun |\nb.jpg,Rex\u00a0\n',
    "reordered": ",also,notes,answer,file\n,cake|bun,x,Éclair,a.jpg\n,,y,Rex,b.jpg\n",
    "more columns": "file,answer,also,,notes\na.jpg,Éclair,cake,bun,x\nb.jpg,Rex\n",
    "german": 'Datei;Antwort;Auch\n"a.jpg";"Éclair";"cake\nbun"\nb.jpg;="Rex";\n',
    "name third": "File,Date,Name,Also\na.jpg,1/2/2024,Éclair,cake|bun\nb.jpg,,Rex\n",
    "own headings": "File,Date added,My notes,Pet name,Also\na.jpg,,x,Éclair,cake|bun\nb.jpg,,,Rex",
    "unknown headings": "File,Day,Beast,Also\na.jpg,1/2/2024,Éclair,cake|bun\nb.jpg,,Rex\n",
    **{f"list with {mark}": PLAIN.replace("cake|bun", f'"cake{mark}bun"') for mark in ",;/"},
    "list as the answers": "file;answers\na.jpg;Éclair, cake / bun\nb.jpg;Rex",
    "numbered columns": "file,also 1,answer,also2\na.jpg,cake,Éclair,bun\nb.jpg,,Rex",
    "numbered answers": "Datei;Antwort 1;Antwort 2;Antwort 3\na.jpg;Éclair;cake;bun\nb.jpg;Rex",
    "numbered names": "foto,nombre 1,nombre 2,otra respuesta\na.jpg,Éclair,cake,bun\nb.jpg,Rex",
    "french": "Photo;Nom;Autres réponses;Mauvaise réponse\na.jpg;Éclair;cake, bun;x\nb.jpg;Rex",
    "running on": "file,answer,,\na.jpg,Éclair,cake,bun\nb.jpg,Rex,,",
    "answer first": "Éclair;a.jpg;cake, bun\nRex;b.jpg",
    "numbered rows": "1,a.jpg,1/2/2024,Éclair,cake,bun\n2,b.jpg,,Rex",
    "decomposed": unicodedata.normalize("NFD", PLAIN),
    "end mark": PLAIN.rstrip(",\n") + "\x1a",
}


@pytest.mark.parametrize("case", SAVED)
def test_every_way_of_saving_reads_the_same(case):
    data = SAVED[case]
    rows = sheet.read("answers.csv", data if isinstance(data, bytes) else data.encode(), PATHS.find)
    read = [(row.file, row.names + row.also) for row in rows]
    assert read == [("a.jpg", ("Éclair", "cake", "bun")), ("b.jpg", ("Rex",))]


def test_a_mark_that_belongs_to_a_name_stays():
    data = b'file;answer;also\na;Paris, France;1,000 legs, AC/DC, bat (small, black)\nb;x;"a, b|c"'
    assert [row.names + row.also for row in sheet.read("answers.csv", data, PATHS.find)] == [
        ("Paris, France", "1,000 legs", "AC/DC", "bat (small, black)"),
        ("x", "a, b", "c"),
    ]


def test_a_sheet_without_headings_or_extensions_is_read_by_the_pictures(add):
    files = {
        "IMG_1.jpg": photo(),
        "cat.jpg": photo(),
        "answers.csv": b"cat,IMG_1\nTom,cat\nx,IMG_1",
    }
    assert answers(add(files)) == {"cat.jpg": ("Tom",), "IMG_1.jpg": ("cat", "x")}


@pytest.mark.parametrize(
    "name",
    [
        *("answers - Sheet1.csv", "answers (1).csv", "Antworten.txt", "réponses - Feuille 1.tsv"),
        *("Hoja de cálculo sin título - Hoja 1.csv", "Mappe1.csv", "answers/Sheet 1-Table 1.csv"),
    ],
)
def test_a_sheet_may_have_the_name_that_a_download_gave_it(add, name):
    result = add({"IMG_1.jpg": photo(), name: b"file,beast\nIMG_1.jpg,Daisy"})
    assert (answers(result), result.skipped) == ({"IMG_1.jpg": ("Daisy",)}, ())


def test_another_table_gives_answers_only_under_a_known_heading(add):
    tables = {"lenses.csv": b"file,lens\nowl.jpg,wide", "zoo.csv": b"file,name\npig.jpg,Babe"}
    result = add({"owl.jpg": photo(), "pig.jpg": photo(), "bills.csv": b"owl.jpg,paid"} | tables)
    assert answers(result) == {"owl.jpg": ("owl",), "pig.jpg": ("Babe",)}
    assert reasons(result).keys() == {"lenses.csv", "bills.csv"}


def test_two_sheets_that_disagree_are_noted(add):
    result = add({"a.jpg": photo(), "answers.csv": b"a.jpg,new", "answers old.csv": b"a.jpg,old"})
    assert answers(result) == {"a.jpg": ("new",)} and "answers old.csv" in result.notes[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"what,ever\n1,2\n", "headings"),
        (b'file,answer\na.jpg,"cat\nb.jpg,dog\n', "line 2 is not closed"),
        (b"File,Shot,My notes\nowl.jpg,2024-01-02,too hard\n", "headings"),
        (b"File,Name,Title\nowl.jpg,Daisy,Mrs\n", "Name and Title"),
        (b"PK\3\4", "Save it as CSV"),
        ("file,answer\nowl.jpg,フクロウ、梟".encode("cp932"), "CSV UTF-8"),
    ],
)
def test_an_unreadable_sheet_is_reported_and_names_still_count(add, content, cause):
    result = add({"answers.csv": content, "owl.jpg": photo()})
    assert cause in reasons(result)["answers.csv"]
    assert answers(result) == {"owl.jpg": ("owl",)}


def test_rows_find_their_pictures(add):
    rows = [
        *("file,answer,also", "img_1.jpg,upper,", "IMG_2,no extension,", "IMG_3.heic,converted,"),
        *("farm\\cow.jpg,Daisy,", "C:\\Users\\Ada\\deep\\IMG_4.JPG,whole path,", "7,number,"),
        *(
            "drum.jpg,,tom-tom",
            "hen.jpg,top,",
            "kid.jpg,far,",
            "gone.jpg,lost,",
            "img_1.jpg,twice,",
        ),
    ]
    wanted = {
        "IMG_1.JPG": ("upper", "twice"),
        "IMG_2.JPG": ("no extension",),
        "IMG_3.JPG": ("converted",),
        "deep/IMG_4.JPG": ("whole path",),
        "007.jpg": ("number",),
        "drum.jpg": ("drum", "tom-tom"),
        "farm/cow.jpg": ("Daisy",),
        "toys/cow.jpg": ("cow",),
        "hen.jpg": ("top",),
        "toys/hen.jpg": ("hen",),
        "farm/kid.jpg": ("near",),
    }
    sheets = {"Answers.CSV": "\n".join(rows).encode(), "farm/answers.csv": b"kid.jpg,near"}
    result = add({name: photo() for name in wanted} | sheets)
    assert answers(result) == wanted
    assert result.skipped == ()
    assert result.notes == (
        "Line 11 of Answers.CSV names “gone.jpg”, but there is no such picture.",
    )


def test_fuzzed_sheets_are_read_or_refused():
    chance, read = Random(4), 0
    sound = [data if isinstance(data, bytes) else data.encode() for data in SAVED.values()]
    for _ in range(tries(1000)):
        with suppress(Refusal):
            rows = sheet.read("answers.csv", mutated(chance.choice(sound), chance), PATHS.find)
            read += any(PATHS.find(row.file) and "".join(row.names).encode() for row in rows)
    assert 0 < read < tries(1000)
