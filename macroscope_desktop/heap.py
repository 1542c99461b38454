"""When freed memory goes back to the system. Only glibc has these calls, or needs them."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_MEGABYTE = 2**20


def share() -> None:
    """One heap for all threads, or each keeps the room of the largest picture that it has held."""
    _glibc("mallopt", _ARENA_MAX, 1)


def give_back() -> None:
    _glibc("malloc_trim", 0)


@contextmanager
def hoarding() -> Iterator[None]:
    """Keeps one picture's room for the next. Fresh pages cost an import a seventh of its time."""
    share()
    _glibc("mallopt", _MMAP_THRESHOLD, 32 * _MEGABYTE)
    _glibc("mallopt", _TRIM_THRESHOLD, 128 * _MEGABYTE)
    try:
        yield
    finally:
        _glibc("mallopt", _TRIM_THRESHOLD, 16 * _MEGABYTE)
        give_back()


def _glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)
