"""Macroscope's illustrated rules."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import inset, square
from macroscope_desktop.ui.shared import lid_art, lid_examples, rules_art
from macroscope_desktop.ui.shared.rules_art import MIDDLE
from macroscope_desktop.ui.shared.rules_pages import RulesPage, Ruling
from macroscope_desktop.ui.shared.table.animal import Pose, figure
from macroscope_desktop.ui.shared.table.jar import jar
from macroscope_desktop.words import tr_noop

_PIE = art.Emoji("1F967")
_SOME = (3, 8, 10)  # open windows


def _draw_crystals(painter: QPainter, x: float, y: float, text: str) -> None:
    """Draw a number with a crystal after it, around a centre."""
    rules_art.sign(painter, x - 28, y, text)
    lid_art.crystal(painter, square(x + 32, y, 56))


def _draw_aim(painter: QPainter) -> None:
    lid_examples.device(painter, inset(rules_art.AREA, 20), (*_SOME, 0, 4, 7), colour=True)


def _draw_set_up(painter: QPainter) -> None:
    lid_examples.device(painter, square(275, 160, 270), ())
    lid_art.cover_card(painter, square(140, 160, 235))
    rules_art.player(painter, 55, 370, 0)
    for x in (120, 152):
        lid_art.crystal(painter, square(x, 370, 56))
    lid_art.crystal(painter, square(235, 370, 60), blue=True)
    rules_art.sign(painter, 285, 370, "=")
    _draw_crystals(painter, 360, 370, "10")


def _draw_turn(painter: QPainter) -> None:
    lid_examples.device(painter, square(MIDDLE, 175, 330), _SOME, glowing=(2, 5))
    for x, number in zip(rules_art.spread(2, 100), (2, 5), strict=True):
        lid_art.die(painter, square(x, 398, 76), number)


def _draw_guess_or_pass(painter: QPainter) -> None:
    rules_art.player(painter, 70, MIDDLE, 0, 100)
    for y, degrees in ((165, -35), (275, 35)):
        rules_art.arrow(painter, 155, y, degrees)
    rules_art.card(painter, 240, 110, 100, "guess")
    rules_art.card(painter, 360, 110, 100, lid_art.PIZZA)
    rules_art.card(painter, 240, 330, 100, "next")
    _draw_crystals(painter, 365, 330, "+2")


def _draw_challenge(painter: QPainter) -> None:
    for x, number, guess in ((90, 0, _PIE), (350, 1, lid_art.PIZZA)):
        rules_art.card(painter, x, 120, 130, guess)
        rules_art.player(painter, x, 270, number, 110)
    for offset in (-20, 20):
        lid_art.crystal(painter, square(MIDDLE + offset, 255, 64))
    rules_art.arrow(painter, MIDDLE, 320, 180)
    rules_art.sign(painter, 90, 380, "+2")
    rules_art.sign(painter, 350, 380, "−2")


def _draw_order(painter: QPainter) -> None:
    for place, (y, held) in enumerate(
        zip(rules_art.spread(3, 130), (2, 4, 7), strict=True), start=1
    ):
        rules_art.sign(painter, 45, y, f"{place}.")
        rules_art.player(painter, 125, y, place)
        for n in range(held):
            lid_art.crystal(painter, square(205 + 32 * n, y, 52))


def _draw_score(painter: QPainter) -> None:
    lid_examples.device(painter, square(120, 115, 200), _SOME)
    _draw_crystals(painter, 330, 115, "9")
    for y, number, right in ((280, 1, True), (385, 0, False)):
        rules_art.player(painter, 70, y, number)
        rules_art.card(painter, 180, y, 84, lid_art.PIZZA if right else _PIE, right)
        _draw_crystals(painter, 330, y, "+9" if right else "−9")


def _draw_judge(painter: QPainter) -> None:
    lid_examples.pizza(painter, square(MIDDLE, 150, 250), colour=True)
    for x, icon in zip(rules_art.spread(2, 150), ("speak", "keyboard"), strict=True):
        rules_art.card(painter, x, 360, 100, icon)


def _draw_all_open(painter: QPainter) -> None:
    lid_examples.device(painter, inset(rules_art.AREA, 20), range(12))


def _draw_easy(painter: QPainter) -> None:
    rules_art.card(painter, MIDDLE, 130, 170, art.Emoji("2B50"))
    rules_art.card(painter, 150, 330, 100, "next")
    _draw_crystals(painter, 290, 330, "+2")


def _draw_diceless(painter: QPainter) -> None:
    lid_examples.device(painter, square(MIDDLE, 175, 330), _SOME)
    lid_art.die(painter, square(MIDDLE, 400, 70), 5)
    art.badge(painter, MIDDLE + 36, 374, 40, right=False)


def _draw_offers(painter: QPainter, *, wrong: bool) -> None:
    """Draw three pictures on offer. The pizza is ticked and, with `wrong`, the pie crossed."""
    for x, code in zip(rules_art.spread(3, 135), ("1F967", "1F355", "1F36A"), strict=True):
        verdict = {lid_art.PIZZA: True, _PIE: False if wrong else None}.get(art.Emoji(code))
        rules_art.card(painter, x, 365, 115, art.Emoji(code), verdict)


def _draw_by_picture(painter: QPainter) -> None:
    lid_examples.device(painter, square(MIDDLE, 150, 280), _SOME, colour=True)
    _draw_offers(painter, wrong=False)


def _draw_junior(painter: QPainter) -> None:
    lid_examples.device(painter, square(140, 150, 260), _SOME, colour=True, pips=True)
    figure(painter, square(355, 110, 150), Player("", ""), Pose.CHEER)
    _draw_crystals(painter, 365, 235, "+10")
    _draw_offers(painter, wrong=True)


def _draw_together(painter: QPainter) -> None:
    jar(painter, square(MIDDLE, 150, 280), 40, (0, 35, 50))
    for number, x in enumerate(rules_art.spread(3, 140)):
        figure(painter, square(x, 365, 135), Player("", "", number, number), Pose.CHEER)


def _draw_waits(painter: QPainter) -> None:
    for x, number, pose, sign in ((110, 0, Pose.HAND_UP, "1F4A1"), (330, 1, Pose.REST, "23F3")):
        rules_art.card(painter, x, 110, 120, art.Emoji(sign))
        figure(painter, square(x, 300, 200), Player("", "", number, number), pose)


def _draw_undo(painter: QPainter) -> None:
    rules_art.player(painter, 110, 130, 0, 120)
    rules_art.card(painter, 300, 130, 140, _PIE)
    rules_art.card(painter, MIDDLE, 330, 120, "undo")


def _draw_deck(painter: QPainter) -> None:
    for n in range(4):
        rules_art.card(painter, 115 - 5 * n, 235 - 7 * n, 150, "help")
        rules_art.card(painter, 340 - 5 * n, 235 - 7 * n, 150, _PIE)
    rules_art.arrow(painter, MIDDLE, 90)
    rules_art.thing(painter, MIDDLE, 370, 56, "again")


def _draw_computers(painter: QPainter) -> None:
    lid_examples.device(painter, QRectF(20, 20, 250, 250), _SOME)
    rules_art.thing(painter, 355, 145, 120, Player("", "", 5, level=1))
    guesses = (_PIE, lid_art.PIZZA, art.Emoji("1F36A"))
    for x, guess in zip(rules_art.spread(3, 135), guesses, strict=True):
        rules_art.card(painter, x, 360, 110, guess)
        rules_art.sign(painter, x + 42, 325, "?", 32, theme.INK)


PAGES = (
    RulesPage(
        "aim",
        "The aim",
        _draw_aim,
        "A picture lies under a lid with 12 windows. A token covers each window.",
        "Name the picture while many windows are still covered, and you win many crystals.",
        "The arrow marks the top of the picture. You may turn the whole device round.",
        "It is for 2 to 6 players aged 6 and up. Little ones is for 1 to 6, aged 4 and up.",
    ),
    RulesPage(
        "set-up",
        "The start",
        _draw_set_up,
        "Everybody starts with 2 crystals. A yellow one is 1 point, and a blue one is 10.",
        "The pizza card only hides the deck. Slide it out to begin: it is never played.",
        "The tokens show 1 to 6, twice each, and are shuffled for every card.",
        "Chance decides who starts, and play goes clockwise.",
        Ruling("The reserve of crystals never runs out."),
    ),
    RulesPage(
        "turn",
        "Your turn",
        _draw_turn,
        "Roll two dice. Open a window whose token matches one of them. That die is used up.",
        "If a die's number is on no token any more, that die opens any window.",
        "Then guess, pass, or open a second window with the other die first.",
    ),
    RulesPage(
        "pass",
        "Guess or pass",
        _draw_guess_or_pass,
        "A pass earns 1 crystal for each window that you opened in this turn.",
        "A guess earns nothing until the lid is lifted.",
        "If nobody guesses, the next player carries on with the same picture.",
        Ruling("You may pass after just one window."),
    ),
    RulesPage(
        "challenge",
        "Guessing out of turn",
        _draw_challenge,
        tr_noop(
            "Once a player has guessed or passed, the others may guess too. "
            "Each pays that player 2 crystals at once. With fewer than 2, you cannot."
        ),
        Ruling("Nobody may cut in earlier, not even between the two windows."),
        Ruling("If you have passed, you cannot guess in the same turn."),
    ),
    RulesPage(
        "order",
        "Who guesses first?",
        _draw_order,
        tr_noop(
            "Press your animal at any time to raise your hand. Whoever has "
            "the fewest crystals goes first."
        ),
        "After a pass, a hand still counts until the next window is opened.",
        "Between equals, the player whose turn it is picks.",
        "Everybody has one guess, and nobody may repeat a guess made on this card.",
    ),
    RulesPage(
        "score",
        "Scoring",
        _draw_score,
        "If anybody has guessed, the lid comes off. Each covered window is worth 1 crystal.",
        "A right guess wins that many. A wrong one loses that many, but never goes below 0.",
        "Here 9 windows are covered. The panda wins 9. The fox loses 9, or all that it has.",
        "That ends the round. The next player starts a new card.",
    ),
    RulesPage(
        "judge",
        "Who was right?",
        _draw_judge,
        tr_noop(
            "Spoken guesses: press your button and say it aloud. When the lid is off, "
            "tick together who was right. A mere repeat gets no tick."
        ),
        tr_noop(
            "Typed guesses: the app proposes who was right, and you can overrule it. "
            "It refuses a guess that means the same as an earlier one, and it gives no hints."
        ),
    ),
    RulesPage(
        "by-picture",
        "Guessing by picture",
        _draw_by_picture,
        "6 or 12 pictures lie beside the lid, and one of them is the card.",
        "To guess, press a picture. The app judges, and nobody can take the same one.",
        "It works in every game, and with pictures that have no name.",
    ),
    RulesPage(
        "end",
        "The end",
        partial(rules_art.winner, scores=(31, 24, 17)),
        "The game ends after round 10. Whoever has the most crystals wins.",
        Ruling("A tie is a shared win."),
        Ruling("You can choose any length, from 1 to 20 rounds."),
    ),
    RulesPage(
        "all-open",
        "All twelve open",
        _draw_all_open,
        "Opening the twelfth window ends the card at once, and nobody may guess.",
        "It does not count as a round. The next player starts a new card.",
        Ruling("Everybody sees the picture, and whoever opened it is paid as for a pass."),
    ),
    RulesPage(
        "easy",
        "The easy game",
        _draw_easy,
        "Everybody starts with no crystals, and a pass always earns 2.",
        Ruling(
            "Nobody may cut in on your guess: it is scored at once. After your pass, "
            "the others may guess without paying you, in the order that you pick."
        ),
        "A guess still cannot be repeated, and a wrong one still loses crystals.",
    ),
    RulesPage(
        "junior",
        "Little ones",
        _draw_junior,
        "Open one or two windows. Then press the picture that is hiding, or pass.",
        "Right: you win a crystal for each covered window, and one more.",
        "Wrong: you keep your crystals, and the next turn opens another window.",
        "With all twelve windows open, everybody gets one last try.",
    ),
    RulesPage(
        "together",
        "Playing together",
        _draw_together,
        "In Little ones, all the crystals can go into one jar. Then everybody wins.",
        "The jar earns one star for finishing, two from 7 crystals a round, and three from 10.",
    ),
    RulesPage(
        "waits",
        "Waiting to guess",
        _draw_waits,
        Ruling("The table can agree that nobody guesses until some windows are open."),
        "An hourglass shows who is still waiting, and for how many more windows.",
    ),
    RulesPage(
        "variants",
        "More ways to play",
        _draw_diceless,
        "With no dice, you open any one or two windows.",
        "The dice roll by themselves, unless you like to roll them.",
        "The picture can be in colour, in shades of grey, a close-up, or lines only.",
    ),
    RulesPage(
        "undo",
        "Taking it back",
        _draw_undo,
        tr_noop(
            "You can undo a guess or a pass until a window is opened or the "
            "lid is lifted. In Little ones a guess is final."
        ),
        "After that you can only change who was right, until the next card is dealt.",
    ),
    RulesPage(
        "deck",
        "The deck",
        _draw_deck,
        "No picture comes back until you have seen them all, even in later games.",
        "A card counts as seen as soon as it is dealt.",
        "Then the deck starts afresh by itself, with the most recent pictures last.",
        "With too few pictures, you can play a shorter game or add built-in ones.",
    ),
    RulesPage(
        "computers",
        "How computers see",
        _draw_computers,
        "A computer sees what is in the open windows, as you do, and nothing else.",
        tr_noop(
            "It knows the pictures of the deck, and compares them with what it sees. "
            "It does so imperfectly, so it makes mistakes. A harder one has sharper eyes."
        ),
        "It weighs its chances against the crystals at stake, and leaves you time to react.",
    ),
)
