import os

import pytest

from macroscope_desktop.storage import files
from macroscope_desktop.storage.folders import data_folder
from macroscope_desktop.storage.settings import Settings


def language_in(data):
    return files.decode(data, Settings, 1).language


def test_the_new_bytes_are_on_disk_before_they_replace_the_old(tmp_path, monkeypatch):
    path, moments = tmp_path / "file", []
    path.write_bytes(b"old")

    def look(_):
        moments.append(sorted(file.read_bytes() for file in tmp_path.iterdir()))

    monkeypatch.setattr(os, "fsync", look)
    files.write_atomically(path, b"new")
    assert moments[0] == [b"new", b"old"]
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"new"]


@pytest.mark.parametrize(("fault", "why"), [("fill", "full"), ("lock", "read-only")])
def test_a_failed_write_leaves_the_old_file_and_no_litter(data, disk, fault, why):
    files.write_atomically(data / "file", b"old")
    getattr(disk, fault)()
    with pytest.raises(OSError) as error:
        files.write_atomically(data / "file", b"new")
    assert why in files.explain(error.value)
    assert [file.read_bytes() for file in data.iterdir()] == [b"old"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_text_is_read_as_editors_save_it(encoding):
    assert language_in('{"format": 1,\r\n"language": "Zoë"}\r\n'.encode(encoding)) == "Zoë"


@pytest.mark.parametrize(
    ("escaped", "read"),
    [
        (rb"a\ud83d", "a\ufffd"),
        (rb"\uDE00\uD83D", "\ufffd\ufffd"),
        (rb"\ud83d\ud83d\ude00", "\ufffd😀"),
        (rb"C:\\ud83d", r"C:\ud83d"),
        (rb"\ud55c", "한"),
    ],
)
def test_half_an_emoji_costs_only_itself(escaped, read):
    assert language_in(b'{"format": 1, "language": "%s"}' % escaped) == read


def test_half_an_emoji_can_be_written():
    assert language_in(files.encode(Settings(language="é\ud83d"))) == "é\ufffd"


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b" \n", "empty"),
        (b"\0" * 64, "damaged"),
        (b'{"format": 1, "sou', "truncated"),
        (b"[]", "object"),
        (b"{}", "format"),
        (b'{"format": 0}', "no format 0"),
        (b'{"format": 1, "volume": 101}', "volume"),
    ],
)
def test_damage_is_named(data, why):
    with pytest.raises(files.Damaged, match=why):
        language_in(data)


def test_a_newer_file_is_known_whatever_its_shape():
    with pytest.raises(files.TooNew, match="format 2"):
        language_in(b'{"volume": {"left": 3}, "format": 2}')


def test_what_cannot_be_read(tmp_path):
    (tmp_path / "big").write_bytes(b"12345")
    assert files.read_bytes(tmp_path / "big", most=5) == b"12345"
    with pytest.raises(files.Damaged, match="larger"):
        files.read_bytes(tmp_path / "big", most=4)
    with pytest.raises(files.Missing):
        files.read_bytes(tmp_path / "big" / "inside")
    with pytest.raises(files.Unreadable, match="a folder"):
        files.read_bytes(tmp_path)


def test_setting_aside_overwrites_nothing(tmp_path):
    for text in "abc":
        (tmp_path / "x.json").write_text(text)
        files.set_aside(tmp_path / "x.json", tmp_path / "aside")
    kept = {file.name: file.read_text() for file in (tmp_path / "aside").iterdir()}
    assert kept == {"x.json": "a", "x-1.json": "b", "x-2.json": "c"}


def test_the_data_folder_can_be_chosen(data, monkeypatch):
    assert data_folder() == data
    monkeypatch.delenv("MACROSCOPE_DATA_DIR")
    assert data_folder().name == "Macroscope"


def test_a_folder_that_is_made_during_the_look_is_not_taken_for_a_file(tmp_path, monkeypatch):
    folder, stat = tmp_path / "data", os.stat

    def made_after_the_first_look(path, **keywords):
        try:
            return stat(path, **keywords)
        finally:
            if path == folder and not os.path.lexists(folder):
                folder.mkdir()

    monkeypatch.setattr(os, "stat", made_after_the_first_look)
    assert files.why_unreachable(folder / "settings.json") == ""
