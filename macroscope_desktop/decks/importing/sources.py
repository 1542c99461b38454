"""Lists the files in folders, and gives them the same interface as the files in archives."""

import os
import re
import stat
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import text
from macroscope_desktop.decks.importing.suffixes import PICTURE_SUFFIXES
from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal, tr

CHUNK = limits.MEGABYTE

_LITTER = re.compile(
    r"(eh)?thumbs\.db|(desktop|picasa)\.ini|icon\r|(\._|\.trashed-|\.pending-|~\$).*", re.I | re.S
)
# The bins, snapshots and previews of computers and network drives.
_SYSTEM_FOLDER = re.compile(
    r"""[@#$~_] \s? (recycle.* | .*snap(shot)?s? | _*thumb | eadir | syno.* | tmp | transcode)
    | (network.)? recycl(e|ing).?bin (\W*volume.*)? | recycler | (?-i: RECYCLED) | trash.?(box|bin)
    | network.trash.folder | files_trashbin | papelera.de.reciclaje | temporary.items | __macosx
    | system.volume.information | lost\+found""",
    re.IGNORECASE | re.VERBOSE,
)
# A family may have chosen one of these names, so such a folder is reported.
_BIN = re.compile(
    r"""(?:^|/) [@#_]? (trash(es)? | (netzwerk.?)? papierkorb | corbeille (.r[ée]seau)? | papelera
    | recently.deleted | deleted.(items|files) | zuletzt.gelöscht | supprimés.récemment
    | eliminados?.recientemente) (?=/)""",
    re.IGNORECASE | re.VERBOSE,
)
_PLACEHOLDER = re.compile(r"(?!\._)\.?[^.].*\..+\.(icloud|nextcloud|owncloud|cloudf?)", re.I)
_WINDOWS_IN_CLOUD = 0x1000 | 0x40000 | 0x400000  # offline, recall on open, recall on data access
_MACOS_DATALESS = 0x40000000


class Source(NamedTuple):
    """A file to import, from a folder, an archive or the clipboard."""

    name: str  # its path inside what was imported, with forward slashes
    size: int
    chunks: Callable[[], Iterator[bytes]]  # raises a Refusal, never an OSError
    path: Path | None = None

    @property
    def base(self) -> str:
        """The file's name without its folder."""
        return self.name.rpartition("/")[2]

    @property
    def folder(self) -> str:
        """The file's folder with a slash at its end, or an empty text at the top."""
        return self.name.removesuffix(self.base)

    def read(self, most: int) -> bytes:
        """Return the whole content, or refuse a file of more than `most` bytes."""
        data = bytearray()
        for chunk in self.chunks():
            data += chunk
            files.check_size(max(self.size, len(data)), most)
        return bytes(data)


def refused(name: str, reason: str) -> Source:
    """Return a source that raises `reason` when read, so that it is reported in its turn."""

    def chunks() -> Iterator[bytes]:
        raise Refusal(reason)

    return Source(name, 0, chunks)


def is_litter(name: str, *, folder: bool = False) -> bool:
    """Return whether it is a system or hidden file, which is passed over without a report."""
    if _LITTER.fullmatch(name) or (folder and _SYSTEM_FOLDER.fullmatch(name)):
        return True
    is_wanted = name.lower().endswith(PICTURE_SUFFIXES) or _PLACEHOLDER.fullmatch(name)
    return name.startswith(".") and bool(name.strip(".")) and (folder or not is_wanted)


def in_order(source: Source) -> list[list[str | int]]:
    """Return a key that sorts as a file manager does: 2 before 10, "kite" before "kite (1)"."""
    stem, dot, extension = source.base.rpartition(".")
    parts = [*source.folder.split("/"), stem if dot else extension, source.name]
    runs = (re.split(r"([0-9]{1,18})", part.casefold()) for part in parts)
    return [[int(run) if at % 2 else run for at, run in enumerate(each)] for each in runs]


