"""The illustrated rules of Draw and guess. The guessing has the pages of All at once."""

from PySide6.QtGui import QPainter

from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import square
from macroscope_desktop.ui.shared import lid_art, lid_examples, rules_art
from macroscope_desktop.ui.shared.all_at_once import rules_pages as all_at_once
from macroscope_desktop.ui.shared.all_at_once.players import BRUSH, BULB
from macroscope_desktop.ui.shared.rules_art import MIDDLE
from macroscope_desktop.ui.shared.rules_pages import RulesPage
from macroscope_desktop.ui.shared.table.heap import heap


def _draw_drawing(painter: QPainter) -> None:
    rules_art.card(painter, 150, 70, 120, art.Emoji("1F3E0"), right=True)
    rules_art.card(painter, 290, 70, 120, art.Emoji(lid_art.PIZZA))
    rules_art.arrow(painter, MIDDLE, 160, 90)
    rules_art.thing(painter, MIDDLE + 30, 310, 250, "covers/draw-and-guess")
    rules_art.player(painter, 70, 350, 0)


def _draw_opening(painter: QPainter) -> None:
    lid_examples.device(painter, square(MIDDLE, 160, 300), (3, 4, 8, 10), colour=True)
    for number, x in enumerate(rules_art.spread(4, 104)):
        rules_art.player(painter, x, 385, number)
        rules_art.thing(painter, x + 32, 342, 44, BULB if number else BRUSH)


def _draw_artists_share(painter: QPainter) -> None:
    for number, (x, sign) in enumerate(((120, BRUSH), (320, BULB))):
        heap(painter, square(x, 150, 170), 9, room_for=10)
        rules_art.player(painter, x, 330, number, 130)
        rules_art.thing(painter, x + 55, 275, 64, sign)
    rules_art.sign(painter, MIDDLE, 170, "=")


def _draw_end(painter: QPainter) -> None:
    rules_art.winner(painter, (31, 27, 24))
    rules_art.thing(painter, 70, 70, 100, art.Emoji("1F5BC"))


PAGES = (
    RulesPage(
        "draw",
        "Drawing",
        _draw_drawing,
        "You are shown two pictures in secret. Pick one, and draw it. There is no timer.",
        "At the computer you take turns, while the others look away.",
        "Computers cannot guess drawings, so they do not play this game.",
    ),
    RulesPage(
        "aim",
        "The aim",
        _draw_opening,
        "The drawings go under the lid, one after the other.",
        "The artist opens the windows, and everybody else guesses.",
    ),
    *(page for page in all_at_once.PAGES if page.topic not in ("aim", "end")),
    RulesPage(
        "artist",
        "The artist's crystals",
        _draw_artists_share,
        "The artist wins as if they had made the earliest right guess.",
        "Two players play together, for one jar.",
    ),
    RulesPage(
        "end",
        "The end",
        _draw_end,
        "Whoever has the most crystals wins. Your drawings are kept as a deck.",
    ),
)
