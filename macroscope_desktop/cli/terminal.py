"""What the commands share: arguments, errors, a progress bar and Ctrl-C."""

import argparse
import io
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event

from macroscope_desktop.decks.manifest import one_line

INTERRUPTED = 130  # the exit code after Ctrl-C

_BAR_WIDTH = 30


def path_argument(text: str) -> Path:
    """Turn an argument into a path, and refuse an empty one."""
    if not text:  # an unset shell variable must not mean the current folder
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(text)


def allow_any_script() -> None:
    """Let `print` escape the letters of a name that the terminal lacks."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def print_error(sentence: str) -> None:
    """Print a sentence on one line of the error stream."""
    print(one_line(sentence), file=sys.stderr)


@contextmanager
def stopped_by_signals() -> Iterator[Event]:
    """Yield an event that Ctrl-C and SIGTERM set, in place of ending the process."""
    cancel = Event()
    stops = (signal.SIGINT, signal.SIGTERM)
    before = [signal.signal(stop, lambda *_: cancel.set()) for stop in stops]
    try:
        yield cancel
    finally:
        for stop, handler in zip(stops, before, strict=True):
            signal.signal(stop, handler)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Yield a function that draws a bar on a terminal, and wipe the bar afterwards."""
    is_terminal = bool(sys.stderr and sys.stderr.isatty())

    def show(text: str) -> None:
        if is_terminal:
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    def bar(done: int, total: int) -> None:
        if total:
            show(f"[{'#' * (_BAR_WIDTH * done // total):{_BAR_WIDTH}}] {done}/{total}")

    try:
        yield bar
    finally:
        show(" " * (_BAR_WIDTH + 16) + "\r")
