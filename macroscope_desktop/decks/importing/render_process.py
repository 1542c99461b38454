"""The child process that draws SVG, PDF and JPEG XL files. `renderer` starts it, and says why."""

import faulthandler
import importlib.util
import io
import os
import sys
from contextlib import closing, suppress
from pathlib import Path

from msgspec import msgpack
from PIL import Image

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import failures, kinds
from macroscope_desktop.decks.importing.renderer import Problem, Reply, Request, receive, send

_OWN_BYTES = 200 * limits.MEGABYTE  # for Python and the libraries
_FONT = "Nunito"


def main() -> int:
    """Answer the requests on standard input until it ends."""
    _limit_memory()
    with (
        os.fdopen(0, "rb") as requests,
        os.fdopen(os.dup(1), "wb") as replies,
        Path(os.devnull).open("wb") as null,
    ):
        os.dup2(null.fileno(), 1)  # what a library prints must not get among the replies
        with suppress(EOFError, OSError):
            while True:
                request = msgpack.decode(receive(requests), type=Request)
                # Ends an endless drawing even if the parent has been killed meanwhile.
                faulthandler.dump_traceback_later(2 * limits.DRAWING_SECONDS, file=null, exit=True)
                send(replies, _answer(request))
                faulthandler.cancel_dump_traceback_later()
    return 0


def _limit_memory() -> None:
    """Make allocations fail past the limit for one picture. Only Linux enforces this."""
    if sys.platform == "linux":
        import resource

        most = limits.DECODING_BYTES + _OWN_BYTES
        with suppress(ValueError, OSError):  # a lower limit is in force
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def _answer(request: Request) -> Reply:
    """Draw what the request asks for, and report any failure as a problem in the reply."""
    draw = {kinds.SVG: _draw_svg, kinds.PDF: _draw_pdf, kinds.JPEG_XL: _draw_jpeg_xl}[request.kind]
    try:
        return draw(request)
    except ImportError:
        return Reply(problem=Problem.NO_READER)
    except BaseException as error:  # a panic in Rust is no Exception
        is_memory = failures.is_lack_of_memory(error)
        return Reply(problem=Problem.MEMORY if is_memory else Problem.DAMAGED)


def _reply_with(picture: Image.Image, title: str = "") -> Reply:
    """Return a reply that carries the picture's pixels."""
    return Reply(picture.mode, picture.size, picture.tobytes(), title)


def _draw_svg(request: Request) -> Reply:
    """Draw an SVG that `svg.self_contained` has made. Text in a missing font gets the app's."""
    import resvg_py

    fonts = importlib.util.find_spec("fontpkg_nunito")
    assert fonts and fonts.origin
    png = resvg_py.svg_to_bytes(
        request.data.decode(),
        width=limits.STORED_SIDE,
        height=limits.STORED_SIDE,
        dpi=96,
        skip_system_fonts=b"<text" not in request.data,
        font_dirs=[str(Path(fonts.origin).with_name("files"))],
        font_family=_FONT,
        serif_family=_FONT,
        sans_serif_family=_FONT,
    )
    return _reply_with(Image.open(io.BytesIO(png), formats=("PNG",)).convert("RGBA"))


def _draw_pdf(request: Request) -> Reply:
    """Draw one page of a PDF, or count its pages."""
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(os.fsdecode(request.path))
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (
            pypdfium2.raw.FPDF_ERR_PASSWORD,
            pypdfium2.raw.FPDF_ERR_SECURITY,
        )
        return Reply(problem=Problem.LOCKED if is_locked else Problem.DAMAGED)
    with closing(document):
        if request.page is None:
            return Reply(pages=len(document))
        document.init_forms()  # or what was typed into its fields is left out
        page = document[request.page]
        pictures = page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        sizes = (picture.get_px_size() for picture in pictures)
        if sum(width * height for width, height in sizes) > limits.PAGE_PIXELS:
            return Reply(problem=Problem.PIXELS)
        scale = (limits.STORED_SIDE - 0.01) / max(page.get_size())  # sizes are rounded up
        return _reply_with(page.render(scale=scale).to_pil().convert("RGB"))


def _draw_jpeg_xl(request: Request) -> Reply:
    """Decode a JPEG XL file. libjxl turns it upright, unless it holds a repacked JPEG."""
    import pillow_jxl  # noqa: F401 (registers the format)

    from macroscope_desktop.decks.importing import headers, raster

    opened = Image.open(io.BytesIO(request.data), formats=("JXL",))
    opened.info.setdefault("xmp", headers.jpeg_xl_xmp(request.data))
    decoded = raster.decoded(opened)
    if not getattr(opened, "jpeg", False):
        decoded = decoded._replace(orientation=1)
    return _reply_with(raster.as_seen(decoded), decoded.title)


if __name__ == "__main__":
    sys.exit(main())
