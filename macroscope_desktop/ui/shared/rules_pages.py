"""A page of the illustrated rules. Literal texts given to it count as marked for translation."""

import sys
from collections.abc import Callable

from PySide6.QtGui import QPainter

from macroscope_desktop.ui.kit.keys import KeyCommand
from macroscope_desktop.ui.shared import rules_art
from macroscope_desktop.words import tr, tr_noop


class Ruling(str):
    """A paragraph on something that we decided, where the printed rules leave doubt."""


class RulesPage:
    """A title, a picture and some paragraphs.

    `picture` draws on `rules_art.AREA`, and never depends on the game under way.
    """

    def __init__(
        self, topic: str, title: str, picture: Callable[[QPainter], object], *paragraphs: str
    ) -> None:
        self.topic, self.title, self.picture, self.paragraphs = topic, title, picture, paragraphs


def _keys(painter: QPainter) -> None:
    """Draw the keys that the page on the keyboard mentions."""
    for x, name in (
        (90, tr("Esc")),
        (220, KeyCommand.RULES.key_name),
        (350, KeyCommand.FULL_SCREEN.key_name),
    ):
        rules_art.key(painter, x, 80, 100, name)
    rules_art.key(painter, 90, 215, 100, tr("Tab"))
    rules_art.key(painter, 90, 350, 100, tr("Enter"))
    for x, y, degrees in ((290, 215, -90), (205, 300, 180), (290, 300, 90), (375, 300, 0)):
        rules_art.key(painter, x, y + 25, 76, "")
        rules_art.arrow(painter, x, y + 23, degrees, dark=True)


def keys_page(*, saved: bool) -> RulesPage:
    """Make the page on the keyboard. `saved` is whether the game outlasts being left."""
    return RulesPage(
        "keys",
        "The keys",
        _keys,
        "Everything can be done with the mouse, with a finger, or with the keys alone.",
        "Tab and the arrow keys move the ring to another button. Space or Enter presses it.",
        tr_noop("Esc goes back. A game that you leave is saved, and waits on the home screen.")
        if saved
        else tr_noop("Esc goes back. This game is not saved: next time you get new cards."),
        tr_noop(
            "Cmd+I opens and closes these rules. Cmd+R says the top line again. "
            "Ctrl+Cmd+F turns the full screen on and off."
        )
        if sys.platform == "darwin"
        else tr_noop(
            "F1 opens and closes these rules. F2 says the top line again. "
            "F11 turns the full screen on and off."
        ),
    )
