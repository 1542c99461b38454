"""Writes the zip archives that a family takes away: deck files and backups."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal, tr


def names_in(path: Path) -> list[str] | None:
    """List what writing to `path` would replace: None if nothing, and no names if no archive."""
    if path.name in ("", "..") or path.is_dir():
        raise Refusal(tr("This is a folder, not a file."))
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return None
    with suppress(zipfile.BadZipFile, NotImplementedError, ValueError):
        if path.is_file():
            with zipfile.ZipFile(path) as archive:
                return archive.namelist()
    return []


@contextmanager
def writing_archive(path: Path) -> Iterator[zipfile.ZipFile]:
    """Open a new archive, which takes the place of `path` only if the block ends well."""
    files.delete_abandoned_drafts(path.parent)
    with files.replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        yield archive


def zip_member(name: str) -> zipfile.ZipInfo:
    """Describe a file of an archive with no date, so that the same things give the same bytes."""
    member = zipfile.ZipInfo(name)
    member.external_attr = 0o644 << 16
    return member
