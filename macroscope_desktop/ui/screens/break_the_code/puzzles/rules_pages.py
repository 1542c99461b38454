"""The illustrated rules of the puzzles, which follow Break the Code's own."""

from PySide6.QtGui import QPainter

from macroscope_desktop.rules.break_the_code import Ask, questions
from macroscope_desktop.rules.break_the_code.puzzle import LEVELS, MOST_STARS
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit.paint import inset, rounded_rect
from macroscope_desktop.ui.screens.break_the_code import drawing
from macroscope_desktop.ui.screens.break_the_code.puzzles import pictures
from macroscope_desktop.ui.shared import rules_art
from macroscope_desktop.ui.shared.rules_art import MIDDLE, around
from macroscope_desktop.ui.shared.rules_pages import RulesPage
from macroscope_desktop.words import tr_noop

_CODE = ("R1", "B2", "R3", "G5", "G5")

# These three are also printed on paper, where there is no book to open.
BASICS = (
    tr_noop("Five tiles are hidden, at a to e. Exactly one code fits all the clues."),
    tr_noop(
        "There is one red and one blue tile of each number from 0 to 9, but both 5s are green."
    ),
    tr_noop("A rack always goes from low to high. Of two equal numbers, red stands on the left."),
)


def _draw_clues(painter: QPainter) -> None:
    for y, card in ((50, "where-5"), (140, "sum-left")):
        rounded_rect(painter, box := around(MIDDLE, y, 400, 76), theme.CREAM)
        given = questions.answer(Ask(card), _CODE)
        drawing.answer(painter, inset(box, 14, 6), Ask(card), given, centred=True)
    rules_art.arrow(painter, MIDDLE, 235, 90)
    drawing.rack(painter, around(MIDDLE, 345, 400, 110), (None, None, None, *_CODE[3:]))


def _draw_rewards(painter: QPainter) -> None:
    for x, level in zip(rules_art.spread(len(LEVELS), 140), LEVELS, strict=True):
        rules_art.card(painter, x, 80, 120, pictures.LEVEL_SIGNS[level])
    pictures.draw_stars(painter, around(MIDDLE, 230, 360, 120), MOST_STARS)
    rules_art.thing(painter, MIDDLE, 365, 120, pictures.FLAME)


PAGES = (
    RulesPage(
        "puzzles",
        tr_noop("Code puzzles"),
        _draw_clues,
        *BASICS,
        tr_noop(
            "You never need luck. If you are stuck, a hint shows the next step and its reason."
        ),
    ),
    RulesPage(
        "puzzle-stars",
        tr_noop("Stars and the streak"),
        _draw_rewards,
        tr_noop(
            "Every day brings a new puzzle of each level. The calendar keeps the earlier ones."
        ),
        tr_noop(
            "A puzzle is worth three stars. A hint or a wrong guess costs one, but never the last."
        ),
        tr_noop("A check that finds a wrong mark counts as a hint."),
        tr_noop("Solve one of the day's puzzles on that very day, and your streak grows."),
    ),
)
