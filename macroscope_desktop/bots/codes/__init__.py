"""Break the Code: deduction, the assistant and the computer players.

All of it needs numpy, so a module is only loaded when it is first named, as in `codes.hints`. Do
that off the UI thread. Every function depends only on its arguments, and any thread may call it.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from macroscope_desktop.bots.codes import assistant, coach, edges, hints, players, puzzles

__all__ = ["assistant", "coach", "edges", "hints", "players", "puzzles"]


def __getattr__(name: str) -> ModuleType:
    if name not in __all__:
        raise AttributeError(name)
    return import_module(f"{__name__}.{name}")
