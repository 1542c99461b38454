"""Runs slow work off the UI thread, and delivers its result or its failure back on it.

The UI thread never waits for a task until the app ends.
"""

import gc
import threading
from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import shiboken6
from PySide6.QtCore import QAbstractEventDispatcher, QObject, Qt, Signal

from macroscope_desktop.resources import ready_for_threads
from macroscope_desktop.system.timers import one_shot

if TYPE_CHECKING:  # the first frame needs no thread
    from concurrent.futures import Future, ThreadPoolExecutor

T = TypeVar("T")

_HEAD_START = 0.05  # seconds that a task waits at most for the window's frame

ready_for_threads()


class Queue(Enum):
    """Each queue has its own threads, so that one kind of work never waits behind another.

    All but GENERAL have one thread, and so do their tasks in order. Python drains every queue
    before it exits.
    """

    GENERAL = "general"
    CARD = "card"  # the hidden picture, which a click may need at any moment
    COMPUTERS = "computers"
    DECKS = "decks"  # changes to the library
    IMPORT = "import"  # an import takes every core by itself
    SYSTEM = "system"  # requests that the system ties to a thread


class Cancelled(Exception):
    """Raised by `stop_if_cancelled` to end a task early."""


class Task:
    """A handle on one piece of background work."""

    def __init__(self, future: "Future[Any]", cancelled: threading.Event) -> None:
        self._future, self._cancelled = future, cancelled

    @property
    def is_pending(self) -> bool:
        """Whether a result or a failure is still to be delivered."""
        return not self._cancelled.is_set() and self._future in _dispatcher().listeners

    def cancel(self) -> None:
        """Drop the task. It does not start, or stops when it next checks; nothing is delivered."""
        self._cancelled.set()
        self._future.cancel()


class _Listener(NamedTuple):
    owner: QObject
    then: Callable[[Any], object] | None
    failed: Callable[[BaseException], object] | None
    cancelled: threading.Event


class _ResultDispatcher(QObject):
    """Calls the tasks' callbacks. It holds them so that no worker ever releases a Qt object."""

    _finished = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.listeners: dict[Future[Any], _Listener] = {}
        self._painted = threading.Event()
        self._painted.set()
        # `singleShot(0)` would post a call, ahead of the painting.
        self._frame = one_shot(self, lambda: self._painted.set())
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def after_frame(self) -> threading.Event:
        """Return an event that is set once the window has painted what has just changed."""
        if self._painted.is_set():
            self._painted = threading.Event()
            self._frame.start(0)
        return self._painted

    def post(self, future: "Future[Any]") -> None:
        """Queue a finished task for the UI thread. Any thread may call it."""
        if shiboken6.isValid(self):
            self._finished.emit(future)

    def _deliver(self, future: "Future[Any]") -> None:
        """Call a finished task's callback, unless it was cancelled or its owner has gone."""
        listener = self.listeners.pop(future)
        if listener.cancelled.is_set() or not shiboken6.isValid(listener.owner):
            return
        if error := future.exception():
            if listener.failed:
                listener.failed(error)
            raise error
        if listener.then:
            listener.then(future.result())


_dispatcher = cache(_ResultDispatcher)
_this_thread = threading.local()


@cache
def _threads(queue: Queue) -> "ThreadPoolExecutor":
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(2 if queue is Queue.GENERAL else 1, thread_name_prefix=queue.value)


def in_background(
    owner: QObject,
    work: Callable[[], T],
    then: Callable[[T], object] | None = None,
    queue: Queue = Queue.GENERAL,
    *,
    failed: Callable[[BaseException], object] | None = None,
) -> Task:
    """Run `work` on a worker, and then pass its result to `then` on the UI thread.

    If `work` raises, `failed` gets the error first, to free whatever waited, and it is then raised
    on the UI thread. Neither is called once the task is cancelled or `owner` is deleted.
    """
    cancelled, painted = threading.Event(), _dispatcher().after_frame()

    def run() -> T:
        painted.wait(_HEAD_START)  # or the frame would queue for Python's lock at every call
        _this_thread.cancelled = cancelled
        stop_if_cancelled()
        return work()

    future = _threads(queue).submit(run)
    _dispatcher().listeners[future] = _Listener(owner, then, failed, cancelled)
    future.add_done_callback(_dispatcher().post)
    return Task(future, cancelled)


def stop_if_cancelled() -> None:
    """End the calling task if it has been cancelled. Long work calls this between its steps."""
    cancelled: threading.Event | None = getattr(_this_thread, "cancelled", None)
    if cancelled and cancelled.is_set():
        raise Cancelled


class LatestTask:
    """Holds one task at a time: starting another cancels the one before, which is stale."""

    def __init__(self, queue: Queue = Queue.GENERAL) -> None:
        self._queue = queue
        self._task: Task | None = None

    @property
    def is_pending(self) -> bool:
        """Whether the latest task has yet to deliver its result or its failure."""
        return self._task is not None and self._task.is_pending

    def start(
        self,
        owner: QObject,
        work: Callable[[], T],
        then: Callable[[T], object] | None = None,
        *,
        failed: Callable[[BaseException], object] | None = None,
    ) -> None:
        """Cancel the task before, and run this one as `in_background` does."""
        self.cancel()
        self._task = in_background(owner, work, then, self._queue, failed=failed)

    def cancel(self) -> None:
        """Cancel the latest task, if there is one."""
        if self._task:
            self._task.cancel()


def finish_before_exit(queue: Queue) -> None:
    """Wait for a one-thread queue's tasks. A log-out may end the app before Python would."""
    _dispatcher().after_frame().set()  # no frame will come
    _threads(queue).submit(int).result()


def is_busy() -> bool:
    """Tell whether any task is still queued, running or undelivered."""
    return bool(_dispatcher().listeners)


@cache
def collect_garbage_on_ui_thread() -> None:
    """Move Python's collection of cycles to the UI thread's event loop, for good.

    By itself it runs on any thread that allocates, and a worker must never free a Qt object.
    """
    gc.disable()
    gc.freeze()  # the code that has been loaded lasts, so no collection need look at it
    QAbstractEventDispatcher.instance().awake.connect(_collect_if_due)


def _collect_if_due() -> None:
    """Collect the generations that are past Python's thresholds."""
    due = [count > most for count, most in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(2 if due[2] else int(due[1]))
