"""Keeps several huge pictures from being decoded at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Condition, Lock


class Budget:
    """An amount of memory, in bytes, that threads share."""

    def __init__(self, total: int, check: Callable[[], None]) -> None:
        self._total = self._free = total
        self._check = check
        self._queue = Lock()  # so that small claims cannot starve a large one
        self._freed = Condition()

    @contextmanager
    def claim(self, size: int) -> Iterator[None]:
        """Wait until `size` bytes are free, and hold them until the block ends.

        A claim for more than the total waits until it is alone.
        """
        size = min(size, self._total)
        with self._queue, self._freed:
            self._freed.wait_for(lambda: self._free >= size)
            self._free -= size
        try:
            self._check()
            yield
        finally:
            with self._freed:
                self._free += size
                self._freed.notify()
