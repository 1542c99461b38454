"""The illustrated rules of All at once."""

from functools import partial

from PySide6.QtGui import QPainter

from macroscope_desktop.storage.profiles import Player
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import square
from macroscope_desktop.ui.shared import lid_art, lid_examples, rules_art
from macroscope_desktop.ui.shared.all_at_once.players import BULB, LOCK, SPEAKING
from macroscope_desktop.ui.shared.rules_art import MIDDLE
from macroscope_desktop.ui.shared.rules_pages import RulesPage
from macroscope_desktop.ui.shared.table.animal import Pose, figure
from macroscope_desktop.ui.shared.table.heap import heap
from macroscope_desktop.ui.shared.table.seats import Sign, draw_sign

_draw_lid = partial(lid_examples.device, colour=True, blank=True)


def _draw_aim(painter: QPainter) -> None:
    _draw_lid(painter, square(MIDDLE, 160, 300), (3, 4, 8, 10))
    for number, x in enumerate(rules_art.spread(4, 104)):
        rules_art.player(painter, x, 385, number)
        rules_art.thing(painter, x + 32, 342, 44, BULB)


def _draw_lock_in(painter: QPainter) -> None:
    figure(painter, square(100, MIDDLE, 180), Player("", "", 0, 0), Pose.HAND_UP)
    for y, icon in ((120, "keyboard"), (320, SPEAKING)):
        rules_art.card(painter, 260, y, 110, icon)
        rules_art.thing(painter, 375, y, 84, LOCK)


def _draw_pictures(painter: QPainter) -> None:
    _draw_lid(painter, square(MIDDLE, 110, 200), range(2, 10))
    for at, code in enumerate(("1F967", "1F355", "1F369", "1F9C7", "1F36A", "1F34A")):
        x = rules_art.spread(3, 116)[at % 3]
        rules_art.card(painter, x, 272 + 108 * (at // 3), 98, art.Emoji(code))


def _draw_score(painter: QPainter) -> None:
    for y, windows in ((115, 3), (325, 8)):
        _draw_lid(painter, square(110, y, 190), range(2, 2 + windows))
        heap(painter, square(290, y - 10, 130), 13 - windows, room_for=10)
        rules_art.sign(painter, 392, y, str(13 - windows))


def _draw_head_starts(painter: QPainter) -> None:
    for number, (x, side) in enumerate(((85, 130), (220, 160), (360, 190))):
        figure(painter, square(x, 400 - side / 2, side), Player("", "", number, number))
    for x, y, count in ((85, 225, 3), (220, 195, 1)):
        draw_sign(painter, rules_art.around(x, y, 124, 64), Sign(lid_art.crystal, f"+{count}"))


def _draw_end(painter: QPainter) -> None:
    rules_art.winner(painter, (58, 54, 49))
    lid_art.crystal(painter, square(60, 70, 70))
    rules_art.sign(painter, 118, 70, "×2")


PAGES = (
    RulesPage(
        "aim",
        "The aim",
        _draw_aim,
        "Name the hidden picture as early as you can. A wrong guess costs nothing.",
        "Each window shows a bit of the picture. With others, take turns to open one.",
    ),
    RulesPage(
        "lock-in",
        "Locking in",
        _draw_lock_in,
        "As soon as you know it, press your animal, or the number key of your seat.",
        "Type your guess in secret, or whisper it to a neighbour and say it at the reveal.",
        "You can take it back until the next window opens.",
    ),
    RulesPage(
        "by-picture",
        "Guessing by picture",
        _draw_pictures,
        "From the eighth window on, you can pick one of six pictures. The youngest is first.",
        "Where only little ones play, the pictures come after the fourth window.",
    ),
    RulesPage(
        "score",
        "Scoring",
        _draw_score,
        "The guesses turn over one by one, and then the lid lifts.",
        "A right guess wins one crystal more than the windows that were still covered.",
        "The players judge a spoken guess, and can change a verdict with one press.",
    ),
    RulesPage(
        "head-starts",
        "Head starts",
        _draw_head_starts,
        "Your head start is added to each right guess, up to 12 crystals in all.",
        "A little one starts with 3, and a child with 1.",
        "After a game, the winner's shrinks by one and the last player's grows by one.",
    ),
    RulesPage(
        "end",
        "The end",
        _draw_end,
        "The last card counts double. Whoever has the most crystals wins.",
    ),
)
