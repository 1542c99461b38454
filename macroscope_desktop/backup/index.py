"""`backup.json`, which lists a backup's files, and what each of those may be."""

import hashlib
import io
import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct
from PIL import Image

from macroscope_desktop.backup.merging import MERGED_FILES, has_strokes
from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.importing.sources import is_litter
from macroscope_desktop.decks.sweeping import DECK_BIN, DECKS, PICTURES
from macroscope_desktop.storage import files, saves
from macroscope_desktop.storage.store import SET_ASIDE, Stored
from macroscope_desktop.words import Refusal, tr

FORMAT = 2
NAME = "backup.json"
DRAWING = "drawing.json"

MOST_FILES = limits.FILES
MOST_INDEX_BYTES = 32 * limits.MEGABYTE
MOST_PACKING = 100  # times smaller than its contents that a backup can be

# What no file name may be or hold on one system or another.
_UNPORTABLE = re.compile(
    r'[\x00-\x1f\\/:*?"<>|\ud800-\udfff]|[. ]\Z|\A(con|prn|aux|nul|com\d|lpt\d)(\.|\Z)', re.I
)

Progress = Callable[[int, int], object]  # bytes done, and in all; it may raise to stop the work


class Item(Struct, frozen=True, array_like=True):
    """One file of the data folder. A picture's bytes are packed once, under its first path."""

    path: str  # with forward slashes
    size: Annotated[int, Meta(ge=0, le=limits.FILE_BYTES)]
    sha256: str


class Index(Struct, frozen=True):
    """The contents of `backup.json`."""

    format: int
    files: tuple[Item, ...]


def checksum(data: bytes) -> str:
    """Return the SHA-256 of a file's bytes, as the index lists it."""
    return hashlib.sha256(data).hexdigest()


def portable_name(name: str, suffix: str = "") -> str:
    """Return a file name with `suffix` added, or a stand-in if some system would refuse it."""
    if _is_portable(name + suffix):
        return name + suffix
    return checksum(os.fsencode(name))[:16] + suffix


def _is_portable(name: str) -> bool:
    is_short = 0 < len(name.encode(errors="replace")) <= 200
    return is_short and not (name[0] == "." or _UNPORTABLE.search(name) or is_litter(name))


def is_picture(path: str) -> bool:
    """Tell whether a path is that of a deck's picture, or of a game's copy of one."""
    return not path.startswith(SET_ASIDE) and manifest.is_picture_name(path.rpartition("/")[2])


def decks_among(paths: Iterable[str]) -> list[tuple[str, str]]:
    """Return the folder and the id of each deck among a backup's paths, the bin's last."""
    parts = [path.split("/") for path in paths if path.endswith(f"/{manifest.NAME}")]
    return [(kind, part[1]) for kind in (DECKS, DECK_BIN) for part in parts if part[0] == kind]


def most_bytes(path: str) -> int:
    """Return the largest size that the file at a path may have."""
    return limits.FILE_BYTES if path.startswith(SET_ASIDE) else files.MOST_BYTES


def checker_for(path: str) -> Callable[[bytes], object]:
    """Return a function that refuses unsound bytes for a path. A path not ours is refused."""
    parts = path.split("/")
    match parts if all(map(_is_portable, parts)) else []:
        case [name] if name in MERGED_FILES:
            stored: type[Stored] = MERGED_FILES[name].kind
            return stored.decode
        case [name] if name == DRAWING:
            return has_strokes
        case [folder, name] if folder in saves.FOLDERS and name.endswith(saves.SUFFIX):
            return lambda data: saves.decode_save(data, "")
        case [folder, _, manifest.NAME] if folder in (DECKS, DECK_BIN):
            return manifest.decode
        case [folder, _, name] if folder in (DECKS, DECK_BIN) and is_picture(path):
            return lambda data: _check_picture(name, data)
        case [folder, name] if folder == PICTURES and is_picture(path):
            return lambda data: _check_picture(name, data)
        case [folder, _] if folder == SET_ASIDE:
            return len  # anything goes, since the app never opens it
    raise Refusal(tr("It does not belong in a backup."))


def _check_picture(name: str, data: bytes) -> None:
    """Refuse a picture unless it matches its name and is of a kind and size that we store."""
    with suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        if manifest.picture_name(data) == name:
            with Image.open(io.BytesIO(data), formats=("JPEG", "PNG")) as picture:
                if max(picture.size) <= limits.STORED_SIDE:
                    return
    raise files.Damaged(tr("The picture is damaged."))
