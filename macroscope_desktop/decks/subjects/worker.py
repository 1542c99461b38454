"""The child process in which the app frames a deck.

Its memory goes back to the system when it ends, and it yields the CPU to the window.
"""

import os
import sys
from enum import Enum, auto
from pathlib import Path

from macroscope_desktop.decks.library import Library
from macroscope_desktop.decks.subjects import model
from macroscope_desktop.system.processes import Pipe

_BELOW_NORMAL_PRIORITY = 0x4000  # on Windows


class Report(Enum):
    """What the worker tells the app."""

    STORED = auto()  # it has changed some of the deck's cards
    DONE = auto()
    NO_MODEL = auto()


def main(pipe: Pipe, data_folder: Path, deck_id: str) -> None:
    """Frame a deck's waiting cards."""
    _lower_priority()
    from macroscope_desktop.decks.subjects.framing import frame_queued  # it brings numpy

    try:
        frame_queued(Library(data_folder), deck_id, stored=lambda: pipe.send(Report.STORED))
        pipe.send(Report.DONE)
    except model.NoModel:
        pipe.send(Report.NO_MODEL)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(ctypes.c_void_p(kernel.GetCurrentProcess()), _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(5)
