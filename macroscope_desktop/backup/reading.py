"""Opens a backup, and checks all of it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from macroscope_desktop.backup import index
from macroscope_desktop.backup.index import Index, Item, Progress
from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.importing.archives import Archives
from macroscope_desktop.decks.importing.sources import Source
from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal, tr


class Backup:
    """An open backup whose index is sound. Its contents are known to be so after `check`."""

    def __init__(self, members: list[Source], size: int) -> None:
        by_name = {member.name: member for member in members}
        if index.NAME not in by_name:
            raise Refusal(tr("This is not a Macroscope backup."))
        unpacked = sum(member.size for member in members)
        if unpacked > size * index.MOST_PACKING + limits.MEGABYTE:
            raise Refusal(tr("It unpacks to far more than a backup of its size can hold."))
        with _naming(index.NAME):
            listing = by_name.pop(index.NAME).read(index.MOST_INDEX_BYTES)
        self.checksum = index.checksum(listing)  # which no other backup has
        listed = files.decode(listing, Index, index.FORMAT).files
        if len(listed) > index.MOST_FILES:
            raise Refusal(tr("A backup holds at most {limit} files.", limit=index.MOST_FILES))
        self.items = {item.path: item for item in listed}
        self._members: dict[str, Source] = {}
        first_copies: dict[str, str] = {}
        for item in listed:
            with _naming(item.path):
                index.checker_for(item.path)
                files.check_size(item.size, index.most_bytes(item.path))
                name = item.path
                if index.is_picture(name):
                    name = first_copies.setdefault(item.sha256, name)
                if name not in by_name:
                    raise files.Damaged(tr("It is missing."))
                self._members[item.path] = by_name[name]
        for name in sorted(by_name.keys() - self.items.keys()):
            with _naming(name):
                raise Refusal(tr("It does not belong in a backup."))

    @property
    def size(self) -> int:
        """The bytes of all its files."""
        return sum(item.size for item in self.items.values())

    def under(self, folder: str) -> list[str]:
        """List the paths in one folder."""
        return [path for path in self.items if path.startswith(f"{folder}/")]

    def read(self, path: str) -> bytes:
        """Return a listed file's bytes, or refuse them if they are not the ones backed up."""
        item = self.items[path]
        with _naming(path):
            data = self._members[path].read(index.most_bytes(path))
            if (len(data), index.checksum(data)) != (item.size, item.sha256):
                raise files.Damaged(tr("This part of the archive is damaged."))
        return data

    def check(self, progress: Progress = lambda *_: None) -> None:
        """Read every file, and refuse the backup if one is damaged or too new."""
        done, total = 0, self.size
        checked: set[Item] = set()
        for path, item in self.items.items():
            progress(done, total)
            same_picture = Item(path.rpartition("/")[2], item.size, item.sha256)
            if same_picture not in checked:
                data = self.read(path)
                with _naming(path):
                    index.checker_for(path)(data)
            if index.is_picture(path):
                checked.add(same_picture)
            done += item.size
        progress(total, total)


@contextmanager
def open_backup(path: Path) -> Iterator[Backup]:
    """Open a backup file, or raise a Refusal that says why it is none."""
    with files.errors_as_refusals():
        if not path.is_file():
            raise Refusal(
                tr("This is a folder, not a file.")
                if path.is_dir()
                else files.why_unreachable(path) or tr("There is no such file or folder.")
            )
        with path.open("rb") as file:
            if file.read(2) != b"PK":
                raise Refusal(tr("This is not a Macroscope backup."))
        size = path.stat().st_size
    with closing(Archives()) as archives:
        yield Backup(archives.entries(path, ""), size)


@contextmanager
def _naming(path: str) -> Iterator[None]:
    """Add the path of a file in the backup to any refusal."""
    try:
        yield
    except Refusal as why:
        name = manifest.one_line(path[:120])
        raise Refusal(tr("“{name}” in the backup: {why}", name=name, why=why)) from None
