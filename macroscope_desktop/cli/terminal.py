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
def long_work() -> Iterator[tuple[Event, Callable[[int, int], None]]]:
    """Yield an event that Ctrl-C and SIGTERM set, and a function that draws a progress bar."""
    cancel, stops = Event(), (signal.SIGINT, signal.SIGTERM)
    before = [signal.signal(stop, lambda *_: cancel.set()) for stop in stops]
    try:
        yield cancel, _draw_bar
    finally:
        _overwrite_line(" " * (_BAR_WIDTH + 16) + "\r")
        for stop, handler in zip(stops, before, strict=True):
            signal.signal(stop, handler)


def _draw_bar(done: int, total: int) -> None:
    if total:
        _overwrite_line(f"[{'#' * (_BAR_WIDTH * done // total):{_BAR_WIDTH}}] {done}/{total}")


def _overwrite_line(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text}", end="", file=sys.stderr, flush=True)
