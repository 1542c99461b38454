"""Computer players for Macroscope. They get the table's view and the open windows' pixels."""

from macroscope_desktop.bots.pictures.choices import Choice, choose, locks_in
from macroscope_desktop.bots.pictures.eye import PANE, impressions
from macroscope_desktop.bots.pictures.memory import Hunch, Memory

__all__ = ["PANE", "Choice", "Hunch", "Memory", "choose", "impressions", "locks_in"]
