"""Keeps several huge pictures from being decoded at once."""

import ctypes
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Condition, Lock


class Budget:
    """Bytes of memory. A claim for more than all of it waits until it is alone."""

    def __init__(self, total: int, check: Callable[[], None] = lambda: None) -> None:
        self._total = self._free = total
        self._check = check
        self._queue = Lock()  # so that small claims cannot starve a large one
        self._freed = Condition()

    @contextmanager
    def claim(self, size: int) -> Iterator[None]:
        is_huge, size = size > self._total, min(size, self._total)
        with self._queue, self._freed:
            self._freed.wait_for(lambda: self._free >= size)
            self._free -= size
        try:
            self._check()
            if is_huge:
                _return_freed_memory()
            yield
        finally:
            with self._freed:
                self._free += size
                self._freed.notify()


def _return_freed_memory() -> None:
    """glibc keeps what each thread has freed, which would add to a huge picture's peak."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
