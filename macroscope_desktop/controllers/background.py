"""Slow work leaves the UI thread, and its result comes back to it."""

from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from macroscope_desktop.resources import ready_for_threads

T = TypeVar("T")

ready_for_threads()
POOL = ThreadPoolExecutor(3, thread_name_prefix="background")


class _Courier(QObject):
    """Holds the callbacks, so that no Qt object is ever released on a worker's thread."""

    arrived = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.awaited: dict[Future[Any], tuple[QObject, Callable[[Any], object]]] = {}
        self.arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def announce(self, future: Future[Any]) -> None:
        if shiboken6.isValid(self):
            self.arrived.emit(future)

    def _deliver(self, future: Future[Any]) -> None:
        owner, then = self.awaited.pop(future)
        if shiboken6.isValid(owner) and not future.cancelled():
            then(future.result())


_courier = cache(_Courier)


def in_background(
    owner: QObject, work: Callable[[], T], then: Callable[[T], object], pool: Executor = POOL
) -> Future[T]:
    """`then` runs on the UI thread, unless `owner` has gone. An error is raised there too."""
    future = pool.submit(work)
    _courier().awaited[future] = (owner, then)
    future.add_done_callback(_courier().announce)
    return future


def is_busy() -> bool:
    return bool(_courier().awaited)
