"""Turns one file into a stored picture, or one for each page. Runs on many threads at once."""

import hashlib
from collections.abc import Callable, Container, Iterator
from itertools import chain, count
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from msgspec.structs import replace

from macroscope_desktop.decks import limits, manifest
from macroscope_desktop.decks.cropping import subject_crop
from macroscope_desktop.decks.importing import colours, failures, kinds, raster, sources
from macroscope_desktop.decks.importing.budget import Budget
from macroscope_desktop.decks.importing.listing import Task
from macroscope_desktop.decks.importing.pages import Page, PageReader
from macroscope_desktop.decks.importing.renderer import Renderer, Stopped
from macroscope_desktop.decks.importing.results import Cancelled
from macroscope_desktop.decks.manifest import Entry
from macroscope_desktop.storage import disk, files
from macroscope_desktop.words import Refusal

_SHARED_BYTES = 360 * limits.MEGABYTE  # for all the pictures being decoded
_SPOOLED_BYTES = 8 * limits.MEGABYTE  # a larger file waits on the disk
_DRAWING_COLOURS = 4096  # with no more than these, a picture is stored without loss


class Known(NamedTuple):
    """A file whose card has been made before."""

    id: str


class Pages(NamedTuple):
    """The outcome for each page of a file that has several."""

    outcomes: list[Entry | Known | str]


Outcome = Entry | Known | Pages | str  # a text is why the file was skipped


class Maker:
    """Stores pictures in the folder `draft`, except those whose ids are `known`.

    `check` is called often, and cancels the work by raising.
    """

    def __init__(self, draft: Path, known: Container[str], check: Callable[[], None]) -> None:
        self._draft, self._known, self._check = draft, known, check
        self._renderer = Renderer(check)
        self._reader = PageReader(draft, Budget(_SHARED_BYTES, check), self._renderer)
        self._page_numbers = count(1)  # across all files

    def close(self) -> None:
        """End the child process that some kinds of file need."""
        self._renderer.close()

    def make(self, task: Task) -> Outcome:
        """Make the card for one file, or say why there is none.

        An OSError is about the disk that the deck goes to, and ends the import.
        """
        try:
            self._check()
            return self._make(task)
        except Cancelled:
            raise
        except Refusal as why:
            return str(why)
        except Exception as error:
            if failures.is_lack_of_memory(error):
                return str(failures.out_of_memory())
            raise

    def _make(self, task: Task) -> Outcome:
        """Make the cards for one file, or raise a refusal."""
        if task.entry:
            return self._copy(task.source, task.entry)
        with SpooledTemporaryFile(_SPOOLED_BYTES, dir=str(self._draft)) as file:
            kind, card_id = self._fetch(task.source, file)
            with self._reader.pages(file, kind) as pages:
                if len(pages) == 1:
                    return self._make_card(pages[0], kind, card_id, task)
                return Pages(list(self._make_pages(pages, kind, card_id, task)))

    def _make_pages(
        self, pages: list[Page], kind: str, file_id: str, task: Task
    ) -> Iterator[Entry | Known | str]:
        """Make a card for each page. The name of the file is not the name of any one page."""
        task = Task(task.source, task.answers if task.in_sheet else ())
        for number, page in enumerate(pages):
            card_id = manifest.content_hash(f"{file_id}/{number}".encode()) if number else file_id
            if next(self._page_numbers) > limits.CARDS:
                yield manifest.too_many_cards()
                return
            try:
                yield self._make_card(page, kind, card_id, task)
            except (Cancelled, Stopped):  # each further page might take as long
                raise
            except Refusal as why:
                yield str(why)

    def _make_card(self, page: Page, kind: str, card_id: str, task: Task) -> Entry | Known:
        """Decode, crop and store one picture."""
        if card_id in self._known:
            return Known(card_id)
        with page() as seen:
            title = seen.info.get(raster.TITLE, "") if task.needs_title else ""
            picture = colours.on_paper(seen)
            lossless = kind != "JPEG" and picture.getcolors(_DRAWING_COLOURS) is not None
            data, crop = raster.encoded(picture, lossless=lossless), subject_crop(picture)
        answers = manifest.clean_answers([title, *task.answers])
        return manifest.new_entry(card_id, self._store(data), answers, crop)

    def _copy(self, source: sources.Source, entry: Entry) -> Entry | Known:
        """Check a deck file's picture, and store it unchanged."""
        if entry.id in self._known:
            return Known(entry.id)
        data = source.read(files.MOST_BYTES)
        if manifest.picture_name(data) != entry.picture:
            raise failures.damaged()
        raster.check_stored(data)
        answers = manifest.clean_answers(entry.answers)
        return replace(entry, picture=self._store(data), answers=answers)

    def _fetch(self, source: sources.Source, file: IO[bytes]) -> tuple[str, str]:
        """Copy a source into `file`, and return its kind and its hash.

        A file that is no picture is refused on its first bytes.
        """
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

    def _store(self, data: bytes) -> str:
        """Write a picture into the draft, and return its name.

        The draft is nobody's deck yet, so the file can be written in place.
        """
        name = manifest.picture_name(data)
        try:
            with (self._draft / name).open("xb") as file:
                file.write(data)
                file.flush()
                disk.sync_file(file.fileno())
        except FileExistsError:
            pass
        return name
