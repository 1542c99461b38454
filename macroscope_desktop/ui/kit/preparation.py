"""Work that is done while the window is at rest, so that a press has little left to do."""

from collections.abc import Callable, Iterator


class Preparation:
    """Short steps that load code or cache art for one press. A `yield` ends each step.

    They change nothing that can be seen or heard, and store nothing that a family would miss.
    Only a damaged file that they come upon is reported, as it would be after the press.
    `forget` deletes what they have built, once that may no longer be what the press opens.
    """

    def __init__(
        self, steps: Callable[[], Iterator[None]], forget: Callable[[], object] = lambda: None
    ) -> None:
        self.steps, self.forget = steps, forget


def preparation_of(action: object) -> Preparation | None:
    """Return a button's action if it can be prepared, and otherwise None."""
    return action if isinstance(action, Preparation) else None


def advance(steps: Iterator[None]) -> bool:
    """Do the next step, and tell whether there was one."""
    return any(True for _ in steps)
