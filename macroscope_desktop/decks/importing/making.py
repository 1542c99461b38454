"""One file becomes one stored picture. Runs on many threads at once."""

import hashlib
import os
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from PIL import Image

from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.cropping import subject_crop
from macroscope_desktop.decks.importing import colours, kinds, raster, sources
from macroscope_desktop.decks.importing.budget import Budget
from macroscope_desktop.decks.importing.listing import Task
from macroscope_desktop.decks.importing.results import Cancelled
from macroscope_desktop.decks.manifest import Entry
from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal, tr

_SHARED_BYTES = 360 * limits.MEGABYTE  # for all the pictures being decoded
_SPOOLED_BYTES = 8 * limits.MEGABYTE  # a larger file waits on the disk
_DRAWING_COLOURS = 4096  # with no more than these, a picture is stored without loss


class NeedsApplication(Exception):
    """An SVG has to wait until the main thread has started Qt."""


class Known(NamedTuple):
    """A file whose card has been made before."""

    id: str


Outcome = Entry | Known | str  # a text is why the file was skipped


class Maker:
    def __init__(self, draft: Path, known: Container[str], check: Callable[[], None]) -> None:
        self._draft, self._known, self._check = draft, known, check
        self._budget = Budget(_SHARED_BYTES, check)

    def make(self, task: Task) -> Outcome:
        """An OSError is about the disk that the deck goes to, and ends the import."""
        try:
            self._check()
            return self._make(task)
        except Cancelled:
            raise
        except Refusal as why:
            return str(why)

    def _make(self, task: Task) -> Entry | Known:
        if task.entry:
            return self._copy(task.source, task.entry)
        with SpooledTemporaryFile(_SPOOLED_BYTES, dir=str(self._draft)) as file:
            kind, card_id = self._fetch(task.source, file)
            if card_id in self._known:
                return Known(card_id)
            with self._opened(file, kind) as seen:
                picture = colours.on_paper(seen)
                lossless = kind != "JPEG" and picture.getcolors(_DRAWING_COLOURS) is not None
                data, crop = raster.encoded(picture, lossless=lossless), subject_crop(picture)
        return Entry(card_id, self._store(data), task.answers, crop)

    def _copy(self, source: sources.Source, entry: Entry) -> Entry | Known:
        if entry.id in self._known:
            return Known(entry.id)
        data = source.read(files.MOST_BYTES)
        if manifest.picture_name(data) != entry.picture:
            raise Refusal(tr("The picture is damaged or incomplete."))
        raster.check_stored(data)
        answers = manifest.clean_answers(entry.answers)
        return Entry(entry.id, self._store(data), answers, entry.crop, entry.turns)

    def _fetch(self, source: sources.Source, file: IO[bytes]) -> tuple[str, str]:
        """Its kind and its hash. What is no picture is refused on its first bytes."""
        chunks, head, digest = source.chunks(), b"", hashlib.sha256()
        while len(head) < kinds.HEAD_BYTES and (chunk := next(chunks, b"")):
            head += chunk
        kind = kinds.kind_of(head[: kinds.HEAD_BYTES], source.name)
        most = limits.TEXT_BYTES if kind == kinds.SVG else limits.FILE_BYTES
        for chunk in chain([head], chunks):
            self._check()
            sources.check_size(max(source.size, file.tell() + len(chunk)), most)
            digest.update(chunk)
            file.write(chunk)
        file.seek(0)
        return kind, digest.hexdigest()[: manifest.HASH_DIGITS]

    @contextmanager
    def _opened(self, file: IO[bytes], kind: str) -> Iterator[Image.Image]:
        if kind != kinds.SVG:
            with raster.opened(file, kind, self._budget) as picture:
                yield picture
            return
        from macroscope_desktop.decks.importing import svg

        if not svg.can_draw():
            raise NeedsApplication
        with self._budget.claim(_SHARED_BYTES):  # there is no telling what it will take
            yield svg.drawn(file.read())

    def _store(self, data: bytes) -> str:
        """The draft is nobody's deck yet, so the file can be written in place."""
        name = manifest.picture_name(data)
        try:
            with (self._draft / name).open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except FileExistsError:
            pass
        return name
