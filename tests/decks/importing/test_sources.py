"""Folders, archives and the import as a whole."""

import os
import sys
import threading
import time
import unicodedata
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing.budget import Budget
from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.decks.importing.results import Cancelled, Pasted
from macroscope_desktop.words import Refusal
from tests.decks.family import answers, contents, photo, reasons, write, zipped

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")


@pytest.fixture
def unzip(library, tmp_path):
    def run(data):
        return import_pictures(library, [write(tmp_path, {"Trip.zip": data}) / "Trip.zip"])

    return run


def named_in(raw):
    """An archive whose one name is these bytes, with no flag."""
    return zipped({"x" * len(raw): photo()}).replace(b"x" * len(raw), raw)


def patched(data, offset, value):
    """With a field of the first entry in the table of contents changed."""
    at = data.index(b"PK\1\2") + offset
    return data[:at] + value + data[at + len(value) :]


def test_a_folder_imports_in_order_and_stays_as_it_was(library, tmp_path):
    names = ["2 b.jpg", "10 a.jpg", "kite.jpg", "kite (1).jpg", "sub/ant.jpg"]
    folder = write(tmp_path / "Holiday 2.0", {name: photo() for name in names})
    before, steps = contents(folder), []
    result = import_pictures(library, [folder], progress=lambda *step: steps.append(step))
    assert list(answers(result)) == names
    assert result.deck.cards == tuple(added.card for added in result.cards)
    assert (result.deck.name, library.decks()) == ("Holiday 2.0", [result.deck])
    assert steps == [(0, 0), *((done, 5) for done in range(6))]
    assert contents(folder) == before


def test_paths_and_pasted_pictures_mix(library, tmp_path):
    files = {"a/owl.jpg": photo(), "pig.jpg": photo(), "z.zip": zipped({"rat.jpg": photo()})}
    top = write(tmp_path / "Mixed", files)
    items = [top / "a", top / "pig.jpg", top / "z.zip", top / "gone", Pasted(photo(), ("Rex",))]
    result = import_pictures(library, items)
    assert set(answers(result)) == {"a/owl.jpg", "pig.jpg", "z.zip/rat.jpg", "Rex"}
    assert reasons(result) == {"gone": "There is no such file or folder."}
    assert result.deck.name == "Mixed"


def test_litter_is_silent_and_makes_no_deck(add, data):
    litter = ["__MACOSX/a.jpg", "._a.jpg", ".DS_Store", "x/THUMBS.DB", "desktop.ini", ".git/a.jpg"]
    files = dict.fromkeys(litter, photo())
    result = add(files | {"notes.txt": b"hello", "z.zip": zipped(files | {"b.txt": b""})})
    assert set(reasons(result)) == {"notes.txt", "z.zip/b.txt"}
    assert result.deck is None and contents(data) == {}


def test_a_network_drives_bins_and_snapshots_are_silent(add, library, tmp_path):
    bins = (
        *(
            "@Recycle",
            "#recycle",
            "#Recycle",
            "#snapshot",
            "@Recently-Snapshot",
            "@eaDir",
            ".recycle",
        ),
        *(".@__thumb", "@__thumb", "Network Recycle Bin", "Network Trash Folder", "trashbox"),
        *("$RECYCLE.BIN", "RECYCLER", "Recycle Bin - Volume_1", "~snapshot", ".Trash-1000"),
    )
    kept = ("recycling/can.jpg", "recycle bin.jpg", "Snapshots/owl.jpg", "#1/pig.jpg")
    files = {name: photo() for name in (*kept, *(f"{name}/old/gone.jpg" for name in bins))}
    folder = write(tmp_path / "drive", files)
    everything = import_pictures(library, sorted(folder.iterdir()))
    for result in (add(files), add({"a.zip": zipped(files)}), everything):
        assert {name.removeprefix("a.zip/") for name in answers(result)} == set(kept)
        assert result.skipped == ()


@pytest.mark.parametrize(
    "name", ["Trash", "Papierkorb", "Corbeille", "Papelera", "Zuletzt gelöscht"]
)
def test_a_folder_that_may_be_a_bin_is_reported_and_can_be_added_by_itself(library, tmp_path, name):
    folder = write(tmp_path / "all", {f"{name}/a.jpg": photo(), f"{name}/b.jpg": photo()})
    assert (
        list(reasons(result := import_pictures(library, [folder]))) == [name] and not result.cards
    )
    assert len(import_pictures(library, [folder / name]).cards) == 2


