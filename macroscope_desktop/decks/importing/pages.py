"""Opens a file of any kind as a list of pages. Most files have one."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from PIL import Image

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import failures, headers, kinds, raster
from macroscope_desktop.decks.importing.budget import Budget
from macroscope_desktop.decks.importing.renderer import Renderer

# Gives the page in RGB or RGBA, and keeps its memory claimed until the block ends.
Page = Callable[[], AbstractContextManager[Image.Image]]

_JPEG_XL_BYTES_PER_PIXEL = 16


class PageReader:
    """Sends each kind of file to its decoder, within a budget of memory. Threads can share it."""

    def __init__(self, scratch: Path, budget: Budget, renderer: Renderer) -> None:
        self._scratch, self._budget, self._renderer = scratch, budget, renderer

    @contextmanager
    def pages(self, file: IO[bytes], kind: str) -> Iterator[list[Page]]:
        """Give the file's pages, which can be opened until the block ends."""
        if kind == kinds.PDF:
            with TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True) as folder:
                yield self._pdf_pages(file, Path(folder, "scan.pdf"))
        elif kind == kinds.SVG:
            yield [partial(self._svg, file)]
        elif kind == kinds.JPEG_XL:
            yield [partial(self._jpeg_xl, file)]
        else:
            frames = raster.pages(file) if kind == "TIFF" else [0]
            yield [partial(raster.opened, file, kind, self._budget, frame) for frame in frames]

    def _pdf_pages(self, file: IO[bytes], copy: Path) -> list[Page]:
        """Copy a PDF to where the child process can read it, and count its pages."""
        with copy.open("wb") as target:
            shutil.copyfileobj(file, target)
        count = self._renderer.pdf_pages(copy)
        if count > limits.PAGES:
            raise failures.too_many_pages()
        if not count:
            raise failures.damaged()
        return [partial(self._pdf_page, copy, number) for number in range(count)]

    @contextmanager
    def _pdf_page(self, path: Path, number: int) -> Iterator[Image.Image]:
        """Give one page of a PDF, drawn by the child process."""
        with self._budget.claim_all():
            yield self._renderer.pdf_page(path, number)

    @contextmanager
    def _svg(self, file: IO[bytes]) -> Iterator[Image.Image]:
        """Give an SVG file's picture, drawn by the child process."""
        from macroscope_desktop.decks.importing import svg

        with self._budget.claim_all():
            yield svg.drawn(file.read(), self._renderer)

    @contextmanager
    def _jpeg_xl(self, file: IO[bytes]) -> Iterator[Image.Image]:
        """Check a JPEG XL file's size, and give its picture, decoded by the child process."""
        with self._budget.claim_all():
            data = file.read()
            with failures.reported_as(failures.damaged()):
                raster.memory_needed(headers.jpeg_xl_size(data), _JPEG_XL_BYTES_PER_PIXEL)
            yield self._renderer.jpeg_xl(data)
