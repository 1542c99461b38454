"""Turns a decoder's exception into a refusal that names the real cause."""

import errno
import mmap
import re
from collections.abc import Iterator
from contextlib import contextmanager

from macroscope_desktop.decks import limits
from macroscope_desktop.words import Refusal, tr

_SPARE_BYTES = 32 * limits.MEGABYTE  # what any decoder may need for its tables and buffers
_ABOUT_MEMORY = re.compile(r"out of memory|memory allocation|bad_alloc|allocate memory", re.I)


class Damaged(Refusal):
    """A picture's data could not be decoded."""


def damaged() -> Damaged:
    """Return the refusal for a picture that cannot be decoded."""
    return Damaged(tr("The picture is damaged or incomplete."))


def out_of_memory() -> Refusal:
    """Return the refusal for a file that there is not enough memory to read."""
    return Refusal(tr("There is not enough memory to read this. Close other programs, then retry."))


def no_reader() -> Refusal:
    """Return the refusal for a file whose library is not installed, as on a very new Python."""
    return Refusal(
        tr("This copy of Macroscope lacks the part that reads this. Convert or unpack it first.")
    )


def too_many_pixels(most: float) -> Refusal:
    """Return the refusal for a picture of more than `most` pixels."""
    limit = int(most / 1e6)
    return Refusal(tr("The picture is too large. The limit is {limit} megapixels.", limit=limit))


def too_many_pages() -> Refusal:
    """Return the refusal for a PDF or TIFF with more pages than the limit."""
    return Refusal(tr("The file has more than {limit} pages.", limit=limits.PAGES))


@contextmanager
def reported_as(damage: Refusal, need: int = 0) -> Iterator[None]:
    """Raise `damage` for any exception in the block, unless memory or a library is lacking.

    `need` is how many bytes the block takes. Refusals pass through unchanged.
    """
    try:
        yield
    except Refusal:
        raise
    except ImportError:
        raise no_reader() from None
    except Exception as error:  # decoders raise exceptions of every type
        raise (out_of_memory() if is_lack_of_memory(error, need) else damage) from None


def is_lack_of_memory(error: BaseException, need: int = 0) -> bool:
    """Return whether a step that takes `need` bytes failed because it could not get them.

    libjpeg, libwebp and others report a failed allocation as broken data, so if the error does not
    say, the memory is asked for once more.
    """
    if isinstance(error, MemoryError) or _ABOUT_MEMORY.search(str(error)):
        return True
    if isinstance(error, OSError) and error.errno == errno.ENOMEM:
        return True
    try:
        mmap.mmap(-1, need + _SPARE_BYTES, access=mmap.ACCESS_COPY).close()
    except (OSError, MemoryError):
        return True
    return False
