"""Break the Code: deduction, the assistant and the computer players.

All of it loads numpy, so import it when it is first needed, and call it off the UI thread.
Every function depends only on its arguments, and any thread may call it.
"""

from macroscope_desktop.bots.codes.assistant import (
    BOX,
    CENTRE,
    Contradiction,
    Notes,
    Position,
    codes_left,
    contradiction,
    notes,
    progress,
)
from macroscope_desktop.bots.codes.coach import Advice, advise
from macroscope_desktop.bots.codes.players import EASY, HARD, MEDIUM, choose, declare

__all__ = [
    "BOX",
    "CENTRE",
    "EASY",
    "HARD",
    "MEDIUM",
    "Advice",
    "Contradiction",
    "Notes",
    "Position",
    "advise",
    "choose",
    "codes_left",
    "contradiction",
    "declare",
    "notes",
    "progress",
]
