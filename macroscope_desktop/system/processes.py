"""Runs a function in a child process: the one way in which work leaves the app's own.

The child is a fresh Python, or the frozen app again. It imports a script that is being run once
more, so only the app's own commands may start one, and never a function that other programs call.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

_CHECK_SECONDS = 0.1
_starting = threading.Lock()


class Pipe(Protocol):
    """A child's connection to its parent. It carries whatever can be pickled."""

    def send(self, message: Any, /) -> None: ...

    def recv(self) -> Any: ...


class Ended(Exception):
    """The child has finished, crashed or been closed, or could not be started."""


class Child:
    """A process that runs `main(pipe, *arguments)`. It ends when its parent does, at the latest."""

    def __init__(self, main: Callable[..., object], *arguments: object) -> None:
        import multiprocessing  # too slow for the launch

        context = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads' locks
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_start, args=(theirs,), daemon=True)
        with theirs, _safe_path(), suppress(OSError):  # the first `receive` reports it
            self._process.start()
        self.send((main, arguments))

    def send(self, message: object) -> None:
        """Send a message. If the child has ended, the next `receive` says so."""
        with suppress(OSError):
            self._pipe.send(message)

    def receive(
        self, seconds: float | None = None, check: Callable[[], None] = lambda: None
    ) -> Any:
        """Wait for the next message, or raise `Ended`, or after `seconds` a `TimeoutError`.

        While the seconds run, `check` is called often, and cancels the wait by raising.
        """
        from multiprocessing.connection import wait

        if self._process.pid is None:
            raise Ended
        # On Windows the pipe does not report the end of a child that had not yet opened it.
        sources, started = (self._pipe, self._process.sentinel), time.monotonic()
        while not wait(sources, None if seconds is None else _CHECK_SECONDS):
            check()
            if seconds is not None and time.monotonic() > started + seconds:
                raise TimeoutError
        with suppress(EOFError, OSError):
            if self._pipe.poll():
                return self._pipe.recv()
        raise Ended

    def close(self) -> None:
        """End the child at once, with any program that it has started."""
        if self._process.pid:
            self._process.kill()
            _end_group(self._process.pid)
            self._process.join()


def call(function: Callable[..., T], *arguments: object, seconds: float) -> T:
    """Return what a function returns in a child of its own. Raises `Ended` or `TimeoutError`."""
    with closing(Child(_send_result, function, *arguments)) as child:
        result: T = child.receive(seconds)
        return result


@contextmanager
def _safe_path() -> Iterator[None]:
    """Keep a Python that starts in the block from importing files of the current folder."""
    with _starting:
        before = os.environ.get("PYTHONSAFEPATH", "")
        os.environ["PYTHONSAFEPATH"] = "1"
        try:
            yield
        finally:
            os.environ["PYTHONSAFEPATH"] = before


def _send_result(pipe: Pipe, function: Callable[..., object], *arguments: object) -> None:
    pipe.send(function(*arguments))


def _start(pipe: Pipe) -> None:
    """Set a new child up, and run the function that its parent sends first."""
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    else:
        os.setsid()  # likewise, and it makes the group that `_end_group` ends
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):  # what a library prints must not get into a command's JSON
        os.dup2(nowhere, stream)
    use_one_thread_for_each_product()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    main, arguments = pipe.recv()
    main(pipe, *arguments)


def use_one_thread_for_each_product() -> None:
    """Keep numpy's matrix products on one thread each. Call it before numpy is imported.

    Working on several photos at once is faster than splitting each product, and takes less memory.
    """
    for name in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")


def _end_with_parent() -> None:
    """Wait until the parent has gone, however it ended, and then end this process."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        _end_group(os.getpid())
        os._exit(1)


def _end_group(child: int) -> None:
    """Kill the programs that the child with this id has started. None starts any on Windows."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(child, signal.SIGKILL)
