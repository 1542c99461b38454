"""Turns a decoder's exception into a refusal that names the real cause."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from macroscope_desktop.words import Refusal, tr

_ABOUT_MEMORY = re.compile(r"out of memory|memory allocation|bad_alloc|allocate memory", re.I)


def damaged() -> Refusal:
    """Return the refusal for a picture that cannot be decoded."""
    return Refusal(tr("The picture is damaged or incomplete."))


def locked() -> Refusal:
    """Return the refusal for a PDF that needs a password."""
    return Refusal(tr("This is locked with a password. Save a copy without one."))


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


@contextmanager
def reported_as(damage: Refusal) -> Iterator[None]:
    """Raise `damage` for any exception in the block, unless memory or a library is lacking."""
    try:
        yield
    except Refusal:
        raise
    except ImportError:
        raise no_reader() from None
    except Exception as error:  # decoders raise exceptions of every type
        raise (out_of_memory() if is_lack_of_memory(error) else damage) from None


def is_lack_of_memory(error: BaseException) -> bool:
    """Return whether the error says that memory ran out."""
    return isinstance(error, MemoryError) or bool(_ABOUT_MEMORY.search(str(error)))
