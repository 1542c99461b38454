"""Versioned JSON files: read whole or refused, written whole or not at all."""

import errno
import itertools
import os
import re
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

from macroscope_desktop.rules.game import briefly
from macroscope_desktop.storage import disk
from macroscope_desktop.words import Refusal, tr

T = TypeVar("T")

MOST_BYTES = 16 * 2**20
_ABANDONED_SECONDS = 3600  # since a draft was last written to

_drafts = itertools.count()
# In JSON: an escaped backslash, a whole surrogate pair, or (the group) half of one.
_ESCAPES = re.compile(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f][\da-f]{2})", re.IGNORECASE)


class Unreadable(Refusal):
    """The system would not hand the file over. It may be perfectly sound."""


class Missing(Unreadable):
    """There is no such file."""


class Damaged(Refusal):
    """The file is not what its name says."""


class TooNew(Refusal):
    """The file is from a later release, and must be left as it is."""


class _Versioned(msgspec.Struct):
    format: int


def explain(error: OSError) -> str:
    """Say in a sentence why the system refused."""
    if isinstance(error.filename, str | Path):
        path = Path(error.filename)
        if why := why_unreachable(path, is_folder=error.errno == errno.EEXIST):
            return why
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT:
            return tr("The disk is full.")
        case errno.EROFS | errno.EACCES | errno.EPERM:
            return tr("The folder or file is read-only or locked.")
        case errno.ENOENT:
            return tr("There is no such file or folder.")
    return tr("The system says: {why}.", why=error.strerror or error)


@contextmanager
def errors_as_refusals() -> Iterator[None]:
    """Turn an error of the system into a Refusal that explains it."""
    try:
        yield
    except OSError as error:
        raise Refusal(explain(error)) from None


def why_unreachable(path: Path, *, is_folder: bool = False) -> str:
    """Name the missing drive, broken link or misplaced file on the way to a path, if any."""
    for step in (*reversed(path.parents), path):
        # In this order, since the writer may be making the folder at this moment.
        if os.path.exists(step):  # noqa: PTH110 (pathlib raises where it may not look)
            if os.path.isdir(step):  # noqa: PTH112
                continue
            in_the_way = tr("“{path}” is a file, where a folder is needed.", path=step)
            return "" if step == path and not is_folder else in_the_way
        with suppress(OSError, ValueError):  # unless it is no link
            return tr(
                "“{path}” is a link to “{target}”, which is not there. Is its drive connected?",
                path=step,
                target=step.readlink(),
            )
        if step.drive and step == Path(step.anchor):
            return tr("The drive {drive} is not connected.", drive=step.drive)
        break
    return ""


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    """Read a whole file of at most `most` bytes, or raise a Refusal that says why not."""
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise Unreadable(tr("This is a folder, not a file."))
        with path.open("rb") as file:
            data = file.read(most + 1)
    except NotADirectoryError as error:
        raise Missing(explain(error)) from None
    except FileNotFoundError:
        if why := why_unreachable(path):  # the file may return with its drive
            raise Unreadable(why) from None
        raise Missing(tr("There is no such file or folder.")) from None
    except OSError as error:
        raise Unreadable(explain(error)) from None
    check_size(len(data), most)
    return data


def holds(path: Path, data: bytes) -> bool:
    """Tell whether a file has exactly these bytes."""
    with suppress(Refusal):
        return read_bytes(path, len(data)) == data
    return False


def check_size(size: int, most: int) -> None:
    """Refuse a file of more than `most` bytes."""
    if size > most:
        raise Damaged(tr("The file is larger than {limit} MB.", limit=most // 2**20))


def decode(data: bytes, kind: type[T], newest: int) -> T:
    """Parse JSON as a `kind`, or raise Damaged or TooNew.

    The format is checked first, because a newer file may have another shape.
    """
    text = data.decode("utf-8-sig", "replace")
    if "\\ud" in text or "\\uD" in text:  # half an emoji is valid JSON, which msgspec refuses
        text = _ESCAPES.sub(lambda found: "\ufffd" if found[1] else found[0], text)
    if not text.strip():
        raise Damaged(tr("The file is empty."))
    try:
        version = msgspec.json.decode(text, type=_Versioned).format
        if version > newest:
            raise TooNew(
                tr(
                    "The file is from a newer version of Macroscope (format {version}). "
                    "Update the app to open it.",
                    version=version,
                )
            )
        if version < 1:
            raise Damaged(tr("There is no format {version}.", version=version))
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Damaged(tr("The file is damaged ({why}).", why=briefly(error))) from None


def read(path: Path, kind: type[T], newest: int) -> T:
    """Read a JSON file as a `kind`, refusing any format after `newest`."""
    return decode(read_bytes(path), kind, newest)


def encode(value: object) -> bytes:
    """Turn a value into the bytes of a JSON file."""
    try:
        return msgspec.json.encode(value) + b"\n"
    except UnicodeError:  # half an emoji in somebody's text
        import json  # too slow for the launch

        return json.dumps(msgspec.to_builtins(value)).encode() + b"\n"


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file so that a crash leaves either the old bytes or the new."""
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a draft for writing, and rename it to `path` if the block ends without an error.

    After a crash at any moment, `path` holds either the old bytes or the new.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{next(_drafts)}.draft")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            disk.sync_file(file.fileno())
        disk.rename(draft, path)
    except BaseException:
        with suppress(OSError):
            disk.delete(draft)
        raise
    disk.sync_folder(path.parent)


def delete_abandoned_drafts(folder: Path) -> None:
    """Delete the drafts that `replacing` left in a folder when its process was killed."""
    with suppress(OSError):
        for path in folder.glob(".*-*.draft"):
            is_ours = re.fullmatch(r"\.\d+-\d+\.draft", path.name)
            if is_ours and time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                disk.delete(path)


def set_aside(path: Path, folder: Path) -> Path:
    """Move a damaged file into `folder` under a name that is free, and return its new path."""
    folder.mkdir(parents=True, exist_ok=True)
    names = (f"{path.stem}-{n}{path.suffix}" if n else path.name for n in itertools.count())
    return disk.rename(path, next(folder / n for n in names if not os.path.lexists(folder / n)))
