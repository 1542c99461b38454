"""Turns one file into a stored picture, or one for each page. Runs on many threads at once."""

import hashlib
import io
import shutil
from collections.abc import Callable, Container, Iterator
from functools import partial
from itertools import chain, count
from pathlib import Path
from tempfile import NamedTemporaryFile, SpooledTemporaryFile
from typing import IO, NamedTuple

from msgspec.structs import replace
from PIL import Image

from macroscope_desktop.decks import limits, manifest, photos
from macroscope_desktop.decks.cards import CropBy
from macroscope_desktop.decks.cropping import subject_crop
from macroscope_desktop.decks.importing import (
    colours,
    failures,
    frames,
    jpeg_xl,
    kinds,
    raster,
    render_process,
    sheet,
    sources,
    svg,
)
from macroscope_desktop.decks.importing.budget import Budget
from macroscope_desktop.decks.importing.planning import Task
from macroscope_desktop.decks.importing.renderer import Renderer, Stopped
from macroscope_desktop.decks.importing.results import Cancelled
from macroscope_desktop.decks.manifest import Entry
from macroscope_desktop.storage import files
from macroscope_desktop.words import Refusal, tr

_SHARED_BYTES = 360 * limits.MEGABYTE  # for all the pictures being decoded
_SPOOLED_BYTES = 8 * limits.MEGABYTE  # a larger file waits on the disk
_QUALITY = 88
_DRAWING_COLOURS = 4096  # with no more than these, a picture is stored without loss


class Known(NamedTuple):
    """A file whose card is in the deck already."""

    id: str
    task: Task


Outcome = Entry | Known | str  # a text is why the picture was skipped
Page = Callable[[], Image.Image]  # decodes one page of a file, in RGB or RGBA


class Maker:
    """Stores pictures in the folder `draft`, except those whose ids are `known`.

    `check` is called often, and cancels the work by raising.
    """

    def __init__(
        self, draft: Path, scratch: Path, known: Container[str], check: Callable[[], None]
    ) -> None:
        self._draft, self._scratch, self._known, self._check = draft, scratch, known, check
        self._renderer, self._budget = Renderer(check), Budget(_SHARED_BYTES, check)
        self._pictures = count(1)

    def close(self) -> None:
        """End the child process that some kinds of file need."""
        self._renderer.close()

    def make(self, task: Task) -> list[Outcome]:
        """Make the card for each page of a file, or say why there is none.

        An OSError is about the disk that the deck goes to, and ends the import.
        """
        try:
            self._check()
            return [self._copy(task, task.entry)] if task.entry else list(self._cards(task))
        except Cancelled:
            raise
        except Refusal as why:
            return [str(why)]
        except MemoryError:
            return [str(failures.out_of_memory())]

    def _cards(self, task: Task) -> Iterator[Outcome]:
        """Make the cards of a file that is no deck's."""
        with SpooledTemporaryFile(_SPOOLED_BYTES, dir=str(self._scratch)) as file:
            kind, file_id = self._fetch(task.source, file)
            pages = self._pages(file, kind)
            if len(pages) > limits.PAGES:
                raise Refusal(tr("The file has more than {limit} pages.", limit=limits.PAGES))
            if len(pages) > 1 and not task.sheet:  # its name is not that of any one page
                task = Task(task.source)
            for at, page in enumerate(pages):
                card_id = manifest.content_hash(f"{file_id}/{at}".encode()) if at else file_id
                try:
                    yield self._card(page, kind, card_id, task)
                except (Cancelled, Stopped):  # each further page might take as long
                    raise
                except Refusal as why:
                    yield str(why)

    def _pages(self, file: IO[bytes], kind: str) -> list[Page]:
        """Return the file's pages, or as many as show that it has too many. Most files have one."""
        draw = self._budget.claim(_SHARED_BYTES)(self._renderer.call)  # its need is unknown
        if kind == kinds.SVG:
            return [lambda: draw(render_process.draw_svg, svg.self_contained(file.read()))]
        if kind == kinds.JPEG_XL:
            return [lambda: draw(jpeg_xl.decoded, jpeg_xl.checked(file.read()))]
        if kind == kinds.PDF:
            with NamedTemporaryFile(dir=self._scratch, delete=False) as copy:
                shutil.copyfileobj(file, copy)
            length = self._renderer.call(render_process.count_pdf_pages, Path(copy.name))
            page = partial(draw, render_process.draw_pdf_page, Path(copy.name))
            return [partial(page, at) for at in range(max(1, min(length, limits.PAGES + 1)))]
        places = frames.tiff_pages(file) if kind == "TIFF" else [0]
        return [partial(raster.read, file, kind, self._budget, frame) for frame in places]

    def _card(self, page: Page, kind: str, card_id: str, task: Task) -> Outcome:
        """Decode, crop and store one picture."""
        if card_id in self._known:
            return Known(card_id, task)
        if next(self._pictures) > 2 * limits.CARDS:  # more than can fit, even if half are copies
            return manifest.too_many_cards()
        seen = page()
        title, taken = seen.info.get("title", ""), task.taken or seen.info.get("taken", "")
        picture = colours.on_paper(seen)
        answers = manifest.clean_answers([title if task.needs_title else "", *task.answers])
        name = manifest.store_picture(self._draft, _encoded(picture, kind))
        entry = Entry(card_id, name, answers, subject_crop(picture), crop_by=CropBy.APP)
        return replace(entry, queued=True, taken=taken, file_key=sheet.file_key(task.source.name))

    def _copy(self, task: Task, entry: Entry) -> Entry | Known:
        """Check a deck file's picture, and store it unchanged."""
        if entry.id in self._known:
            return Known(entry.id, task)
        data = task.source.read(files.MOST_BYTES)
        if manifest.picture_name(data) != entry.picture or not photos.decoded(data, 1):
            raise failures.damaged()
        return replace(
            entry, picture=manifest.store_picture(self._draft, data), answers=task.answers
        )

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
            files.check_size(max(source.size, file.tell() + len(chunk)), most)
            digest.update(chunk)
            file.write(chunk)
        file.seek(0)
        return kind, digest.hexdigest()[: manifest.HASH_DIGITS]


def _encoded(picture: Image.Image, kind: str) -> bytes:
    """Return the picture as a file with no metadata: a drawing as PNG, and a photo as JPEG."""
    picture.info, file = {}, io.BytesIO()
    if kind != "JPEG" and picture.getcolors(_DRAWING_COLOURS):
        picture.save(file, "PNG", compress_level=3)
    else:
        picture.save(file, "JPEG", quality=_QUALITY)
    return file.getvalue()
