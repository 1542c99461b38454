"""Work that is done while the window is at rest, so that a press has little left to do."""

from collections.abc import Callable, Iterator


class Preparation:
    """Short steps that load code or cache art for one press. A `yield` ends each step.

    They change nothing that can be seen or heard, and store nothing that a family would miss.
    """

    def __init__(self, steps: Callable[[], Iterator[None]]) -> None:
        self.steps = steps

    def forget(self) -> None:
        """Delete what the steps have built, since it may no longer be what the press opens."""


def advance(steps: Iterator[None]) -> bool:
    """Do the next step, and tell whether there was one."""
    return any(True for _ in steps)
