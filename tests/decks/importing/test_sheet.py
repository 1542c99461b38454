import unicodedata
from contextlib import suppress
from random import Random

import pytest

from macroscope_desktop.decks.importing import sheet
from macroscope_desktop.words import Refusal
from tests.decks.family import answers, mutated, photo, reasons
from tests.sturdiness.fuzzing import tries

PLAIN = "file,answer,also\na.jpg,Éclair,cake|bun\nb.jpg,Rex,\n"
SAVED = {
    **{
        page: PLAIN.encode(page)
        for page in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
    },
    "mac": PLAIN.replace("\n", "\r").encode("mac-roman"),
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
    "decomposed": unicodedata.normalize("NFD", PLAIN),
    "end mark": PLAIN.rstrip(",\n") + "\x1a",
}


@pytest.mark.parametrize("case", SAVED)
def test_every_way_of_saving_reads_the_same(case):
    data = SAVED[case]
    rows = sheet.read(data if isinstance(data, bytes) else data.encode())
    read = [(row.file, row.answers(())) for row in rows]
    assert read == [("a.jpg", ("Éclair", "cake", "bun")), ("b.jpg", ("Rex",))]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"what,ever\n1,2\n", "headings"),
        (b'file,answer\na.jpg,"cat\nb.jpg,dog\n', "line 2 is not closed"),
        (b"File,Shot,My notes\nowl.jpg,2024-01-02,too hard\n", "headings"),
        (b"File,Name,Title\nowl.jpg,Daisy,Mrs\n", "Name and Title"),
        (b"PK\3\4", "Save it as CSV"),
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
            matched, _ = sheet.match(sheet.read(mutated(chance.choice(sound), chance)), ["a.jpg"])
            read += any("".join(row.answers(())).encode() for row in matched[0])
    assert 0 < read < tries(1000)