def test_duplicates_are_kept_once_with_the_better_name(add):
    twin = photo()
    result = add({"IMG_1.jpg": twin, "kite.jpg": twin})
    assert answers(result) == {"IMG_1.jpg": ("kite",)}
    assert reasons(result) == {"kite.jpg": "This is the same picture as IMG_1.jpg."}
    again = add({"x.jpg": twin}, into=result.deck.id)
    assert (again.deck, again.cards) == (result.deck, ())
    assert add({"x.jpg": twin}).cards[0].card.id == result.cards[0].card.id


@posix
def test_links_never_loop_and_pipes_never_block(library, tmp_path):
    write(tmp_path, {"top/sub/ant.jpg": photo(), "other/bee.jpg": photo(), "private.jpg": photo()})
    links = {"sub/up": "top", "out": ".", "twice": "top/sub", "self": "top/self", "more": "other"}
    for name, target in links.items():
        (tmp_path / "top" / name).symlink_to(tmp_path / target)
    (tmp_path / "other/back").symlink_to(tmp_path / "other")
    os.mkfifo(tmp_path / "top/pipe.jpg")
    result = import_pictures(library, [tmp_path / "top"])
    assert set(answers(result)) == {"sub/ant.jpg", "more/bee.jpg"}
    assert set(reasons(result)) == {"sub/up", "out", "twice", "self", "more/back", "pipe.jpg"}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_name_from_an_old_disk_is_read(add):
    assert answers(add({os.fsdecode(b"B\xe4r.jpg"): photo()})) == {"Bär.jpg": ("Bär",)}


@pytest.mark.parametrize(
    ("name", "page", "answer"),
    [
        ("Küche\\Löffel.jpg", "cp437", "Löffel"),
        (unicodedata.normalize("NFD", "Zoo/Löwe.jpg"), "utf-8", "Löwe"),
        ("Zoo/Águila.jpg", "cp850", "Águila"),
        ("家具/ソファ.jpg", "utf-8", "ソファ"),
    ],
)
def test_unflagged_names(unzip, name, page, answer):
    result = unzip(named_in(name.encode(page)))
    assert answers(result) == {name.replace("\\", "/"): (answer,)}
    assert result.deck.name == "Trip"


def test_a_name_in_another_old_alphabet_is_no_answer(unzip):
    assert list(answers(unzip(named_in("Звери/кошка.jpg".encode("cp866")))).values()) == [()]


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_LZMA])
def test_every_method_of_packing(unzip, method):
    result = unzip(zipped({"a/": b"", "a/owl.jpg": photo(), "answers.csv": "owl.jpg,Hoot"}, method))
    assert answers(result) == {"a/owl.jpg": ("Hoot",)}


@pytest.mark.parametrize(
    ("offset", "value", "cause"),
    [
        (8, b"\1", "password"),
        (10, b"\x62", "unusual way"),
        (16, b"\0\0", "damaged"),
        (27, b"\x7f", "256 MB"),
    ],
)
def test_an_entry_that_cannot_be_unpacked_is_reported(unzip, offset, value, cause):
    result = unzip(patched(zipped({"bad.jpg": photo(), "good.jpg": photo()}), offset, value))
    assert cause in reasons(result)["bad.jpg"]
    assert list(answers(result)) == ["good.jpg"]


def test_no_entry_lands_outside_the_deck(unzip, tmp_path, data):
    names = [
        "../up.jpg",
        "../../../far.jpg",
        f"{tmp_path}/whole.jpg",
        "C:\\drive.jpg",
        "a/../../b.jpg",
    ]
    result = unzip(zipped({name: photo() for name in names}))
    assert len(result.cards) == 5
    folders = {Path(name).parent for name in contents(tmp_path) if name != "Trip.zip"}
    assert folders == {Path(data.name, "decks", result.deck.id)}


