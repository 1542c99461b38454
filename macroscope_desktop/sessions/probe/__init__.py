"""A game of Probe in progress."""

from macroscope_desktop.sessions.probe.session import Probe
from macroscope_desktop.sessions.probe.set_up import Choices, lesson_game, new_game
from macroscope_desktop.sessions.probe.sight import Sight

__all__ = ["Choices", "Probe", "Sight", "lesson_game", "new_game"]
