"""Probe's illustrated rules. Their picture is the pizza, which is never played."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from macroscope_desktop.controllers.probe.sight import fines
from macroscope_desktop.decks.drawings import drawing_face
from macroscope_desktop.rules.probe import FULL_WORTH, GUESSES, PROBES
from macroscope_desktop.ui import theme
from macroscope_desktop.ui.help import scene
from macroscope_desktop.ui.help.pages import RulesPage, Ruling
from macroscope_desktop.ui.help.scene import MIDDLE
from macroscope_desktop.ui.kit import art
from macroscope_desktop.ui.kit.paint import LEFT, inset, square, write
from macroscope_desktop.ui.macroscope.drawing import PIZZA
from macroscope_desktop.ui.probe import drawing
from macroscope_desktop.words import later

_PROBED = (7, 12, 16)
_OFFERS = (
    *("1F967", "1F36A", "1F9C0", "26FA", "1F349", PIZZA),
    *("1F369", "1F366", "1F384", "1F370", "1F96A", "1F4D0"),
)


def _grid(painter: QPainter, box: QRectF, probed: Collection[int]) -> None:
    def whole(own: QPainter, area: QRectF) -> None:
        drawing.grid(own, area, drawing_face(PIZZA, own.device().width(), colour=False), probed)

    art.sprite(painter, box, ("example grid", tuple(probed)), whole)


def _points(painter: QPainter, x: float, y: float, text: str) -> None:
    scene.sign(painter, x - 30, y, text)
    scene.thing(painter, x + 42, y, 60, drawing.STAR)


def _aim(painter: QPainter) -> None:
    _grid(painter, inset(scene.AREA, 20), (*_PROBED, 6, 8, 13, 17, 22))


def _probe(painter: QPainter) -> None:
    _grid(painter, square(MIDDLE, 150, 290), _PROBED)
    for number, x in enumerate(scene.spread(PROBES, 34)):
        drawing.peg(painter, square(x, 330, 31), spent=number >= PROBES - len(_PROBED))
    scene.sign(painter, MIDDLE, 400, "60 − 5 − 5 − 5 = 45", 40)


def _guess(painter: QPainter) -> None:
    _grid(painter, square(120, 150, 200), _PROBED)
    scene.card(painter, 335, 150, 150, PIZZA, right=True)
    scene.sign(painter, 140, 345, "45 + 20 =")
    _points(painter, 325, 345, "65")


def _wrong(painter: QPainter) -> None:
    for y, offer, fine in zip(
        scene.spread(GUESSES, 110), _OFFERS, fines(FULL_WORTH, 0), strict=False
    ):
        scene.card(painter, 80, y, 88, art.Emoji(offer), right=False)
        price = QRectF(150, y - 35, 270, 70)
        write(
            painter,
            price,
            drawing.price_of(fine),
            theme.TITLE,
            theme.AMBER,
            weight=theme.BOLD,
            align=LEFT,
        )


def _judge(painter: QPainter) -> None:
    places = [(x, y) for y in scene.spread(3, 104) for x in scene.spread(4, 104)]
    for (x, y), offer in zip(places, _OFFERS, strict=True):
        scene.card(painter, x, y, 94, art.Emoji(offer))


PAGES = (
    RulesPage(
        "aim",
        later("The aim"),
        _aim,
        later("A picture lies under a grid of 5 by 5 squares. Name it from as few as you can."),
        later("Play alone, or with up to six players."),
    ),
    RulesPage(
        "probe",
        later("Probing"),
        _probe,
        later("At first the picture is worth 60 points."),
        later("A probe uncovers any one square, and takes 5 points off."),
        later("You have 12 probes for each picture."),
        later("A picture is never worth less than 0."),
    ),
    RulesPage(
        "guess",
        later("Guessing"),
        _guess,
        later("Guess whenever you like, even before the first probe or after the last."),
        later("If you are right, you score what the picture is still worth, and 20 more."),
        later("A guess cannot be taken back, so the app asks whether you are sure."),
    ),
    RulesPage(
        "wrong",
        later("Wrong guesses"),
        _wrong,
        later("The first is free. The second and the third take 10 points off each."),
        later("The fourth ends the picture, with no points."),
        later("The same wrong guess again is refused, and costs nothing."),
        later("You may also give up, for no points."),
    ),
    RulesPage(
        "judge",
        later("Who was right?"),
        _judge,
        later("You type your guess and the app judges it, so that the picture stays hidden."),
        later(
            "If a picture ends unsolved and you all agree that a guess was right, overrule "
            "the app. It scores what it would have scored then."
        ),
        later("For children who cannot type, somebody helps, or you choose among twelve pictures."),
    ),
    RulesPage(
        "end",
        later("The end"),
        partial(scene.winner, scores=(285, 240, 195)),
        later("You take whole pictures in turn, five each. You can choose from 1 to 20."),
        later("The highest total wins."),
        later("A tie is a shared win."),
        Ruling(
            later(
                "We chose the points and the number of probes ourselves. "
                "We also let you give up, and play with others."
            )
        ),
    ),
)