def test_archives_nest_to_a_limit_and_leave_nothing_behind(add, data):
    inner = zipped({"c.jpg": photo(), "4.zip": zipped({"d.jpg": photo()})})
    outer = zipped({"a.jpg": photo(), "2.zip": zipped({"3.zip": inner})})
    result = add({"1.ZIP": outer, "cut.zip": outer[:-30], "none.zip": zipped({})})
    assert set(answers(result)) == {"1.ZIP/a.jpg", "1.ZIP/2.zip/3.zip/c.jpg"}
    assert reasons(result) == {
        "1.ZIP/2.zip/3.zip/4.zip": "Archives are opened only 3 deep.",
        "cut.zip": "The archive is damaged or incomplete.",
        "none.zip": "The archive is empty.",
    }
    assert len(contents(data)) == 3


def test_more_archives_than_are_kept_open(add):
    files = {f"{n}.zip": zipped({"a.jpg": photo(), "b.jpg": photo()}) for n in range(30)}
    assert len(add(files).cards) == 60


def test_another_programs_deck_json_does_not_hide_the_pictures(add):
    result = add({"deck.json": b'{"slides": 3}', "owl.jpg": photo()})
    assert (list(answers(result)), list(reasons(result))) == (["owl.jpg"], ["deck.json"])


@pytest.mark.parametrize(
    ("limit", "value", "name", "cause"),
    [
        ("FOLDER_DEPTH", 1, "a/b", "folders deep"),
        ("FILE_BYTES", 5000, "a/b/big.jpg", "larger than"),
        ("ARCHIVE_BYTES", 5000, "z.zip", "Unpacked"),
        ("TEXT_BYTES", 40, "z.zip", "smaller parts"),
    ],
)
def test_what_is_past_a_limit_is_skipped(add, monkeypatch, limit, value, name, cause):
    monkeypatch.setattr(limits, limit, value)
    big = photo() + bytes(5000)
    result = add({"ok.jpg": photo(), "a/b/big.jpg": big, "z.zip": zipped({"c.jpg": big + b"!"})})
    assert cause in reasons(result)[name]
    assert "ok.jpg" in answers(result)


@pytest.mark.parametrize(
    ("limit", "cause"), [("CARDS", "at most 2 cards"), ("FILES", "more than 2")]
)
def test_too_many_files_are_refused_before_any_is_read(add, data, monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 2)
    steps = []
    with pytest.raises(Refusal, match=cause):
        add({f"{n}.jpg": photo() for n in range(3)}, progress=lambda *step: steps.append(step))
    assert steps == [(0, 0)] and contents(data) == {}


def test_a_deck_fills_up(add, zoo, monkeypatch):
    monkeypatch.setattr(limits, "CARDS", 4)
    result = add({"dog.jpg": photo(), "eel.jpg": photo()}, into=zoo.id)
    assert len(result.deck.cards) == 4
    assert reasons(result) == {"eel.jpg": "A deck holds at most 4 cards."}


@pytest.mark.parametrize("after", [0, 2, 6])
@pytest.mark.parametrize("is_new", [True, False])
def test_cancel_leaves_no_trace(add, data, zoo, after, is_new):
    before, cancel = contents(data), threading.Event()
    with pytest.raises(Cancelled):
        add(
            {f"{n}.jpg": photo() for n in range(6)},
            into=None if is_new else zoo.id,
            progress=lambda done, total: done == after and cancel.set(),
            cancel=cancel,
        )
    assert contents(data) == before


def test_a_deck_deleted_during_an_import_stays_deleted(add, library, zoo):
    with pytest.raises(Refusal, match="no longer there"):
        add(
            {"a.jpg": photo()},
            into=zoo.id,
            progress=lambda done, _: done and library.delete(zoo.id),
        )
    assert library.restore(zoo.id) == zoo


def test_a_huge_claim_runs_alone_and_small_ones_share():
    budget, running, company = Budget(100, lambda: None), [], {}
    together = threading.Barrier(2, timeout=10)

    def work(size):
        with budget.claim(size):
            running.append(size)
            together.wait() if size < 100 else time.sleep(0.02)
            company[size] = len(running)
            together.wait() if size < 100 else None
            running.remove(size)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, [500, 700, 101]))
        list(pool.map(work, [40, 60]))
    assert company == {500: 1, 700: 1, 101: 1, 40: 2, 60: 2}
