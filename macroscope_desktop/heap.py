"""Tunes when freed memory goes back to the system. Only glibc has these calls, or needs them."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_MEGABYTE = 2**20


def share() -> None:
    """Make all threads use one heap, or each would keep the room of its largest picture."""
    _glibc("mallopt", _ARENA_MAX, 1)


def give_back() -> None:
    """Return the heap's free memory to the system."""
    _glibc("malloc_trim", 0)


@contextmanager
def hoarding() -> Iterator[None]:
    """Keep freed memory for reuse while the block runs, and return it afterwards.

    Fresh pages cost an import a seventh of its time.
    """
    share()
    _glibc("mallopt", _MMAP_THRESHOLD, 32 * _MEGABYTE)
    _glibc("mallopt", _TRIM_THRESHOLD, 128 * _MEGABYTE)
    try:
        yield
    finally:
        _glibc("mallopt", _TRIM_THRESHOLD, 16 * _MEGABYTE)
        give_back()


def _glibc(function: str, *arguments: int) -> None:
    """Call a function of glibc. On any other system, do nothing."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)
