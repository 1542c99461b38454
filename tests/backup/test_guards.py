import io
import json
import os
import zipfile
from random import Random

import pytest
from PIL import Image

from macroscope_desktop.backup import index
from macroscope_desktop.backup.summary import Summary
from macroscope_desktop.backup.writing import write_backup
from macroscope_desktop.cli import main
from macroscope_desktop.decks import manifest
from macroscope_desktop.system.single_instance import SingleInstance
from macroscope_desktop.words import Refusal
from tests.backup.conftest import PICTURE, SAMPLES, contents, restore_file
from tests.sturdiness.fuzzing import tries


def repacked(path, changes, *, listed=True):
    """Change members of a backup, and with `listed` its index too. None removes one."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    listing = json.loads(members[index.NAME])
    if listed:
        listing["files"] = [item for item in listing["files"] if item[0] not in changes]
        listing["files"] += [[n, len(data), index.checksum(data)] for n, data in changes.items()]
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (members | {index.NAME: json.dumps(listing)} | changes).items():
            if data is not None:
                archive.writestr(name, data)
    return path


def huge_picture():
    Image.new("1", (4000, 4000)).save(png := io.BytesIO(), "PNG")
    return {f"pictures/{manifest.picture_name(png.getvalue())}": png.getvalue()}


@pytest.mark.parametrize(
    ("changes", "listed", "cause"),
    [
        *(
            ({name: b"x"}, True, "does not belong")
            for name in (
                *("../out", "/tmp/out", "set-aside/../../out", "set-aside/..\\out", "C:/out"),
                *("set-aside/con.txt", "decks/../deck.json", "app.lock", "decks/zoo/run.exe"),
            )
        ),
        ({"stranger.txt": b"x"}, False, "stranger.txt.*does not belong"),
        ({"profiles.json": None}, False, "profiles.json.*missing"),
        ({"profiles.json": b'{"format": 1}'}, False, "profiles.json.*damaged"),
        ({"profiles.json": b'{"format": 2}'}, True, "profiles.json.*newer version"),
        ({"history/a.macrogame": b"[]"}, True, "a.macrogame.*damaged"),
        ({f"pictures/{'0' * 32}.jpg": b"x"}, True, "picture is damaged"),
        (huge_picture(), True, "picture is damaged"),
        ({"set-aside/zeros": bytes(2 * 10**7)}, True, "unpacks to far more"),
        ({index.NAME: b'{"format": 3}'}, False, "newer version"),
        ({index.NAME: None}, False, "not a Macroscope backup"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unsound_backup_is_refused_before_any_change(back_up, data, changes, listed, cause):
    with pytest.raises(Refusal, match=cause):
        restore_file(repacked(back_up(), changes, listed=listed), data)
    assert not data.exists()


def test_a_fuzzed_backup_restores_whole_or_is_refused(back_up, tmp_path):
    path, chance, refused = back_up(), Random(1), 0
    sound = path.read_bytes()
    restore_file(path, tmp_path / "whole")
    for number in range(count := tries(120)):
        at = chance.randrange(len(sound))
        end = chance.choice((sound[at + 2 :], sound[at + 2 :], b""))
        path.write_bytes(sound[:at] + chance.randbytes(2) + end)
        folder = tmp_path / str(number)
        try:
            restore_file(path, folder)
            assert contents(folder) == contents(tmp_path / "whole")
        except Refusal:
            refused += 1
            assert not folder.exists()
    assert refused > count / 2


def test_a_backup_deletes_the_draft_that_a_killed_one_left(back_up, tmp_path):
    killed, running, other = (tmp_path / f".{name}.draft" for name in ("7-0", "8-0", "my-own"))
    for path in (killed, running, other):
        path.write_bytes(b"half")
        if path != running:
            os.utime(path, (0, 0))
    back_up()
    assert [path.exists() for path in (killed, running, other)] == [False, True, True]


def test_a_picture_is_packed_once(back_up):
    with zipfile.ZipFile(back_up()) as archive:
        assert sum(name.endswith(PICTURE) for name in archive.namelist()) == 1


def test_a_backup_replaces_only_a_backup_and_only_when_it_is_whole(old, back_up):
    def stop(done, total):
        if done:
            raise KeyboardInterrupt

    path, before = back_up(), contents(old.parent)
    with pytest.raises(KeyboardInterrupt):
        write_backup(old, path, stop)
    for taken in (old / "profiles.json", SAMPLES / "deck-1.macrodeck", old):
        with pytest.raises(Refusal, match=r"already there|is a folder"):
            write_backup(old, taken)
    assert contents(old.parent) == before and not list(old.parent.glob(".*"))


def test_a_new_computers_empty_folder_never_replaces_a_familys_backup(back_up, data):
    path = back_up()
    before = path.read_bytes()
    with pytest.raises(Refusal, match="Restore it, or choose another name"):
        write_backup(data, path)
    assert path.read_bytes() == before
    for _ in range(2):
        assert write_backup(data, path.with_stem("empty")) == Summary()


def test_no_backup_is_written_that_a_restore_would_refuse(old, tmp_path, monkeypatch):
    monkeypatch.setattr(index, "MOST_FILES", 5)
    with pytest.raises(Refusal, match="at most 5 files"):
        write_backup(old, tmp_path / "b")
    assert not (tmp_path / "b").exists()


def test_the_commands(qapp, old, data, tmp_path, monkeypatch, capsys):
    path = str(tmp_path / "b.macrobackup")
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("MACROSCOPE_DATA_DIR", str(old))
        assert main(["backup", path]) == 0
    assert "1 player, 1 deck and 3 games" in capsys.readouterr().out
    app = SingleInstance(data)
    assert app.claim() and main(["restore", path]) == 1
    assert "Macroscope is open" in capsys.readouterr().err
    app.release()
    for said in ("Added from the backup: 1 player", "here already"):
        assert main(["restore", path]) == 0 and said in capsys.readouterr().out
    for wrong, cause in (("none", "no such file"), (__file__, "not a Macroscope backup")):
        assert main(["restore", wrong]) == 1 and cause in capsys.readouterr().err
