"""Break the Code's illustrated rules. Every rack in them is a fixed example."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from macroscope_desktop.rules.break_the_code import Ask, questions, tiles
from macroscope_desktop.rules.break_the_code.puzzle import LEVELS, MOST_STARS, Clue
from macroscope_desktop.sessions.break_the_code.wording import TILE_RULES
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import inset, rounded_rect
from macroscope_desktop.ui.screens.break_the_code import clue_picture, drawing
from macroscope_desktop.ui.screens.break_the_code.puzzles import pictures, wording
from macroscope_desktop.ui.shared import rules_art
from macroscope_desktop.ui.shared.rules_art import MIDDLE, around
from macroscope_desktop.ui.shared.rules_pages import RulesPage, Ruling
from macroscope_desktop.words import tr_noop

_RACK = ("R1", "B2", "R3", "G5", "G5")
_HIDDEN = (None,) * 5

WHERE = tuple(questions.WHERE)
COUNTS = ("count-even", "count-odd", "count-red", "count-blue", "count-pairs")
SUMS = ("sum-red", "sum-blue", "sum-left", "sum-middle", "sum-right")
NEIGHBOURS = ("consecutive", "same-colour")
SHARED = ("sum-all", "middle-above-4", "range")


def _draw_seat(painter: QPainter, y: float, number: int, rack: Sequence[str | None]) -> None:
    rules_art.player(painter, 62, y, number)
    drawing.rack(painter, around(270, y, 300, 90), rack)


def _draw_answer(
    painter: QPainter, y: float, card: str, x: float = MIDDLE, width: float = 400
) -> None:
    box = around(x, y, width, 76)
    rounded_rect(painter, box, theme.CREAM)
    clue_picture.draw(
        painter, inset(box, 14, 6), Clue(Ask(card), questions.answer(Ask(card), _RACK))
    )


def _draw_aim(painter: QPainter) -> None:
    drawing.rack(painter, around(MIDDLE, 100, 400, 110), _HIDDEN)
    rules_art.arrow(painter, MIDDLE, MIDDLE, 90)
    drawing.rack(painter, around(MIDDLE, 340, 400, 110), _RACK)


def _draw_tiles(painter: QPainter) -> None:
    for row, y in enumerate(rules_art.spread(4, 108)):
        drawing.rack(painter, around(MIDDLE, y, 400, 98), tiles.TILES[5 * row : 5 * row + 5])


def _draw_targets(painter: QPainter) -> None:
    for number, x in enumerate(rules_art.spread(3, 140)):
        rules_art.player(painter, x, 80, number)
        drawing.rack(painter, around(x, 150, 126, 40), _HIDDEN)
        rules_art.arrow(painter, MIDDLE + (x - MIDDLE) * 0.7, 225, 90 + (x - MIDDLE) / 5)
    drawing.rack(painter, around(MIDDLE, 335, 400, 110), _HIDDEN)


def _draw_ask(painter: QPainter) -> None:
    drawing.card(painter, around(MIDDLE, 95, 260, 160), "count-red")
    _draw_seat(painter, 250, 1, _RACK)
    _draw_answer(painter, 375, "count-red")


def _draw_cards(names: Sequence[str], painter: QPainter) -> None:
    rows = [names[at : at + 2] for at in range(0, len(names), 2)]
    for y, row in zip(rules_art.spread(len(rows), 152), rows, strict=True):
        for x, name in zip(rules_art.spread(len(row), 212), row, strict=True):
            drawing.card(painter, around(x, y, 204, 144), name)


def _draw_shared(painter: QPainter) -> None:
    for y, name in zip(rules_art.spread(len(SHARED), 152), SHARED, strict=True):
        drawing.card(painter, around(MIDDLE, y, 360, 144), name)


def _draw_neighbours(painter: QPainter) -> None:
    drawing.rack(painter, around(MIDDLE, 65, 400, 100), _RACK)
    for y, name in zip((215, 370), NEIGHBOURS, strict=True):
        drawing.card(painter, around(114, y, 204, 144), name)
        _draw_answer(painter, y, name, 326, 204)


def _draw_guesses(painter: QPainter) -> None:
    for y, number, rack in ((130, 0, ("R1", "B2", "B3", "G5", "G5")), (310, 1, _RACK)):
        _draw_seat(painter, y, number, rack)
        art.badge(painter, 405, y - 46, 48, right=rack == _RACK)


def _draw_duel(painter: QPainter) -> None:
    for y, number in ((110, 0), (330, 1)):
        rules_art.sign(painter, 70, y, f"{number + 1}.")
        rules_art.player(painter, 170, y, number, 110)
        rules_art.card(painter, 320, y, 110, art.Emoji("1F3C6"), right=True)
    rules_art.arrow(painter, 170, MIDDLE, 90)


def _draw_race(painter: QPainter) -> None:
    drawing.rack(painter, around(MIDDLE, 110, 400, 110), _HIDDEN)
    for number, x in enumerate(rules_art.spread(3, 140)):
        rules_art.player(painter, x, 310, number, 110)
        art.badge(painter, x + 38, 268, 46, right=number != 1)


def _draw_callers(painter: QPainter) -> None:
    for x, number, rank in zip(rules_art.spread(3, 140), range(3), "113", strict=True):
        rules_art.card(painter, x, 100, 84, "hand")
        rules_art.player(painter, x, MIDDLE, number, 110)
        rules_art.sign(painter, x, 335, f"{rank}.")


def _draw_last_card(painter: QPainter) -> None:
    for y in (80, 180):
        for x in rules_art.spread(3, 136):
            rounded_rect(painter, around(x, y, 124, 86), theme.DEEP)
    rules_art.arrow(painter, MIDDLE, 270, 90)
    rules_art.card(painter, MIDDLE, 365, 110, "guess")


def _draw_screens(painter: QPainter) -> None:
    for y, number, rack, icon in ((90, 0, _RACK, "eye"), (300, 1, _HIDDEN, "hide")):
        _draw_seat(painter, y, number, rack)
        rules_art.thing(painter, 270, y + 80, 56, icon)


def _draw_pad(painter: QPainter) -> None:
    _draw_answer(painter, 70, "where-5")
    rules_art.arrow(painter, MIDDLE, 165, 90)
    rules_art.card(painter, MIDDLE - 70, 260, 100, "pen")
    rules_art.card(painter, MIDDLE + 70, 260, 100, "learn")
    drawing.rack(painter, around(MIDDLE, 380, 400, 90), (None, None, None, "G5", "G5"))


def _draw_paper(painter: QPainter) -> None:
    _draw_seat(painter, 70, 0, _RACK)
    rules_art.arrow(painter, MIDDLE, 170, 90)
    for number, x in enumerate(rules_art.spread(3, 140)):
        rules_art.player(painter, x, 265, number)
        rules_art.card(painter, x, 370, 96, "pen")


def _draw_clues(second: str, painter: QPainter) -> None:
    _draw_answer(painter, 65, "where-5")
    _draw_answer(painter, 155, second)
    rules_art.arrow(painter, MIDDLE, 245, 90)
    drawing.rack(painter, around(MIDDLE, 350, 400, 110), (None, None, None, "G5", "G5"))


def _draw_rewards(painter: QPainter) -> None:
    for x, level in zip(rules_art.spread(len(LEVELS), 140), LEVELS, strict=True):
        rules_art.card(painter, x, 80, 120, pictures.LEVEL_SIGNS[level])
    pictures.draw_stars(painter, around(MIDDLE, 230, 360, 120), MOST_STARS)
    rules_art.thing(painter, MIDDLE, 365, 120, pictures.FLAME)


PAGES = (
    RulesPage(
        "aim",
        "The aim",
        _draw_aim,
        "A row of number tiles is hidden: that is the code. Be the first to work it out.",
        "You ask questions from cards, and every answer is true.",
        "The game is for 2 to 4 players. Choose who starts, or leave it to chance.",
        "Play goes clockwise.",
    ),
    RulesPage(
        "tiles",
        "The tiles",
        _draw_tiles,
        *TILE_RULES,
        "Its places are called a, b, c, d and e, from the left.",
    ),
    RulesPage(
        "players",
        "Which code?",
        _draw_targets,
        "Two players have 5 tiles each, and guess each other's. The other 10 stay unseen.",
        "Three players have 5 tiles each, and guess the 5 in the centre.",
        tr_noop(
            "Four players have 4 tiles each, and guess the 4 in the centre. "
            "The two cards about the middle are left out."
        ),
    ),
    RulesPage(
        "ask",
        "Asking",
        _draw_ask,
        "Six of the 21 question cards lie face up. On your turn, pick one to ask.",
        "The others answer about their own racks. With four players, you always answer too.",
        "The app works out the answers, and everybody sees them.",
        "That card leaves the game, and the next from the pile takes its place.",
    ),
    RulesPage(
        "cards-where",
        "Cards that ask where",
        partial(_draw_cards, WHERE),
        "The answer is every place where that number stands. It may be none.",
        "If a card names two numbers, you pick one of them before you hear the answer.",
    ),
    RulesPage(
        "cards-count",
        "Cards that count",
        partial(_draw_cards, COUNTS),
        "The answer says how many there are, but not where.",
        "0 is an even number.",
        "The two green 5s count as a number that appears twice.",
    ),
    RulesPage(
        "cards-sum",
        "Cards that add up",
        partial(_draw_cards, SUMS),
        "The answer is the sum of the numbers on those tiles.",
        "If there is no tile of that colour, the sum is 0.",
        "A 5 is green, so it counts for neither red nor blue.",
    ),
    RulesPage(
        "cards-neighbours",
        "Cards about neighbours",
        _draw_neighbours,
        "The answer names groups of two or more neighbours, each as long as it can be.",
        "Here a, b and c go up by 1. Equal numbers do not go up.",
        "Green counts as a colour, so d and e share one.",
    ),
    RulesPage(
        "cards-shared",
        "Cards that all answer",
        _draw_shared,
        "These three cards have a blue edge. If you ask one, you answer it as well.",
        "So think about what it gives away.",
    ),
    RulesPage(
        "guess",
        "Guessing",
        _draw_guesses,
        "Name every tile, with its colour. You learn only whether all of them are right.",
        "With two players, both hear the guess. It costs your turn, and nothing else.",
        "A guess cannot be taken back, so the app asks whether you are sure.",
        Ruling("The order does not matter. An impossible guess is refused, at no cost."),
    ),
    RulesPage(
        "guess-centre",
        "Guessing the centre",
        _draw_race,
        "With three or four players you have one guess, at any time, even out of turn.",
        "It is secret. The others learn only whether it was right.",
        "If it is right, you have declared victory. If it is wrong, you are out.",
        "Either way you ask no more, and may look at the centre. Your rack still answers.",
    ),
    RulesPage(
        "callers",
        "Guessing together",
        _draw_callers,
        Ruling(
            "Nobody races for the mouse. When one player calls, the app asks who else wants "
            "to guess now. They guess in turn, starting with whoever asked the last card."
        ),
        Ruling(
            "Winners rank in the order in which they declared victory. "
            "Those who did so after the same answer share a rank."
        ),
    ),
    RulesPage(
        "end",
        "The end",
        _draw_duel,
        tr_noop(
            "With two players: if the one who went first guesses right, the other has one guess "
            "in reply. If that is right too, both win. Otherwise the first player wins."
        ),
        "If the one who went second guesses right, they win at once.",
        tr_noop(
            "With three or four, the game ends when all but one have declared victory, "
            "or when everybody has guessed."
        ),
    ),
    RulesPage(
        "last-card",
        "No cards left",
        _draw_last_card,
        Ruling(
            "Two players have one more turn each, to guess. The second player still gets "
            "their reply, even after that turn. If nobody is right, nobody wins."
        ),
        Ruling("With three or four, those still in play now guess, in any order."),
        Ruling("If only a guess is left, you may pass. That counts as a wrong guess."),
    ),
    RulesPage(
        "screens",
        "Your screen",
        _draw_screens,
        "Your rack stands behind your screen, where only you may look.",
        "Your memo pad is there too. Cross out what the code cannot be.",
        "The others look away while you are behind it. Hide it again before they look back.",
    ),
    RulesPage(
        "pad",
        "The memo pad",
        _draw_pad,
        "Press or drag to cross out. To circle, take the ring, or hold.",
        "A circle crosses out its rivals, and Undo takes back any mark.",
        "You can also type a tile, on the pad or into a guess: its number, and then R or B.",
        "A hint gives you the next step and its reason. It knows only what you know.",
        "Before a game, each player chooses how much the app marks for them.",
    ),
    RulesPage(
        "paper",
        "Playing on paper",
        _draw_paper,
        "Print a memo sheet for each player, or take any scrap of paper.",
        "Each looks at their tiles once, and copies them. Then everybody thinks at once.",
        "The app holds the cards and works out the answers. The rules stay the same.",
    ),
    RulesPage(
        "advice",
        "Codebreaking advice",
        partial(_draw_clues, "consecutive"),
        "Start with what is certain. A tile on your own rack is not in the code.",
        "Split the code into parts, and solve one at a time.",
        "Look for patterns. Two answers together often say more than each alone.",
        "Write everything down.",
        "Keep going! One more answer may be all that you need.",
    ),
    RulesPage(
        "puzzles",
        "Code puzzles",
        partial(_draw_clues, "sum-left"),
        *wording.BASICS,
        "You never need luck. If you are stuck, a hint shows the next step and its reason.",
    ),
    RulesPage(
        "puzzle-stars",
        "Stars and the streak",
        _draw_rewards,
        "Every day brings a new puzzle of each level. The calendar keeps the earlier ones.",
        "A puzzle is worth three stars. A hint or a wrong guess costs one, but never the last.",
        "A check that finds a wrong mark counts as a hint.",
        "Solve one of the day's puzzles on that very day, and your streak grows.",
    ),
)
