"""Break the Code's illustrated rules. Every rack in them is a fixed example."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from macroscope_desktop.rules.break_the_code import Ask, questions, tiles
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.break_the_code import drawing
from macroscope_desktop.ui.help import scene
from macroscope_desktop.ui.help.pages import RulesPage, Ruling
from macroscope_desktop.ui.help.scene import MIDDLE, around
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import inset, slab
from macroscope_desktop.words import later

_RACK = ("R1", "B2", "R3", "G5", "G5")
_HIDDEN = (None,) * 5

WHERE = tuple(questions.WHERE)
COUNTS = ("count-even", "count-odd", "count-red", "count-blue", "count-pairs")
SUMS = ("sum-red", "sum-blue", "sum-left", "sum-middle", "sum-right")
NEIGHBOURS = ("consecutive", "same-colour")
SHARED = ("sum-all", "middle-above-4", "range")


def _seat(painter: QPainter, y: float, number: int, rack: Sequence[str | None]) -> None:
    scene.player(painter, 62, y, number)
    drawing.rack(painter, around(270, y, 300, 90), rack)


def _answer(painter: QPainter, y: float, card: str) -> None:
    box = around(MIDDLE, y, 400, 76)
    slab(painter, box, theme.CREAM)
    drawing.answer(painter, inset(box, 14, 6), Ask(card), questions.answer(Ask(card), _RACK))


def _aim(painter: QPainter) -> None:
    drawing.rack(painter, around(MIDDLE, 100, 400, 110), _HIDDEN)
    scene.arrow(painter, MIDDLE, MIDDLE, 90)
    drawing.rack(painter, around(MIDDLE, 340, 400, 110), _RACK)


def _tiles(painter: QPainter) -> None:
    for row, y in enumerate(scene.spread(4, 108)):
        drawing.rack(painter, around(MIDDLE, y, 400, 98), tiles.TILES[5 * row : 5 * row + 5])


def _targets(painter: QPainter) -> None:
    for x, number in zip(scene.spread(3, 140), range(3), strict=True):
        scene.player(painter, x, 80, number)
        drawing.rack(painter, around(x, 150, 126, 40), _HIDDEN)
        scene.arrow(painter, MIDDLE + (x - MIDDLE) * 0.7, 225, 90 + (x - MIDDLE) / 5)
    drawing.rack(painter, around(MIDDLE, 335, 400, 110), _HIDDEN)


def _ask(painter: QPainter) -> None:
    drawing.card(painter, around(MIDDLE, 95, 260, 160), "count-red")
    _seat(painter, 250, 1, _RACK)
    _answer(painter, 375, "count-red")


def _cards(names: Sequence[str], painter: QPainter) -> None:
    rows = [names[at : at + 2] for at in range(0, len(names), 2)]
    for y, row in zip(scene.spread(len(rows), 152), rows, strict=True):
        for x, name in zip(scene.spread(len(row), 212), row, strict=True):
            drawing.card(painter, around(x, y, 204, 144), name)


def _shared(painter: QPainter) -> None:
    for y, name in zip(scene.spread(len(SHARED), 152), SHARED, strict=True):
        drawing.card(painter, around(MIDDLE, y, 360, 144), name)


def _neighbours(painter: QPainter) -> None:
    drawing.rack(painter, around(MIDDLE, 65, 400, 100), _RACK)
    for y, name in zip((215, 370), NEIGHBOURS, strict=True):
        drawing.card(painter, around(114, y, 204, 144), name)
        slab(painter, around(326, y, 204, 70), theme.CREAM)
        given = questions.answer(Ask(name), _RACK)
        drawing.answer(painter, around(388, y, 296, 60), Ask(name), given)


def _guesses(painter: QPainter) -> None:
    for y, number, rack in ((130, 0, ("R1", "B2", "B3", "G5", "G5")), (310, 1, _RACK)):
        _seat(painter, y, number, rack)
        art.badge(painter, 405, y - 46, 48, right=rack == _RACK)


def _duel(painter: QPainter) -> None:
    for y, number in ((110, 0), (330, 1)):
        scene.sign(painter, 70, y, f"{number + 1}.")
        scene.player(painter, 170, y, number, 110)
        scene.card(painter, 320, y, 110, art.Emoji("1F3C6"), right=True)
    scene.arrow(painter, 170, MIDDLE, 90)


def _race(painter: QPainter) -> None:
    drawing.rack(painter, around(MIDDLE, 110, 400, 110), _HIDDEN)
    for x, number, right in zip(scene.spread(3, 140), range(3), (True, False, True), strict=True):
        scene.player(painter, x, 310, number, 110)
        art.badge(painter, x + 38, 268, 46, right=right)


def _callers(painter: QPainter) -> None:
    for x, number, rank in zip(scene.spread(3, 140), range(3), "113", strict=True):
        scene.card(painter, x, 100, 84, "hand")
        scene.player(painter, x, MIDDLE, number, 110)
        scene.sign(painter, x, 335, f"{rank}.")


def _last_card(painter: QPainter) -> None:
    for y in (80, 180):
        for x in scene.spread(3, 136):
            slab(painter, around(x, y, 124, 86), theme.DEEP)
    scene.arrow(painter, MIDDLE, 270, 90)
    scene.card(painter, MIDDLE, 365, 110, "guess")


def _screens(painter: QPainter) -> None:
    for y, number, rack, icon in ((90, 0, _RACK, "eye"), (300, 1, _HIDDEN, "hide")):
        _seat(painter, y, number, rack)
        scene.thing(painter, 270, y + 80, 56, icon)


def _advice(painter: QPainter) -> None:
    _answer(painter, 65, "where-5")
    _answer(painter, 155, "consecutive")
    scene.arrow(painter, MIDDLE, 245, 90)
    drawing.rack(painter, around(MIDDLE, 350, 400, 110), (None, None, None, "G5", "G5"))


PAGES = (
    RulesPage(
        "aim",
        later("The aim"),
        _aim,
        later("A row of number tiles is hidden: that is the code. Be the first to work it out."),
        later("You ask questions from cards, and every answer is true."),
        later("The game is for 2 to 4 players. Choose who starts, or leave it to chance."),
        later("Play goes clockwise."),
    ),
    RulesPage(
        "tiles",
        later("The tiles"),
        _tiles,
        later("There are 20 tiles. Each number from 0 to 9 comes once in red and once in blue."),
        later("Only the two 5s are different: both are green."),
        later("A rack always goes from low to high. Of two equal numbers, red stands on the left."),
        later("Its places are called a, b, c, d and e, from the left."),
    ),
    RulesPage(
        "players",
        later("Which code?"),
        _targets,
        later("Two players have 5 tiles each, and guess each other's. The other 10 stay unseen."),
        later("Three players have 5 tiles each, and guess the 5 in the centre."),
        later(
            "Four players have 4 tiles each, and guess the 4 in the centre. "
            "The two cards about the middle are left out."
        ),
    ),
    RulesPage(
        "ask",
        later("Asking"),
        _ask,
        later("Six of the 21 question cards lie face up. On your turn, pick one to ask."),
        later("The others answer about their own racks. With four players, you always answer too."),
        later("The app works out the answers, and everybody sees them."),
        later("That card leaves the game, and the next from the pile takes its place."),
    ),
    RulesPage(
        "cards-where",
        later("Cards that ask where"),
        partial(_cards, WHERE),
        later("The answer is every place where that number stands. It may be none."),
        later("If a card names two numbers, you pick one of them before you hear the answer."),
    ),
    RulesPage(
        "cards-count",
        later("Cards that count"),
        partial(_cards, COUNTS),
        later("The answer says how many there are, but not where."),
        later("0 is an even number."),
        later("The two green 5s count as a number that appears twice."),
    ),
    RulesPage(
        "cards-sum",
        later("Cards that add up"),
        partial(_cards, SUMS),
        later("The answer is the sum of the numbers on those tiles."),
        later("If there is no tile of that colour, the sum is 0."),
        later("A 5 is green, so it counts for neither red nor blue."),
    ),
    RulesPage(
        "cards-neighbours",
        later("Cards about neighbours"),
        _neighbours,
        later("The answer names groups of two or more neighbours, each as long as it can be."),
        later("Here a, b and c go up by 1. Equal numbers do not go up."),
        later("Green counts as a colour, so d and e share one."),
    ),
    RulesPage(
        "cards-shared",
        later("Cards that all answer"),
        _shared,
        later("These three cards have a blue edge. If you ask one, you answer it as well."),
        later("So think about what it gives away."),
    ),
    RulesPage(
        "guess",
        later("Guessing"),
        _guesses,
        later("Name every tile, with its colour. You learn only whether all of them are right."),
        later("With two players, both hear the guess. It costs your turn, and nothing else."),
        later("A guess cannot be taken back, so the app asks whether you are sure."),
        Ruling(later("The order does not matter. An impossible guess is refused, at no cost.")),
    ),
    RulesPage(
        "guess-centre",
        later("Guessing the centre"),
        _race,
        later("With three or four players you have one guess, at any time, even out of turn."),
        later("It is secret. The others learn only whether it was right."),
        later("If it is right, you have declared victory. If it is wrong, you are out."),
        later("Either way you ask no more, and may look at the centre. Your rack still answers."),
    ),
    RulesPage(
        "callers",
        later("Guessing together"),
        _callers,
        Ruling(
            later(
                "Nobody races for the mouse. When one player calls, the app asks who else wants "
                "to guess now. They guess in turn, starting with whoever asked the last card."
            )
        ),
        Ruling(
            later(
                "Winners rank in the order in which they declared victory. "
                "Those who did so after the same answer share a rank."
            )
        ),
    ),
    RulesPage(
        "end",
        later("The end"),
        _duel,
        later(
            "With two players: if the one who went first guesses right, the other has one guess "
            "in reply. If that is right too, both win. Otherwise the first player wins."
        ),
        later("If the one who went second guesses right, they win at once."),
        later(
            "With three or four, the game ends when all but one have declared victory, "
            "or when everybody has guessed."
        ),
    ),
    RulesPage(
        "last-card",
        later("No cards left"),
        _last_card,
        Ruling(
            later(
                "Two players have one more turn each, to guess. The second player still gets "
                "their reply, even after that turn. If nobody is right, nobody wins."
            )
        ),
        Ruling(later("With three or four, those still in play now guess, in any order.")),
        Ruling(later("If only a guess is left, you may pass. That counts as a wrong guess.")),
    ),
    RulesPage(
        "screens",
        later("Your screen"),
        _screens,
        later("Your rack stands behind your screen, where only you may look."),
        later("Your memo pad is there too. Cross out what the code cannot be."),
        later("Before a game, each player can choose help: automatic notes, or a coach as well."),
        later("The others look away while you are behind it. Hide it again before they look back."),
    ),
    RulesPage(
        "advice",
        later("Codebreaking advice"),
        _advice,
        later("Start with what is certain. A tile on your own rack is not in the code."),
        later("Split the code into parts, and solve one at a time."),
        later("Look for patterns. Two answers together often say more than each alone."),
        later("Write everything down."),
        later("Keep going! One more answer may be all that you need."),
    ),
)
