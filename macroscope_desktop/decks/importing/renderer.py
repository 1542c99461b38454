"""Has SVG, PDF and JPEG XL files drawn by a child process, `render_process`.

Their libraries cannot run in the app's own. resvg holds Python's lock while it draws, which would
freeze the window, and PDFium is not thread-safe. None of the three can be cancelled or held to a
limit, and each ends the whole process when memory runs out.
"""

from collections.abc import Callable
from threading import Lock
from typing import TypeVar

from macroscope_desktop.decks import limits
from macroscope_desktop.decks.importing import render_process
from macroscope_desktop.decks.importing.render_process import Problem
from macroscope_desktop.system.processes import Child, Ended
from macroscope_desktop.words import Refusal, tr

T = TypeVar("T")


class Stopped(Refusal):
    """The child process ran out of time or memory, or crashed."""


class Renderer:
    """One child process, started when first needed and shared by threads in turn.

    `check` is called while waiting, and cancels the wait by raising.
    """

    def __init__(self, check: Callable[[], None] = lambda: None) -> None:
        self._check = check
        self._child: Child | None = None
        self._lock = Lock()

    def close(self) -> None:
        """End the child process, if there is one."""
        child, self._child = self._child, None
        if child:
            child.close()

    def call(self, function: Callable[..., T | Problem], *arguments: object) -> T:
        """Return what a function returns in the child, or raise a refusal that says why not."""
        with self._lock:
            self._check()
            child = self._child = self._child or Child(render_process.main)
            try:
                child.send((function, arguments))
                result: T | Problem = child.receive(limits.DRAWING_SECONDS, self._check)
            except BaseException as error:
                self.close()
                raise _explained(error) from None
        if isinstance(result, Problem):
            raise result.refusal()
        return result


def _explained(error: BaseException) -> BaseException:
    """Return a refusal in place of the child's time-out or end, and any other error as it is."""
    if isinstance(error, TimeoutError):
        return Stopped(tr("This takes too long to draw. Save it as a PNG first."))
    if isinstance(error, Ended):
        why = tr("This is too intricate, or too little memory is free. Save it as a PNG first.")
        return Stopped(why)
    return error
