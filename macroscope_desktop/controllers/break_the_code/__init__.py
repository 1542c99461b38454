"""A game of Break the Code in progress."""

from macroscope_desktop.controllers.break_the_code.session import BreakTheCode
from macroscope_desktop.controllers.break_the_code.set_up import (
    Assistant,
    Choices,
    lesson_game,
    new_game,
)

__all__ = ["Assistant", "BreakTheCode", "Choices", "lesson_game", "new_game"]
