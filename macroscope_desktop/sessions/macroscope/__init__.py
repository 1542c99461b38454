"""A game of Macroscope in progress."""

from macroscope_desktop.sessions.macroscope.session import Macroscope
from macroscope_desktop.sessions.macroscope.set_up import Choices, lesson_game, new_game
from macroscope_desktop.sessions.macroscope.sight import Named, Said, Sight, Step

__all__ = ["Choices", "Macroscope", "Named", "Said", "Sight", "Step", "lesson_game", "new_game"]
