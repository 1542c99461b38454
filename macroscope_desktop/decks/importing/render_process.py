"""The child process that draws SVG, PDF and JPEG XL files. `renderer` starts it, and says why."""

import faulthandler
import importlib.util
import io
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import failures
from macroscope_desktop.system.processes import Pipe
from macroscope_desktop.words import Refusal

_OWN_BYTES = 200 * limits.MEGABYTE  # for Python and the libraries
_FONT = "Nunito"


class Problem(NamedTuple):
    """Why nothing was drawn. The parent words it, because only it knows the app's language."""

    refusal: Callable[[], Refusal]


def main(pipe: Pipe) -> None:
    """Call each function that the parent sends, and send back its result."""
    _limit_memory()
    while True:
        function, arguments = pipe.recv()
        # A drawing that holds Python's lock for ever would not notice that the parent has gone.
        faulthandler.dump_traceback_later(2 * limits.DRAWING_SECONDS, file=2, exit=True)
        pipe.send(_result(function, *arguments))
        faulthandler.cancel_dump_traceback_later()


def _limit_memory() -> None:
    """Make allocations fail past the limit for one picture. Only Linux enforces this."""
    if sys.platform == "linux":
        import resource

        most = limits.DECODING_BYTES + _OWN_BYTES
        with suppress(ValueError, OSError):  # a lower limit is in force
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def _result(function: Callable[..., object], *arguments: object) -> object:
    """Return a function's result, or the `Problem` that it fails with."""
    try:
        return function(*arguments)
    except ImportError:
        return Problem(failures.no_reader)
    except BaseException as error:  # a panic in Rust is no Exception
        lacks_memory = failures.is_lack_of_memory(error)
        return Problem(failures.out_of_memory if lacks_memory else failures.damaged)


def draw_svg(data: bytes) -> Image.Image:
    """Draw an SVG that `svg.self_contained` has made. Text in a missing font gets the app's."""
    import resvg_py

    fonts = importlib.util.find_spec("fontpkg_nunito")
    assert fonts and fonts.origin
    png = resvg_py.svg_to_bytes(
        data.decode(),
        width=limits.STORED_SIDE,
        height=limits.STORED_SIDE,
        dpi=96,
        skip_system_fonts=b"<text" not in data,
        font_dirs=[str(Path(fonts.origin).with_name("files"))],
        font_family=_FONT,
        serif_family=_FONT,
        sans_serif_family=_FONT,
    )
    return Image.open(io.BytesIO(png), formats=("PNG",)).convert("RGBA")


def count_pdf_pages(path: Path) -> int | Problem:
    """Count a PDF's pages, unless it needs a password."""
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(path)) as document:
            return len(document)
    except pypdfium2.PdfiumError as error:
        locks = (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
        return Problem(failures.locked if error.err_code in locks else failures.damaged)


def draw_pdf_page(path: Path, number: int) -> Image.Image | Problem:
    """Draw one page of a PDF, with what has been filled into its form."""
    import pypdfium2

    with closing(pypdfium2.PdfDocument(path)) as document:
        document.init_forms()
        page = document[number]
        pictures = page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        sizes = (picture.get_px_size() for picture in pictures)
        if sum(width * height for width, height in sizes) > limits.PAGE_PIXELS:
            return Problem(partial(failures.too_many_pixels, limits.PAGE_PIXELS))
        scale = (limits.STORED_SIDE - 0.01) / max(page.get_size())  # sizes are rounded up
        picture: Image.Image = page.render(scale=scale).to_pil()
        return picture.convert("RGB")
