"""Stand-ins for Windows' scanners and for macOS, neither of which is here."""

import errno
import os
import sys
from random import Random

import pytest

from macroscope_desktop.decks.importing.job import import_pictures
from macroscope_desktop.decks.library import Library
from macroscope_desktop.storage import disk, files
from tests.sturdiness.pictures import picture_folder


@pytest.fixture
def scanner(monkeypatch):
    """Refuse the first two tries of every rename and delete. It returns what it refused."""
    refused = []

    def holding(call):
        def held(path, *args, **keywords):
            if refused.count((call, str(path))) < 2:
                refused.append((call, str(path)))
                raise PermissionError(errno.EACCES, "in use by another process", str(path))
            return call(path, *args, **keywords)

        return held

    for name in ("replace", "rename", "unlink", "rmdir"):
        monkeypatch.setattr(os, name, holding(getattr(os, name)))
    monkeypatch.setattr(disk, "RETRY_PAUSES", (0,) * len(disk.RETRY_PAUSES))
    return refused


def test_an_import_outlasts_a_scanner(data, tmp_path, scanner):
    library = Library(data)
    picture_folder(tmp_path / "Zoo", 3, Random(1))
    import_pictures(library, [tmp_path / "Zoo"])
    [deck] = library.decks()
    library.delete(deck.id)
    assert len(library.restore(deck.id).cards) == 3
    assert scanner and not list((data / "deck-drafts").iterdir())


def test_a_file_that_stays_held_is_an_error_and_keeps_its_bytes(tmp_path, scanner, monkeypatch):
    monkeypatch.setattr(disk, "RETRY_PAUSES", (0,))
    (path := tmp_path / "kept").write_bytes(b"old")
    with pytest.raises(PermissionError):
        files.write_atomically(path, b"new")
    assert path.read_bytes() == b"old"


def test_any_other_error_is_not_waited_for(tmp_path, monkeypatch):
    monkeypatch.setattr(disk.time, "sleep", pytest.fail)
    with pytest.raises(FileNotFoundError):
        disk.rename(tmp_path / "none", tmp_path / "other")


@pytest.mark.parametrize("supported", [True, False])
def test_macos_syncs_past_the_drives_cache_where_it_can(tmp_path, monkeypatch, supported):
    fcntl, calls = pytest.importorskip("fcntl"), []

    def control(handle, command):
        calls.append(command)
        if not supported:
            raise OSError(errno.ENOTSUP, "not on this disk")

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda handle: calls.append("fsync"))
    files.write_atomically(tmp_path / "save", b"x")
    assert calls == ([51] if supported else [51, "fsync"]) * 2  # the file, then its folder


@pytest.mark.parametrize("depth", ["", "deeper/still"])
@pytest.mark.parametrize("obstacle", ["link", "file"])
def test_what_blocks_a_folder_is_named(tmp_path, obstacle, depth):
    blocked = tmp_path / "data"
    blocked.symlink_to(tmp_path / "usb") if obstacle == "link" else blocked.touch()
    with pytest.raises(OSError) as failure:
        files.write_atomically(blocked / depth / "settings.json", b"")
    cause = f"is a link to “{tmp_path / 'usb'}”" if obstacle == "link" else "is a file"
    assert f"“{blocked}” {cause}" in files.explain(failure.value)
