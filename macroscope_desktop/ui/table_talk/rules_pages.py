"""Table Talk's illustrated rules."""

from PySide6.QtGui import QPainter

from macroscope_desktop.ui.help import scene
from macroscope_desktop.ui.help.pages import RulesPage, Ruling
from macroscope_desktop.ui.kit.art import Emoji
from macroscope_desktop.words import later

_SUBJECTS = ("1F308", "1F355", "1F436", "1F680", "1F3B5", "1F3D6")
_EDITIONS = ("1F9F8", "1F3E1", "1F92A", "270F")


def _aim(painter: QPainter) -> None:
    places = [(x, y) for y in (85, 220) for x in scene.spread(3, 135)]
    for (x, y), subject in zip(places, _SUBJECTS, strict=True):
        scene.card(painter, x, y, 120, Emoji(subject))
    for number, x in enumerate(scene.spread(3, 135)):
        scene.player(painter, x, 365, number, 100)


def _editions(painter: QPainter) -> None:
    places = [(x, y) for y in scene.spread(2, 195) for x in scene.spread(2, 195)]
    for (x, y), edition in zip(places, _EDITIONS, strict=True):
        for depth in (12, 6, 0):
            scene.card(painter, x + depth - 6, y + depth - 6, 155, Emoji(edition))


PAGES = (
    RulesPage(
        "aim",
        later("Talking together"),
        _aim,
        later("This game is for two or more. It has no secrets and no score, and keeps no record."),
        later("Six questions lie face up. The first player picks one and asks it."),
        later("Everybody else answers in turn, aloud, for as long as they like."),
        later("Then the next player picks. When all six are gone, you can deal six more."),
    ),
    RulesPage(
        "editions",
        later("The editions"),
        _editions,
        Ruling(
            later(
                "There are three editions, of at least 40 questions each: one for little ones, "
                "one for the family, and a silly one. You can also write your own."
            )
        ),
        Ruling(later("No question comes back until you have seen its whole edition.")),
    ),
)
