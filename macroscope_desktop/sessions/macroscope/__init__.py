"""A game of Macroscope in progress."""

from macroscope_desktop.sessions.macroscope.session import Macroscope
from macroscope_desktop.sessions.macroscope.set_up import Choices, lesson_game, new_game
from macroscope_desktop.sessions.macroscope.sight import Said, Sight
from macroscope_desktop.sessions.macroscope.steps import Step

__all__ = ["Choices", "Macroscope", "Said", "Sight", "Step", "lesson_game", "new_game"]
