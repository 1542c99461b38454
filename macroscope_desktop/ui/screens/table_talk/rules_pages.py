"""Table Talk's illustrated rules."""

from PySide6.QtGui import QPainter

from macroscope_desktop.ui.kit.art import Emoji
from macroscope_desktop.ui.shared import rules_art
from macroscope_desktop.ui.shared.rules_pages import RulesPage, Ruling

_SUBJECTS = ("1F308", "1F355", "1F436", "1F680", "1F3B5", "1F3D6")
_EDITIONS = ("1F9F8", "1F3E1", "1F92A", "270F")


def _draw_aim_page(painter: QPainter) -> None:
    places = [(x, y) for y in (85, 220) for x in rules_art.spread(3, 135)]
    for (x, y), subject in zip(places, _SUBJECTS, strict=True):
        rules_art.card(painter, x, y, 120, Emoji(subject))
    for number, x in enumerate(rules_art.spread(3, 135)):
        rules_art.player(painter, x, 365, number, 100)


def _draw_editions_page(painter: QPainter) -> None:
    places = [(x, y) for y in rules_art.spread(2, 195) for x in rules_art.spread(2, 195)]
    for (x, y), edition in zip(places, _EDITIONS, strict=True):
        for depth in (12, 6, 0):
            rules_art.card(painter, x + depth - 6, y + depth - 6, 155, Emoji(edition))


PAGES = (
    RulesPage(
        "aim",
        "Talking together",
        _draw_aim_page,
        "This game is for two to twelve. It has no secrets and no score, and keeps no record.",
        "Six questions lie face up. The first player picks one and asks it.",
        "Everybody else answers in turn, aloud, for as long as they like.",
        "Then the next player picks. When all six are gone, you can deal six more.",
    ),
    RulesPage(
        "editions",
        "The editions",
        _draw_editions_page,
        Ruling(
            "There are three editions, of at least 40 questions each: one for little ones, "
            "one for the family, and a silly one. You can also write your own."
        ),
        "Pick several editions to mix their questions.",
        Ruling("No question comes back until you have seen its whole edition."),
    ),
)