def label(path: Path) -> str:
    """Return the name to show for a path, even for "." or a drive."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own name)
    return text.readable_name(whole.name or str(whole))


def of_file(path: Path, name: str) -> Source:
    """Return the source for a file on the disk, reported under `name`."""
    try:
        status = path.stat()
    except OSError as error:
        return refused(name, _why_unreadable(error))
    if not stat.S_ISREG(status.st_mode):
        return refused(name, tr("This is not an ordinary file."))
    if _is_only_in_cloud(status):
        return refused(name, not_downloaded())
    return Source(name, status.st_size, partial(file_chunks, path), path)


def of_folder(folder: Path, prefix: str, roots: list[Path]) -> Iterator[Source]:
    """Yield every file in and below a folder, with `prefix` before its name.

    Links are followed, but never into or above `roots`, the folders that are being read.
    """
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        yield refused(prefix.rstrip("/") or label(folder), _why_unreadable(error))
        return
    for path in paths:
        name, is_folder = text.readable_name(path.name), os.path.isdir(path)  # noqa: PTH112
        if is_litter(name, folder=is_folder):
            continue
        if not is_folder:
            yield of_file(path, prefix + name)
        elif prefix.count("/") >= limits.FOLDER_DEPTH:
            yield refused(prefix + name, _too_deep())
        elif _should_enter(path, roots):
            yield from of_folder(path, f"{prefix}{name}/", roots)
        else:
            yield refused(prefix + name, tr("This link leads back to the folder being imported."))


def _should_enter(folder: Path, roots: list[Path]) -> bool:
    """Return whether a folder is no link into or above `roots`, and add a link's target to them."""
    real = folder.resolve()
    if real == folder.parent.resolve() / folder.name:  # neither a link nor a junction
        return True
    if any(real.is_relative_to(root) or root.is_relative_to(real) for root in roots):
        return False
    roots.append(real)
    return True


def _too_deep() -> str:
    """Return the sentence for a file that lies in too many folders."""
    return tr("This lies more than {limit} folders deep.", limit=limits.FOLDER_DEPTH)


def not_downloaded() -> str:
    """Return the sentence for a file that is still in the cloud."""
    return tr("This is still in the cloud. Download it to this computer, then add it again.")


def too_many_files() -> str:
    """Return the sentence for an import with more files than the limit."""
    return tr("There are more than {limit} files. Add them in smaller parts.", limit=limits.FILES)


def screened(found: Iterable[Source]) -> list[Source]:
    """Put a refusal in place of each bin, stand-in for a file in the cloud, or file too deep."""
    kept, bins = [], set()
    for each in found:
        if folder := _BIN.search(name := unicodedata.normalize("NFC", each.name)):
            bins.add(name[: folder.end()])
        elif name.count("/") > limits.FOLDER_DEPTH:
            kept.append(refused(each.name, _too_deep()))
        elif _PLACEHOLDER.fullmatch(each.base):
            kept.append(refused(each.name, not_downloaded()))
        else:
            kept.append(each)
    why = tr("This looks like a bin. To use its pictures, add the folder by itself.")
    return kept + [refused(name, why) for name in bins]


def _is_only_in_cloud(status: os.stat_result) -> bool:
    """Return whether the system lists the file but would have to download it to read it."""
    attributes, flags = getattr(status, "st_file_attributes", 0), getattr(status, "st_flags", 0)
    return bool(attributes & _WINDOWS_IN_CLOUD or flags & _MACOS_DATALESS)


def file_chunks(path: Path) -> Iterator[bytes]:
    """Yield the content of a file in chunks."""
    try:
        with path.open("rb") as file:
            yield from iter(partial(file.read, CHUNK), b"")
    except OSError as error:
        raise Refusal(_why_unreadable(error)) from None


def _why_unreadable(error: OSError) -> str:
    """Return a sentence that explains why a file could not be read."""
    if isinstance(error, PermissionError):
        return tr("You do not have permission to read this.")
    return files.explain(error)
