"""The process in which the app frames a deck.

Its memory goes back to the system when it ends, and it yields the CPU to the window. It prints a
line whenever it has stored some cards, and so ends with a broken pipe if the app has gone.
"""

import os
import sys
from pathlib import Path

FLAG = "--frame-queued"  # followed by the data folder and the deck's id
NO_MODEL = 3  # an exit code

_BELOW_NORMAL_PRIORITY = 0x4000  # on Windows


def use_one_thread_for_each_product() -> None:
    """Keep numpy's matrix products on one thread each. Call it before numpy is imported.

    Framing works on several photos at once, which is faster than splitting each product.
    """
    for name in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")


def main(data_folder: str, deck_id: str) -> int:
    """Frame a deck's waiting cards, and return the exit code."""
    use_one_thread_for_each_product()
    _lower_priority()
    from macroscope_desktop.decks.library import Library
    from macroscope_desktop.decks.subjects import framing, model

    try:
        framing.frame_queued(Library(Path(data_folder)), deck_id, stored=lambda: print(flush=True))
    except model.NoModel:
        return NO_MODEL
    return 0


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(ctypes.c_void_p(kernel.GetCurrentProcess()), _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(5)
