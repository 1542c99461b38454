"""Has SVG, PDF and JPEG XL files drawn by a child process, `render_process`.

Their libraries cannot run in the app's own. resvg holds Python's lock while it draws, which would
freeze the window, and PDFium is not thread-safe. None of the three can be cancelled or held to a
limit, and each ends the whole process when memory runs out.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from enum import StrEnum
from threading import Lock
from typing import IO

from msgspec import Struct, msgpack
from PIL import Image

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import failures
from macroscope_desktop.words import Refusal, tr

FROZEN_FLAG = "--render-for-import"  # makes the installed app run as the child process

_POLL_SECONDS = 0.1


class Request(Struct):
    """What the child process is to draw."""

    kind: str
    data: bytes = b""
    path: bytes = b""  # of a PDF, which is not sent again for each page
    page: int | None = None  # None asks only how many pages there are


class Problem(StrEnum):
    """Why the child process drew nothing."""

    DAMAGED = "damaged"
    LOCKED = "locked"
    MEMORY = "memory"
    NO_READER = "no-reader"
    PIXELS = "pixels"


class Reply(Struct):
    """A picture at the stored size, a number of pages, or a problem."""

    mode: str = ""
    size: tuple[int, int] = (0, 0)
    pixels: bytes = b""
    title: str = ""
    pages: int = 0
    problem: Problem | None = None


class Stopped(Refusal):
    """The child process ran out of time or memory, or crashed."""


def send(pipe: IO[bytes], message: Request | Reply) -> None:
    """Write a message, preceded by its length."""
    data = msgpack.encode(message)
    pipe.write(len(data).to_bytes(8))
    pipe.write(data)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """Read one encoded message. Raises EOFError if the other side has ended."""
    length = int.from_bytes(pipe.read(8))
    if not length or len(data := pipe.read(length)) < length:
        raise EOFError
    return data


class Renderer:
    """One child process, started when first needed and shared by threads in turn.

    `check` is called while waiting, and cancels the wait by raising.
    """

    def __init__(self, check: Callable[[], None] = lambda: None) -> None:
        self._check = check
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = Lock()

    def ask(self, request: Request) -> Reply:
        """Return the child's reply, or raise a refusal that says why there is none."""
        with self._lock, ThreadPoolExecutor(1, thread_name_prefix="render") as pool:
            self._check()
            process = self._process = self._process or _start()
            try:
                answer = pool.submit(_exchange, process, request)
                deadline = time.monotonic() + limits.DRAWING_SECONDS
                while not wait([answer], _POLL_SECONDS).done:
                    self._check()
                    if time.monotonic() > deadline:
                        raise Stopped(tr("This takes too long to draw. Save it as a PNG first."))
                reply = answer.result()
            except BaseException:
                self.close()
                raise
        if reply.problem:
            raise _refusal(reply.problem)
        return reply

    def picture(self, request: Request) -> Image.Image:
        """Return what the child has drawn, with any title in `info["title"]`."""
        reply = self.ask(request)
        picture = Image.frombytes(reply.mode, reply.size, reply.pixels)
        picture.info["title"] = reply.title
        return picture

    def close(self) -> None:
        """End the child process, if there is one."""
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError), process:  # which closes its pipes, and waits for it
                pass


def _start() -> subprocess.Popen[bytes]:
    """Start the child process, with the same packages as this one."""
    is_frozen = getattr(sys, "frozen", False)
    arguments = [FROZEN_FLAG] if is_frozen else ["-P", "-m", f"{__package__}.render_process"]
    paths = os.pathsep.join(map(os.path.abspath, sys.path))
    why = tr("The part of Macroscope that reads this could not be started. Save it as a PNG first.")
    with failures.reported_as(Stopped(why)):
        return subprocess.Popen(
            [sys.executable, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": paths, "OPENBLAS_NUM_THREADS": "1"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            start_new_session=True,  # Ctrl-C is for the parent, which then ends the child
        )


def _exchange(process: subprocess.Popen[bytes], request: Request) -> Reply:
    """Send a request and wait for the reply."""
    assert process.stdin and process.stdout
    try:
        send(process.stdin, request)
        return msgpack.decode(receive(process.stdout), type=Reply)
    except (OSError, EOFError):
        why = tr("This is too intricate, or too little memory is free. Save it as a PNG first.")
        raise Stopped(why) from None


def _refusal(problem: Problem) -> Refusal:
    """Return the refusal that explains the child's problem to the user."""
    match problem:
        case Problem.LOCKED:
            return Refusal(tr("This is locked with a password. Save a copy without one."))
        case Problem.MEMORY:
            return failures.out_of_memory()
        case Problem.NO_READER:
            return failures.no_reader()
        case Problem.PIXELS:
            return failures.too_many_pixels(limits.PAGE_PIXELS)
    return failures.damaged()
